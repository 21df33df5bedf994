"""The standings, with their working (T15). All arithmetic is exact."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction

from attrs import evolve as changed
from attrs import frozen

from fleetlog.tournament.scenario import Points, TieBreak
from fleetlog.tournament.state import Pairing, Tournament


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


def standings(state: Tournament) -> tuple[Standing, ...]:
    """Every player, best first."""
    cards = _cards(state)
    totals = {player: _totals(card) for player, card in cards.items()}
    rows = [_row(state, player, card, totals) for player, card in cards.items()]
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


def points_of(state: Tournament) -> dict[str, int]:
    """Each player's points, in order of entry."""
    return {player: sum(each.points for each in card) for player, card in _cards(state).items()}


def _cards(state: Tournament) -> dict[str, list[RoundScore]]:
    absent = RoundScore(Mark.ABSENT)
    cards = {player: [absent] * len(state.rounds) for player in state.players}
    for index, round in enumerate(state.rounds):
        for player in round.unopposed:
            cards[player][index] = RoundScore(Mark.BYE, state.points.bye)
        for table in round.tables:
            for player in table.players:
                cards[player][index] = _round_score(table, player, state.points)
    return cards


def _round_score(table: Pairing, player: str, worth: Points) -> RoundScore:
    result, opponent = table.result, table.players.opponent(player)
    if result is None:
        return RoundScore(Mark.PLAYING)
    if player in result.forfeited:
        mark, points = Mark.FORFEIT, 0
    elif result.winner == player:
        mark, points = Mark.FORFEIT_WIN if result.forfeited else Mark.WIN, worth.win
    elif result.winner is None:
        mark, points = Mark.DRAW, worth.draw
    else:
        mark, points = Mark.LOSS, worth.loss
    return RoundScore(mark, points, opponent, result.scores[player], result.scores[opponent])


def _totals(card: Sequence[RoundScore]) -> tuple[int, int]:
    played = sum(each.mark not in (Mark.PLAYING, Mark.ABSENT) for each in card)
    return sum(each.points for each in card), played


def _row(
    state: Tournament,
    player: str,
    card: Sequence[RoundScore],
    totals: Mapping[str, tuple[int, int]],
) -> Standing:
    rates = [Fraction(*totals[each.opponent]) for each in card if each.opponent is not None]
    points, played = totals[player]
    return Standing(
        rank=0,
        player=player,
        points=points,
        played=played,
        strength_of_schedule=str(Fraction(sum(rates), len(rates) or 1)),
        score_difference=sum(each.scored - each.conceded for each in card),
        score=sum(each.scored for each in card),
        dropped=state.players[player].dropped,
        card=tuple(card),
    )


def _merit(row: Standing, tie_breaks: Sequence[TieBreak]) -> tuple[Fraction | int, ...]:
    return (row.points, *(figure(row, kind) for kind in tie_breaks))
