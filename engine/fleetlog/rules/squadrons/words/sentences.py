"""Events and outcomes, told in words."""

from collections.abc import Iterable, Sequence
from typing import assert_never

import attrs

from fleetlog.engine import Text
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons.rolls import SUCCESS_ON, Purpose
from fleetlog.rules.squadrons.state import Status
from fleetlog.rules.squadrons.words import corrections, scoring, working

PURPOSES = {
    Purpose.BREAK_TEST.value: Text(
        "break test for {subject}", "тест на сломленность эскадрона {subject}"
    ),
    Purpose.RALLY.value: Text("rally for {subject}", "восстановление эскадрона {subject}"),
    Purpose.ATTACK.value: Text("attack by {subject}", "атака модели {subject}"),
    Purpose.COUNTER.value: Text(
        "counter fire by {subject}", "оборонительный огонь модели {subject}"
    ),
}
VERDICTS = {
    True: Text("The test is passed.", "Тест пройден."),
    False: Text("The test is failed.", "Тест провален."),
}
BROKEN_MARKER = Text("Broken", "Сломленный")
OWES_TEST_MARKER = Text("owes a test", "нужен тест")

_TRIGGERS = {
    e.Trigger.MODEL_LOST: Text("it has lost a model", "потеряна модель"),
    e.Trigger.COMMODORE_DIED: Text("its Commodore has died", "погиб Командор флота"),
}
_EXCUSES = {
    e.Excuse.BROKEN: Text("it is already Broken", "он уже сломлен"),
    e.Excuse.TESTED: Text("it has already tested this turn", "он уже проходил тест в этот ход"),
    e.Excuse.TESTED_SINCE_ACTIVATION: Text(
        "it has already tested since the last activation began",
        "он уже проходил тест после начала последней активации",
    ),
}
_EFFECTS = {
    e.Effect.NONE: Text("no damage", "повреждений нет"),
    e.Effect.DAMAGE: Text(
        "damage, hull {before} → {after}", "повреждение, корпус {before} → {after}"
    ),
    e.Effect.CRITICAL: Text(
        "critical damage, hull {before} → {after}",
        "критическое повреждение, корпус {before} → {after}",
    ),
}
_FATES = {
    "unharmed": Text("{model} is unharmed.", "Модель {model} невредима."),
    "damaged": Text("{model} loses 1 hull.", "Модель {model} теряет 1 очко корпуса."),
    "critical": Text("{model} loses 2 hull.", "Модель {model} теряет 2 очка корпуса."),
    "destroyed": Text("{model} is destroyed.", "Модель {model} уничтожена."),
}


def tell(event: e.Event) -> Text:
    """The sentence for an event."""
    text = corrections.template(event) if isinstance(event, e.CorrectionEvent) else _template(event)
    return text.fill(**attrs.asdict(event, recurse=False) | dict(text.values))


def tell_fates(fates: Iterable[tuple[str, str]]) -> Text:
    """One way that an attack may end, from each model's id and fate."""
    told = [_FATES[fate].fill(model=model) for model, fate in fates]
    return Text("{told:spaced}", "{told:spaced}").fill(told=told)


def tell_verdict(passed: bool, *, needed: int, pool: int) -> Text:
    """One way that a break test may go, with what it takes."""
    if not passed:
        return VERDICTS[False]
    return Text(
        "The test is passed. It takes {needed:success|successes} ({face}+) on {pool:die|dice}.",
        "Тест пройден. Для этого нужно выбросить {needed:успех|успеха|успехов} ({face}+) "
        "на {pool:кубике|кубиках|кубиках}.",
    ).fill(needed=needed, pool=pool, face=SUCCESS_ON)


def tell_rallies(rallied: Sequence[str]) -> Text:
    """One way that the rallies at the end of a turn may go."""
    if not rallied:
        return Text("No squadron rallies.", "Ни один эскадрон не восстанавливается.")
    return Text("Rallied: {names}.", "Восстановлены: {names}.").fill(names=rallied)


