"""Erases a name from the store, from its files and from a server's backups. Everything blocks.

Each erasure leaves a note of where the name was, so a backup that is out of reach now, as on a
stick that is pulled out, loses it later.
"""

import json

import attrs

from fleetlog.store.base import Store
from fleetlog.store.mapping import change_credential, put_labels_in
from fleetlog.store.rows import Credential
from fleetlog.store.session import Session
from fleetlog.store.tables import LABELS

__all__ = ["erase_copies", "erase_label", "erase_token_name", "repeat_erasures", "was_erased"]

# The notes are labels, under these in place of a game's id.
_TOKENS, _LABELS = "erased/tokens", "erased/labels"


def erase_label(store: Store, game: str, key: str) -> None:
    """Erases a label that holds a name."""
    with store.writing() as db:
        put_labels_in(db, game, {key: None})
        LABELS.insert(db, (_LABELS, json.dumps([game, key]), ""))
    erase_copies(store)


def erase_token_name(store: Store, credential: str) -> None:
    """Erases a token's name, also from the tokens that its holder got with it for rematches."""
    copies = """SELECT id FROM credentials WHERE issued_by = ? AND name <> ''
        AND name = (SELECT name FROM credentials WHERE id = ? AND game IS NOT NULL)"""
    named = [credential]
    with store.reading() as db:
        for each in named:
            named += [copy for (copy,) in db.rows(copies, (each, each))]
    with store.writing() as db:
        for each in named:
            change_credential(db, each, _nameless)
            LABELS.insert(db, (_TOKENS, each, ""))
    erase_copies(store)


def was_erased(store: Store, credential: str) -> bool:
    """Whether a token's name has been erased."""
    with store.reading() as db:
        sql = "SELECT 1 FROM labels WHERE game = ? AND key = ?"
        return bool(db.rows(sql, (_TOKENS, credential)))


def erase_copies(store: Store) -> None:
    """Follows any erasure, and clears the name out of the store's files and the backups."""
    store.scrub()
    for erase_elsewhere in store.on_erasure:
        erase_elsewhere()


def repeat_erasures(store: Store, backup: Session) -> None:
    """Erases from a copy of the store the names that are still erased in it."""
    for credential in store.labels(_TOKENS):
        change_credential(backup, credential, _nameless)
    for game, key in map(json.loads, store.labels(_LABELS)):
        with store.reading() as db:
            is_set_again = db.rows("SELECT 1 FROM labels WHERE game = ? AND key = ?", (game, key))
        if not is_set_again:
            put_labels_in(backup, game, {key: None})


def _nameless(credential: Credential) -> Credential:
    return attrs.evolve(credential, name="")
