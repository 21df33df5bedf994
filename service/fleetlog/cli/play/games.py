"""`fleetlog games`, `submit`, `actions` and `follow`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from fleetlog.cli.inputs.fields import SEQ, command_from, read_faces
from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.inputs.remote import ID, Remote, message_json, server_options
from fleetlog.cli.output.story import tell_remote_entry
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.engine.codec import to_json
from fleetlog.files import save_receipt
from fleetlog.v1 import game_pb2

__all__ = ["actions", "follow", "games", "show_entry", "submit"]

_GAMES_HEAD = (
    Text("Game", "Игра"),
    Text("Rules", "Правила"),
    Text("Entries", "Записей"),
    Text("Status", "Состояние"),
    Text("Score", "Счёт"),
    Text("Disputes", "Споров"),
    Text("Title", "Название"),
)
_FINISHED = Text("finished", "окончена")
_IN_TURN = Text("turn {turn}", "ход {turn}")
_PAUSED = Text("turn {turn}, paused", "ход {turn}, пауза")
_WAITING = Text("turn {turn}, waiting for {seats}", "ход {turn}, ждём: {seats}")
_WON = Text("finished, {winner} won", "окончена, победа: {winner}")
_STATUSES = {"playing": False, "finished": True}
_ACTIONS_HEAD = (Text("Command", "Команда"), Text("Example", "Пример"), Text("Choices", "Выбор"))

_game_argument = click.argument("game_id", metavar="GAME", type=ID)
_as_option = click.option("--as", "acting_for", type=ID, metavar="SEAT", help="Act for this seat.")
_receipt_option = click.option("--receipt", type=FILE, help="Keep the latest receipt in this file.")


@click.command()
@click.option("--status", type=click.Choice(list(_STATUSES)), help="Only games like this.")
@click.option("--disputed", is_flag=True, help="Only games with open disputes.")
@click.option("--ruleset", type=ID, metavar="NAME", help="Only games of this rule set.")
@click.option("--label", metavar="KEY=VALUE", help="Only games with this label.")
@click.option("--tournament", type=ID, metavar="ID", help="Only this tournament's games.")
@click.option("--player", type=ID, metavar="ID", help="Only this player's games.")
@click.option("--league", type=ID, metavar="ID", help="The player's league, if not your own.")
@click.option("--own", is_flag=True, help="Leave out other people's public games.")
@click.option("--my-move", is_flag=True, help="Only games that wait for you, or for --player.")
@server_options()
@speaks()
def games(out: Terminal, remote: Remote, status: str | None, **filters: Any) -> None:
    """List the games that your token may read, newest first."""
    with remote.connect(out) as client:
        found = list(client.games(finished=_STATUSES[status] if status else None, **filters))
    if out.as_json:
        out.json({"games": [message_json(game) for game in found]})
    else:
        out.table(_GAMES_HEAD, map(_game_row, found))


def _game_row(game: game_pb2.Game) -> tuple[Text | str, ...]:
    summary, entries, disputes = game.summary, str(game.seq + 1), str(game.open_disputes)
    scores = summary.result.scores if game.finished else summary.scores
    score = ":".join(str(scores[seat]) for seat in game.seats if seat in scores)
    return game.id, game.ruleset, entries, _status(game), score, disputes, game.title


def _status(game: game_pb2.Game) -> Text:
    summary = game.summary
    if game.finished:
        winner = summary.result.winner
        return _WON.fill(winner=summary.players.get(winner, winner)) if winner else _FINISHED
    if awaited := [summary.players.get(seat, seat) for seat in summary.to_answer or summary.to_act]:
        return _WAITING.fill(turn=game.turn, seats=", ".join(awaited))
    return (_PAUSED if summary.paused else _IN_TURN).fill(turn=game.turn)


@click.command()
@_game_argument
@click.argument("name", metavar="COMMAND")
@click.argument("fields", metavar="[KEY=VALUE]...", nargs=-1)
@click.option("--dice", metavar="FACES", callback=read_faces, help="Table dice, as in 4,2,5.")
@_as_option
@click.option("--expect", type=SEQ, metavar="SEQ", help="Refuse unless this is the latest entry.")
@click.option("--id", "command_id", type=ID, help="A command id, which makes a repeat harmless.")
@_receipt_option
@server_options()
@speaks()
def submit(
    out: Terminal,
    remote: Remote,
    game_id: str,
    name: str,
    fields: tuple[str, ...],
    dice: list[int],
    acting_for: str | None,
    expect: int | None,
    command_id: str | None,
    receipt: Path | None,
) -> None:
    """Send one command to a game.

    A value is JSON if it reads as JSON, and otherwise text:

    \b
      fleetlog submit GAME move model=gyro-1 to=[12,10.5]
      fleetlog submit GAME undo to=4 reason="cocked die"
    """
    command = command_from(name, fields)
    with remote.connect(out) as client:
        game = client.game(game_id, typed=False)
        entry = game.play(
            command, dice, expected_seq=expect, acting_for=acting_for, command_id=command_id
        )
    show_entry(out, entry)
    if receipt is not None:
        save_receipt(game.receipts[entry.seq], receipt)


@click.command()
@_game_argument
@click.option("--unit", type=ID, help="Only the actions of this unit.")
@_as_option
@server_options()
@speaks()
def actions(
    out: Terminal, remote: Remote, game_id: str, unit: str | None, acting_for: str | None
) -> None:
    """List what your token may do now."""
    with remote.connect(out) as client:
        found = list(client.game(game_id, typed=False).actions(subject=unit, acting_for=acting_for))
    if out.as_json:
        out.json({"actions": [message_json(action) for action in found]})
    else:
        out.table(_ACTIONS_HEAD, map(_action_row, found))


def _action_row(action: game_pb2.Action) -> tuple[str, ...]:
    def words() -> Iterator[str]:
        for key, value in json.loads(action.command.json)[action.name].items():
            if value not in (None, ""):
                yield f"{key}={value if isinstance(value, str) else to_json(value)}"

    return action.name, " ".join(words()), ", ".join(choice.field for choice in action.choices)


@click.command()
@_game_argument
@click.option(
    "--from", "start", type=SEQ, default=0, metavar="SEQ", help="The first entry to show."
)
@click.option("--until-end", is_flag=True, help="Stop when the game finishes.")
@_receipt_option
@server_options()
@speaks()
def follow(
    out: Terminal, remote: Remote, game_id: str, start: int, until_end: bool, receipt: Path | None
) -> None:
    """Show a game's entries as they are played, until Ctrl+C. With --json, one to a line."""
    with remote.connect(out) as client, suppress(KeyboardInterrupt):
        game = client.game(game_id, typed=False)
        present = game.read().game
        if until_end and present.finished and start == present.seq + 1:
            return
        for entry in game.watch(start, situation=until_end):
            is_new = entry.seq >= present.seq
            if receipt is not None and is_new:
                save_receipt(game.receipts[entry.seq], receipt)
            show_entry(out, entry)
            if is_new and entry.situation.HasField("result"):
                return


def show_entry(out: Terminal, entry: game_pb2.Entry) -> None:
    """An entry from a server, in words or as one line of JSON."""
    if out.as_json:
        out.json(message_json(entry), indent=None)
    else:
        tell_remote_entry(out, entry)
