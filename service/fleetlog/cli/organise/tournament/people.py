"""`fleetlog tournament`: players, their slips, and judges."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from fleetlog.cli.inputs.commodore import commodore_option
from fleetlog.cli.inputs.options import FILE, Command
from fleetlog.cli.inputs.remote import ID, message_json
from fleetlog.cli.organise.tournament.forces import choose_list, force, force_in
from fleetlog.cli.organise.tournament.options import (
    done,
    in_tournament,
    player_in,
    players_called,
    saved,
    send,
    warn_of_repeats,
)
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import CLUB, DROPPED, FACTION, PLAYER
from fleetlog.client import RemoteTournament
from fleetlog.engine import Text
from fleetlog.engine.base import invalid, shortened
from fleetlog.files.disk import saving
from fleetlog.tournament import folded
from fleetlog.tournament.reasons import NO_SUCH_CLUB

__all__ = ["COMMANDS"]

_ID, _JUDGE = Text("Id", "Идентификатор"), Text("Judge", "Судья")
_HAS = (Text("Force", "Флот"), Text("Slip", "Карточка"), "")
_YES = Text("yes", "есть")
_RENAMED = Text("“{before}” is now “{name}”.", "«{before}» теперь — «{name}».")
_CLUB_ERASED = Text("The club's name is erased.", "Название клуба стёрто.")
_ERASED = Text(
    "The name is erased. The results stay, under the id {player}.",
    "Имя стёрто. Результаты остались под идентификатором {player}.",
)
_SURE = Text("Erase the name “{name}” for good?", "Стереть имя «{name}» навсегда?")
_LOCAL_ONLY = Text(
    "Warning: these links open on this machine only. Serve with --lan, or give --base-url.",
    "Внимание: эти ссылки откроются только здесь. Запустите сервер с --lan или укажите --base-url.",
)
_WITHHELD = Text(
    "Left out, since another token issued their slips: {players}. You can reissue them.",
    "Пропущены, так как их карточки выданы другим токеном: {players}. Их можно выдать заново.",
)
_APPOINTED = Text(
    "{name} is a judge. Their link, shown this once: {link}",
    "{name} — судья. Ссылка (показывается один раз): {link}",
)
_DISMISSED = Text("{name} is a judge no longer.", "{name} больше не судья.")
_NO_SUCH_JUDGE = invalid(
    "There is no judge “{name}”.", "Судьи «{name}» нет.", id="cli.no_such_judge"
)

_player = click.argument("player", type=ID)
_base_url = click.option(
    "--base-url", type=ID, metavar="URL", help="Where phones reach the server, if it guesses wrong."
)


@click.command()
@click.argument("name", type=ID)
@click.option("--club", type=ID, help="Clubmates are kept apart in round one.")
@click.option("--faction", type=ID, help="Shown with their name.")
@click.option("--force", "path", type=FILE, help="Their force or army list.")
@commodore_option
@in_tournament
def add(
    out: Terminal,
    tournament: RemoteTournament,
    name: str,
    club: str | None,
    faction: str | None,
    path: Path | None,
    commodore: str | None,
) -> None:
    """Enter one player, even late."""
    entrant = {
        "name": name,
        "club": club,
        "faction": faction,
        "force": force_in(out, path, commodore),
    }
    send(out, tournament, "add_players", players=[entrant])


@click.command()
@in_tournament
def players(out: Terminal, tournament: RemoteTournament) -> None:
    """List the players and the judges."""
    now = tournament.read(0)
    if out.as_json:
        out.json({key: message_json(now)[key] for key in ("players", "judges")})
        return
    has_factions = any(each.faction for each in now.players)
    out.table(
        (_ID, PLAYER, CLUB, *[FACTION] * has_factions, *_HAS),
        (
            (
                *(each.id, each.name, each.club, *[each.faction] * has_factions),
                *(_YES if has else "" for has in (each.has_force, each.has_slip)),
                DROPPED if each.dropped else "",
            )
            for each in now.players
        ),
    )
    if now.judges:
        out.say()
        out.table((_ID, _JUDGE), ((judge.id, judge.name) for judge in now.judges))


def _slip_options(command: Command) -> Command:
    page = click.option("--out", "path", type=FILE, help="A page to print, in place of the links.")
    return page(_base_url(in_tournament(command)))


@click.command()
@click.argument("names", metavar="[PLAYER]...", type=ID, nargs=-1)
@_slip_options
def slips(
    out: Terminal,
    tournament: RemoteTournament,
    names: Sequence[str],
    path: Path | None,
    base_url: str | None,
) -> None:
    """Give these players, or everyone, their QR slips. Asking again gives the same ones."""
    _hand_out(out, tournament, players_called(tournament, *names), path, base_url, anew=False)


@click.command()
@click.argument("names", metavar="PLAYER...", type=ID, nargs=-1, required=True)
@_slip_options
def reissue(
    out: Terminal,
    tournament: RemoteTournament,
    names: Sequence[str],
    path: Path | None,
    base_url: str | None,
) -> None:
    """Void a lost slip, and make a new one."""
    _hand_out(out, tournament, players_called(tournament, *names), path, base_url, anew=True)


def _hand_out(
    out: Terminal,
    tournament: RemoteTournament,
    ids: Sequence[str],
    path: Path | None,
    base_url: str | None,
    *,
    anew: bool,
) -> None:
    base_url = base_url or tournament.base_url()
    issued = tournament.slips(ids, reissue=anew, base_url=base_url)
    if path is not None:
        with saving(path, private=True) as stream:
            tournament.export("slips", stream, players=ids, base_url=base_url)
        saved(out, path)
    elif out.as_json:
        out.json(message_json(issued))
    else:
        out.table((PLAYER, ""), ((slip.name, slip.link) for slip in issued.slips))
    if issued.withheld:
        out.say(_WITHHELD.fill(players=list(issued.withheld)), err=True, fg="yellow")
    if re.match(r"https?://(localhost|127\.0\.0\.1|\[::1])(:|/|$)", base_url):
        out.say(_LOCAL_ONLY, err=True, fg="yellow")


@click.command()
@click.argument("name", type=ID)
@_base_url
@in_tournament
def appoint(out: Terminal, tournament: RemoteTournament, name: str, base_url: str | None) -> None:
    """Name a judge, and print their link."""
    start = (base_url or tournament.base_url()).rstrip("/")
    judge = tournament.appoint_judge(name)
    link = f"{start}/#/tournament/{tournament.id}?token={judge.token}"
    done(out, _APPOINTED, id=judge.credential.id, name=name, token=judge.token, link=link)


@click.command()
@click.argument("name", metavar="JUDGE", type=ID)
@in_tournament
def dismiss(out: Terminal, tournament: RemoteTournament, name: str) -> None:
    """Void a judge's link, by id, or every link under a name."""
    found = [j for j in tournament.read(0).judges if name == j.id or folded(name) == folded(j.name)]
    if not found:
        raise _NO_SUCH_JUDGE(name=shortened(name))
    for judge in found:
        tournament.dismiss_judge(judge.id)
    done(out, _DISMISSED, name=found[0].name)


