"""Finding words in a glossary. docs/rule-sets.md lists the keys."""

from collections.abc import Mapping
from contextlib import suppress

from fleetlog.engine.base.text import Language, Text
from fleetlog.engine.ruleset.definition import AnyRuleSet

__all__ = ["Labels", "Path", "ruleset_about", "sample_words", "turn_label"]

Path = tuple[str, ...]
"""The way to a field: a command's tag or a scenario's key, and then the keys inside it."""

_TURN = Text("turn", "ход")
_NOT_OF_STATE = ("command.", "event.", "help.", "none.", "about.", "sample.")


class Labels:
    """A glossary in one language. What it lacks is made from the name, and noted in `missing`.

    A field goes by the longest end of its path that the glossary has, so "report_hit.kind" comes
    before "kind".
    """

    def __init__(self, glossary: Mapping[str, Text], language: Language) -> None:
        self._glossary = glossary
        self._language = language
        self.missing: list[str] = []

    def tag(self, group: str, tag: str) -> str:
        """The name of a command or an event."""
        return _capital(self._needed([f"{group}.{tag}"]) or _spaced(tag))

    def field(self, path: Path) -> str:
        """A field's label. One letter, such as a point's x, is its own."""
        name, keys = path[-1], _ends(path)
        if len(name) == 1:
            return self._found(keys) or name
        return _capital(self._needed(keys) or _spaced(name))

    def value(self, path: Path, value: str) -> str:
        """One of the values that a field takes."""
        return self._needed([f"{end}.{value}" for end in _ends(path)]) or _spaced(value)

    def number(self, path: Path, number: int) -> str:
        """A number's name, if it has one."""
        return self._found([f"{end}.{number}" for end in _ends(path)])

    def none(self, path: Path) -> str:
        """What it means to leave a field empty, if the glossary says."""
        return self._found([f"none.{end}" for end in _ends(path)])

    def help(self, path: Path, *, needed: bool) -> str:
        """What a field decides, in a sentence."""
        keys = [f"help.{end}" for end in _ends(path)]
        return self._needed(keys) if needed else self._found(keys)

    def sample(self, name: str) -> tuple[str, str]:
        """A sample's title, and a sentence about it. Either may be empty."""
        key = f"sample.{name.rpartition('/')[2]}"
        return self._needed([key]), self._needed([f"help.{key}"])

    def of_state(self) -> dict[str, str]:
        """The words for a state's keys and values. `{id}` is left in, for a frontend to fill."""
        labels = {}
        for key, text in self._glossary.items():
            if not key.startswith(_NOT_OF_STATE):
                # A text that needs other values is no label.
                with suppress(LookupError):
                    labels[key] = text.fill(**{"id": "{id}", **text.values}).render(self._language)
        return labels

    def _found(self, keys: list[str]) -> str:
        texts = (self._glossary[key] for key in keys if key in self._glossary)
        return next((text.render(self._language) for text in texts), "")

    def _needed(self, keys: list[str]) -> str:
        words = self._found(keys)
        if not words:
            self.missing.append(keys[-1])
        return words


def turn_label(rules: AnyRuleSet, language: Language) -> str:
    """What the rule set calls the turns that it counts, as in "Round"."""
    return _capital(rules.glossary.get("game.turn", _TURN).render(language))


def ruleset_about(rules: AnyRuleSet, language: Language) -> str:
    """Which game a rule set is for, in a few sentences. It may be empty."""
    return Labels(rules.glossary, language).help(("game.about",), needed=False)


def sample_words(rules: AnyRuleSet, name: str, language: Language) -> tuple[str, str]:
    """The title of a sample such as "space/duel", and a sentence about it. Either may be empty."""
    return Labels(rules.glossary, language).sample(name)


def _ends(path: Path) -> list[str]:
    return [".".join(path[start:]) for start in range(len(path))]


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
