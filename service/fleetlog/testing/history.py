"""The past stays as it was played: in a replay, in a snapshot and after an undo."""

from collections.abc import Iterable, Mapping, Sequence, Set
from random import Random

import attrs

from fleetlog.engine import Entry, Game, Match, audit, commands
from fleetlog.engine.record import Record, Timeline
from fleetlog.testing.failure import CheckFailed, at, at_entry
from fleetlog.testing.games import JUDGE, play

# Far more often than a server does, so that a short game has several.
_SNAPSHOT_EVERY = 7
_REASON = "A check."


def watch_replay(match: Match, entries: Iterable[Entry], _: Random) -> None:
    """Reads each entry back from a snapshot, then all from the start, then audits them."""
    codec, rules = match.codec, match.game.rules
    # Kept as bytes, which a reducer that changes its state in place cannot reach.
    played: list[tuple[Entry, bytes]] = []

    def read(start: int, stop: int) -> Sequence[Record]:
        return match.records[start:stop]

    def snapshot(seq: int) -> Game:
        _, frozen = played[seq - seq % _SNAPSHOT_EVERY]
        return codec.thaw(frozen)

    for entry in entries:
        with at_entry(entry):
            _check_portable(match.game.state, "state")
            for value in (entry.command, *entry.events):
                _check_portable(value, type(value).__name__)
            frozen = codec.freeze(match.game)
            played.append((entry, frozen))
            restored = Timeline(rules, read, snapshot).at(entry.seq)
            if restored != match.game or codec.freeze(restored) != frozen:
                how = "read from a snapshot"
                _compare(how, _facts(match, match.game), _facts(match, restored))
                raise CheckFailed(f"{how}, the state has other types or another order")

    replay = Timeline(rules, read).steps(0, len(played))
    for entry, frozen in played:
        with at_entry(entry):
            if codec.freeze(next(replay).game) != frozen:
                raise CheckFailed("replayed from the start, the game comes out otherwise")

    verdict = audit(match.export(), {rules.name: rules})
    if not verdict.ok:
        entry, _frozen = played[verdict.bad_entry or 0]
        with at_entry(entry):
            raise CheckFailed(f"the audit fails: {verdict.flaw}")


def watch_undo(match: Match, entries: Iterable[Entry], luck: Random) -> None:
    """A judge takes back each action and redoes it, and at last takes back the whole game."""
    facts: dict[int, dict[str, object]] = {}

    def rewind(command: object, to: int) -> None:
        play(match, JUDGE, command, luck)
        _compare(f"after {command!r}", facts[to], _facts(match, match.game))

    previous = 0
    for entry in entries:
        with at_entry(entry):
            facts[entry.seq] = _facts(match, match.game)
            if entry.seq:
                rewind(commands.Undo(previous, _REASON), to=previous)
                rewind(commands.Redo(_REASON), to=entry.seq)
        previous = entry.seq
    if previous:
        with at(f"after entry {match.game.seq}"):
            rewind(commands.Undo(0, _REASON), to=0)


def _check_portable(value: object, path: str) -> None:
    """A float or a set can replay here, and come out otherwise on the judge's machine."""
    parts: Iterable[tuple[object, object]]
    match value:
        case float() | Set():
            raise CheckFailed(f"{path} is {value!r}, and floats and sets are not allowed")
        case Mapping():
            parts = value.items()
        case tuple() | list():
            parts = enumerate(value)
        case _ if attrs.has(type(value)):
            parts = attrs.asdict(value, recurse=False).items()  # type: ignore[arg-type]
        case _:
            return
    for key, part in parts:
        _check_portable(part, f"{path}.{key}")


def _facts(match: Match, game: Game) -> dict[str, object]:
    """What players can see of a game, copied so that nothing can change it later."""
    rules, state = game.rules, game.state
    return {
        "state": match.codec.json(state),
        "view": match.codec.state_json(game),
        "to_act": list(game.to_act),
        "scores": dict(rules.scores(state)),
        "is_over": game.result is not None,
        "actions": {seat: repr(list(rules.actions(state, seat))) for seat in game.to_act},
    }


def _compare(how: str, played: object, found: object, path: str = "") -> None:
    """Names the innermost field that differs."""
    if played == found:
        return
    if isinstance(played, dict) and isinstance(found, dict) and played.keys() == found.keys():
        for key in played:
            _compare(how, played[key], found[key], f"{path}.{key}" if path else key)
    raise CheckFailed(f"{how}, {path} is {found!r}, but in play it was {played!r}")