def _template(event: e.BattleEvent | e.MoraleEvent) -> Text:
    match event:
        case e.Activated():
            return Text("{seat} activates {squadron}.", "{seat} активирует эскадрон {squadron}.")
        case e.ActivationEnded():
            return Text(
                "Squadron {squadron} has finished acting.",
                "Эскадрон {squadron} завершает свои действия.",
            )
        case e.TurnBegan():
            return Text("Turn {turn} begins.", "Начинается ход {turn}.")
        case e.Moved():
            return Text(
                "{model} moves {distance:hundredths}″, from {before} to {after}.",
                "Модель {model} проходит {distance:hundredths}″: из {before} в {after}.",
            ).fill(before=working.place(event.before), after=working.place(event.after))

        case e.AttackDeclared():
            return Text(
                "{model} attacks {target} with {weapon} at {distance:hundredths}″, band {band}.",
                "Модель {model} атакует модель {target} оружием {weapon} "
                "с {distance:hundredths}″, диапазон {band}.",
            )
        case e.Fired(counter=True):
            return Text(
                "{model} fires back first with {pool}, and rolls {dice:spaced}: {hits:hit|hits}.",
                "Модель {model} ведёт оборонительный огонь: {pool}. Выпало {dice:spaced} — "
                "{hits:попадание|попадания|попаданий}.",
            ).fill(pool=working.fire_pool(event))
        case e.Fired():
            return Text(
                "{model} fires with {pool}, and rolls {dice:spaced}: {hits:hit|hits}.",
                "Модель {model} стреляет: {pool}. Выпало {dice:spaced} — "
                "{hits:попадание|попадания|попаданий}.",
            ).fill(pool=working.fire_pool(event))
        case e.CounterSpent():
            return Text(
                "{model} does not fire back: it already has in this activation.",
                "Модель {model} не отвечает: в эту активацию она уже вела оборонительный огонь.",
            )
        case e.AttackStopped():
            return Text("The attack by {model} does not go ahead.", "Атака модели {model} сорвана.")
        case e.HitsResolved():
            return Text(
                "{model} takes {hits:hit|hits} against damage rating {damage_rating} "
                "and critical rating {critical_rating}: {effect}.",
                "По модели {model} — {hits:попадание|попадания|попаданий} при пороге повреждения "
                "{damage_rating} и критическом пороге {critical_rating}: {effect}.",
            ).fill(effect=_EFFECTS[event.effect].fill(before=event.before, after=event.after))

        case e.ModelLost(scored_before=int()):
            return Text(
                "{model} of {squadron} is {cause}. The enemy scores {scored:point|points}, "
                "on top of the {scored_before} for its damage.",
                "Модель {model} эскадрона {squadron} {cause}. Противник получает "
                "{scored:очко|очка|очков} вдобавок к {scored_before} за её повреждения.",
            ).fill(cause=working.STATUSES[Status(event.cause)])
        case e.ModelLost():
            return Text(
                "{model} of {squadron} is {cause}. The enemy scores {scored:point|points}.",
                "Модель {model} эскадрона {squadron} {cause}. "
                "Противник получает {scored:очко|очка|очков}.",
            ).fill(cause=working.STATUSES[Status(event.cause)])
        case e.CommodoreDied():
            return Text(
                "The Commodore of {seat} dies with {model}. That calls for a break test across "
                "the fleet, and from now on each of its tests needs one more success.",
                "Командор флота {seat} погибает вместе с моделью {model}. Это требует теста на "
                "сломленность от всего флота, и теперь в каждом тесте нужен ещё один успех.",
            )
        case e.BreakTestOwed(already=True):
            return Text(
                "Squadron {squadron} still owes just one break test, though {trigger} since.",
                "Эскадрону {squadron} по-прежнему нужен только один тест на сломленность, "
                "хотя с тех пор {trigger}.",
            ).fill(trigger=_TRIGGERS[event.trigger])
        case e.BreakTestOwed():
            return Text(
                "Squadron {squadron} owes a break test: {trigger}.",
                "Эскадрону {squadron} необходимо пройти тест на сломленность: {trigger}.",
            ).fill(trigger=_TRIGGERS[event.trigger])
        case e.BreakTestExcused(excuse=e.Excuse.ATTACHED):
            return Text(
                "This loss costs {squadron} no break test: the model was attached.",
                "Эта потеря не требует от эскадрона {squadron} теста на сломленность: "
                "модель была приданной.",
            )
        case e.BreakTestExcused(excuse=e.Excuse.NO_MODELS):
            return Text(
                "Squadron {squadron} is wiped out, apart from any attached models.",
                "Эскадрон {squadron} потерян целиком, не считая приданных моделей.",
            )
        case e.BreakTestExcused():
            return Text(
                "Squadron {squadron} takes no break test: {excuse}.",
                "Эскадрону {squadron} не нужен тест на сломленность: {excuse}.",
            ).fill(excuse=_EXCUSES[event.excuse])
        case e.BreakTestDue():
            return Text(
                "The break test of {squadron} is now due.",
                "Эскадрону {squadron} пора пройти тест на сломленность.",
            )
        case e.BreakTestTaken():
            return Text(
                "Squadron {squadron} takes a break test. {working} {verdict}",
                "Эскадрон {squadron} проходит тест на сломленность. {working} {verdict}",
            ).fill(working=working.break_roll(event), verdict=VERDICTS[event.roll.passed])
        case e.BreakTestsForgotten():
            return Text(
                "With the new activation, these can be made to test again: {squadrons}.",
                "С новой активацией тест снова может понадобиться эскадронам: {squadrons}.",
            )
        case e.SquadronBroken():
            return Text("Squadron {squadron} is Broken.", "Эскадрон {squadron} сломлен.")
        case e.RallyRolled():
            return Text(
                "Squadron {squadron} tries to rally. {working} {verdict}",
                "Эскадрон {squadron} пытается восстановиться. {working} {verdict}",
            ).fill(working=working.break_roll(event), verdict=VERDICTS[event.roll.passed])
        case e.Rallied():
            return Text(
                "Squadron {squadron} rallies, and is Broken no longer.",
                "Эскадрон {squadron} восстанавливается и больше не сломлен.",
            )

        case e.DamageReported() | e.HalfPointsScored() | e.ObjectiveReported():
            return scoring.template(event)
        case e.FleetLost():
            return Text("{seat} has no model left.", "У стороны {seat} не осталось моделей.")
        case e.LastTurnEnded():
            return Text("Turn {turn}, the last, is over.", "Ход {turn}, последний, завершён.")

        case _:
            assert_never(event)
