"""`fleetlog store`."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.inputs.stores import StorePlace, store_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.record.verify import is_zip, key_option
from fleetlog.engine import Audit, Text
from fleetlog.engine.base import invalid
from fleetlog.engine.record import Progress
from fleetlog.files.disk import opened, saving
from fleetlog.service import upkeep
from fleetlog.service.node import keys
from fleetlog.service.upkeep.backups import check_unused
from fleetlog.service.upkeep.imports import NOT_A_GAME
from fleetlog.store import Damaged, Deleted, GameQuery, Store, Totals
from fleetlog.store.opening import sqlite_path
from fleetlog.store.sqlite import SqliteStore

__all__ = ["store"]

_COPYING = Text("Copying", "Копирование")
_IMPORTING = Text("Importing", "Импорт")
_AUDITING = Text("Auditing the games", "Проверка игр")

_TOTALS = Text(
    "{games:game|games}, {entries:entry|entries}",
    "{games:игра|игры|игр}, {entries:запись|записи|записей}",
)
_BACKED_UP = Text(
    "The backup is in {place}: {totals}. Keep it private: it holds the key and the dice secrets.",
    "Резервная копия сохранена в {place}: {totals}."
    " Никому её не передавайте: в ней ключ подписи и секреты кубиков.",
)
_RESTORED = Text(
    "Restored into {place}: {totals}. Each unfinished game logs it."
    " Tokens revoked since the backup work again, so revoke them anew.",
    "Восстановлено в {place}: {totals}. Это отмечается в каждой неоконченной игре."
    " Токены, отозванные после создания копии, снова действуют: отзовите их ещё раз.",
)
_DAMAGE_FOUND = Text(
    "{place} is damaged. All that could be read of it is copied, so keep your earlier backups.",
    "В {place} есть повреждения. Скопировано всё, что удалось прочитать,"
    " поэтому не удаляйте прежние резервные копии.",
)
_WAITING = Text(
    "Game {game} is restored, but its rule set “{ruleset}” is missing or broken here."
    " The game will log the restore and go on once that works.",
    "Игра {game} восстановлена, но её набор правил «{ruleset}» не установлен или неисправен."
    " Когда он заработает, игра отметит восстановление и продолжится.",
)
_MOVED = Text(
    "Moved to {place}: {totals}. Serve it with --store. The SQLite file remains, as a backup.",
    "Перенесено в {place}: {totals}. Запускайте сервер с --store."
    " Файл SQLite остался как резервная копия.",
)
_IMPORTED = Text("Game {game} is imported.", "Игра {game} импортирована.")
_IMPORTED_AS_FORK = Text(
    "Game {original} is not over, and an export holds no sealed dice secret."
    " It is imported as the fork {game}.",
    "Игра {original} не окончена, а нераскрытых секретов кубиков в экспорте нет."
    " Она импортирована как ответвление {game}.",
)
_NO_TOKENS = Text(
    "It has no tokens yet: fleetlog token issue seat --game {game} --seat SEAT",
    "Токенов у неё пока нет: fleetlog token issue seat --game {game} --seat СТОРОНА",
)
_ROTATED = Text(
    "The new key's fingerprint is {key}. Old receipts still verify.",
    "Отпечаток нового ключа: {key}. Прежние квитанции по-прежнему проходят проверку.",
)
_FLAWED = Text("Game {game} fails. {flaw}", "Игра {game} не прошла проверку. {flaw}")
_NOT_AUDITED = Text(
    "Game {game} cannot be audited here. {cause}", "Игру {game} здесь проверить нельзя. {cause}"
)
_LEFT_OUT = Text(
    "Not audited, for want of a working rule set: {games}.",
    "Не проверено, так как нет работающего набора правил: {games}.",
)
_AUDITED = Text(
    "Games audited: {games}. Failed: {failed}.", "Проверено игр: {games}. С ошибками: {failed}."
)
_EXPORTED = Text("Game {game} is saved in {path}.", "Игра {game} сохранена в {path}.")
_MOVE_WHERE = invalid(
    "Say where to move the store: --store postgresql://…",
    "Укажите, куда перенести хранилище: --store postgresql://…",
    id="cli.move_where",
)
_COMPACTED = Text(
    "{path} is compacted, from {before} bytes to {after}.",
    "Файл {path} сжат. Размер в байтах: был {before}, стал {after}.",
)
_COMPACT_WHERE = invalid(
    "This is for SQLite. On PostgreSQL, its admin runs VACUUM FULL.",
    "Эта команда — для SQLite. В PostgreSQL его администратор выполняет VACUUM FULL.",
    id="cli.compact_where",
)


@click.group()
def store() -> None:
    """Back up, restore, move and audit a store.

    These commands open the store itself, and never call a server.
    """


@store.command()
@click.argument("path", metavar="FILE", type=FILE)
@store_options
@speaks()
def backup(out: Terminal, place: StorePlace, path: Path) -> None:
    """Copy a store, even a live one, to a new file. That holds its keys, secrets and tokens.

    If the store is damaged, it saves all that it can, names the damage, and exits with 1.
    """
    with _tidying_up_if_ended(), place.to_read() as source, out.progress(_COPYING) as progress:
        totals, damage = upkeep.back_up(source, path, progress)
    _report_copy(out, _BACKED_UP, str(path), totals, damage)
    _fail_if_damaged(out, source, damage)


@contextmanager
def _tidying_up_if_ended() -> Iterator[None]:
    """SIGTERM then unwinds as Ctrl+C does, and leaves no draft behind."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@store.command()
