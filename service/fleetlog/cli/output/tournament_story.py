"""A tournament, told in the terminal."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Game, Text
from fleetlog.tournament import (
    TIE_BREAK_TITLES,
    Names,
    Standing,
    TieBreak,
    Tournament,
    planned_rounds,
    standings,
)
from fleetlog.tournament.chapters.standings import figure
from fleetlog.tournament.words.working import printed

if TYPE_CHECKING:
    from fleetlog.v1.tournament_service_pb2 import Tournament as View

__all__ = [
    "CLUB",
    "DROPPED",
    "FACTION",
    "PLAYER",
    "TABLE_HEAD",
    "show_standings",
    "show_tournament",
    "stage",
]

PLAYER, CLUB = Text("Player", "Игрок"), Text("Club", "Клуб")
FACTION = Text("Faction", "Фракция")
DROPPED = Text("dropped", "снят")
TABLE_HEAD = (Text("Table", "Стол"), Text("First", "Первый"), Text("Second", "Второй"))

_AWAITED = Text("Tables with no result yet", "Столы, где ещё нет результата")
_NAMELESS = Names()
_RANK, _POINTS = Text("Rank", "Место"), Text("Points", "Очки")
_AFTER = Text(
    "Tournament {id}, after entry {seq}: {stage}", "Турнир {id} после записи {seq}: {stage}"
)
_NOT_STARTED = Text("not started", "не начат")
_IN_ROUND = Text("round {round} of {rounds}", "тур {round} из {rounds}")
_ENDED = Text("ended", "завершён")


def stage(round: int, rounds: int, *, ended: bool) -> Text:
    """How far a tournament has come."""
    return (
        _ENDED if ended else _IN_ROUND.fill(round=round, rounds=rounds) if round else _NOT_STARTED
    )


def show_tournament(out: Terminal, log: Game, names: Names = _NAMELESS) -> None:
    """Where a tournament's log stands."""
    state: Tournament = log.state
    reached = stage(len(state.rounds), planned_rounds(state), ended=state.ended)
    out.heading(_AFTER.fill(id=log.terms.id, seq=log.seq, stage=reached))
    rows = (
        (
            row,
            names.of(row.player),
            names.club_of(state, row.player),
            state.players[row.player].faction or "",
        )
        for row in standings(state)
    )
    show_standings(out, rows, state.tie_breaks)
    # A script's next step needs these: a table's number, and its players' ids.
    tables = enumerate(state.rounds[-1].tables if state.rounds else (), 1)
    if playing := [(str(n), *table.players) for n, table in tables if table.result is None]:
        out.heading(_AWAITED)
        out.table(TABLE_HEAD, playing)


def show_standings(
    out: Terminal,
    rows: Iterable[tuple["Standing | View.Standing", str, str, str]],
    tie_breaks: Sequence[TieBreak],
) -> None:
    """Each row comes with its player's name, club and faction."""
    listed = list(rows)
    has_factions = any(faction for *_, faction in listed)
    out.table(
        (
            _RANK,
            PLAYER,
            CLUB,
            *[FACTION] * has_factions,
            _POINTS,
            *(TIE_BREAK_TITLES[kind] for kind in tie_breaks),
            "",
        ),
        (
            (
                *(str(row.rank), name, club, *[faction] * has_factions, str(row.points)),
                *(
                    printed(figure(cast("Standing", row), kind), out.language)
                    for kind in tie_breaks
                ),
                DROPPED if row.dropped else "",
            )
            for row, name, club, faction in listed
        ),
    )
