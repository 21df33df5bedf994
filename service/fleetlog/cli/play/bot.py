"""`fleetlog bot`."""

import click

from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.inputs.remote import ID, Remote, message_json, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text

__all__ = ["bot"]

_SEATED = Text(
    "The {which} bot plays {seat}. To take the seat back: fleetlog token revoke {credential}",
    "За сторону {seat} играет {which} бот. Чтобы забрать её: fleetlog token revoke {credential}",
)
_WHICH = (Text("quick", "быстрый"), Text("searching", "думающий"))


@click.command()
@click.argument("game_id", metavar="GAME", type=ID)
@click.argument("seat", type=ID)
@click.option(
    "--effort",
    type=click.IntRange(0, 1),
    default=0,
    help="0 for the quick bot (the default), or 1 for the searching bot, which is much stronger.",
)
@server_options()
@speaks()
def bot(out: Terminal, remote: Remote, game_id: str, seat: str, effort: int) -> None:
    """Hand a seat to the server's bot. It needs the admin's token, or the game's organiser's."""
    with remote.connect(out) as client:
        credential = client.game(game_id).seat_bot(seat, effort=effort)
    if out.as_json:
        out.json({"credential": message_json(credential)})
    else:
        out.say(_SEATED.fill(which=_WHICH[effort], seat=seat, credential=credential.id))