@click.command()
@_player
@in_tournament
def drop(out: Terminal, tournament: RemoteTournament, player: str) -> None:
    """Leave a player out of later rounds."""
    send(out, tournament, "drop", player=players_called(tournament, player)[0])
    warn_of_repeats(out, tournament)


@click.command()
@_player
@in_tournament
def readmit(out: Terminal, tournament: RemoteTournament, player: str) -> None:
    """Bring back a player who dropped."""
    send(out, tournament, "readmit", player=players_called(tournament, player)[0])


@click.command()
@click.argument("old", metavar="PLAYER", type=ID)
@click.argument("name", type=ID)
@click.option("--club", is_flag=True, help="Rename a club instead. An empty NAME erases it.")
@in_tournament
def rename(out: Terminal, tournament: RemoteTournament, old: str, name: str, club: bool) -> None:
    """Correct a name."""
    entered = tournament.read(0).players
    if not club:
        player = player_in(entered, old)
        tournament.rename(player.id, name)
        done(out, _RENAMED, before=player.name, name=name)
        return
    member = next((p for p in entered if p.club and folded(p.club) == folded(old)), None)
    if member is None:
        raise NO_SUCH_CLUB(club=shortened(old))
    tournament.rename_club(member.club_id, name)
    done(out, _RENAMED if name else _CLUB_ERASED, before=member.club, name=name)


@click.command()
@_player
@click.option("--yes", is_flag=True, help="Do not ask first.")
@in_tournament
def erase(out: Terminal, tournament: RemoteTournament, player: str, yes: bool) -> None:
    """Erase a player's name for good. Their results stay, and every audit still passes."""
    found = player_in(tournament.read(0).players, player)
    if not yes:
        click.confirm(out.words(_SURE.fill(name=found.name)), abort=True, err=True)
    tournament.erase(found.id)
    done(out, _ERASED, player=found.id)


COMMANDS = (
    add,
    players,
    force,
    choose_list,
    slips,
    reissue,
    appoint,
    dismiss,
    drop,
    readmit,
    rename,
    erase,
)
