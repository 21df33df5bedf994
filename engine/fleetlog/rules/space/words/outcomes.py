"""The ways that a command can turn out, in words."""

from fleetlog.engine import Text
from fleetlog.rules.space.events import Damaged

HITS = {
    "intercepted": Text("Shot down: {effect}", "Боеприпас сбит: {effect}"),
    "passed": Text("Passes the shield: {effect}", "Проходит сквозь щит: {effect}"),
    "stopped": Text("Hits the shield: {effect}", "Попадает в щит: {effect}"),
    "hit": Text("Hits the hull: {effect}", "Попадает в обшивку: {effect}"),
}
RAMS = {
    (False, False): (
        "both_survive",
        Text("{unit} and {target} both survive.", "Выживают оба юнита: {unit} и {target}."),
    ),
    (False, True): (
        "target_destroyed",
        Text("Only {target} is destroyed.", "Гибнет только {target}."),
    ),
    (True, False): ("rammer_destroyed", Text("Only {unit} is destroyed.", "Гибнет только {unit}.")),
    (True, True): (
        "both_destroyed",
        Text("{unit} and {target} are both destroyed.", "Гибнут оба юнита: {unit} и {target}."),
    ),
}
"""By whether the rammer dies, and whether the target does."""
BOARDING_WON = Text("The boarders take {ship}.", "Спецназ берёт {ship}.")
BOARDING_LOST = Text("{ship} repels the boarders.", "{ship} отбивает абордаж.")
LANDING_LOSSES = Text(
    "Lost in landing: {dead} of {troops}.", "Потери при высадке: {dead} из {troops}."
)

_DESTROYED = Text("{harm.unit} is destroyed.", "{harm.unit} гибнет.")
_SURVIVES = Text(
    "{harm.unit} is left with shield {harm.shield} and armour {harm.armour}.",
    "у {harm.unit} остаётся щит {harm.shield} и броня {harm.armour}.",
)


def effect(harm: Damaged) -> Text:
    """What a hit would leave of its target."""
    return (_SURVIVES if harm.armour else _DESTROYED).fill(harm=harm)
