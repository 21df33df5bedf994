"""A whole tournament's archive, straight from a store, with or without a running server."""

from collections.abc import Iterator
from typing import IO

from fleetlog.archive.format import write_archive
from fleetlog.engine import Signer
from fleetlog.engine.base import shortened
from fleetlog.engine.record import export_chunks
from fleetlog.engine.ruleset import RuleSets
from fleetlog.service.games.history import History
from fleetlog.service.tournaments import reasons
from fleetlog.service.tournaments.games import game_id, games_of
from fleetlog.service.tournaments.names import read_names
from fleetlog.store import GameRow, Store
from fleetlog.tournament import RULES

__all__ = ["archive_stored"]


def archive_stored(
    store: Store, rulesets: RuleSets, signer: Signer, tournament: str, into: IO[bytes]
) -> None:
    """Writes it. Blocks."""
    row = store.game(tournament)
    if row is None or row.listing.ruleset != RULES.name:
        raise reasons.NO_SUCH_TOURNAMENT(id=shortened(tournament))

    def export(row: GameRow) -> Iterator[bytes]:
        game, head = row.listing.id, row.head
        records = store.log(game, head)
        return export_chunks(records, signer.sign(game, head.seq, head.hash))

    state = History(store, tournament, rulesets).at(row.head.seq).state
    # The games' heads are read second, so that each game holds every entry that is cited.
    rows = games_of(store, tournament)
    games = {
        place: export(game)
        for place in state.games
        if (game := rows.get(game_id(tournament, *place)))
    }
    write_archive(into, export(row), games, state, read_names(store, tournament))