@click.argument("path", metavar="FILE", type=FILE)
@store_options
@speaks()
def restore(out: Terminal, place: StorePlace, path: Path) -> None:
    """Fill an empty store from a backup. Unfinished games get new dice secrets."""
    with (
        SqliteStore(path, read_only=True) as source,
        place.to_write(make=True) as target,
        out.progress(_COPYING) as progress,
    ):
        totals, damage, waiting = upkeep.restore(source, target, RULESETS, progress)
    more = {"waiting": waiting} if waiting else {}
    _report_copy(out, _RESTORED, target.place, totals, damage, **more)
    if not out.as_json:
        for game_id, ruleset in waiting.items():
            out.say(_WAITING.fill(game=game_id, ruleset=ruleset), fg="yellow")
    _fail_if_damaged(out, source, damage)


@store.command()
@click.option("--from", "path", type=FILE, help="A SQLite file, in place of the one in --data.")
@store_options
@speaks()
def move(out: Terminal, place: StorePlace, path: Path | None) -> None:
    """Move from SQLite to PostgreSQL. Stop the server first, and give an empty --store."""
    if sqlite_path(place.data, place.url):
        raise _MOVE_WHERE()
    with (
        StorePlace(place.data, str(path.absolute()) if path else None).to_write(make=False) as old,
        place.to_write(make=True) as target,
        out.progress(_COPYING) as progress,
    ):
        assert isinstance(old, SqliteStore)
        totals, damage = upkeep.move(old, target, progress)
    _report_copy(out, _MOVED, target.place, totals, damage)
    _fail_if_damaged(out, old, damage)


def _report_copy(
    out: Terminal, news: Text, place: str, totals: Totals, damage: Sequence[Damaged], **more: object
) -> None:
    if out.as_json:
        out.json({"to": place, **totals._asdict(), **more, **_damage_json(out, damage)})
    else:
        out.say(news.fill(place=place, totals=_TOTALS.fill(**totals._asdict())))


def _damage_json(out: Terminal, damage: Sequence[Damaged]) -> dict[str, list[str]]:
    return {"damage": [each.message(out.language) for each in damage]} if damage else {}


def _fail_if_damaged(out: Terminal, source: Store, damage: Sequence[Damaged]) -> None:
    if damage and not out.as_json:
        out.say(_DAMAGE_FOUND.fill(place=source.place), err=True, bold=True)
        for each in damage:
            out.say(each.text, err=True, fg="red")
    if damage:
        raise SystemExit(1)


