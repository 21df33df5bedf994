"""The arithmetic of the standings, written out for people."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from fleetlog.engine import Language, Text
from fleetlog.tournament.chapters.standings import Mark, Standing
from fleetlog.tournament.scenario import TieBreak

TIE_BREAK_TITLES = {
    TieBreak.STRENGTH_OF_SCHEDULE: Text("Strength of schedule", "Сила соперников"),
    TieBreak.SCORE_DIFFERENCE: Text("Score difference", "Разница счёта"),
    TieBreak.SCORE: Text("Score", "Счёт"),
}
MARK_TITLES = {
    Mark.WIN: Text("win", "победа"),
    Mark.DRAW: Text("draw", "ничья"),
    Mark.LOSS: Text("loss", "поражение"),
    Mark.BYE: Text("bye", "бай"),
    Mark.FORFEIT_WIN: Text("win by forfeit", "техническая победа"),
    Mark.FORFEIT: Text("forfeit", "техническое поражение"),
    Mark.PLAYING: Text("playing", "партия идёт"),
    Mark.ABSENT: Text("absent", "вне турнира"),
}

_TERM = Text("{plus}{points} ({mark})", "{plus}{points} ({mark})")
_POINTS = Text("Points: {terms:spaced} = {total}", "Очки: {terms:spaced} = {total}")
_TIE_BREAK = Text("{title}: {sum}", "{title}: {sum}")


def working(rows: Sequence[Standing], tie_breaks: Sequence[TieBreak]) -> dict[str, list[Text]]:
    """For each player of the whole standings, a sum for the points and one for each tie-break."""
    rates = {row.player: f"{row.points}/{row.played}" for row in rows}
    return {
        row.player: [
            _points(row),
            *(
                _TIE_BREAK.fill(title=TIE_BREAK_TITLES[kind], sum=_tie_break(row, kind, rates))
                for kind in tie_breaks
            ),
        ]
        for row in rows
    }


def printed(figure: Fraction | int, language: Language) -> str:
    """A tie-break for a column, where decimals are easier to compare. Halves go up, as at school.

    >>> printed(Fraction(9, 8), Language.RU), printed(-6, Language.RU)
    ('1,13', '-6')
    """
    if isinstance(figure, int):
        return str(figure)
    whole, hundredths = divmod(math.floor(figure * 100 + Fraction(1, 2)), 100)
    return f"{whole}{',' if language is Language.RU else '.'}{hundredths:02}"


def _points(row: Standing) -> Text:
    terms = [
        _TERM.fill(plus="+ " if index else "", points=each.points, mark=MARK_TITLES[each.mark])
        for index, each in enumerate(row.card)
    ]
    return _POINTS.fill(terms=terms or [0], total=row.points)


def _tie_break(row: Standing, kind: TieBreak, rates: dict[str, str]) -> str:
    games = [each for each in row.card if each.opponent is not None]
    if not games:
        return "0"
    scored = _added(each.scored for each in games)
    match kind:
        case TieBreak.STRENGTH_OF_SCHEDULE:
            opponents = _added(rates[each.opponent] for each in games if each.opponent)
            return f"({opponents}) / {len(games)} = {row.strength_of_schedule}"
        case TieBreak.SCORE_DIFFERENCE:
            conceded = _added(each.conceded for each in games)
            return f"({scored}) − ({conceded}) = {row.score_difference}"
        case TieBreak.SCORE:
            return f"{scored} = {row.score}"


def _added(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))
