"""The standings, with the arithmetic behind every figure."""

from collections.abc import Iterator, Mapping, Sequence

from fleetlog.engine import Text
from fleetlog.reports.tournament import words
from fleetlog.reports.tournament.printout import Form, Printout, Row
from fleetlog.tournament import (
    MARK_TITLES,
    TIE_BREAK_TITLES,
    Standing,
    Tournament,
    planned_rounds,
    standings,
    working,
)
from fleetlog.tournament.chapters.standings import RoundScore, figure
from fleetlog.tournament.words.working import printed


def standings_file(printout: Printout, form: Form) -> bytes:
    """Every player, best first, those who dropped included."""
    rows = standings(printout.state)
    sums = working(rows, printout.state.tie_breaks)
    if form is not Form.HTML:
        return printout.sheet(words.STANDINGS, _rows(printout, rows, sums), form)
    return printout.page(
        "standings.html",
        title=_title(printout.state),
        rows=rows,
        sums=sums,
        figure=lambda row, kind: printed(figure(row, kind), printout.language),
        told=_told,
        tie_break_titles=TIE_BREAK_TITLES,
    )


def _title(state: Tournament) -> Text:
    if state.ended:
        return words.FINAL_STANDINGS
    if not state.rounds:
        return words.STANDINGS
    complete = all(table.result for table in state.rounds[-1].tables)
    title = words.STANDINGS_AFTER if complete else words.STANDINGS_DURING
    return title.fill(round=len(state.rounds), rounds=planned_rounds(state))


def _rows(
    printout: Printout, rows: Sequence[Standing], sums: Mapping[str, Sequence[Text]]
) -> Iterator[Row]:
    tie_breaks = printout.state.tie_breaks
    yield [
        *(words.RANK, words.PLAYER, words.CLUB, words.POINTS),
        *(TIE_BREAK_TITLES[kind] for kind in tie_breaks),
        words.STATUS,
        *(words.ROUND.fill(round=index + 1) for index in range(len(printout.state.rounds))),
        words.WORKING,
    ]
    for row in rows:
        yield [
            *(row.rank, printout.name(row.player), printout.club(row.player), row.points),
            *(figure(row, kind) for kind in tie_breaks),
            words.DROPPED if row.dropped else None,
            *(_told(printout, played) for played in row.card),
            "; ".join(text.render(printout.language) for text in sums[row.player]),
        ]


def _told(printout: Printout, played: RoundScore) -> Text:
    mark = MARK_TITLES[played.mark]
    if played.opponent is None:
        return mark
    opponent = printout.name(played.opponent)
    return words.MET.fill(mark=mark, scored=played.scored, conceded=played.conceded, name=opponent)