@store.command("import")
@click.argument("path", metavar="FILE", type=FILE)
@key_option
@store_options
@speaks()
def import_(out: Terminal, place: StorePlace, path: Path, key: str | None) -> None:
    """Audit an export, and add its game. An unfinished one with server dice becomes a fork."""
    with opened(path) as source:
        if is_zip(source):
            raise NOT_A_GAME()
        with place.to_write(make=True) as target, out.progress(_IMPORTING) as progress:
            imported = upkeep.import_game(target, source, RULESETS, key, progress)
    if out.as_json:
        out.json(imported._asdict())
    else:
        news = _IMPORTED if imported.game == imported.original else _IMPORTED_AS_FORK
        out.say(news.fill(**imported._asdict()))
        out.say(_NO_TOKENS.fill(game=imported.game), dim=True)


@store.command()
@store_options
@speaks()
def compact(out: Terminal, place: StorePlace) -> None:
    """Shrink a SQLite file, and clear the last traces of what was deleted. Stop the server."""
    if not (path := sqlite_path(place.data, place.url)):
        raise _COMPACT_WHERE()
    with place.to_write(make=False) as target:
        assert isinstance(target, SqliteStore)
        before = path.stat().st_size
        target.compact()
    sizes = {"before": before, "after": path.stat().st_size}
    if out.as_json:
        out.json(sizes)
    else:
        out.say(_COMPACTED.fill(path=path, **sizes))


@store.command("rotate-key")
@store_options
@speaks()
def rotate_key(out: Terminal, place: StorePlace) -> None:
    """Sign with a new key. Nodes on PostgreSQL take it up live; on SQLite, stop the server."""
    with place.to_write(make=False) as target:
        signer = keys.rotate_key(target)
    if out.as_json:
        out.json({"key_id": signer.key_id, "public_key": signer.public_key.hex()})
    else:
        out.say(_ROTATED.fill(key=signer.key_id))


@store.command()
@store_options
@speaks()
def audit(out: Terminal, place: StorePlace) -> None:
    """Audit every game, even in a live store. The exit status is 1 unless all pass."""
    games = 0
    failed: dict[str, str] = {}
    not_audited: dict[str, str] = {}
    with place.to_read() as source, out.progress(_AUDITING) as progress:
        damage = upkeep.damage_outside_games(source)
        for game_id, findings in _audits(source, progress):
            games += 1
            if flaw := findings.flaw:
                out.traceback(flaw)
                (not_audited if findings.obstacle else failed)[game_id] = flaw.message(out.language)
    ok = not (failed or not_audited or damage)
    if out.as_json:
        more = {"not_audited": not_audited} if not_audited else {}
        out.json({"ok": ok, "games": games, "failed": failed, **more, **_damage_json(out, damage)})
    else:
        for each in damage:
            out.say(each.text, fg="red")
        for game_id, message in failed.items():
            out.say(_FLAWED.fill(game=game_id, flaw=message), fg="red")
        for game_id, message in not_audited.items():
            out.say(_NOT_AUDITED.fill(game=game_id, cause=message), fg="yellow")
        out.say(_AUDITED.fill(games=games - len(not_audited), failed=len(failed)), bold=True)
        if not_audited:
            out.say(_LEFT_OUT.fill(games=len(not_audited)), bold=True)
    if not ok:
        raise SystemExit(1)


def _audits(source: Store, progress: Progress) -> Iterator[tuple[str, Audit]]:
    total, before = source.totals().entries, 0

    def advance(done: int, _: int) -> None:
        progress(before + done, total)

    for listing, head in source.every_game(GameQuery(everything=True)):
        # A live server may delete it meanwhile, and with it the secrets that the audit looks for.
        with suppress(Deleted):
            findings = upkeep.audit_stored(source, listing.id, RULESETS, advance)
            source.check_not_deleted(listing.id)
            yield listing.id, findings
        before += head.seq + 1


@store.command()
@click.argument("game_id", metavar="GAME", type=ID)
@click.option("--out", "path", type=FILE, required=True, help="A new file to write.")
@store_options
@speaks()
def export(out: Terminal, place: StorePlace, game_id: str, path: Path) -> None:
    """Save a game's signed log, from a store or a backup."""
    check_unused(path)
    with place.to_read() as source, out.progress(_COPYING) as progress, saving(path) as stream:
        stream.writelines(upkeep.stored_export(source, game_id, progress))
    if out.as_json:
        out.json({"game": game_id, "out": str(path)})
    else:
        out.say(_EXPORTED.fill(game=game_id, path=path))
