"""The ways that a command can turn out, in words."""

from collections.abc import Sequence

from fleetlog.engine import Text
from fleetlog.rules.space.events import Damaged
from fleetlog.rules.space.state import Unit

_MOST_CAUGHT = 6
"""How many of the units in a blast are named."""

_HITS = {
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
BOARDING_LOST = Text(
    "{ship} repels the boarders, and they all die.", "{ship} отбивает абордаж, весь спецназ гибнет."
)
BOARDING_UNFINISHED = Text(
    "The game ends before the boarding of {ship} does.",
    "Партия закончится раньше, чем абордаж {ship}.",
)
BOARDERS_LOST = Text("Its boarders die too: {squads}.", "Гибнет и спецназ на борту: {squads}.")
LANDING_LOSSES = Text(
    "Lost in landing, where each dies on a 1: {dead} of {troops}.",
    "Потери при высадке, где каждый гибнет на 1: {dead} из {troops}.",
)

_DESTROYED = Text("{harm.unit} is destroyed.", "{harm.unit} гибнет.")
_SURVIVES = Text(
    "{harm.unit} is left with shield {harm.shield} and armour {harm.armour}.",
    "у {harm.unit} остаётся щит {harm.shield} и броня {harm.armour}.",
)
_CAUGHT = Text(
    "The blast catches {harm.unit}: shield {harm.was_shield} → {harm.shield},"
    " armour {harm.was_armour} → {harm.armour}.",
    "Взрыв задевает {harm.unit}: щит {harm.was_shield} → {harm.shield},"
    " броня {harm.was_armour} → {harm.armour}.",
)
_KILLED = Text("The blast destroys {harm.unit}.", "Взрыв уничтожает {harm.unit}.")
_MORE_CAUGHT = Text("It catches {n} more.", "Задето ещё юнитов: {n}.")
_LOSES_ARMOUR = Text("{unit} loses {armour} armour.", "{unit} теряет броню: {armour}.")
_LOSES_BOTH = Text(
    "{unit} loses {armour} armour and {shield} shield.",
    "{unit} теряет броню ({armour}) и щит ({shield}).",
)


def joined(*sentences: Text) -> Text:
    """One sentence after another."""
    return Text("{sentences:spaced}", "{sentences:spaced}").fill(sentences=sentences)


def hit(outcome: str, harm: Damaged, caught: Sequence[Damaged], more: Sequence[Text]) -> Text:
    """What a hit would leave of its target, and of those `caught` in its blast."""
    effect = (_SURVIVES if harm.armour else _DESTROYED).fill(harm=harm)
    others = [(_CAUGHT if x.armour else _KILLED).fill(harm=x) for x in caught[:_MOST_CAUGHT]]
    if len(caught) > _MOST_CAUGHT:
        others.append(_MORE_CAUGHT.fill(n=len(caught) - _MOST_CAUGHT))
    return joined(_HITS[outcome].fill(effect=effect), *more, *others)


def ram_cost(unit: Unit, armour: Sequence[int], faces: Sequence[int]) -> Text:
    """What a unit that survives a ram may lose: any of `armour`, and any of `faces` in shield."""
    shield = [min(face, unit.shield) for face in faces]
    text = _LOSES_BOTH if unit.shield else _LOSES_ARMOUR
    return text.fill(unit=unit.id, armour=_span(armour), shield=_span(shield))


def _span(amounts: Sequence[int]) -> str:
    least, most = min(amounts), max(amounts)
    return str(least) if least == most else f"{least}–{most}"
