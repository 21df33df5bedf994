"""The description of a whole rule set, and the words that it lacks."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import frozen

from fleetlog.engine.base.text import Language
from fleetlog.engine.base.values import Limits
from fleetlog.engine.codec.codec import codec_for
from fleetlog.engine.description.fields import Field, FieldReader
from fleetlog.engine.description.labels import Labels, turn_label
from fleetlog.engine.description.words import COMMON_GLOSSARY, SHARED_WORDS
from fleetlog.engine.model.common_tags import common_tags
from fleetlog.engine.ruleset.definition import AnyRuleSet
from fleetlog.engine.ruleset.drawing import Tone

__all__ = ["Description", "Tag", "describe", "missing_words"]


@frozen
class Tag:
    """A command with its fields, or an event. A `common` one is the same in every game."""

    name: str
    label: str
    common: bool
    fields: Sequence[Field] = ()
    help: str = ""
    emphasis: Tone | None = None


@frozen
class Description:
    """One version of a rule set, in one language."""

    name: str
    version: int
    title: str
    turn_label: str
    least_seats: int
    most_seats: int
    commands: Sequence[Tag]
    events: Sequence[Tag]
    options: Sequence[Field]
    state_labels: Mapping[str, str]
    goal: str = ""


def describe(rules: AnyRuleSet, language: Language, limits: Limits | None = None) -> Description:
    """Every command, event and option. A label that the glossary lacks is made from the name."""
    return _describe(rules, language, limits or Limits())[0]


def missing_words(
    rules: AnyRuleSet, samples: Iterable[str] = (), *, russian: bool = True
) -> list[str]:
    """The keys that a rule set's glossary lacks, or has with no Russian. `samples` are names.

    Its title, a rule or a purpose with no Russian is listed too, as in "rulebook.B6".
    """
    # A log with no seats, as a tournament is, is never shown on a game's screens.
    lacking = _describe(rules, Language.EN, Limits())[1] if rules.seats[-1] else []
    labels = Labels(rules.glossary, Language.EN)
    for name in samples:
        labels.sample(name)
    texts = {
        "title": rules.title,
        **{f"rulebook.{name}": rule.summary for name, rule in rules.rulebook.items()},
        **{f"purposes.{name}": text for name, text in rules.purposes.items()},
        **rules.glossary,
    }
    untranslated = [key for key, text in texts.items() if russian and not text.ru]
    return sorted({*lacking, *labels.missing, *untranslated})


def _describe(
    rules: AnyRuleSet, language: Language, limits: Limits
) -> tuple[Description, list[str]]:
    codec, common = codec_for(rules), common_tags(rules)
    own = Labels({**SHARED_WORDS, **rules.glossary}, language)
    # Apart, since a rule set's word for a field such as `to` is not about an undo.
    kernel = Labels(COMMON_GLOSSARY, language)

    def commands(classes: Mapping[str, type], labels: Labels) -> list[Tag]:
        reader = FieldReader(codec, labels, limits)
        return [
            Tag(
                tag,
                labels.tag("command", tag),
                labels is kernel,
                reader.fields(cls, (tag,)),
                labels.help((f"command.{tag}",), needed=False),
            )
            for tag, cls in classes.items()
        ]

    def events(tags: Iterable[str], labels: Labels) -> list[Tag]:
        return [
            Tag(tag, labels.tag("event", tag), labels is kernel, emphasis=rules.emphasis.get(tag))
            for tag in tags
        ]

    description = Description(
        name=rules.name,
        version=rules.version,
        title=rules.title.render(language),
        turn_label=turn_label(rules, language),
        least_seats=rules.seats[0],
        most_seats=rules.seats[-1],
        commands=commands(rules.commands, own) + commands(common.commands, kernel),
        events=events(rules.events, own) + events(common.events, kernel),
        options=FieldReader(codec, own, limits).options(rules.setup),
        state_labels=own.of_state(),
        goal=own.help(("game.goal",), needed=False),
    )
    return description, own.missing + kernel.missing
