"""A tournament as protobuf messages."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import attrs

from fleetlog.engine import Game, Language
from fleetlog.engine.base import Json
from fleetlog.engine.codec import codec_for
from fleetlog.service.api.typed import arguments, enum_number
from fleetlog.service.api.views import entry_view, game_view, timestamp
from fleetlog.service.app import Application
from fleetlog.service.games.history import Logged
from fleetlog.service.node import now
from fleetlog.service.tournaments.games import game_id
from fleetlog.store import GameRow, Listing
from fleetlog.tournament import (
    RULES,
    Names,
    Round,
    Tournament,
    planned_rounds,
    read_template,
    standings,
    tell,
    working,
)
from fleetlog.tournament.events import Event
from fleetlog.v1 import game_pb2
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = ["TournamentViews", "named_entry"]

_View = pb.Tournament


@attrs.define(slots=False)
class TournamentViews:
    """A tournament after one entry, with what is known beside its log."""

    listing: Listing
    log: Game
    names: Names = Names()
    games: Mapping[str, GameRow] = {}

    @property
    def state(self) -> Tournament:
        """The tournament itself."""
        state: Tournament = self.log.state
        return state

    @cached_property
    def _template(self) -> Json:
        return read_template(self.state.template) if self.state.template else {}

    def brief(self) -> pb.Tournament:
        """The terms, the round and the clock."""
        state, listing = self.state, self.listing
        view = _View(
            id=listing.id,
            title=listing.title,
            public=listing.public,
            created=timestamp(listing.created),
            seq=self.log.seq,
            system=enum_number(_View.System.DESCRIPTOR, state.system),
            points=_View.Points(**attrs.asdict(state.points)),
            tie_breaks=[enum_number(_View.TieBreak.DESCRIPTOR, kind) for kind in state.tie_breaks],
            ruleset=self._template.get("ruleset", ""),
            planned_rounds=planned_rounds(state),
            round=len(state.rounds),
            ended=state.ended,
            player_count=len(state.players),
            vary_tables=state.vary_tables,
        )
        present = state.rounds[-1] if state.rounds else Round(())
        clock = _View.Clock(
            now=timestamp(now()),
            ends_at=timestamp(present.ends_at),
            time_called_at=timestamp(present.time_called_at),
        )
        view.clock.CopyFrom(clock)
        return view

    def player(self, player: str, *, has_slip: bool = False) -> pb.Tournament.Player:
        """One who has entered."""
        entered = self.state.players[player]
        return _View.Player(
            id=player,
            name=self.names.of(player),
            club=self.names.club_of(self.state, player),
            club_id=entered.club or "",
            dropped=entered.dropped,
            has_force=entered.force is not None,
            missed=entered.missed,
            has_slip=has_slip,
        )

    def table(self, round: int, number: int) -> pb.Tournament.Table:
        """A table, with its game if that is among `games`."""
        table, seats = self.state.table(round, number), self._template.get("seats", ("", ""))
        row = self.games.get(game_id(self.listing.id, round, number)) if self.games else None
        fields = codec_for(RULES).json(table)
        del fields["players"]
        return _View.Table(
            round=round,
            number=number,
            sides=map(self._side, table.players, seats),
            game=game_view(row) if row else None,
            **arguments(_View.Table.DESCRIPTOR, fields),
        )

    def byes(self, round: int) -> list[pb.Tournament.Side]:
        """Those who have no opponent in a round. Round 0 has none."""
        return [*map(self._side, self.state.rounds[round - 1].unopposed)] if round else []

    def round(self, number: int) -> pb.Tournament.Round:
        """A round's pairings."""
        count = len(self.state.rounds[number - 1].tables)
        tables = (self.table(number, table) for table in range(1, count + 1))
        return _View.Round(number=number, tables=tables, byes=self.byes(number))

    def flagged(self) -> Iterator[pb.Tournament.Table]:
        """The tables that await an amendment."""
        return (self.table(*at) for at in self.state.places if self.state.table(*at).flagged)

    def standings(
        self, language: Language, only: str | None = None
    ) -> Iterator[pb.Tournament.Standing]:
        """Every row with its working, or only one player's."""
        rows = standings(self.state)
        sums = working(rows, self.state.tie_breaks)
        for row in rows:
            if only in (None, row.player):
                yield _View.Standing(
                    name=self.names.of(row.player),
                    club=self.names.club_of(self.state, row.player),
                    working=[text.render(language) for text in sums[row.player]],
                    **arguments(_View.Standing.DESCRIPTOR, codec_for(RULES).json(row)),
                )

    def _side(self, player: str, seat: str = "") -> pb.Tournament.Side:
        club = self.names.club_of(self.state, player)
        return _View.Side(player=player, name=self.names.of(player), club=club, seat=seat)


def named_entry(
    app: Application, logged: Logged, names: Names, language: Language
) -> game_pb2.Entry:
    """An entry whose sentences have names. It is a copy, so that no cache keeps them."""
    view = game_pb2.Entry()
    view.CopyFrom(entry_view(app, logged, game_pb2.Detail(json=True, sentences=True), language))
    for shown, event in zip(view.events, logged.entry.events, strict=True):
        if isinstance(event, Event):
            shown.sentence = tell(event, names.players).render(language)
    return view
