"""Sentences for half points and objectives."""

from typing import assert_never

from fleetlog.engine import Text
from fleetlog.rules.squadrons import events as e

_Scoring = e.DamageReported | e.HalfPointsScored | e.ObjectiveReported

HULLS = {
    True: Text("at half its hull or less", "осталась половина корпуса или меньше"),
    False: Text("above half its hull", "осталось больше половины корпуса"),
}
_GAINED = Text("The enemy scores {n:point|points}.", "Противник получает {n:очко|очка|очков}.")
_GIVEN_BACK = Text(
    "The enemy gives back {n:point|points}.", "Противник теряет {n:очко|очка|очков}."
)
_NO_CHANGE = Text("The score stays as it is.", "Счёт не меняется.")


def template(event: _Scoring) -> Text:
    """The event's sentence, for its own fields to fill."""
    match event:
        case e.DamageReported():
            return _damage(event.half_hull, event.scored)
        case e.HalfPointsScored():
            return _damage(event.scored > 0, event.scored)
        case e.ObjectiveReported(text=""):
            return Text(
                "{seat} scores {points:point|points} for objective {objective}.",
                "{seat} получает {points:очко|очка|очков} за задачу № {objective}.",
            )
        case e.ObjectiveReported():
            return Text(
                "{seat} scores {points:point|points} for objective {objective}: {text}",
                "{seat} получает {points:очко|очка|очков} за задачу № {objective}: {text}",
            )
        case _:
            assert_never(event)


def _damage(half_hull: bool, scored: int) -> Text:
    score = _GAINED if scored > 0 else _GIVEN_BACK if scored < 0 else _NO_CHANGE
    text = Text("{model} is {hull}. {score}", "У модели {model} {hull}. {score}")
    return text.fill(hull=HULLS[half_hull], score=score.fill(n=abs(scored)))
