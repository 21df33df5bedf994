"""Events, told in words. Russian verbs are in the present tense, so no id needs a gender."""

from attrs import asdict

from fleetlog.engine import Text
from fleetlog.rules.space.events import CombatEvent, Event, Tally
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.words.sentences import combat, operations
from fleetlog.rules.space.words.terms import term

__all__ = ["tell"]


def tell(event: Event) -> Text:
    """The event's sentence, filled in from its fields."""
    text = combat.template(event) if isinstance(event, CombatEvent) else operations.template(event)
    fields = {name: _shown(value) for name, value in asdict(event, recurse=False).items()}
    return text.fill(**fields, **text.values)


def _shown(value: object) -> object:
    match value:
        case Hex(q, r):
            return f"[{q}, {r}]"
        case Tally(seat, _, face, bonus, total):
            return f"{seat} {face} + {bonus} = {total}" if bonus else f"{seat} {face}"
        case tuple():
            return [_shown(item) for item in value]
        case _:
            return term(value)
