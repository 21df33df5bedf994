"""Changes, modifiers and hints in the players' words. A key that has no word is shown as it is."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fleetlog.engine import Language, Text
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.inquiry.changes import Change, is_modifier
from fleetlog.inquiry.explaining import Modifier

__all__ = ["Glossary"]

_KERNEL = {
    "game": Text("game", "игра"),
    "result": Text("result", "итог"),
    "winner": Text("winner", "победитель"),
    "scores.*": Text("score of {id}", "очки {id}"),
    "paused": Text("paused", "приостановлена"),
    "proposal": Text("open proposal, in entry", "открытое предложение, запись"),
    "disputes": Text("disputed entries", "оспоренные записи"),
}
_ANSWERS = {True: Text("yes", "да"), False: Text("no", "нет")}
_COMMA = Text(", ", "; ")
"""Between numbers, since Russian has a decimal comma."""
_DECIMAL = Text("{n:hundredths}", "{n:hundredths}")
_NOTHING = Text("none", "пусто")


class Glossary:
    """A rule set's glossary, in one language."""

    def __init__(self, rules: AnyRuleSet, language: Language) -> None:
        self._words = {**_KERNEL, **rules.glossary}
        self._language = language

    def change(self, change: Change) -> tuple[str, str, str]:
        """What changed, what it was and what it became."""
        key = change.steps[-1] if change.steps else ""
        label = " · ".join(words or step for step, words in self._places(change.steps))
        return label, self._value(key, change.before), self._value(key, change.after)

    def lacks(self, change: Change) -> str | None:
        """The first key in a change's path that has no word."""
        return next((key for key, words in self._places(change.steps) if words is None), None)

    def modifier(self, modifier: Modifier) -> str:
        """How much, what for and by which rule."""
        return self._modifier(modifier.amount, modifier.factor, modifier.rule)

    def hint(self, about: Mapping[str, Any]) -> str:
        """What picking an option would mean: each thing about it that is so, and has a word."""
        hints = []
        for key, value in about.items():
            text = self._words.get(f"about.{key}")
            if text is not None and value is not None and value is not False:
                told = value if type(value) is int else self._value(key, value)
                hints.append(self._said(text.fill(value=told)))
        return " · ".join(hints)

    def _modifier(self, amount: int, factor: str, rule: str) -> str:
        return f"{amount:+}: {self._value('factor', factor)} [{rule}]"

    def _places(self, steps: Sequence[str]) -> Iterator[tuple[str, str | None]]:
        rest = iter(steps)
        for key in rest:
            row = self._words.get(f"{key}.*")
            if row is not None and (name := next(rest, None)) is not None:
                yield key, self._said(row.fill(id=name))
            else:
                yield key, self._word(key, "") or None

    def _value(self, key: str, value: Any) -> str:
        match value:
            case None | []:
                return self._said(_NOTHING)
            case bool():
                return self._said(_ANSWERS[value])
            case float():
                return self._said(_DECIMAL.fill(n=round(100 * value)))
            case str():
                return self._word(f"{key}.{value}", value)
            case [int() | float(), *_]:
                return f"({self._said(_COMMA).join(self._value(key, n) for n in value)})"
            case list():
                return ", ".join(self._value(key, item) for item in value)
            case dict() if is_modifier(value):
                return self._modifier(value["amount"], value["factor"], value.get("rule", ""))
            case dict():
                told = (f"{self._word(k, k)}: {self._value(k, v)}" for k, v in value.items())
                return f"({'; '.join(told)})"
            case _:
                return str(value)

    def _word(self, key: str, otherwise: str) -> str:
        return self._said(self._words[key]) if key in self._words else otherwise

    def _said(self, text: Text) -> str:
        return text.render(self._language)
