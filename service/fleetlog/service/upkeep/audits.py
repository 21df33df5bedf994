"""Exports and audits of stored games. The store may be live, and open only to read."""

from collections.abc import Iterator
from contextlib import suppress
from tempfile import SpooledTemporaryFile

from fleetlog.engine import Audit, Game, Refusal, audit
from fleetlog.engine.base import invalid
from fleetlog.engine.play import commitment_to
from fleetlog.engine.record import Progress, Record, export_chunks
from fleetlog.engine.ruleset import RuleSets
from fleetlog.service.games.history import History
from fleetlog.service.node import find_game
from fleetlog.service.node.keys import stored_signer
from fleetlog.store import Damaged, GameQuery, Store, StoreError
from fleetlog.store.copying import damage_beside_logs
from fleetlog.store.damage import BAD_SECRET
from fleetlog.tournament import Tournament

__all__ = ["audit_stored", "damage_outside_games", "lost_secrets", "stored_export"]

_BYTES_IN_MEMORY = 2**22

_SECRET_LOST = invalid(
    "The store has lost a dice secret of this game, so the game cannot be finished.",
    "В хранилище нет одного из секретов кубиков этой игры, поэтому завершить её нельзя.",
    id="audit.secret_lost",
)
_RESULT_LOST = invalid(
    "This tournament takes a result from entry {seq} of game {game}, which the store lacks.",
    "Турнир берёт результат из записи {seq} игры {game}, а в хранилище такой записи нет.",
    id="audit.result_lost",
)


def stored_export(store: Store, game_id: str, progress: Progress | None = None) -> Iterator[bytes]:
    """A game's export as of now, a piece at a time, signed with the store's present key."""
    head = find_game(store, game_id).head

    def records() -> Iterator[Record]:
        for record in store.log(game_id, head):
            yield record
            if progress:
                progress(record.seq + 1, head.seq + 1)

    return export_chunks(records(), stored_signer(store).sign(game_id, head.seq, head.hash))


def audit_stored(
    store: Store, game_id: str, rulesets: RuleSets, progress: Progress | None = None
) -> Audit:
    """The audit of a game's export, and a check that the store has what the game relies on."""
    with SpooledTemporaryFile(_BYTES_IN_MEMORY) as export:
        try:
            for chunk in stored_export(store, game_id):
                export.write(chunk)
        except (Damaged, StoreError) as fault:
            # If the store as a whole has gone, that is no flaw of this game.
            store.ping()
            return Audit(flaw=fault)
        findings = audit(export, rulesets, progress=progress)
    if findings.game and (lack := next(_lacking(store, findings.game), None)):
        return Audit(flaw=lack)
    return findings


def damage_outside_games(store: Store) -> list[Damaged]:
    """What no game's audit would find: in the key, tokens, names, list of games and file."""
    return [*damage_beside_logs(store), *_lost_key(store)]


def lost_secrets(store: Store, rulesets: RuleSets) -> Iterator[Damaged]:
    """The key, and each dice secret of an unfinished game, that is missing or damaged."""
    yield from _lost_key(store)
    for listing, head in store.every_game(GameQuery(everything=True, finished=False)):
        # A game that cannot be folded here, for damage or for its rule set, tells nothing.
        with suppress(Exception, SystemExit):
            if not _has_secrets(store, History(store, listing.id, rulesets).at(head.seq)):
                yield Damaged(BAD_SECRET(game=listing.id))


def _lost_key(store: Store) -> Iterator[Damaged]:
    try:
        if not store.is_empty():
            stored_signer(store)
    except Damaged as damage:
        yield damage


def _has_secrets(store: Store, game: Game) -> bool:
    return set(game.cup.sealed) <= set(map(commitment_to, store.secrets(game.terms.id)))


def _lacking(store: Store, game: Game) -> Iterator[Refusal]:
    if not _has_secrets(store, game):
        yield _SECRET_LOST()
    rounds = game.state.rounds if isinstance(game.state, Tournament) else ()
    for cited in filter(None, (table.cited for paired in rounds for table in paired.tables)):
        hashes = []
        with suppress(Damaged):
            hashes = [r.hash.hex() for r in store.records(cited.game, cited.seq, cited.seq + 1)]
        if hashes != [cited.hash]:
            yield _RESULT_LOST(seq=cited.seq, game=cited.game)
