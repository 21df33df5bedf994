"""The kernel's events, told in words."""

from collections.abc import Sequence
from typing import Any, assert_never

import attrs

from fleetlog.engine import events as e
from fleetlog.engine.base.actor import Actor, Role
from fleetlog.engine.base.text import Text, verbatim
from fleetlog.engine.commands import Verdict
from fleetlog.engine.play.clock_words import tell_gift, tell_stop, tell_time
from fleetlog.engine.play.correction_words import tell_correction
from fleetlog.engine.ruleset.definition import AnyRuleSet, Result
from fleetlog.engine.ruleset.dice import Roll

__all__ = ["rule_of", "tell", "tell_actor", "tell_result", "tell_roll"]

_ROLES = {
    Role.ADMIN: Text("admin", "администратор"),
    Role.ORGANISER: Text("organiser", "организатор"),
    Role.JUDGE: Text("judge", "судья"),
    Role.PLAYER: Text("player", "игрок"),
    Role.SEAT: Text("seat", "сторона"),
    Role.SPECTATOR: Text("spectator", "зритель"),
}
_JUDGE = Text("The judge", "Судья")
_SUBJECT = Text("{subject}", "{subject}")
_VERDICTS = {
    Verdict.UPHELD: Text("upholds", "оставляет в силе"),
    Verdict.OVERTURNED: Text("overturns", "пересматривает"),
}
_PROPOSALS = {
    e.ProposalKind.UNDO: Text("to go back to entry {to}", "вернуться к записи {to}"),
    e.ProposalKind.REDO: Text("to redo what was undone", "вернуть отменённое"),
    e.ProposalKind.FINISH: Text("to end on the present score", "закончить игру при текущем счёте"),
    e.ProposalKind.AMEND: Text("to mend {mistake} {fixes}", "исправить {mistake} {fixes}"),
}


def tell(rules: AnyRuleSet, event: Any) -> Text:
    """Returns the sentence that describes an event, whether the kernel's or the rule set's."""
    if type(event) not in e.KERNEL_EVENTS:
        return rules.tell(event)
    text = _template(rules, event)
    return text.fill(**attrs.asdict(event, recurse=False) | dict(text.values))


def rule_of(event: object) -> str | None:
    """The id of the rule behind an event. The kernel's events have none."""
    return getattr(event, "rule", None)


def tell_actor(actor: Actor) -> Text:
    """A seat by its name, and anyone else by their role."""
    if actor.seat is None:
        return _ROLES[actor.role]
    if not actor.is_judge:
        return verbatim(actor.seat)
    return Text("{role} for {seat}", "{role} за {seat}").fill(
        role=_ROLES[actor.role], seat=actor.seat
    )


def tell_roll(rules: AnyRuleSet, roll: Roll) -> Text:
    """The faces, what they were for and where they came from."""
    if roll.first is None:
        source = Text("table dice", "настольные кубики")
    else:
        source = Text("server dice from number {first}", "кубики сервера, начиная с № {first}")
    return Text(
        "{roll.seat} rolls {count}D{roll.sides} ({purpose}): {roll.faces:spaced}; {source}.",
        "{roll.seat} бросает {count}D{roll.sides} ({purpose}): {roll.faces:spaced}; {source}.",
    ).fill(
        roll=roll,
        count=len(roll.faces),
        purpose=rules.purposes.get(roll.purpose, _SUBJECT).fill(subject=roll.subject),
        source=source.fill(first=roll.first),
    )


def tell_result(result: Result | e.GameFinished) -> Text:
    """Who won, and the score."""
    winner, score = result.winner, [f"{seat} {points}" for seat, points in result.scores.items()]
    if not score:
        return Text("It is over.", "Всё завершено.")
    if winner is None:
        text = Text("The game is drawn: {score}.", "Ничья: {score}.")
    else:
        text = Text("{winner} wins: {score}.", "Побеждает {winner}: {score}.")
    return text.fill(winner=winner, score=score)


