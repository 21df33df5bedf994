"""Sentences for moving, ramming, firing and being hit."""

from typing import assert_never

from fleetlog.engine import Text
from fleetlog.rules.space import events as e
from fleetlog.rules.space.kinds import Obstacle

_BLOCKED = {
    Obstacle.EDGE: Text(
        "{unit} is not pushed: it would leave the map.",
        "{unit} остаётся на месте: дальше край карты.",
    ),
    Obstacle.ENTRY_ZONE: Text(
        "{unit} is not pushed: an entry zone is in the way.",
        "{unit} остаётся на месте: мешает зона влёта.",
    ),
    Obstacle.UNIT: Text(
        "{unit} is not pushed: {blocker} is in the way.",
        "{unit} остаётся на месте: мешает {blocker}.",
    ),
    Obstacle.ANCHORED: Text(
        "{unit} is not pushed: it is a base.", "{unit} остаётся на месте: базу не сдвинуть."
    ),
}
_SILENT = {
    "5.4": Text(
        "The point defence of {unit} cannot shoot down a bomb.",
        "ПКО {unit} не стреляет: бомбу сбить невозможно.",
    ),
    "9.6": Text(
        "The point defence of {unit} is silent: the ship is adrift.",
        "ПКО {unit} не стреляет: корабль дрейфует.",
    ),
    "9.7": Text(
        "The point defence of {unit} is silent: no weapon works on this prize.",
        "ПКО {unit} не стреляет: на этом захваченном корабле оружие не работает.",
    ),
}
_HOW_DAMAGED = {
    "5.2": Text(", half the munition’s damage", " (половина урона боеприпаса)"),
    "6.2": Text(" from the ram, past the shield", " от тарана, минуя щит"),
    "6.3": Text(" from the ram, to the shield alone", " от тарана, только по щиту"),
    "7.4": Text(
        " past the shield, 1 less than the shot’s damage", " сквозь щит (на 1 меньше урона снаряда)"
    ),
    "7.6": Text(" past the shield", " сквозь щит"),
    "7.7": Text(
        ", the bomb’s damage plus its area damage", " (основной урон бомбы и урон по области)"
    ),
}
_SHIELD = Text("shield {was} → {now}", "щит {was} → {now}")
_ARMOUR = Text("armour {was} → {now}", "броня {was} → {now}")
_BOW = Text("bow [{was}] → [{now}]", "нос [{was}] → [{now}]")
_FACING = Text("facing {was} → {now}", "курс {was} → {now}")
_NO_CHANGE = Text("no change", "без изменений")


