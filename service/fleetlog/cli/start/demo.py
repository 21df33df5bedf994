"""`fleetlog demo`: the main job, from end to end, through a real server."""

import random
import secrets
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from fleetlog.catalog import RULESETS, sample
from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.output.story import show_game, tell_remote_entry
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import PLAYING
from fleetlog.cli.record.export import download
from fleetlog.cli.record.verify import show_audit
from fleetlog.client import Client, RemoteGame, Replica
from fleetlog.engine import Export, Text, audit, bot, commands
from fleetlog.engine.codec import codec_for
from fleetlog.files.scripts import read_step
from fleetlog.service import Settings, running
from fleetlog.v1 import game_pb2

__all__ = ["demo"]

_BOT_GAMES = ("squadrons/skirmish", "space/carrier-battle")
_ENDING = 3

_STARTED = Text(
    "A server is running on {address}, with a temporary SQLite store.",
    "Сервер запущен на {address}, хранилище SQLite — временное.",
)
_WORKED = Text(
    "The rulebook's worked example, with dice from the table",
    "Пример из книги правил, с настольными кубиками",
)
_TAKE_BACK = Text(
    "That roll is taken back by consent, and then brought back as it was",
    "Этот бросок отменяют по согласию, а затем возвращают без изменений",
)
_BOTS = Text(
    "Two bots play {name}, with the server's dice", "Два бота играют {name} на кубиках сервера"
)
_SKIPPED = Text("     … {n:entry|entries} …", "     … {n:запись|записи|записей} …")
_REPLAYED = Text(
    "Replayed offline from the export, which gives the server's state",
    "Воспроизведено из экспорта без сервера: состояние то же, что на сервере",
)
_AUDITED = Text(
    "Audited against the server's key and the players' receipts",
    "Проверено по ключу сервера и квитанциям игроков",
)
_TAMPERED = Text("The same file with one byte changed", "Тот же файл с одним изменённым байтом")
_NEXT = Text(
    "Next: `fleetlog serve --demo` to play, or `fleetlog sample` for scripts of your own.",
    "Дальше: `fleetlog serve --demo`, чтобы поиграть, или `fleetlog sample` для своих сценариев.",
)


@click.command()
@speaks(json=False)
def demo(out: Terminal) -> None:
    """Play sample games on a temporary server, undo a move, then replay and audit them."""
    with TemporaryDirectory(prefix="fleetlog-") as folder:
        data = Path(folder)
        settings = Settings(data=data, grpc_port=0, admin_token=secrets.token_hex())
        with (
            running(settings) as server,
            Client(server.address, server.admin_token, language=out.language) as client,
        ):
            out.say(_STARTED.fill(address=server.address))
            _worked_example(out, client)
            for name in _BOT_GAMES:
                seats = _bot_game(out, client, name)
                path = data / f"{seats[0].id}.fleetlog"
                download(out, seats[0], path)
                _check(out, client, seats, path.read_bytes(), in_full=name == _BOT_GAMES[-1])
    out.heading(_NEXT)


def _join(client: Client, name: str) -> dict[str, RemoteGame]:
    made = client.create_game(sample=name)
    return {seat: client.join(made.game.id, made.tokens.seats[seat]) for seat in made.game.seats}


def _worked_example(out: Terminal, client: Client) -> None:
    name = "squadrons/gyros-and-tanks"
    out.heading(_WORKED)
    seats = _join(client, name)
    for data in sample(name).steps:
        step = read_step(data, codec_for(RULESETS["squadrons"]))
        entry = seats[step.by].play(step.command, step.dice)
        tell_remote_entry(out, entry)

    out.heading(_TAKE_BACK)
    asker = seats.pop(step.by)
    for command in (commands.Undo(entry.seq - 1), commands.Redo()):
        tell_remote_entry(out, asked := asker.play(command))
        for other in seats.values():
            tell_remote_entry(out, other.play(commands.Accept(asked.seq)))


def _bot_game(out: Terminal, client: Client, name: str) -> list[RemoteGame]:
    out.heading(_BOTS.fill(name=name))
    seats = _join(client, name)
    entries = list(_bots_play(out, seats))
    first_roll = next((place for place, entry in enumerate(entries) if entry.rolls), 0)
    shown = {0, first_roll, *range(len(entries))[-_ENDING:]}
    told = -1
    for place in sorted(shown):
        if place > told + 1:
            out.say(_SKIPPED.fill(n=place - told - 1), dim=True)
        tell_remote_entry(out, entries[told := place])
    return list(seats.values())


def _bots_play(out: Terminal, seats: dict[str, RemoteGame]) -> Iterator[game_pb2.Entry]:
    replica, luck = Replica(next(iter(seats.values()))), random.Random()
    with out.progress(PLAYING) as progress:
        while (game := replica.catch_up()).result is None:
            seat = game.to_act[0]
            yield seats[seat].play(bot.choose(game, seat, luck), expected_seq=game.seq)
            # Nobody knows how long a game will last, so the bar only ever nears its end.
            progress(game.seq, game.seq + 40)


def _check(
    out: Terminal, client: Client, seats: list[RemoteGame], export: bytes, *, in_full: bool
) -> None:
    replayed = Export(export, RULESETS).at()
    if codec_for(replayed.rules).state_json(replayed) != seats[0].state():
        raise click.ClickException("The replay differs from the server's state.")
    out.heading(_REPLAYED)
    show_game(out, replayed)

    out.heading(_AUDITED)
    receipts = [seat.receipt for seat in seats if seat.receipt]
    findings = audit(export, RULESETS, key=client.signing_keys()[0].id, receipts=receipts)
    show_audit(out, findings, brief=not in_full)
    if not findings.ok:
        raise SystemExit(1)
    if in_full:
        forged = bytearray(export)
        forged[len(forged) // 2] ^= 1
        out.heading(_TAMPERED)
        show_audit(out, audit(bytes(forged), RULESETS))