def _template(rules: AnyRuleSet, event: e.KernelEvent) -> Text:
    """The event's own fields fill whatever the template leaves open."""
    match event:
        case e.GameCreated(seats=()):
            return Text("The log begins: {ruleset}.", "Журнал открыт: {ruleset}.").fill(
                ruleset=rules.title
            )
        case e.GameCreated():
            return Text(
                "A game of {ruleset} begins: {seats}.",
                "Начинается игра по правилам «{ruleset}»: {seats}.",
            ).fill(ruleset=rules.title)
        case e.Forked():
            return Text(
                "An unofficial fork of {parent} begins, from entry {entry}.",
                "Начинается неофициальное ответвление игры {parent} от записи {entry}.",
            )
        case e.Restored():
            return Text(
                "The game is restored from a backup.", "Игра восстановлена из резервной копии."
            )
        case e.DiceCommitted():
            return Text(
                "The server commits to a dice secret ({commitment:.12}…).",
                "Сервер фиксирует секрет для бросков ({commitment:.12}…).",
            )
        case e.DiceRevealed():
            return Text(
                "The server reveals the dice secret behind {commitment:.12}…",
                "Сервер раскрывает секрет для бросков {commitment:.12}…",
            )
        case e.Salted():
            return Text("{seat} salts the dice.", "{seat} добавляет соль к броскам.")
        case e.Proposed():
            fixes = [tell_correction(rules, one) for one in event.corrections or ()]
            what = _PROPOSALS[event.kind].fill(
                to=event.to, mistake=_mistake(event.entry), fixes=fixes
            )
            return Text("{seat} proposes {what}.{why}", "{seat} предлагает {what}.{why}").fill(
                what=what, why=_why(event.reason)
            )
        case e.ProposalAccepted():
            return Text(
                "{seat} accepts the proposal in entry {proposal}.",
                "{seat} принимает предложение из записи {proposal}.",
            )
        case e.ProposalDeclined():
            return Text(
                "{seat} declines the proposal in entry {proposal}.",
                "{seat} отклоняет предложение из записи {proposal}.",
            )
        case e.ProposalWithdrawn():
            return Text(
                "{seat} withdraws the proposal in entry {proposal}.",
                "{seat} отзывает предложение из записи {proposal}.",
            )
        case e.ProposalVoided():
            return Text(
                "The proposal in entry {proposal} lapses.",
                "Предложение из записи {proposal} теряет силу.",
            )
        case e.Undone():
            return Text(
                "{who} takes the game back to entry {to}{consent}.{why}",
                "{who} возвращает игру к записи {to}{consent}.{why}",
            ).fill(who=event.seat or _JUDGE, consent=_consent(event.agreed), why=_why(event.reason))
        case e.Redone():
            return Text(
                "{who} brings back what entry {undo} undid{consent}.{why}",
                "{who} возвращает то, что отменила запись {undo}{consent}.{why}",
            ).fill(who=event.seat or _JUDGE, consent=_consent(event.agreed), why=_why(event.reason))
        case e.Amended():
            return Text(
                "{seat} mends {mistake}{consent}.{why}",
                "{seat} исправляет {mistake}{consent}.{why}",
            ).fill(
                mistake=_mistake(event.entry),
                consent=_consent(event.agreed),
                why=_why(event.reason),
            )
        case e.Conceded():
            return Text("{seat} concedes.", "{seat} сдаётся.")
        case e.FinishAgreed():
            return Text(
                "The seats agree to end on the present score.",
                "Стороны согласны закончить игру при текущем счёте.",
            )
        case e.FinishRuled():
            return Text("The judge ends the game.{why}", "Судья завершает игру.{why}").fill(
                why=_why(event.reason)
            )
        case e.GameFinished():
            return tell_result(event)
        case e.GameReopened():
            return Text("The game is open again.", "Игра возобновлена.")
        case e.Noted(entry=None):
            return Text("Note: “{text}”", "Заметка: «{text}»")
        case e.Noted():
            return Text("Note on entry {entry}: “{text}”", "Заметка к записи {entry}: «{text}»")
        case e.Disputed():
            return Text(
                "{seat} disputes entry {entry}: “{text}”",
                "{seat} оспаривает запись {entry}: «{text}»",
            )
        case e.Ruled():
            return Text(
                "The judge {rules} entry {entry}.{why}", "Судья {rules} запись {entry}.{why}"
            ).fill(rules=_VERDICTS[event.verdict], why=_why(event.reason))
        case e.Corrected():
            return Text("The judge corrects the game.{why}", "Судья вносит исправление.{why}").fill(
                why=_why(event.reason)
            )
        case e.Paused():
            return Text(
                "The judge pauses the game.{why}", "Судья приостанавливает игру.{why}"
            ).fill(why=_why(event.reason))
        case e.Resumed():
            return Text("The judge resumes the game.{why}", "Судья продолжает игру.{why}").fill(
                why=_why(event.reason)
            )
        case e.TimeStarted():
            return Text("{seat}’s clock runs from {left}.", "Идут часы {seat}: {left}.").fill(
                left=tell_time(event.left_ms)
            )
        case e.TimeStopped():
            return tell_stop(event)
        case e.TimeGiven():
            return Text("{gift}{why}", "{gift}{why}").fill(
                gift=tell_gift(event), why=_why(event.reason)
            )
        case e.TimeClaimed():
            return Text(
                "{seat} claims the game on time. Out of time: {out_of_time}.",
                "{seat} фиксирует просрочку. Время вышло: {out_of_time}.",
            )
        case e.ClockPressed():
            return Text("{seat} presses the clock.", "{seat} переключает часы.")
        case _:
            assert_never(event)


def _why(reason: str) -> Text | str:
    return Text(" Reason: “{reason}”", " Причина: «{reason}»").fill(reason=reason) if reason else ""


def _mistake(entry: int | None) -> Text:
    if entry is None:
        return Text("a mistake", "ошибку")
    return Text("a mistake in entry {entry}", "ошибку в записи {entry}").fill(entry=entry)


def _consent(agreed: Sequence[str]) -> Text | str:
    text = Text(", with the consent of {seats}", " (согласие: {seats})")
    return text.fill(seats=agreed) if agreed else ""
