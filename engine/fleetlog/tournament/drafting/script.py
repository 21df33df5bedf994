"""Turns what people write into what the log keeps: no names, and pairings spelt out."""

from collections.abc import Mapping, Set
from itertools import count
from typing import Any

from attrs import frozen

from fleetlog.engine import DiceMode, Refusal, Remark, inside
from fleetlog.engine.base import Json, shortened
from fleetlog.engine.codec import codec_for
from fleetlog.tournament.advice.pairing import pair_next
from fleetlog.tournament.chapters.forces import as_text, read_template
from fleetlog.tournament.commands import PairRound
from fleetlog.tournament.ruleset import RULES
from fleetlog.tournament.state import Tournament

_POLICY = ("dice", "undo", "clock")
_CLOCK = ("start_clock", "stop_clock", "resume_clock", "call_time")


@frozen
class Names:
    """What is kept beside the log, by id. It can be corrected or erased, and no audit minds."""

    players: Mapping[str, str] = {}
    clubs: Mapping[str, str] = {}

    def of(self, player: str) -> str:
        """A player's name, or else their id."""
        return self.players.get(player, player)

    def club_of(self, state: Tournament, player: str) -> str:
        """The name of a player's club, or nothing."""
        return self.clubs.get(state.players[player].club or "", "")


@frozen
class _Named:
    name: Remark | None = None
    club: Remark | None = None


def folded(name: str) -> str:
    """What two spellings of one name have in common, whatever their case, spacing and ё."""
    return " ".join(name.casefold().replace("ё", "е").split())


def with_names(refusal: Refusal, names: Names) -> Refusal:
    """The rules know players by id, and the organiser by name."""

    def called(player: object) -> object:
        known = isinstance(player, str) and names.players.get(player)
        return f"{shortened(known)} ({player})" if known else player

    values = dict(refusal.text.values)
    if "player" in values:
        values["player"] = called(values["player"])
    if isinstance(players := values.get("players"), list | tuple):
        values["players"] = [called(player) for player in players]
    refusal.text = refusal.text.fill(**values)
    return refusal


def split_scenario(scenario: Json) -> tuple[Json, Names]:
    """A script's scenario as the log's scenario, and the names that were in it.

    A `template` or a `force` may be written as a table. The script's `dice`, `undo` and `clock`
    are its games' policy, unless the template has its own. What is malformed in other ways is
    passed on, for `read_scenario` to refuse.

    >>> log, names = split_scenario({"players": [{"id": "p1", "name": "Ann", "club": "North"}]})
    >>> log["players"], names
    ([{'id': 'p1', 'club': 'c1'}], Names(players={'p1': 'Ann'}, clubs={'c1': 'North'}))
    """
    logged, names = _without_names(scenario, Names(), set())
    if isinstance(template := scenario.get("template"), dict):
        policy = {key: logged.pop(key) for key in _POLICY if key in logged}
        logged["template"] = policy | template
    if isinstance(own := scenario.get("scenarios"), list):
        with inside("scenarios"):
            logged["scenarios"] = [_with_policy(each, logged.get("template")) for each in own]
    # The tournament's own log rolls nothing, so it needs no dice secret.
    return {"dice": DiceMode.TABLE.value, **_with_text(logged, "template")}, names


