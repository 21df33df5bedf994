"""Sentences for hangars, boardings, invasions and rounds."""

from typing import assert_never

from fleetlog.engine import Text
from fleetlog.rules.space import events as e


def template(event: e.OperationEvent) -> Text:
    """The words for an event, with any values that are not among its fields."""
    match event:
        case e.CraftLaunched():
            return Text(
                "{carrier} launches {craft} to {at}.", "{carrier} выпускает {craft} в гекс {at}."
            )
        case e.CraftRecovered():
            return Text(
                "{carrier} recovers {craft} into hangar {number}.",
                "{carrier} принимает {craft} в ангар № {number}.",
            ).fill(number=event.hangar + 1)
        case e.ShuttleLaunched():
            return Text(
                "{carrier} launches the {purpose} {shuttle} to {at}, carrying {troops}.",
                "{carrier} выпускает {purpose} {shuttle} в гекс {at}, на борту: {troops}.",
            )
        case e.CargoLost():
            return Text(
                "All that {unit} carried is lost: {cargo}.",
                "Потеряно всё, что было на борту {unit}: {cargo}.",
            ).fill(cargo=event.craft + event.troops)

        case e.Docked():
            return Text(
                "{shuttle} docks with {ship}, and {squad} goes in:"
                " {squads:squad|squads} in a boarding of {stages:stage|stages}.",
                "{shuttle} стыкуется с {ship}, и {squad} идёт на абордаж:"
                " всего {squads:отряд|отряда|отрядов} и {stages:этап|этапа|этапов}.",
            )
        case e.StageTied():
            return Text(
                "Boarding of {ship}: {attacker} against {defender}. The tie is rolled again.",
                "Абордаж {ship}: {attacker} против {defender}. Ничья перебрасывается.",
            )
        case e.StageFought():
            return Text(
                "Boarding of {ship}, stage {stage} of {stages}: {attacker} against {defender}."
                " {verdict}, and it stands at {won}:{lost}.",
                "Абордаж {ship}, этап {stage} из {stages}: {attacker} против {defender}. {verdict},"
                " счёт {won}:{lost}.",
            ).fill(verdict=_verdict(event))
        case e.BoardingEnded(taken=True):
            return Text(
                "{seat} wins the boarding of {ship} by {won}:{lost}, and must decide its fate.",
                "{seat} выигрывает абордаж {ship} со счётом {won}:{lost} и решает судьбу корабля.",
            )
        case e.BoardingEnded():
            return Text(
                "{ship} repels the boarders: at {won}:{lost}, {seat} is not ahead.",
                "{ship} отбивает абордаж: при счёте {won}:{lost} у {seat} нет перевеса.",
            )
        case e.BoardersLost():
            return Text(
                "The boarders of {ship} are lost: {squads}, with {shuttles}.",
                "На {ship} гибнет спецназ ({squads}) вместе с шаттлами ({shuttles}).",
            )
        case e.BoardersLeft():
            return Text(
                "{shuttle} returns from {ship} to {at}, carrying {squad}.",
                "{shuttle} возвращается от {ship} в гекс {at}, на борту: {squad}.",
            )
        case e.SetAdrift():
            return Text("{ship} is left adrift.", "{ship} остаётся дрейфовать в космосе.")
        case e.Captured(disarmed=True):
            return Text(
                "{seat} captures {ship}, and holds it with {squads}. It is larger than a frigate,"
                " so none of its weapons work.",
                "{seat} захватывает {ship}, спецназ ({squads}) остаётся на борту."
                " Корабль больше фрегата, поэтому его оружие не работает.",
            )
        case e.Captured():
            return Text(
                "{seat} captures {ship}, and holds it with {squads}.",
                "{seat} захватывает {ship}, спецназ ({squads}) остаётся на борту.",
            )

        case e.TroopsLoaded():
            return Text(
                "{corvette} takes {troops} from {carrier}.",
                "{corvette} забирает с {carrier} десант: {troops}.",
            )
        case e.DescentBegan():
            return Text(
                "{unit} enters the atmosphere of {body}, {atmosphere} cm long, to land {site}.",
                "{unit} входит в атмосферу {body} длиной {atmosphere} см для высадки {site}.",
            )
        case e.AtmosphereFlown():
            return Text(
                "{unit}, at {air_speed} cm a round,"
                " has flown {covered} of {atmosphere} cm to {body}.",
                "{unit} летит к {body} со скоростью {air_speed} см за раунд:"
                " пройдено {covered} из {atmosphere} см.",
            )
        case e.TransportLanded():
            return Text("{unit} touches down on {body}.", "{unit} садится на {body}.")
        case e.ShieldCrossed(survived=True):
            return Text(
                "{troop} rolls {face}, and gets under the shield of {body}.",
                "{troop} выбрасывает {face} и проходит под щит {body}.",
            )
        case e.ShieldCrossed():
            return Text(
                "{troop} rolls {face}, and dies landing under the shield of {body}.",
                "{troop} выбрасывает {face} и гибнет при высадке под щит {body}.",
            )
        case e.TroopLanded(rule="10.6"):
            return Text(
                "{troop} skips the atmosphere and lands on {body}, {site},"
                " ready from round {ready}.",
                "{troop} пропускает атмосферу и высаживается на {body} {site};"
                " готовность — с раунда {ready}.",
            )
        case e.TroopLanded():
            return Text(
                "{troop} lands on {body}, {site}, ready from round {ready}.",
                "{troop} высаживается на {body} {site}; готовность — с раунда {ready}.",
            )
        case e.GroundFought(casualty=None):
            return Text(
                "Fight for {body}: {attacker} against {defender}. The tie costs nothing.",
                "Бой за {body}: {attacker} против {defender}. Ничья, потерь нет.",
            )
        case e.GroundFought():
            return Text(
                "Fight for {body}: {attacker} against {defender}. {casualty} dies.",
                "Бой за {body}: {attacker} против {defender}. Гибнет {casualty}.",
            )
        case e.AttackHeld():
            return Text(
                "{seat} does not attack {body}, which has just changed hands.",
                "{seat} не атакует {body}: владелец базы только что сменился.",
            )
        case e.BodyTaken():
            return Text(
                "{seat} takes {body}, which has no defenders.",
                "{seat} берёт под контроль {body}: защитников нет.",
            )

        case e.TurnEnded(next=None):
            return Text(
                "{seat} ends the last turn of the last round.",
                "{seat} заканчивает последний ход последнего раунда.",
            )
        case e.TurnEnded():
            return Text("{seat} ends the turn.", "{seat} заканчивает ход.")
        case e.RoundStarted():
            return Text("Round {round} begins.", "Начинается раунд {round}.")
        case e.SeatOut():
            return Text(
                "{seat} is out, with no active large unit, no body,"
                " and no troops landed or descending.",
                "{seat} выбывает: нет ни действующих крупных юнитов, ни баз на поверхности,"
                " ни десанта на ней или в атмосфере.",
            )
        case _:
            assert_never(event)


def _verdict(stage: e.StageFought) -> Text:
    if stage.winner is None:
        return Text("The tie is nobody’s", "Этап не достаётся никому")
    if stage.attacker.total == stage.defender.total:
        text = Text("The tie goes to {seat}", "При ничьей этап выигрывает {seat}")
    else:
        text = Text("{seat} wins the stage", "Этап выигрывает {seat}")
    return text.fill(seat=stage.winner)
