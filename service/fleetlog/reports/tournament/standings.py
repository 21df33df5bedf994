"""The standings, with the arithmetic behind every figure."""

from collections.abc import Iterator, Mapping, Sequence

from fleetlog.engine import Text
from fleetlog.reports.tournament import words
from fleetlog.reports.tournament.printout import Event, Form, Row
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


def standings_file(event: Event, form: Form) -> bytes:
    """Every player, best first, those who dropped included."""
    rows = standings(event.state)
    sums = working(rows, event.state.tie_breaks)
    if form is not Form.HTML:
        return event.sheet(words.STANDINGS, _rows(event, rows, sums), form)
    return event.page(
        "standings.html",
        title=_title(event.state),
        rows=rows,
        sums=sums,
        figure=lambda row, kind: printed(figure(row, kind), event.language),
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
    event: Event, rows: Sequence[Standing], sums: Mapping[str, Sequence[Text]]
) -> Iterator[Row]:
    tie_breaks = event.state.tie_breaks
    yield [
        *(words.RANK, words.PLAYER, words.CLUB, words.POINTS),
        *(TIE_BREAK_TITLES[kind] for kind in tie_breaks),
        words.STATUS,
        *(words.ROUND.fill(round=index + 1) for index in range(len(event.state.rounds))),
        words.WORKING,
    ]
    for row in rows:
        yield [
            *(row.rank, event.name(row.player), event.club(row.player), row.points),
            *(figure(row, kind) for kind in tie_breaks),
            words.DROPPED if row.dropped else None,
            *(_told(event, played) for played in row.card),
            "; ".join(text.render(event.language) for text in sums[row.player]),
        ]


def _told(event: Event, played: RoundScore) -> Text:
    mark = MARK_TITLES[played.mark]
    if played.opponent is None:
        return mark
    opponent = event.name(played.opponent)
    return words.MET.fill(mark=mark, scored=played.scored, conceded=played.conceded, name=opponent)
