"""The arithmetic of the standings, written out for people."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from fleetlog.engine import Language, Text
from fleetlog.tournament.chapters.standings import Mark, RoundScore, Standing, grade_for
from fleetlog.tournament.scenario import Grade, TieBreak

TIE_BREAK_TITLES = {
    TieBreak.STRENGTH_OF_SCHEDULE: Text("Strength of schedule", "Сила соперников"),
    TieBreak.SCORE_DIFFERENCE: Text("Score difference", "Разница счёта"),
    TieBreak.SCORE: Text("Score", "Счёт"),
    TieBreak.EXTENDED_STRENGTH_OF_SCHEDULE: Text(
        "Extended strength of schedule", "Расширенная сила соперников"
    ),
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
_GRADED = Text(
    "{mark} by {high} − {low} = {lead}, row {margin}+",
    "{mark}, отрыв {high} − {low} = {lead}, строка {margin}+",
)
_POINTS = Text("Points: {terms:spaced} = {total}", "Очки: {terms:spaced} = {total}")
_TIE_BREAK = Text("{title}: {sum}", "{title}: {sum}")


def working(
    rows: Sequence[Standing], tie_breaks: Sequence[TieBreak], scale: Sequence[Grade] = ()
) -> dict[str, list[Text]]:
    """For each player of the whole standings, a sum for the points and one for each tie-break."""
    by_player = {row.player: row for row in rows}
    return {
        row.player: [
            _points(row, scale),
            *(
                _TIE_BREAK.fill(title=TIE_BREAK_TITLES[kind], sum=_tie_break(row, kind, by_player))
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


def _points(row: Standing, scale: Sequence[Grade]) -> Text:
    parts: list[tuple[int, Text | str]] = [(each.points, _why(each, scale)) for each in row.card]
    parts += [(each.points, each.reason) for each in row.adjustments or ()]
    terms = [
        _TERM.fill(plus="− " if points < 0 else "+ " if index else "", points=abs(points), mark=why)
        for index, (points, why) in enumerate(parts)
    ]
    return _POINTS.fill(terms=terms or [0], total=row.points)


def _why(line: RoundScore, scale: Sequence[Grade]) -> Text:
    """A round's mark, and for a graded result the lead and the row that it reaches."""
    high, low = line.scored, line.conceded
    is_graded = line.mark in (Mark.WIN, Mark.LOSS) or (
        line.mark is Mark.FORFEIT_WIN and high != low
    )
    if not (scale and is_graded):
        return MARK_TITLES[line.mark]
    if line.mark is Mark.LOSS:
        high, low = low, high
    margin = grade_for(scale, high - low).margin
    less = f"({low})" if low < 0 else low
    return _GRADED.fill(
        mark=MARK_TITLES[line.mark], high=high, low=less, lead=high - low, margin=margin
    )


def _tie_break(row: Standing, kind: TieBreak, rows: Mapping[str, Standing]) -> str:
    met = [rows[each.opponent] for each in row.card if each.opponent is not None]
    games = [each for each in row.card if each.opponent is not None or each.scored or each.conceded]
    scored, conceded = _added(g.scored for g in games), _added(g.conceded for g in games)
    match kind:
        case TieBreak.STRENGTH_OF_SCHEDULE if met:
            rates = (f"{sum(line.points for line in each.card)}/{each.played}" for each in met)
            return f"({_added(rates)}) / {len(met)} = {row.strength_of_schedule}"
        case TieBreak.EXTENDED_STRENGTH_OF_SCHEDULE if met:
            strengths = [Fraction(each.strength_of_schedule) for each in met]
            return f"({_added(strengths)}) / {len(met)} = {sum(strengths) / len(met)}"
        case TieBreak.SCORE_DIFFERENCE if games:
            return f"({scored}) − ({conceded}) = {row.score_difference}"
        case TieBreak.SCORE if games:
            return f"{scored} = {row.score}"
    return "0"


def _added(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))
