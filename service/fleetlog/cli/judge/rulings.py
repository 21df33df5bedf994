"""`fleetlog disputes`, `rule` and `fork`."""

import click

from fleetlog.cli.inputs.fields import SEQ, correct_option
from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.inputs.remote import ID, Remote, message_json, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.play.games import show_entry
from fleetlog.engine import Text
from fleetlog.engine.base import Json
from fleetlog.engine.commands import Verdict
from fleetlog.v1 import judge_service_pb2 as pb

__all__ = ["disputes", "fork", "rule"]

_DISPUTES_HEAD = (
    Text("Game", "Игра"),
    Text("Title", "Название"),
    Text("Entry", "Запись"),
    Text("Seat", "Сторона"),
    Text("Complaint", "Жалоба"),
)
_OF_A_FORK = Text("(unofficial fork) {title}", "(неофициальное ответвление) {title}")
_RULED_BEFORE = Text(
    "Entry {seq} already had a ruling, in entry {earlier}. Its corrections, if any, still stand.",
    "По записи {seq} уже было решение, в записи {earlier}. Его исправления остаются в силе.",
)
_UPHELD_YET_CORRECTED = Text(
    "“upheld” says that entry {seq} stands, yet the corrections have changed the game. "
    "If the entry was wrong, rule on it again as “overturned”, with no corrections.",
    "«upheld» значит, что запись {seq} оставлена в силе, но исправления изменили игру. "
    "Если запись неверна, вынесите по ней решение «overturned», уже без исправлений.",
)
_NO_DISPUTES = Text("No dispute awaits a ruling.", "Нерешённых споров нет.")
_FORKED = Text(
    "Game {game} is an unofficial fork of {parent} at entry {seq}. Its tokens open only it.",
    "Игра {game} — неофициальное ответвление от {parent} с записи {seq}. "
    "Её токены открывают только её.",
)
_TOKENS_HEAD = (Text("For", "Для кого"), Text("Token", "Токен"))
_JUDGE, _SPECTATOR = Text("judge", "судья"), Text("spectator", "зритель")


@click.command()
@click.option("--tournament", type=ID, metavar="ID", help="Only this tournament's games.")
@server_options()
@speaks()
def disputes(out: Terminal, remote: Remote, tournament: str | None) -> None:
    """List the open disputes in every game that your token may judge."""
    with remote.connect(out) as client:
        found = list(client.disputes(tournament))
    if out.as_json:
        out.json({"disputes": [message_json(one) for one in found]})
    elif found:
        out.table(_DISPUTES_HEAD, map(_dispute_row, found))
    else:
        out.say(_NO_DISPUTES)


def _dispute_row(found: pb.ListDisputesResponse.Dispute) -> tuple[Text | str, ...]:
    game, dispute = found.game, found.dispute
    title = _OF_A_FORK.fill(title=game.title) if game.HasField("parent") else game.title
    return game.id, title, str(dispute.entry), dispute.seat, dispute.text


@click.command()
@click.argument("game_id", metavar="GAME", type=ID)
@click.argument("seq", type=SEQ)
@click.argument("verdict", type=click.Choice([verdict.value for verdict in Verdict]))
@click.option("--reason", required=True, help="Why. It goes into the log.")
@correct_option
@click.option("--id", "command_id", type=ID, help="A command id, which makes a repeat harmless.")
@server_options()
@speaks()
def rule(
    out: Terminal,
    remote: Remote,
    game_id: str,
    seq: int,
    verdict: str,
    reason: str,
    corrections: list[Json],
    command_id: str | None,
) -> None:
    """Close the disputes of an entry. Corrections apply now, so the play since then stands.

    \b
      fleetlog rule GAME 7 overturned --reason "In command" --correct "squadron=gyros broken=false"
    """
    ruling = {"entry": seq, "verdict": verdict, "reason": reason, "corrections": corrections}
    with remote.connect(out) as client:
        game = client.game(game_id, typed=False)
        entry = game.play({"ruling": ruling}, command_id=command_id)
        earlier = [other for other in game.explain(seq).entry.ruled_in if other < entry.seq]
    show_entry(out, entry)
    if verdict == Verdict.UPHELD.value and corrections and not out.as_json:
        out.say(_UPHELD_YET_CORRECTED.fill(seq=seq), fg="yellow")
    if earlier and not out.as_json:
        out.say(_RULED_BEFORE.fill(seq=seq, earlier=earlier[-1]), fg="yellow")


@click.command()
@click.argument("game_id", metavar="GAME", type=ID)
@click.option("--at", type=SEQ, metavar="SEQ", help="The last entry to keep. Default: the latest.")
@click.option("--public", is_flag=True, help="Let anyone read it, if its parent is public.")
@click.option("--id", "command_id", type=ID, help="A command id, which makes a repeat harmless.")
@server_options()
@speaks()
def fork(
    out: Terminal,
    remote: Remote,
    game_id: str,
    at: int | None,
    public: bool,
    command_id: str | None,
) -> None:
    """Start an unofficial game from any entry, with its own dice and tokens."""
    with remote.connect(out) as client:
        made = client.game(game_id).fork(at, public=public, command_id=command_id)
    if out.as_json:
        out.json(message_json(made))
        return
    game, tokens = made.game, made.tokens
    out.say(_FORKED.fill(game=game.id, parent=game.parent, seq=game.seq - 1))
    seats = [(seat, tokens.seats[seat]) for seat in game.seats]
    out.table(_TOKENS_HEAD, [*seats, (_JUDGE, tokens.judge), (_SPECTATOR, tokens.spectator)])
