"""A tournament as protobuf messages."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property

import attrs

from fleetlog.engine import Game, Language
from fleetlog.engine.base import Json
from fleetlog.engine.codec import codec_for
from fleetlog.engine.ruleset import RuleSets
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
    Pairing,
    Place,
    Round,
    Tournament,
    planned_rounds,
    read_template,
    standings,
    tell,
    working,
)
from fleetlog.tournament.chapters.clock import clock_state
from fleetlog.tournament.chapters.lists import may_choose_list, open_lists
from fleetlog.tournament.drafting.readiness import obstacles, points_limit, takes_forces
from fleetlog.tournament.events import Event
from fleetlog.tournament.words.sentences import why_set_aside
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

    @cached_property
    def _open_lists(self) -> Mapping[str, list[int]]:
        state = self.state
        takes_none = state.rounds and all(each.force is None for each in state.players.values())
        return {} if state.ended or takes_none else open_lists(state)

    @cached_property
    def _waiting(self) -> set[str]:
        return set(self.state.waiting)

    @cached_property
    def _seats(self) -> Callable[[int | None], list[str]]:
        """A template's seats, by its place among the documents."""
        documents = self.state.documents
        return cache(lambda at: ["", ""] if at is None else read_template(documents[at])["seats"])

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
            scale=[_View.Grade(margin=each.margin, points=each.points) for each in state.scale],
            unplayed_scores=state.unplayed_scores,
            scenario=state.scenario(len(state.rounds)).name,
        )
        present = state.rounds[-1] if state.rounds else Round(())
        clock = _View.Clock(
            now=timestamp(now()),
            ends_at=timestamp(present.ends_at),
            time_called_at=timestamp(present.time_called_at),
            stopped_at=timestamp(present.stopped_at),
            state=enum_number(_View.Clock.State.DESCRIPTOR, clock_state(state) or "unspecified"),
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
            faction=entered.faction or "",
            lists=entered.lists,
            open_lists=self._open_lists.get(player, ()),
            next_list=entered.list_for(len(self.state.rounds) + 1) if entered.lists else 0,
            waiting=player in self._waiting,
        )

    def forces(self, rulesets: RuleSets) -> pb.Tournament.Forces:
        """Whether and how players bring forces."""
        state = self.state
        return _View.Forces(
            taken=takes_forces(state, rulesets),
            lists=state.lists,
            points_limit=points_limit(state),
            sealed=state.sealed,
            sealed_now=state.is_sealed,
        )

    def scenarios(self) -> Iterator[pb.Tournament.Scenario]:
        """Those of the rounds that have their own, in order."""
        for round in sorted(map(int, self.state.scenarios)):
            yield _View.Scenario(**attrs.asdict(self.state.scenario(round)))

    def obstacles(self, rulesets: RuleSets, language: Language) -> Iterator[pb.Tournament.Obstacle]:
        """What the next round waits for."""
        for each in obstacles(self.state, rulesets, self.names.of):
            yield _View.Obstacle(id=each.id, text=each.text.render(language), players=each.players)

    def table(self, round: int, number: int) -> pb.Tournament.Table:
        """A table, with its game if that is among `games`."""
        state, table = self.state, self.state.table(round, number)
        view = self._table(state.place(round, number), table)
        if state.lists > 1 and not state.is_closed(round):
            for side in view.sides:
                side.may_choose_list = may_choose_list(state, table, side.player)
        return view

    def set_aside(self, language: Language) -> Iterator[pb.Tournament.Table]:
        """The tables that no longer count."""
        for each in self.state.set_aside:
            view = self._table(each.place, attrs.evolve(each.pairing, flagged=False))
            view.set_aside = why_set_aside(each.cause, each.reason).render(language)
            yield view

    def tables_where(self, holds: Callable[[Pairing], object]) -> Iterator[pb.Tournament.Table]:
        """Those of any round."""
        return (self.table(*at) for at in self.state.places if holds(self.state.table(*at)))

    def disputed(self) -> list[tuple[int, int]]:
        """The round and number of each table whose game, among `games`, has an open dispute."""
        if not any(row.head.disputes for row in self.games.values()):
            return []
        rows = ((at, self._row(self.state.place(*at))) for at in self.state.places)
        return [at for at, row in rows if row and row.head.disputes]

    def byes(self, round: int) -> list[pb.Tournament.Side]:
        """Those who have no opponent in a round. Round 0 has none."""
        return [*map(self._side, self.state.rounds[round - 1].unopposed)] if round else []

    def round(self, number: int) -> pb.Tournament.Round:
        """A round's pairings."""
        count = len(self.state.rounds[number - 1].tables)
        tables = (self.table(number, table) for table in range(1, count + 1))
        return _View.Round(
            number=number,
            tables=tables,
            byes=self.byes(number),
            scenario=self.state.scenario(number).name,
        )

    def standings(
        self, language: Language, only: str | None = None
    ) -> Iterator[pb.Tournament.Standing]:
        """Every row with its working, or only one player's."""
        rows = standings(self.state)
        sums = working(rows, self.state.tie_breaks, self.state.scale)
        for row in rows:
            if only in (None, row.player):
                yield _View.Standing(
                    name=self.names.of(row.player),
                    club=self.names.club_of(self.state, row.player),
                    faction=self.state.players[row.player].faction or "",
                    working=[text.render(language) for text in sums[row.player]],
                    **arguments(_View.Standing.DESCRIPTOR, codec_for(RULES).json(row)),
                )

    def _row(self, place: Place) -> GameRow | None:
        return self.games.get(game_id(self.listing.id, *place)) if self.games else None

    def _table(self, place: Place, table: Pairing) -> pb.Tournament.Table:
        row, fields = self._row(place), codec_for(RULES).json(table)
        for key in ("players", "attempt", "lists", "made_from"):
            del fields[key]
        seats = self._seats(next(iter(table.made_from), None))
        return _View.Table(
            round=place.round,
            number=place.table,
            sides=map(self._side, table.players, seats, table.lists),
            game=game_view(row) if row else None,
            **arguments(_View.Table.DESCRIPTOR, fields),
        )

    def _side(self, player: str, seat: str = "", list: int = 0) -> pb.Tournament.Side:
        entered = self.state.players[player]
        return _View.Side(
            player=player,
            name=self.names.of(player),
            club=self.names.club_of(self.state, player),
            seat=seat,
            faction=entered.faction or "",
            list=0 if entered.force is None else list,
        )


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
