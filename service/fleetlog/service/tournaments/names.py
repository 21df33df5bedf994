"""Players' and clubs' names, as labels beside the log. Everything here blocks.

Names that come with an entry are *staged* under its command's key before it is appended, and count
once the log has that key. So a crash parts no player from their name.
"""

import json
from collections.abc import Iterator, Mapping

from fleetlog.store import GameQuery, GameRow, Store
from fleetlog.store.erasing import erase_copies
from fleetlog.store.session import Session
from fleetlog.tournament import RULES, Names

__all__ = [
    "as_labels",
    "edit",
    "erase_from",
    "erased_labels",
    "read_names",
    "settle",
    "stage",
    "was_edited",
]

_PLAYER, _CLUB, _STAGED, _EDITED = "player/", "club/", "staged/", "edited/"
_PAGE = 100


def as_labels(names: Names) -> dict[str, str]:
    """Names in the store's form."""
    players = {_PLAYER + player: name for player, name in names.players.items()}
    return players | {_CLUB + club: name for club, name in names.clubs.items()}


def read_names(store: Store, tournament: str) -> Names:
    """The names of everyone who has entered."""
    labels = store.labels(tournament)
    labels |= _entered(store, tournament, labels)
    return Names(_under(_PLAYER, labels), _under(_CLUB, labels))


def stage(store: Store, tournament: str, key: bytes, before: Names, after: Names) -> None:
    """Keeps the names that the command with this key is about to bring."""
    new = dict(as_labels(after).items() - as_labels(before).items())
    store.put_labels(tournament, {_STAGED + key.hex(): json.dumps(new, ensure_ascii=False)})


def settle(store: Store, tournament: str, key: bytes) -> None:
    """Makes a command's staged names plain labels if it was appended, and forgets them if not."""
    labels, staged = store.labels(tournament), _STAGED + key.hex()
    store.put_labels(tournament, _entered(store, tournament, labels) | {staged: None})


def edit(store: Store, tournament: str, subject: str, name: str | None, *, club: bool) -> None:
    """Sets or erases a name, and leaves no staged copy of the old one."""
    labels, label = store.labels(tournament), (_CLUB if club else _PLAYER) + subject
    staged = dict.fromkeys(key for key in labels if key.startswith(_STAGED))
    changes = {label: name, _EDITED + label: ""}
    store.put_labels(tournament, _entered(store, tournament, labels) | staged | changes)
    if name is None:
        erase_copies(store)
    else:
        store.scrub()


def erased_labels(store: Store) -> list[tuple[str, str]]:
    """The tournament and the label of every name that has been erased."""
    erased = []
    for listing, _ in _tournaments(store):
        labels = store.labels(listing.id)
        erased += [(listing.id, label) for label in _under(_EDITED, labels) if label not in labels]
    return erased


def erase_from(backup: Session, erased: list[tuple[str, str]]) -> None:
    """Takes these names out of a SQLite copy of the store, with any staged label that has one."""
    where = "game = ? AND (key = ? OR key LIKE ? AND instr(value, ?))"
    for tournament, label in erased:
        values = (tournament, label, f"{_STAGED}%", json.dumps(label, ensure_ascii=False))
        backup.change(f"DELETE FROM labels WHERE {where}", values)


def was_edited(store: Store, tournament: str) -> bool:
    """Whether any name has been changed since it was entered."""
    return bool(_under(_EDITED, store.labels(tournament)))


def _tournaments(store: Store) -> Iterator[GameRow]:
    """From the index, since `every_game` would read every other game's row too."""
    query, after = GameQuery(everything=True, ruleset=RULES.name), None
    while page := store.games(query, _PAGE, after):
        yield from page
        after = page[-1].listing.id


def _entered(store: Store, tournament: str, labels: Mapping[str, str]) -> dict[str, str]:
    return {
        label: name
        for key, staged in _under(_STAGED, labels).items()
        if store.find(tournament, bytes.fromhex(key)) is not None
        for label, name in json.loads(staged).items()
    }


def _under(prefix: str, labels: Mapping[str, str]) -> dict[str, str]:
    return {key.removeprefix(prefix): v for key, v in labels.items() if key.startswith(prefix)}
