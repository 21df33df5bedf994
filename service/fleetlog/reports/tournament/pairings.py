"""Who sits where in a round, with the results so far."""

from collections.abc import Iterator

from fleetlog.engine import Text
from fleetlog.reports.tournament import words
from fleetlog.reports.tournament.printout import Form, Printout, Row
from fleetlog.tournament import MARK_TITLES, Mark, Outcome, Round, folded


def pairings_file(printout: Printout, round: int, form: Form) -> bytes:
    """A round that has been paired. Its page also lists the players by name, for a crowded wall."""
    paired, title = printout.state.rounds[round - 1], words.ROUND.fill(round=round)
    if form is not Form.HTML:
        return printout.sheet(title, _rows(printout, round, paired), form)
    tables = {player: n for n, table in enumerate(paired.tables, 1) for player in table.players}
    by_name = sorted(paired.players, key=lambda player: folded(printout.name(player)))
    return printout.page(
        "pairings.html",
        title=title,
        round=paired,
        scenario=printout.state.scenario(round).name,
        bye=MARK_TITLES[Mark.BYE],
        index=[(player, tables.get(player)) for player in by_name],
        verdict=_verdict,
    )


def _rows(printout: Printout, number: int, round: Round) -> Iterator[Row]:
    sides = (heading.fill(side=side) for side in (1, 2) for heading in words.SIDE_COLUMNS)
    # Factions come last, so that the other columns are in the same place in every tournament.
    count = 2 * printout.has_factions
    factions = [words.SIDE_FACTION.fill(side=side) for side in (1, 2)]
    yield [words.ROUND_COLUMN, words.TABLE, *sides, words.RESULT, *factions[:count]]
    for place, table in enumerate(round.tables, 1):
        scores = table.result.scores if table.result else {}
        cells = (
            cell
            for player in table.players
            for cell in (printout.name(player), printout.club(player), scores.get(player))
        )
        verdict = _verdict(printout, table.result) if table.result else None
        yield [number, place, *cells, verdict, *map(printout.faction, table.players[:count])]
    for player in round.unopposed:
        blanks = [None] * (1 + len(words.SIDE_COLUMNS))
        yield [
            number,
            None,
            printout.name(player),
            printout.club(player),
            *blanks,
            MARK_TITLES[Mark.BYE],
            *(printout.faction(player), None)[:count],
        ]


def _verdict(printout: Printout, outcome: Outcome) -> Text:
    """In words, since the winner may have scored less."""
    if outcome.winner is None:
        return words.BOTH_FORFEIT if outcome.forfeited else MARK_TITLES[Mark.DRAW]
    mark = Mark.FORFEIT_WIN if outcome.forfeited else Mark.WIN
    return words.WON.fill(mark=MARK_TITLES[mark], name=printout.name(outcome.winner))
