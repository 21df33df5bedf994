"""An entry's working."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import frozen

from fleetlog.engine import Entry, Game, Roll, Rule, Text
from fleetlog.engine.play import rule_of
from fleetlog.inquiry.changes import Change, compare
from fleetlog.inquiry.log import LogEntry
from fleetlog.inquiry.parts import parts_of

__all__ = ["Explanation", "Modifier", "explain"]

_TYPED = Text(
    "Rolled on the table, and typed in under the credential {by}: the faces are its holder's word.",
    "Брошено на столе и введено под учётной записью {by}: значения известны со слов её владельца.",
)
_SERVED = Text(
    "{dice}, from the secret committed to as {commitment:.12}…, {salted}.",
    "{dice}, из секрета с хешем {commitment:.12}…, {salted}.",
)
_DIE = Text("Server die {first}", "Кубик сервера № {first}")
_DICE = Text("Server dice {first} to {last}", "Кубики сервера с № {first} по № {last}")
_SALTED = Text("salted by {seats}", "соль от сторон: {seats}")
_UNSALTED = Text("with no seat's salt", "без соли сторон")


@frozen
class Modifier:
    """Something that changed a roll, or what it needed, in the entry's event number `event`."""

    event: int
    rule: str
    factor: str
    amount: int


@frozen
class Explanation:
    """Each rule cited, where each roll's faces came from, each modifier, and what changed."""

    rules: Mapping[str, Rule]
    sources: Sequence[Text]
    modifiers: Sequence[Modifier]
    changes: Sequence[Change]


def explain(found: LogEntry) -> Explanation:
    """Why an entry came out as it did."""
    entry, rulebook = found.entry, found.after.rules.rulebook
    cited = (part for name, part in parts_of(entry.events) if name == "rule")
    return Explanation(
        rules={rule: rulebook[rule] for rule in cited if rule in rulebook},
        sources=[_source(found.before, roll) for roll in entry.rolls],
        modifiers=list(_modifiers(entry)),
        changes=compare(found.before, found.after),
    )


def _source(before: Game, roll: Roll) -> Text:
    if roll.first is None:
        return _TYPED.fill(by=roll.typed_by)
    cup, last = before.cup, roll.first + len(roll.faces) - 1
    return _SERVED.fill(
        dice=(_DIE if last == roll.first else _DICE).fill(first=roll.first, last=last),
        commitment=cup.commitment or "",
        salted=_SALTED.fill(seats=list(cup.salts)) if cup.salts else _UNSALTED,
    )


def _modifiers(entry: Entry) -> Iterator[Modifier]:
    """A modifier is a part of an event with a `factor` and an `amount`, or with a `bonus`."""
    for place, event in enumerate(entry.events):
        for name, part in parts_of(event):
            rule = rule_of(part) or rule_of(event) or ""
            if hasattr(part, "factor") and hasattr(part, "amount"):
                yield Modifier(place, rule, str(part.factor), part.amount)
            elif getattr(part, "bonus", 0):
                yield Modifier(place, rule, f"{name}_bonus", part.bonus)
