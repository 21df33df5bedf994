"""The corrections that mend one mistaken entry and keep the play since.

The game is played again from that entry as it should have been, each later action with its own
dice. The corrections are the difference between where that ends and where the game really is.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

from attrs import evolve as changed
from attrs import frozen

from fleetlog.engine import Game, Reason, Refusal, Roll, Throw
from fleetlog.engine.base import Json
from fleetlog.engine.commands import Accept, Amend, Ruling
from fleetlog.engine.play import amendment_events
from fleetlog.inquiry.correcting import Position, corrections_towards
from fleetlog.inquiry.log import Log, LogEntry
from fleetlog.inquiry.parts import parts_of
from fleetlog.inquiry.same_faces import OutOfFaces, SameFaces

__all__ = ["Mending", "latest_change_to", "mend"]

_MOST_ENTRIES = 2_000
"""How far back a mistake can be, since all that follows it is played again."""

_NOT_A_SEATS = Reason(
    "Entry {seq} is not a seat's action that still stands.",
    "Запись {seq} — не действие стороны, которое остаётся в силе.",
    id="game.not_a_seats_action",
)
_NO_CHANGE = Reason(
    "No recent action has changed {subject}.",
    "Недавние действия не затрагивали {subject}.",
    id="game.no_recent_change",
)
_TOO_MUCH_SINCE = Reason(
    "Too much has happened since entry {seq} to work out the corrections.",
    "После записи {seq} произошло слишком многое, чтобы рассчитать исправления.",
    id="game.too_much_since",
)
_SERVER_ROLLED = Reason(
    "The server rolled these dice, so they cannot have been mistyped.",
    "Эти кубики бросал сервер, ошибиться при их вводе было нельзя.",
    id="game.not_typed",
)


@frozen
class Mending:
    """The entry as it should have been, and the `corrections` that follow, or `missing` dice."""

    rolls: Sequence[Roll] = ()
    events: Sequence[Any] = ()
    missing: Throw | None = None
    dropped: Sequence[int] = ()
    """Later actions that only the mistake called for, such as a test after a mistyped loss."""
    corrections: Sequence[object] = ()
    whole: bool = True
    """Whether they put all of it right. The rules cannot correct everything."""


def latest_change_to(log: Log, subject: str) -> LogEntry:
    """The latest standing action that changed a unit or a model, such as the one that lost it."""

    def own_values(game: Game) -> list[Json]:
        return [values for (_, name), values in Position.of(game).values.items() if name == subject]

    start = max(log.at(log.head).terms.root, log.head - _MOST_ENTRIES) + 1
    naming = [found for found in log.entries(start) if found.stands and subject in found.names]
    for found in reversed(naming):
        if own_values(found.before) != own_values(found.after):
            return found
    raise _NO_CHANGE(subject=subject).at("subject")


def mend(log: Log, seq: int, fields: Json | None, dice: Sequence[int] = ()) -> Mending:
    """Mends an entry that should have had other `fields` or `dice`, or with None, never been.

    Without `dice` the entry keeps its own.
    """
    found = log.entry(seq)
    if not (found.stands and _is_play(found)):
        raise _NOT_A_SEATS(seq=seq)
    if log.head - seq > _MOST_ENTRIES:
        raise _TOO_MUCH_SINCE(seq=seq)
    if dice and any(roll.first is not None for roll in found.entry.rolls):
        raise _SERVER_ROLLED().at("dice")

    codec, entry = log.codec, found.entry
    faces, events = SameFaces(() if dice else entry.rolls, dice), []
    if fields is not None:
        command = codec.read_command({codec.tag(entry.command): codec.json(entry.command) | fields})
        try:
            events = list(codec.rules.decide(found.before.state, entry.actor, command, faces))
        except OutOfFaces as lack:
            return Mending([r for r in (*faces.rolls, lack.held) if r.faces], missing=lack.throw)
    now, right = log.at(log.head), _after(found.before, events)
    reached, dropped = _played_on(log, found, right)
    wanted = Position.of(reached) if isinstance(reached, Game) else reached
    corrections, whole = corrections_towards(now, wanted)
    if whole and isinstance(reached, Game):
        # A position leaves out what no correction can set, such as a weapon's ammunition.
        whole = _cards(_after(now, amendment_events(now, corrections))) == _cards(reached)
    elif not (whole or found.amended_in):
        # Playing on can renumber things, which exchanging only the entry's own effect does not.
        own = Position.of(now).shifted(Position.of(found.after), Position.of(right))
        simpler, whole = corrections_towards(now, own)
        whole = whole and own.scores == wanted.scores and not dropped
        corrections = simpler if whole else corrections
    return Mending(faces.rolls, events, None, dropped, corrections, whole)


def _played_on(log: Log, mistake: LogEntry, game: Game) -> tuple[Game | Position, list[int]]:
    """The game as it should be now, and the later actions that are no part of it.

    Where it cannot be played to the end, only its position is known.
    """
    wronged = Position.of(mistake.after).differing(Position.of(game))
    dropped: list[int] = []
    for later in log.entries(mistake.entry.seq + 1):
        # This mending takes the place of any earlier one.
        if not later.stands or later.entry.seq in mistake.amended_in:
            continue
        if (events := _played_again(game, later)) is not None:
            game = _after(game, events)
        elif (named := _named_by_command(later)) and named <= wronged:
            dropped.append(later.entry.seq)
        elif any(seq > later.entry.seq for seq in mistake.amended_in):
            raise _TOO_MUCH_SINCE(seq=mistake.entry.seq)
        else:
            # The true game would have gone another way from here, so the real one stands.
            now = Position.of(log.at(log.head))
            return now.shifted(Position.of(later.before), Position.of(game)), dropped
    return game, dropped


def _cards(game: Game) -> dict[str, object]:
    """What the players can read about each piece."""
    picture = game.rules.picture(game.state)
    return {piece.id: piece.card for piece in picture.pieces} if picture else {}


def _played_again(game: Game, later: LogEntry) -> list[Any] | None:
    """An action's events in another game, or None if it cannot be played there with its dice."""
    entry = later.entry
    with suppress(OutOfFaces, Refusal):
        if not _is_play(later):
            return amendment_events(game, _corrections_in(later))
        if game.rules.result(game.state) is None:
            faces = SameFaces(entry.rolls, ())
            return list(game.rules.decide(game.state, entry.actor, entry.command, faces))
    return None


def _corrections_in(found: LogEntry) -> Sequence[object]:
    command: object = found.entry.command
    if isinstance(command, Accept):
        assert found.before.proposal is not None
        return found.before.proposal.corrections
    return command.corrections if isinstance(command, Ruling | Amend) else [command]


def _is_play(found: LogEntry) -> bool:
    commands = found.after.rules.commands
    return any(type(found.entry.command) is commands[tag] for tag in commands if tag != "correct")


def _named_by_command(found: LogEntry) -> set[object]:
    named = {part for _, part in parts_of(found.entry.command) if isinstance(part, str)}
    return {*named.intersection(found.subjects)}


def _after(game: Game, events: Sequence[Any]) -> Game:
    return changed(game, state=reduce(game.rules.evolve, events, game.state))
