"""`fleetlog league`: players, their names and their tokens."""

from datetime import UTC, datetime

import click

from fleetlog.cli.inputs.expiry import expires_option
from fleetlog.cli.inputs.remote import ID, message_json
from fleetlog.cli.organise.league.options import in_league
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import RemoteLeague
from fleetlog.engine import Text
from fleetlog.v1 import league_service_pb2 as pb

__all__ = ["COMMANDS"]

_HEAD = (
    Text("Id", "Идентификатор"),
    Text("Name", "Имя"),
    Text("Token's id", "Идентификатор токена"),
    "",
)
_REVOKED, _EXPIRED = Text("revoked", "отозван"), Text("expired", "истёк")
_UNTIL = Text("until {time}", "до {time}")
_LINK = Text("The player's link to the app: {link}", "Ссылка игрока на приложение: {link}")
_NO_TOKEN = Text(
    "This player's token no longer works, or another token issued it."
    " For a new one: fleetlog league new-token {player}",
    "Токен этого игрока больше не действует или выдан другим токеном."
    " Чтобы выдать новый: fleetlog league new-token {player}",
)
_KNOWN = Text(
    "{player} is registered already, under another name. Nothing was changed.",
    "Игрок {player} уже зарегистрирован под другим именем. Ничего не изменено.",
)
_SURE = Text("Erase the name “{name}” for good?", "Стереть имя «{name}» навсегда?")

_Answer = pb.RegisterPlayerResponse | pb.GetLeaguePlayerResponse | pb.ReplacePlayerTokenResponse
_player = click.argument("player", type=ID)


@click.command()
@_player
@click.argument("name", type=ID, default="")
@expires_option
@in_league
def add(
    out: Terminal, league: RemoteLeague, player: str, name: str, expires: datetime | None
) -> None:
    """Register a player, and print their token. PLAYER is an id, which cannot be erased."""
    answer = league.register(player, name, expires=expires)
    if name.split() not in ([], answer.player.name.split()):
        out.say(_KNOWN.fill(player=player), err=True, fg="yellow")
        raise SystemExit(1)
    _hand_over(out, league, answer)


@click.command()
@in_league
def players(out: Terminal, league: RemoteLeague) -> None:
    """List the players."""
    _show(out, list(league.players()))


@click.command()
@_player
@in_league
def token(out: Terminal, league: RemoteLeague, player: str) -> None:
    """Print a player's token and link again."""
    _hand_over(out, league, league.player(player))


@click.command("new-token")
@_player
@expires_option
@in_league
def new_token(out: Terminal, league: RemoteLeague, player: str, expires: datetime | None) -> None:
    """Revoke a player's token, and print another for the same games."""
    _hand_over(out, league, league.replace_token(player, expires=expires))


@click.command()
@_player
@click.argument("name", type=ID)
@in_league
def rename(out: Terminal, league: RemoteLeague, player: str, name: str) -> None:
    """Change a player's name."""
    _show(out, [league.rename(name, player=player)])


@click.command()
@_player
@click.option("--yes", is_flag=True, help="Do not ask.")
@in_league
def erase(out: Terminal, league: RemoteLeague, player: str, yes: bool) -> None:
    """Erase a player's name for good. Their id, token and games stay."""
    if not yes and (name := league.player(player).player.name):
        click.confirm(out.words(_SURE.fill(name=name)), abort=True, err=True)
    _show(out, [league.erase(player)])


def _hand_over(out: Terminal, league: RemoteLeague, answer: _Answer) -> None:
    if out.as_json:
        out.json(message_json(answer))
    elif not answer.token:
        out.say(_NO_TOKEN.fill(player=answer.player.id), err=True, fg="yellow")
    else:
        out.say(answer.token)
        if link := league.link(answer.token):
            out.say(_LINK.fill(link=link), err=True, dim=True)
    if not answer.token:
        raise SystemExit(1)


def _show(out: Terminal, found: list[pb.LeaguePlayer]) -> None:
    if out.as_json:
        out.json({"players": [message_json(player) for player in found]})
    else:
        out.table(_HEAD, ((each.id, each.name, each.credential.id, _state(each)) for each in found))


def _state(player: pb.LeaguePlayer) -> Text | str:
    credential = player.credential
    if credential.HasField("revoked"):
        return _REVOKED
    if not credential.HasField("expires"):
        return ""
    if credential.expires.ToDatetime(UTC) <= datetime.now(UTC):
        return _EXPIRED
    return _UNTIL.fill(time=credential.expires.ToJsonString())


COMMANDS = (add, players, token, new_token, rename, erase)
