"""`fleetlog delete`."""

import click

from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.inputs.questions import can_ask
from fleetlog.cli.inputs.remote import ID, Remote, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tombstones import show_tombstone
from fleetlog.engine import Text
from fleetlog.engine.base import invalid
from fleetlog.files.receipts import tombstone_json
from fleetlog.v1.deletion_service_pb2 import PreviewDeletionResponse

__all__ = ["delete"]

_GAME = Text("Game {id}", "Партия {id}")
_FORK = Text("Fork {id}", "Ответвление {id}")
_TOURNAMENT = Text("Tournament {id}", "Турнир {id}")
_UNFINISHED = Text("It is not over yet.", "Игра ещё не окончена.")
_GAMES = Text("Its games go with it: {count}.", "Будут удалены и его партии: {count}.")
_FORKS = Text("Its forks go with it: {count}.", "Будут удалены и ответвления: {count}.")
_QUESTION = Text("Delete it for good?", "Удалить безвозвратно?")
_WHAT_STAYS = Text(
    "A signed tombstone stays: fleetlog tombstone {game}. Earlier backups are not changed.",
    "Осталась подписанная справка: fleetlog tombstone {game}. Прежние резервные копии не меняются.",
)
_NOT_CONFIRMED = invalid(
    "Nothing was deleted. Deleting cannot be undone, so confirm it with --yes.",
    "Ничего не удалено. Удаление необратимо, поэтому подтвердите его флагом --yes.",
    id="cli.not_confirmed",
)


@click.command()
@click.argument("game", type=ID)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@server_options()
@speaks()
def delete(out: Terminal, remote: Remote, game: str, yes: bool) -> None:
    """Delete a game with its forks, or a tournament with its games.

    For its owner or the admin. It cannot be undone, and only a signed tombstone stays.
    """
    with remote.connect(out) as client:
        if not yes:
            _ask(out, client.preview_deletion(game))
        tombstone = client.delete(game)
    if out.as_json:
        out.json({"tombstone": tombstone_json(tombstone)})
    else:
        show_tombstone(out, tombstone)
        out.say(_WHAT_STAYS.fill(game=game), dim=True)


def _ask(out: Terminal, preview: PreviewDeletionResponse) -> None:
    game = preview.game
    kind = _FORK if game.parent else _GAME if game.seats else _TOURNAMENT
    if not out.as_json:
        out.line(out.words(kind.fill(id=game.id), bold=True), out.words(f"  {game.title}"))
        if not game.finished:
            out.say(_UNFINISHED, fg="yellow")
        for text, count in ((_GAMES, preview.games), (_FORKS, preview.forks)):
            if count:
                out.say(text.fill(count=count), fg="yellow")
    if not can_ask(out):
        raise _NOT_CONFIRMED()
    click.confirm(out.words(_QUESTION), abort=True, err=True)
