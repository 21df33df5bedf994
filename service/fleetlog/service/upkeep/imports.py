"""Takes an export into a store."""

from collections.abc import Iterator
from itertools import chain
from typing import IO, NamedTuple

from fleetlog.engine import Code, Export, Game, Id, Limits, Reason, audit, commands, inside
from fleetlog.engine.base import digest, invalid
from fleetlog.engine.codec import public_converter
from fleetlog.engine.play import Step
from fleetlog.engine.record import Progress
from fleetlog.engine.ruleset import RuleSets
from fleetlog.service.auth.tokens import ADMIN
from fleetlog.service.games.history import head_after, snapshot_of
from fleetlog.service.games.restoring import by_admin
from fleetlog.service.node import derived_id, now
from fleetlog.service.node.keys import present_signer
from fleetlog.store import Append, Head, Listing, NewLog, Store, Stored

__all__ = ["NOT_A_GAME", "Imported", "import_game"]

_FAILS_AUDIT = invalid(
    "The export fails its audit, so it is not imported. {flaw}",
    "Экспорт не прошёл проверку и не будет импортирован. {flaw}",
    id="store.fails_audit",
)
NOT_A_GAME = invalid(
    "Only games are imported, each from its own export. Restore a tournament from a backup.",
    "Импортировать можно только игры, каждую из её экспорта."
    " Турнир восстановите из резервной копии.",
    id="store.not_a_game",
)
_THERE_ALREADY = Reason(
    "The store already has game {game}.",
    "В хранилище уже есть игра {game}.",
    code=Code.CONFLICT,
    id="store.there_already",
)


class Imported(NamedTuple):
    """A game's id in the store, and the one in its export. They differ for a fork."""

    game: str
    original: str


def import_game(
    store: Store, source: IO[bytes], rulesets: RuleSets, key: str | None, progress: Progress
) -> Imported:
    """Audits an export, and keeps it as a private game of the admin's, with no tokens."""
    findings = audit(source, rulesets, key=key, progress=progress)
    if (game := findings.game) is None:
        raise findings.obstacle or _FAILS_AUDIT(flaw=findings.flaw and findings.flaw.text)
    terms = game.terms
    if not terms.seats:
        raise NOT_A_GAME()
    with inside("game"):
        public_converter(Limits()).structure(terms.id, Id)

    export = Export(source, rulesets)
    game_id, parent, head = terms.id, terms.parent, _head_of(export, game)
    entries = _entries(export, progress)
    if addition := _addition(game, head):
        entries, head = chain(entries, [addition.stored]), addition.head
        if addition.game != game_id:
            game_id, parent = addition.game, game_id
    listing = Listing(
        game_id, game.rules.name, terms.title, terms.seats, ADMIN.id, False, now(), parent
    )
    # A store that no server has opened yet needs a key for its exports.
    present_signer(store)
    if not store.create(NewLog(listing, head, entries)):
        raise _THERE_ALREADY(game=game_id)
    return Imported(game_id, terms.id)


def _addition(game: Game, head: Head) -> Append | None:
    """An export lacks the sealed secrets, which a game must reveal at its end. A fork need not."""
    if game.cup.sealed:
        return by_admin(commands.Fork(derived_id("import", head.hash.hex())), game, head)
    return by_admin(commands.Restore(), game, head) if game.result is None else None


def _head_of(export: Export, game: Game) -> Head:
    size = sum(len(record.data) for record in export.records(0, export.head + 1))
    [last] = export.records(export.head, export.head + 1)
    return head_after(last, Step(export.codec.decode(last.data), game), None)._replace(size=size)


def _entries(export: Export, progress: Progress) -> Iterator[Stored]:
    """Command ids belong to another server's credentials, so here they are left free."""
    for record, step in zip(export.records(0, export.head + 1), export.steps(), strict=True):
        yield Stored(record, digest("imported", record.hash)[:16], snapshot=snapshot_of(step))
        progress(record.seq + 1, export.head + 1)
