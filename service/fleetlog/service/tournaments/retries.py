"""Tells a command that is sent again from another under the same id. Everything here blocks.

The log has a command as the server worked it out, so the two cannot simply be compared.
"""

from fleetlog.engine import Code, Limits, Refusal
from fleetlog.engine.base import Json
from fleetlog.engine.codec import codec_for
from fleetlog.service.app import Application
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.history import Logged
from fleetlog.service.node.reasons import ID_REUSED
from fleetlog.service.tournaments import names as labels
from fleetlog.service.tournaments.seals import salter
from fleetlog.tournament import Names, folded
from fleetlog.tournament.commands import AddPlayers, PairRound
from fleetlog.tournament.drafting.drafts import draft
from fleetlog.tournament.drafting.sealing import seal_command

__all__ = ["earlier_entry"]


def earlier_entry(
    app: Application, cached: CachedGame, submission: Submission, command: Json
) -> Logged | None:
    """The entry that the id has. Refuses the id if this command would not have made it."""
    if (earlier := cached.history.find(submission.actor, submission.id)) is None:
        return None
    try:
        if earlier.entry.actor == submission.actor and _made(app, cached, command, earlier):
            return earlier
    except Refusal as refusal:
        if refusal.code is Code.UNAVAILABLE:
            raise
    raise ID_REUSED().at("command_id")


def _made(app: Application, cached: CachedGame, command: Json, earlier: Logged) -> bool:
    entry, store, relaxed = earlier.entry, app.node.store, Limits(relaxed=True)
    first, read = entry.command, codec_for(earlier.game.rules, relaxed).read_command
    if "pair_round" in command:
        return _fits(read(command), first)
    state, kept = (
        cached.history.at(entry.seq - 1).state,
        labels.read_names(store, cached.listing.id),
    )
    known = Names() if "add_players" in command else kept
    drafted, sent = draft(state, command, known, getattr(first, "now", 0), relaxed)
    read(drafted)
    again = read(seal_command(state, drafted, salter(app.signer, entry.actor, entry.id))[0])
    if not (isinstance(again, AddPlayers) and isinstance(first, AddPlayers)):
        return bool(again == first)
    if _brought(again) != _brought(first):
        return False
    # The log has no names to compare, and those beside it serve only until one is changed.
    is_edited = labels.was_edited(store, cached.listing.id)
    return is_edited or _called(again, sent) == _called(first, kept)


def _fits(fixed: object, paired: object) -> bool:
    """Whether a recorded round is what a request to pair asked for."""
    return (
        isinstance(fixed, PairRound)
        and isinstance(paired, PairRound)
        and paired.tables[: len(fixed.tables)] == fixed.tables
        and fixed.bye in (None, paired.bye)
        and fixed.byes == paired.byes
        and fixed.walkovers in ((), paired.walkovers)
        and fixed.round in (None, paired.round)
    )


def _brought(command: AddPlayers) -> list[tuple[str | None, ...]]:
    return [(player.id, player.force, player.faction) for player in command.players]


def _called(command: AddPlayers, names: Names) -> list[tuple[str, str]]:
    return [(names.of(p.id), folded(names.clubs.get(p.club or "", ""))) for p in command.players]
