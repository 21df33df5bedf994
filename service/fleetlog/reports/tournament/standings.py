"""The standings, with the arithmetic behind every figure."""

from collections.abc import Iterator, Mapping, Sequence

import attrs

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
    sums = working(rows, printout.state.tie_breaks, printout.state.scale)
    if form is not Form.HTML:
        return printout.sheet(words.STANDINGS, _rows(printout, rows, sums), form)
    return printout.page(
        "standings.html",
        title=_title(printout.state),
        rows=rows,
        sums=sums,
        worth=_worth(printout.state),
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


def _worth(state: Tournament) -> Iterator[Text]:
    """What each kind of result brings."""
    if state.scale:
        rows = [
            words.GRADE.fill(margin=g.margin, winner=g.points[0], loser=g.points[1])
            for g in state.scale
        ]
        yield words.SCALE.fill(rows=rows, bye=state.points.bye)
    else:
        yield words.WORTH.fill(**attrs.asdict(state.points))
    if state.unplayed_scores:
        scored, conceded = state.unplayed_scores
        yield words.UNPLAYED.fill(scored=scored, conceded=conceded)


def _rows(
    printout: Printout, rows: Sequence[Standing], sums: Mapping[str, Sequence[Text]]
) -> Iterator[Row]:
    tie_breaks, has_factions = printout.state.tie_breaks, printout.has_factions
    yield [
        *(words.RANK, words.PLAYER, words.CLUB, *[words.FACTION] * has_factions, words.POINTS),
        *(TIE_BREAK_TITLES[kind] for kind in tie_breaks),
        words.STATUS,
        *(words.ROUND.fill(round=index + 1) for index in range(len(printout.state.rounds))),
        words.WORKING,
    ]
    for row in rows:
        yield [
            *(row.rank, printout.name(row.player), printout.club(row.player)),
            *[printout.faction(row.player)] * has_factions,
            row.points,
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
