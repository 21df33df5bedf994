"""`fleetlog tournament`: making one, changing its terms, and ending it."""

import secrets
from pathlib import Path

import click

from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.inputs.remote import ID, Remote, message_json, server_options
from fleetlog.cli.organise.tournament import archive, clubs, importing, people, repairs, rounds
from fleetlog.cli.organise.tournament.options import (
    NUMBER,
    done,
    in_tournament,
    send,
    send_after_asking,
    warn_of_repeats,
    yes_option,
)
from fleetlog.cli.organise.tournament.terms import COMMANDS as TERMS
from fleetlog.cli.organise.tournament.terms import force_options, scoring_options, template_in
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import stage
from fleetlog.client import RemoteTournament
from fleetlog.engine import DiceMode, Text
from fleetlog.engine.base import Json
from fleetlog.engine.commands import UndoPolicy
from fleetlog.tournament import System

__all__ = ["tournament"]

_MADE = Text(
    "Tournament {id} is made. Next: fleetlog tournament import FILE",
    "Турнир {id} создан. Дальше: fleetlog tournament import ФАЙЛ",
)
_PUBLIC = Text("Anyone may now read the tournament.", "Теперь турнир открыт всем.")
_PRIVATE = Text(
    "Now only its tokens open the tournament.", "Теперь турнир открыт только по токенам."
)
_HEAD = (
    Text("Id", "Идентификатор"),
    Text("Title", "Название"),
    Text("Players", "Игроков"),
    Text("Stage", "Этап"),
)


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=_InOrderOfUse)
def tournament() -> None:
    """Run a tournament, from its player list to its archive.

    Name a PLAYER by id, by name, or by enough words of the name. docs/organiser.md is the guide.
    """


def _choice(kinds: type[System | DiceMode | UndoPolicy]) -> "click.Choice[str]":
    return click.Choice([kind.value for kind in kinds])


@tournament.command()
@click.argument("title", type=ID)
@click.option(
    "--template",
    type=FILE,
    help="Every table's scenario, or a sample's name. With none, only results are logged.",
)
@click.option("--rounds", type=NUMBER, metavar="N", help="By default the field's size decides.")
@click.option("--system", type=_choice(System), help="By default swiss.")
@click.option("--dice", type=_choice(DiceMode), help="Overrules the template.")
@click.option("--undo", type=_choice(UndoPolicy), help="Overrules the template.")
@scoring_options
@force_options
@click.option(
    "--vary-tables",
    is_flag=True,
    default=None,
    help="Keep players from getting the same table twice.",
)
@click.option("--seed", type=int, metavar="N", help="Draws the lots. By default a random one.")
@click.option("--public", is_flag=True, help="Let anyone read the tournament, with its names.")
@server_options()
@speaks()
def new(
    out: Terminal,
    remote: Remote,
    template: Path | None,
    dice: str | None,
    undo: str | None,
    scoring: Json,
    seed: int | None,
    public: bool,
    **terms: object,
) -> None:
    """Make a tournament."""
    policy = {key: value for key, value in (("dice", dice), ("undo", undo)) if value}
    if policy and template is None:
        raise click.UsageError("--dice and --undo need --template.")
    scenario = template_in(template)
    terms |= scoring | {
        "template": None if scenario is None else scenario | policy,
        "points_limit": terms["points_limit"] or None,
        "seed": secrets.randbelow(10**6) if seed is None else seed,
    }
    with remote.connect(out) as client:
        given = {key: value for key, value in terms.items() if value is not None}
        done(out, _MADE, id=client.create_tournament(given, public=public).id)


@tournament.command("list")
@server_options()
@speaks()
def list_tournaments(out: Terminal, remote: Remote) -> None:
    """List the tournaments, newest first."""
    with remote.connect(out) as client:
        known = list(client.tournaments())
    if out.as_json:
        out.json({"tournaments": [message_json(each) for each in known]})
        return
    stages = (stage(each.round, each.planned_rounds, ended=each.ended) for each in known)
    rows = zip(known, stages, strict=True)
    out.table(_HEAD, ((each.id, each.title, str(each.player_count), at) for each, at in rows))


@tournament.command("set")
@click.option("--rounds", type=NUMBER, metavar="N", help="How many rounds there will be.")
@click.option("--template", type=FILE, help="Before the start: a file, or a sample's name.")
@click.option("--public/--private", default=None, help="Whether anyone may read the tournament.")
@in_tournament
def set_terms(
    out: Terminal,
    tournament: RemoteTournament,
    rounds: int | None,
    template: Path | None,
    public: bool | None,
) -> None:
    """Change one of the tournament's terms."""
    if (rounds, template, public).count(None) != 2:
        raise click.UsageError("Give one of --rounds, --template, --public and --private.")
    if rounds is not None:
        send(out, tournament, "set_rounds", rounds=rounds)
        warn_of_repeats(out, tournament)
    elif public is not None:
        tournament.set_public(public)
        done(out, _PUBLIC if public else _PRIVATE, public=public)
    else:
        send(out, tournament, "set_template", template=template_in(template))


for _command in (
    *TERMS,
    importing.import_,
    *people.COMMANDS,
    *clubs.COMMANDS,
    *rounds.COMMANDS,
    *repairs.COMMANDS,
):
    tournament.add_command(_command)


@tournament.command()
@yes_option
@in_tournament
def end(out: Terminal, tournament: RemoteTournament, yes: bool) -> None:
    """Close the last round. Results can still be amended."""
    send_after_asking(out, tournament, "end_event", yes=yes)


tournament.add_command(repairs.reopen)
tournament.add_command(archive.archive)
