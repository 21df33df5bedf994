"""The standings, with their working (T15). All arithmetic is exact."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction

from attrs import evolve as changed
from attrs import frozen

from fleetlog.tournament.scenario import Grade, TieBreak
from fleetlog.tournament.state import Adjustment, Outcome, Pairing, Tournament


class Mark(StrEnum):
    """How a round went for one player."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    BYE = "bye"
    FORFEIT_WIN = "forfeit_win"
    FORFEIT = "forfeit"
    PLAYING = "playing"
    ABSENT = "absent"
    """Dropped, or not yet entered."""


@frozen
class RoundScore:
    """One round of a player's card. It has an `opponent` once the table has a result."""

    mark: Mark
    points: int = 0
    opponent: str | None = None
    scored: int = 0
    conceded: int = 0


@frozen
class Standing:
    """One row. Players whom nothing separates share a `rank`, and keep their order of entry."""

    rank: int
    player: str
    points: int
    played: int
    """The rounds that have counted for them, byes and forfeits included."""
    strength_of_schedule: str
    """The mean of the opponents' `points / played`, as a fraction such as `7/4`."""
    score_difference: int
    score: int
    dropped: bool
    card: tuple[RoundScore, ...]
    """One for every round paired."""
    extended_strength_of_schedule: str | None = None
    """The mean of the opponents' strengths of schedule, if it is one of the tie-breaks."""
    adjustments: tuple[Adjustment, ...] | None = None
    """Any that `points` includes. They are no part of anybody's strength of schedule."""


def standings(state: Tournament) -> tuple[Standing, ...]:
    """Every player, best first."""
    cards = _cards(state)
    totals = {player: _totals(card) for player, card in cards.items()}
    rows = [_row(state, player, card, totals) for player, card in cards.items()]
    if TieBreak.EXTENDED_STRENGTH_OF_SCHEDULE in state.tie_breaks:
        strengths = {row.player: Fraction(row.strength_of_schedule) for row in rows}
        rows = [
            changed(row, extended_strength_of_schedule=_mean(strengths[o] for o in _met(row.card)))
            for row in rows
        ]
    merit = {row.player: _merit(row, state.tie_breaks) for row in rows}
    rows.sort(key=lambda row: merit[row.player], reverse=True)
    ranks: dict[tuple[Fraction | int, ...], int] = {}
    return tuple(
        changed(row, rank=ranks.setdefault(merit[row.player], place))
        for place, row in enumerate(rows, 1)
    )


def figure(row: Standing, kind: TieBreak) -> Fraction | int:
    """A row's value in one tie-break."""
    match kind:
        case TieBreak.STRENGTH_OF_SCHEDULE:
            return Fraction(row.strength_of_schedule)
        case TieBreak.SCORE_DIFFERENCE:
            return row.score_difference
        case TieBreak.SCORE:
            return row.score
        case TieBreak.EXTENDED_STRENGTH_OF_SCHEDULE:
            return Fraction(row.extended_strength_of_schedule or 0)


def points_of(state: Tournament) -> dict[str, int]:
    """Each player's points, in order of entry."""
    cards = _cards(state)
    return {player: _totals(cards[player])[0] + _adjusted(state, player) for player in cards}


def grade_for(scale: Sequence[Grade], lead: int) -> Grade:
    """The row with the largest margin that a lead reaches, or for one below zero the first."""
    return next((grade for grade in reversed(scale) if lead >= grade.margin), scale[0])


def _cards(state: Tournament) -> dict[str, list[RoundScore]]:
    absent = RoundScore(Mark.ABSENT)
    cards = {player: [absent] * len(state.rounds) for player in state.players}
    for index, round in enumerate(state.rounds):
        for player in round.unopposed:
            cards[player][index] = RoundScore(
                Mark.BYE, state.points.bye, None, *state.unplayed_scores
            )
        for table in round.tables:
            for player in table.players:
                cards[player][index] = _round_score(state, table, player)
    return cards


def _round_score(state: Tournament, table: Pairing, player: str) -> RoundScore:
    result, opponent = table.result, table.players.opponent(player)
    if result is None:
        return RoundScore(Mark.PLAYING)
    mark, scored, conceded = _mark(result, player), result.scores[player], result.scores[opponent]
    if state.unplayed_scores and mark is Mark.FORFEIT_WIN:
        scored, conceded = state.unplayed_scores
    elif state.unplayed_scores and mark is Mark.FORFEIT and result.winner is not None:
        conceded, scored = state.unplayed_scores
    return RoundScore(mark, _worth(state, mark, scored - conceded), opponent, scored, conceded)


def _mark(result: Outcome, player: str) -> Mark:
    if player in result.forfeited:
        return Mark.FORFEIT
    if result.winner == player:
        return Mark.FORFEIT_WIN if result.forfeited else Mark.WIN
    return Mark.DRAW if result.winner is None else Mark.LOSS


def _worth(state: Tournament, mark: Mark, lead: int) -> int:
    """The points for a table's result, given by how much this player outscored the other."""
    scale, points = state.scale, state.points
    match mark:
        case Mark.FORFEIT:
            return 0
        case Mark.DRAW:
            return sum(scale[0].points) // 2 if scale else points.draw
        case Mark.LOSS:
            return grade_for(scale, -lead).points[1] if scale else points.loss
        case Mark.FORFEIT_WIN if scale and not state.unplayed_scores:
            return scale[-1].points[0]
        case _:
            return grade_for(scale, lead).points[0] if scale else points.win


def _adjusted(state: Tournament, player: str) -> int:
    return sum(each.points for each in state.players[player].adjustments)


def _met(card: Sequence[RoundScore]) -> list[str]:
    return [each.opponent for each in card if each.opponent is not None]


def _mean(figures: Iterable[Fraction]) -> str:
    listed = list(figures)
    return str(Fraction(sum(listed), len(listed) or 1))


def _totals(card: Sequence[RoundScore]) -> tuple[int, int]:
    played = sum(each.mark not in (Mark.PLAYING, Mark.ABSENT) for each in card)
    return sum(each.points for each in card), played


def _row(
    state: Tournament,
    player: str,
    card: Sequence[RoundScore],
    totals: Mapping[str, tuple[int, int]],
) -> Standing:
    points, played = totals[player]
    return Standing(
        rank=0,
        player=player,
        points=points + _adjusted(state, player),
        played=played,
        strength_of_schedule=_mean(Fraction(*totals[opponent]) for opponent in _met(card)),
        score_difference=sum(each.scored - each.conceded for each in card),
        score=sum(each.scored for each in card),
        dropped=state.players[player].dropped,
        card=tuple(card),
        adjustments=state.players[player].adjustments or None,
    )


def _merit(row: Standing, tie_breaks: Sequence[TieBreak]) -> tuple[Fraction | int, ...]:
    return (row.points, *(figure(row, kind) for kind in tie_breaks))
