"""The working of a roll in words, so that a judge can check it line by line."""

from collections.abc import Sequence

from fleetlog.engine import Text
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons.rolls import Factor, Modifier
from fleetlog.rules.squadrons.state import Status
from fleetlog.rules.squadrons.table import Point

STATUSES = {
    Status.ACTIVE: Text("active", "в строю"),
    Status.DESTROYED: Text("destroyed", "уничтожена"),
    Status.ABANDONED: Text("abandoned", "покинута"),
    Status.CAPTURED: Text("captured", "захвачена"),
    Status.REMOVED: Text("removed from the table", "убрана с игрового поля"),
}
FACTORS = {
    Factor.HALF_STRENGTH: Text("half or more lost", "потеряна половина состава или более"),
    Factor.OUT_OF_COMMAND: Text("a model out of command", "модель не подчиняется командам"),
    Factor.COMMODORE_DEAD: Text("the Commodore dead", "Командор погиб"),
    Factor.NEAR_COMMODORE: Text("the Commodore within 8″", "Командор в пределах 8″"),
    Factor.HULL_LOST: Text("hull lost", "повреждён корпус"),
    Factor.BROKEN: Text("being Broken", "эскадрон сломлен"),
    Factor.LAST_DIE: Text("the minimum of one", "минимум один кубик"),
}
_MODIFIER = Text("{amount:+} for {factor} [{rule}]", "{amount:+}: {factor} [{rule}]")
_MODIFIED = Text("{total} ({base}, {modifiers})", "{total} ({base}, {modifiers})")
_DICE = Text("{n:die|dice}", "{n:кубик|кубика|кубиков}")
_SUCCESSES = Text("{n:success|successes}", "{n:успех|успеха|успехов}")


def place(point: Point) -> Text:
    """Russian has a decimal comma, so a semicolon parts the two numbers."""
    text = Text("({x:hundredths}, {y:hundredths})", "({x:hundredths}; {y:hundredths})")
    return text.fill(x=point.x, y=point.y)


def fire_pool(event: e.Fired) -> Text:
    """The dice that a model fired, and how it came to have that many."""
    return _modified(_DICE, event.pool, event.modifiers)


def break_roll(event: e.BreakTestTaken | e.RallyRolled) -> Text:
    """What was measured, what was needed and what was rolled."""
    roll = event.roll
    bonuses = [m for m in roll.modifiers if m.factor is Factor.NEAR_COMMODORE]
    penalties = [m for m in roll.modifiers if m not in bonuses]
    return Text(
        "{facts:spaced} It needs {needed} on {pool}, and rolls {dice:spaced}: {successes}.",
        "{facts:spaced} Требуется {needed}, в броске {pool}. Выпало {dice:spaced} — {successes}.",
    ).fill(
        facts=_facts(event.situation),
        needed=_modified(_SUCCESSES, roll.needed, penalties),
        pool=_modified(_DICE, roll.pool, bonuses),
        dice=roll.dice,
        successes=_SUCCESSES.fill(n=roll.successes),
    )


def _facts(now: e.Situation) -> list[Text]:
    facts = [Text("Models lost: {lost} of {starting}.", "Потеряно моделей: {lost} из {starting}.")]
    if now.widest_gap:
        facts.append(
            Text(
                "The farthest model is {widest:hundredths}″ from {leader}.",
                "Самая дальняя модель — в {widest:hundredths}″ от командующей ({leader}).",
            )
        )
    if now.commodore_gap is not None:
        facts.append(
            Text("The Commodore is {gap:hundredths}″ away.", "До Командора {gap:hundredths}″.")
        )
    values = {"widest": now.widest_gap, "leader": now.command_model, "gap": now.commodore_gap}
    return [fact.fill(lost=now.lost, starting=now.starting, **values) for fact in facts]


def _modified(noun: Text, total: int, modifiers: Sequence[Modifier]) -> Text:
    if not modifiers:
        return noun.fill(n=total)
    told = [
        _MODIFIER.fill(amount=m.amount, factor=FACTORS[m.factor], rule=m.rule) for m in modifiers
    ]
    base = total - sum(modifier.amount for modifier in modifiers)
    return _MODIFIED.fill(total=noun.fill(n=total), base=base, modifiers=told)
