"""The words are complete: citations, purposes, labels and sentences, in each language."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from string import Formatter

from fleetlog.catalog import samples
from fleetlog.engine import Entry, Game, Language, Match, Refusal, Text, tell
from fleetlog.engine.description import missing_words
from fleetlog.engine.play import rule_of
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.inquiry import Glossary, compare
from fleetlog.testing.failure import CheckFailed, at, at_command, at_entry
from fleetlog.testing.games import try_out


def check_declared(rules: AnyRuleSet, languages: Sequence[Language]) -> None:
    """The words that need no game to be seen."""
    texts = {"title": rules.title}
    texts |= {f"rulebook[{key!r}]": rule.summary for key, rule in rules.rulebook.items()}
    texts |= {f"purposes[{key!r}]": text.fill(subject="x") for key, text in rules.purposes.items()}
    for place, text in texts.items():
        with at(place):
            _check_text(text, languages)
    if missing := missing_words(rules, samples(rules), russian=Language.RU in languages):
        raise CheckFailed(f"the glossary lacks words for {', '.join(missing)}")


def watch(
    match: Match, entries: Iterable[Entry], luck: Random, languages: Sequence[Language]
) -> None:
    """Reads each entry, and the refusals that its command meets when each seat sends it again."""
    rules, before = match.game.rules, match.game
    for entry in entries:
        with at_entry(entry):
            _check_changes(before, match.game)
            before = match.game
            for roll in entry.rolls:
                if roll.purpose not in rules.purposes:
                    raise CheckFailed(f"{roll.purpose!r} is not in purposes")
            for event in entry.events:
                with at(type(event).__name__):
                    if type(event) in rules.events.values():
                        _check_citation(rules, rule_of(event))
                    _check_text(tell(rules, event), languages)
        if type(entry.command) not in rules.commands.values():
            continue
        for seat in match.game.terms.seats:
            with at_command(entry.seq + 1, seat, entry.command):
                try:
                    try_out(match, seat, entry.command, luck)
                except Refusal as refusal:
                    _check_refusal(rules, refusal, languages)


def _check_changes(before: Game, after: Game) -> None:
    glossary = Glossary(after.rules, Language.EN)
    for change in compare(before, after):
        if key := glossary.lacks(change):
            raise CheckFailed(f"{change.path} changes, and the glossary lacks a word for {key}")


def _check_refusal(rules: AnyRuleSet, refusal: Refusal, languages: Sequence[Language]) -> None:
    with at("its refusal"):
        if refusal.rule is not None:
            _check_citation(rules, refusal.rule)
        _check_text(refusal.text, languages)


def _check_citation(rules: AnyRuleSet, rule: str | None) -> None:
    if rule not in rules.rulebook:
        raise CheckFailed(f"it cites {rule!r}, which is not in the rulebook")


def _check_text(text: Text, languages: Sequence[Language]) -> None:
    for language in languages:
        try:
            said = text.render(language)
        except (LookupError, AttributeError) as error:
            raise CheckFailed(f"{text.en!r} cannot be filled in {language}: {error!r}") from error
        if not said.strip():
            raise CheckFailed(f"it says nothing in {language}")
    if Language.RU in languages:
        for part in _parts(text):
            if part.ru in ("", part.en) and _has_words(part.en):
                raise CheckFailed(f"{part.en!r} has no Russian")


def _parts(value: object) -> Iterator[Text]:
    """A text, and those that fill it."""
    if isinstance(value, Text):
        yield value
        value = list(value.values.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from _parts(each)


def _has_words(template: str) -> bool:
    """Not so for "{count}D{sides}", which is the same in every language."""
    return any(letter.islower() for words, *_ in Formatter().parse(template) for letter in words)
