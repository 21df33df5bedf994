"""Sentences for corrections."""

from typing import assert_never

from fleetlog.engine import Text
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons.words import scoring, working


def template(event: e.CorrectionEvent) -> Text:
    """The event's sentence, for its own fields to fill."""
    match event:
        case e.HullCorrected():
            return Text(
                "The hull of {model} is corrected from {before} to {after}.",
                "Корпус модели {model} исправлен с {before} на {after}.",
            )
        case e.PositionCorrected():
            return Text(
                "The position of {model} is corrected from {before} to {after}.",
                "Положение модели {model} исправлено с {before} на {after}.",
            ).fill(before=working.place(event.before), after=working.place(event.after))
        case e.StatusCorrected():
            return Text(
                "{model} was {before}, and is now {after}.",
                "Модель {model} была {before}, а теперь {after}.",
            ).fill(before=working.STATUSES[event.before], after=working.STATUSES[event.after])
        case e.BrokenCorrected(after=True):
            return Text(
                "Squadron {squadron} is ruled Broken.", "Эскадрон {squadron} признан сломленным."
            )
        case e.BrokenCorrected():
            return Text(
                "Squadron {squadron} is ruled not Broken.",
                "Эскадрон {squadron} признан несломленным.",
            )
        case e.OwesTestCorrected(after=True):
            return Text(
                "Squadron {squadron} is ruled to owe a break test.",
                "Эскадрону {squadron} назначен тест на сломленность.",
            )
        case e.OwesTestCorrected():
            return Text(
                "Squadron {squadron} is ruled to owe no break test.",
                "Эскадрон {squadron} освобождён от теста на сломленность.",
            )
        case e.TestedCorrected(after=True):
            return Text(
                "Squadron {squadron} is ruled to have had its break test.",
                "Считается, что эскадрон {squadron} уже проходил тест на сломленность.",
            )
        case e.TestedCorrected():
            return Text(
                "Squadron {squadron} is ruled not to have had a break test yet.",
                "Считается, что эскадрон {squadron} ещё не проходил тест на сломленность.",
            )
        case e.HalfHullCorrected():
            return Text(
                "Correction: {model} is {hull}.", "Исправление: у модели {model} {hull}."
            ).fill(hull=scoring.HULLS[event.after])
        case e.ObjectiveCorrected():
            return Text(
                "The points of {seat} for objective {objective} are corrected "
                "from {before} to {after}.",
                "Очки стороны {seat} за задачу № {objective} исправлены с {before} на {after}.",
            )
        case _:
            assert_never(event)
