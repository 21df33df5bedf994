"""What the `fleetlog tournament` commands share: finding it and its players, and replies."""

import functools
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from fleetlog.cli.inputs.options import Command, speaks
from fleetlog.cli.inputs.questions import can_ask
from fleetlog.cli.inputs.remote import ID, Remote, message_json, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.client import Client, RemoteTournament
from fleetlog.engine import Code, Limits, Reason, Refusal, Text
from fleetlog.engine.base import Json, invalid, shortened
from fleetlog.files import read_script
from fleetlog.tournament import TieBreak, folded
from fleetlog.tournament.chapters.rounds import some
from fleetlog.v1 import game_pb2
from fleetlog.v1 import tournament_service_pb2 as pb

__all__ = [
    "NUMBER",
    "chosen",
    "done",
    "in_tournament",
    "only_one",
    "player_in",
    "players_called",
    "read_scenario_file",
    "reason_option",
    "saved",
    "send",
    "send_after_asking",
    "tell",
    "tie_breaks_of",
    "tournament_option",
    "warn_of_repeats",
    "yes_option",
]

NUMBER = click.IntRange(1, 10**6)
"""A round's or a table's."""

_GO_ON = Text("Go on?", "Продолжить?")
_SAVED = Text("Saved in {path}.", "Сохранено в {path}.")
_NO_TOURNAMENT = Reason(
    "There is no tournament yet. Make one with: fleetlog tournament new TITLE",
    "Турниров пока нет. Создайте его: fleetlog tournament new НАЗВАНИЕ",
    code=Code.NOT_FOUND,
    id="cli.no_tournament",
)
_WHICH_TOURNAMENT = invalid(
    "Say which tournament, with --tournament ID: {known}.",
    "Укажите турнир через --tournament ID: {known}.",
    id="cli.which_tournament",
)
_NO_SUCH_PLAYER = invalid(
    "No player is called “{name}”. To see them all: fleetlog tournament players",
    "Игрока «{name}» нет. Список всех игроков: fleetlog tournament players",
    id="cli.no_such_player",
)
_WHICH_PLAYER = invalid(
    "“{name}” may be any of these, so give the whole name or the id: {known}.",
    "«{name}» подходит нескольким игрокам. Укажите полное имя или идентификатор: {known}.",
    id="cli.which_player",
)
_IN_A_FILE = re.compile(r"\b(force|template)\b")

tournament_option = click.option(
    "--tournament",
    "-t",
    type=ID,
    metavar="ID",
    envvar="FLEETLOG_TOURNAMENT",
    help="Needed only if there are several that it could be.",
)
yes_option = click.option("--yes", is_flag=True, help="Show any warnings, but do not ask.")


def reason_option(*, required: bool = False) -> Callable[[Command], Command]:
    """Gives a command its `reason`."""
    advice = "It stays in the log, so put no names in it."
    return click.option("--reason", type=ID, required=required, help=advice)


def in_tournament(command: Command) -> Command:
    """Gives a command its `out`, and the `tournament` that it is about."""

    @tournament_option
    @server_options()
    @speaks()
    @functools.wraps(command)
    def run(out: Terminal, remote: Remote, tournament: str | None, **arguments: Any) -> None:
        with remote.connect(out) as client:
            try:
                command(out=out, tournament=chosen(client, tournament), **arguments)
            except Refusal as refusal:
                # A path helps only in a file that the organiser wrote. A rule needs none.
                if refusal.rule and not (out.as_json or _IN_A_FILE.search(refusal.field or "")):
                    refusal.field = None
                raise

    return run


def chosen(client: Client, tournament: str | None) -> RemoteTournament:
    """That tournament, or else the only one under way, or else the only one."""
    if tournament is None:
        known = list(client.tournaments())
        likely = [each for each in known if not each.ended] or known
        tournament = only_one([(each.id, each.title) for each in likely])
    return client.tournament(tournament)


def only_one(tournaments: Sequence[tuple[str, str]]) -> str:
    """The id in a list of ids and titles that must have just one."""
    if not tournaments:
        raise _NO_TOURNAMENT()
    if len(tournaments) > 1:
        raise _WHICH_TOURNAMENT(known=_some(tournaments))
    return tournaments[0][0]


def players_called(tournament: RemoteTournament, *names: str) -> list[str]:
    """Their ids."""
    players = tournament.read(0).players
    return [player_in(players, name).id for name in names]


def player_in(players: Sequence[pb.Tournament.Player], name: str) -> pb.Tournament.Player:
    """The one with this id, or else this name, or else these words in their name."""
    words = set(folded(name).split())
    found = (
        [player for player in players if player.id == name]
        or [player for player in players if folded(player.name) == folded(name)]
        or [player for player in players if words and words <= set(folded(player.name).split())]
    )
    if not found:
        raise _NO_SUCH_PLAYER(name=shortened(name))
    if len(found) > 1:
        raise _WHICH_PLAYER(name=shortened(name), known=_some([(p.id, p.name) for p in found]))
    return found[0]


def _some(named: Sequence[tuple[str, str]]) -> Sequence[object]:
    return some([f"{key} ({shortened(name)})" if name else key for key, name in named])


def read_scenario_file(path: Path | None) -> Json | None:
    """A template, however it was saved."""
    return None if path is None else read_script(path, Limits()).scenario


def send(out: Terminal, tournament: RemoteTournament, tag: str, **fields: object) -> None:
    """Submits a command with those of its fields that are given, and tells what it did."""
    tell(out, tournament.submit(_command(tag, fields)))


def send_after_asking(
    out: Terminal,
    tournament: RemoteTournament,
    tag: str,
    *,
    yes: bool,
    question: Text = _GO_ON,
    **fields: object,
) -> None:
    """The same, but it first shows any warnings, and in a terminal asks whether to go on."""
    command, seq = _command(tag, fields), None
    if not out.as_json:
        preview = tournament.preview(command)
        for warning in preview.warnings:
            out.say(warning, err=True, fg="yellow")
        if preview.warnings and can_ask(out) and not yes:
            click.confirm(out.words(question), abort=True, err=True)
            # A result that comes in meanwhile must not be set aside unseen.
            seq = preview.seq if preview.set_aside else None
    tell(out, tournament.submit(command, expected_seq=seq))


def _command(tag: str, fields: Json) -> Json:
    return {tag: {key: value for key, value in fields.items() if value is not None}}


def tie_breaks_of(view: pb.Tournament) -> list[TieBreak]:
    """A tournament's tie-breaks, as the rules name them."""
    names = (pb.Tournament.TieBreak.Name(kind) for kind in view.tie_breaks)
    return [TieBreak[name.removeprefix("TIE_BREAK_")] for name in names]


def tell(out: Terminal, entry: game_pb2.Entry) -> None:
    """What an entry did."""
    if out.as_json:
        out.json(message_json(entry))
    else:
        for event in entry.events:
            out.say(event.sentence)


def warn_of_repeats(out: Terminal, tournament: RemoteTournament) -> None:
    """Says if the planned rounds can no longer avoid a rematch or a second bye."""
    for warning in () if out.as_json else tournament.read(0).warnings:
        out.say(warning, err=True, fg="yellow")


def done(out: Terminal, news: Text, **facts: object) -> None:
    """Reports a change that made no entry."""
    if out.as_json:
        out.json(facts)
    else:
        out.say(news.fill(**facts))


def saved(out: Terminal, path: Path) -> None:
    """Reports a file."""
    done(out, _SAVED, path=str(path))