def split_step(
    state: Tournament, command: Json, names: Names, now: int | None = None
) -> tuple[Json, Names]:
    """A script's `{tag: {fields}}` as the command to record, and the names after it.

    `pair_round` gets whatever tables it lacks from `pair_next`, and `add_players` loses its
    names, which also makes this the way to import a player list. The clock's commands get `now`.
    """
    codec = codec_for(RULES)
    match list(command.items()):
        case [("pair_round", fields)]:
            with inside("pair_round"):
                fixed = codec.read(fields, PairRound)
            return codec.tagged_json(pair_next(state, fixed)), names
        case [
            ("add_players" | "set_force" | "replace_force" | "set_template" as tag, dict(fields))
        ]:
            with inside(tag):
                taken = {player.club for player in state.players.values()}
                fields, names = _without_names(fields, names, taken)
                return {tag: _with_text(_with_text(fields, "force"), "template")}, names
        case [("set_scenario" as tag, dict(fields))]:
            with inside(tag):
                usual = state.template and read_template(state.template)
                return {tag: _with_policy(fields, usual)}, names
        case [("set_club" as tag, dict(fields))]:
            with inside(tag):
                club = codec.read({"club": fields.get("club")}, _Named).club
            clubs = _Clubs(names, {player.club for player in state.players.values()})
            return {tag: fields | {"club": clubs.id_of(club)}}, Names(names.players, clubs.names)
        case [("merge_clubs" as tag, dict(fields))]:
            taken = {player.club for player in state.players.values()}
            ids = {folded(name): club for club, name in names.clubs.items() if club in taken}
            ids |= {club: club for club in taken if club}
            return {tag: {key: ids.get(folded(str(v)), v) for key, v in fields.items()}}, names
        case [("swap" as tag, {"players": list(players)} as fields)] if state.rounds:
            # "bye" stands for whoever has the round's only bye.
            byes = state.rounds[-1].unopposed
            if len(byes) == 1 and "bye" not in state.players:
                players = [byes[0] if each == "bye" else each for each in players]
            return {tag: {**fields, "players": players}}, names
        case [(tag, dict(fields))] if tag in _CLOCK and now is not None:
            return {tag: {"now": now} | fields}, names
    return command, names


class _Clubs:
    """Finds clubs by name. One whose name was erased keeps its id, so `taken` has it too."""

    def __init__(self, known: Names, taken: Set[str | None]) -> None:
        self.names = dict(known.clubs)
        self._ids = {folded(name): club for club, name in self.names.items()}
        self._ids |= {folded(self.names[club]): club for club in self.names if club in taken}
        ids = (f"c{n}" for n in count(1))
        self._unused = (club for club in ids if club not in self.names and club not in taken)

    def id_of(self, name: str | None) -> str | None:
        """The id of the club with this name, which is new if need be."""
        if not (name and (key := folded(name))):
            return None
        if key not in self._ids:
            self._ids[key] = next(self._unused)
            self.names[self._ids[key]] = name.strip()
        return self._ids[key]


def _without_names(fields: Json, known: Names, taken: Set[str | None]) -> tuple[Json, Names]:
    if not isinstance(fields.get("players"), list):
        return dict(fields), known
    players, clubs = dict(known.players), _Clubs(known, taken)

    def anonymous(player: Any) -> Any:
        if not isinstance(player, dict):
            return player
        entrant = dict(player)
        written = {key: entrant.pop(key) for key in ("name", "club") if key in entrant}
        named = codec_for(RULES).read(written, _Named)
        if (name := (named.name or "").strip()) and isinstance(entrant.get("id"), str):
            players[entrant["id"]] = name
        if club := clubs.id_of(named.club):
            entrant["club"] = club
        return _with_text(entrant, "force")

    entrants = []
    for place, player in enumerate(fields["players"]):
        with inside("players", place):
            entrants.append(anonymous(player))
    return {**fields, "players": entrants}, Names(players, clubs.names)


def _with_policy(scenario: Any, usual: object) -> Any:
    """A round's scenario, whose template takes the `usual` one's `dice` and `undo`."""
    if not isinstance(scenario, dict) or not isinstance(scenario.get("template"), dict):
        return scenario
    policy = {key: usual[key] for key in _POLICY if isinstance(usual, dict) and key in usual}
    return _with_text(scenario | {"template": scenario["template"] | policy}, "template")


def _with_text(fields: Json, key: str) -> Json:
    if fields.get(key) is None:
        return fields
    with inside(key):
        return {**fields, key: as_text(fields[key])}