def template(event: e.CombatEvent) -> Text:
    """The words for an event, with any values that are not among its fields."""
    match event:
        case e.Moved() if event.at == event.was_at:
            return Text(
                "{unit} turns at {at}, from facing {was_facing} to {facing}.",
                "{unit} разворачивается в гексе {at} с курса {was_facing} на курс {facing}.",
            )
        case e.Moved():
            return Text(
                "{unit} moves from {was_at} to {at}, facing {facing}.",
                "{unit} идёт из {was_at} в {at}, курс {facing}.",
            )
        case e.Rammed():
            return Text(
                "{unit} rams {target}, dealing {dealt} (half of armour {armour},"
                " plus a roll of {face}) and taking {taken} (half of armour {target_armour}).",
                "{unit} таранит {target}: наносит {dealt} (половина брони {armour} и {face} на"
                " кубике) и получает {taken} (половина брони {target_armour}).",
            )
        case e.RamAvoided():
            return Text(
                "{unit} shares a hex with {others}, unharmed:"
                " craft and shuttles take no part in rams.",
                "{unit} делит гекс с {others} без урона: АК и шаттлы в таранах не участвуют.",
            )
        case e.Pushed():
            return Text(
                "{unit} is pushed from {was_at} to {at}.",
                "Таран отодвигает {unit} из {was_at} в {at}.",
            )
        case e.PushBlocked():
            return _BLOCKED[event.obstacle]
        case e.BackedOff():
            return Text("{unit} backs off to {at}.", "{unit} отходит назад в {at}.")
        case e.Fired():
            return Text(
                "{unit} fires {weapon} ({kind}, damage {damage}) at {target},"
                " {distance:hex|hexes} away.",
                "{unit} стреляет из {weapon} ({kind}, урон {damage}) по {target},"
                " дистанция — {distance:гекс|гекса|гексов}.",
            )
        case e.MunitionSpent(hangar=int(hangar)):
            return Text(
                "The {kind} comes from hangar {number} of {unit}, which has {left} left.",
                "Боеприпас ({kind}) взят из ангара № {number} юнита {unit}, остаток: {left}.",
            ).fill(number=hangar + 1)
        case e.MunitionSpent():
            return Text(
                "{weapon} of {unit} has {left} left.",
                "Остаток боезапаса {weapon} у {unit}: {left}.",
            )
        case e.HitReported():
            return Text(
                "A hit on {target} is reported: {kind}, damage {damage}, from {origin}.",
                "Заявлено попадание в {target}: {kind}, урон {damage}, из гекса {origin}.",
            )
        case e.PointDefenceFired(intercepted=True):
            return Text(
                "The point defence of {unit} rolls {faces:spaced}, and shoots the {kind} down.",
                "ПКО {unit} выбрасывает {faces:spaced}: {kind} сбита.",
            )
        case e.PointDefenceFired(least_face=int()):
            return Text(
                "The point defence of {unit} rolls {faces:spaced}: with no {least_face}+,"
                " the {kind} gets through.",
                "ПКО {unit} выбрасывает {faces:spaced} (нужно от {least_face}),"
                " и {kind} долетает до цели.",
            )
        case e.PointDefenceFired():
            return Text(
                "The point defence of {unit} rolls {faces:spaced}: with no 5 or 6,"
                " the {kind} gets through.",
                "ПКО {unit} выбрасывает {faces:spaced}: нет ни 5, ни 6, и {kind} долетает до цели.",
            )
        case e.PointDefenceSilent():
            return _SILENT[event.rule]
        case e.Exploded(caught=()):
            return Text(
                "The {kind} explodes at {at}, and catches nobody else.",
                "В гексе {at} взрывается {kind}, никого больше не задев.",
            )
        case e.Exploded():
            return Text(
                "The {kind} explodes at {at}, and catches {caught} for {damage}.",
                "В гексе {at} взрывается {kind} и задевает {caught}, урон {damage}.",
            )
        case e.ShieldTested(passed=True):
            return Text(
                "On a roll of {face} (4 or more) it passes the shield of {unit}.",
                "Выпадает {face} (нужно от 4): снаряд проходит сквозь щит {unit}.",
            )
        case e.ShieldTested():
            return Text(
                "On a roll of {face} (under 4) the shield of {unit} stops it.",
                "Выпадает {face} (нужно от 4): щит {unit} останавливает снаряд.",
            )
        case e.ShieldDown():
            return Text("{unit} has no shield to roll for.", "Щит {unit} на нуле, бросок не нужен.")
        case e.Damaged():
            return _damaged(event)
        case e.Destroyed(rule="9.6"):
            return Text("The boarders destroy {unit}.", "Спецназ уничтожает {unit}.")
        case e.Destroyed():
            return Text("{unit} is destroyed.", "{unit} гибнет.")
        case e.DebrisLeft(hexes=()):
            return Text(
                "There is no room for the debris of {unit}.",
                "Фишки мусора от {unit} положить некуда.",
            )
        case e.DebrisLeft():
            return Text(
                "{unit} leaves debris at {hexes}.", "{unit} оставляет фишки мусора: {hexes}."
            )
        case e.UnitCorrected():
            changes = (
                _health(event)
                + _change(_BOW, event.was_at, event.at)
                + _change(_FACING, event.was_facing, event.facing)
            )
            return Text(
                "{unit} is corrected: {changes}.", "Исправление для {unit}: {changes}."
            ).fill(changes=changes or _NO_CHANGE)
        case _:
            assert_never(event)


def _damaged(event: e.Damaged) -> Text:
    changes = _health(event)
    if event.damage > event.was_shield > event.shield and event.armour == event.was_armour:
        changes.append(Text("and the rest is lost", "остаток урона пропадает"))
    text = Text(
        "{unit} takes {damage}{how}: {changes}.", "{unit} получает урон {damage}{how}: {changes}."
    )
    return text.fill(how=_HOW_DAMAGED.get(event.rule, ""), changes=changes or _NO_CHANGE)


def _health(event: e.Damaged | e.UnitCorrected) -> list[Text]:
    shield = _change(_SHIELD, event.was_shield, event.shield)
    return shield + _change(_ARMOUR, event.was_armour, event.armour)


def _change(text: Text, was: object, now: object) -> list[Text]:
    return [] if was == now else [text.fill(was=was, now=now)]
