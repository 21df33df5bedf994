"""Turns what people write into what the log keeps: no names, and pairings spelt out."""

from collections.abc import Mapping, Set
from itertools import count
from typing import Any

from attrs import frozen

from fleetlog.engine import DiceMode, Refusal, Remark, inside
from fleetlog.engine.base import Json, shortened
from fleetlog.engine.codec import codec_for
from fleetlog.tournament.advice.pairing import pair_next
from fleetlog.tournament.chapters.forces import as_text
from fleetlog.tournament.commands import PairRound
from fleetlog.tournament.ruleset import RULES
from fleetlog.tournament.state import Tournament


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

    A `template` or a `force` may be written as a table. The script's `dice` and `undo` are its
    games' policy, unless the template has its own. What is malformed in other ways is passed on,
    for `read_scenario` to refuse.

    >>> log, names = split_scenario({"players": [{"id": "p1", "name": "Ann", "club": "North"}]})
    >>> log["players"], names
    ([{'id': 'p1', 'club': 'c1'}], Names(players={'p1': 'Ann'}, clubs={'c1': 'North'}))
    """
    logged, names = _without_names(scenario, Names(), set())
    if isinstance(template := scenario.get("template"), dict):
        policy = {key: logged.pop(key) for key in ("dice", "undo") if key in logged}
        logged["template"] = policy | template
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
        case [("add_players" | "set_force" | "set_template" as tag, dict(fields))]:
            with inside(tag):
                taken = {player.club for player in state.players.values()}
                fields, names = _without_names(fields, names, taken)
                return {tag: _with_text(_with_text(fields, "force"), "template")}, names
        case [("start_clock" | "call_time" as tag, dict(fields))] if now is not None:
            return {tag: {"now": now} | fields}, names
    return command, names


def _without_names(fields: Json, known: Names, taken: Set[str | None]) -> tuple[Json, Names]:
    """A club whose name was erased keeps its id, which is why `taken` is more than `known`."""
    if not isinstance(fields.get("players"), list):
        return dict(fields), known
    players, clubs = dict(known.players), dict(known.clubs)
    club_ids = {folded(name): club for club, name in clubs.items()}
    unused = (club for n in count(1) if (club := f"c{n}") not in clubs and club not in taken)

    def anonymous(player: Any) -> Any:
        if not isinstance(player, dict):
            return player
        entrant = dict(player)
        written = {key: entrant.pop(key) for key in ("name", "club") if key in entrant}
        named = codec_for(RULES).read(written, _Named)
        if (name := (named.name or "").strip()) and isinstance(entrant.get("id"), str):
            players[entrant["id"]] = name
        if named.club and (key := folded(named.club)):
            if key not in club_ids:
                club_ids[key] = next(unused)
                clubs[club_ids[key]] = named.club.strip()
            entrant["club"] = club_ids[key]
        return _with_text(entrant, "force")

    entrants = []
    for place, player in enumerate(fields["players"]):
        with inside("players", place):
            entrants.append(anonymous(player))
    return {**fields, "players": entrants}, Names(players, clubs)


def _with_text(fields: Json, key: str) -> Json:
    if fields.get(key) is None:
        return fields
    with inside(key):
        return {**fields, key: as_text(fields[key])}
