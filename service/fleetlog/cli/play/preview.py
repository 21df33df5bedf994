"""`fleetlog preview`."""

from fractions import Fraction

import click

from fleetlog.cli.inputs.fields import SEQ, command_from
from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.inputs.remote import ID, Remote, message_json, server_options
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Text
from fleetlog.inquiry import percent
from fleetlog.v1 import judge_service_pb2 as pb

__all__ = ["preview"]

_LEGAL = Text("Legal after entry {seq}.", "После записи {seq} это допустимо.")
_NOT_LEGAL = Text("Not legal after entry {seq}.", "После записи {seq} это недопустимо.")
_OUTCOMES_HEAD = (Text("Chance", "Шанс"), Text("Outcome", "Исход"), Text("Exactly", "Точно"))


@click.command()
@click.argument("game_id", metavar="GAME", type=ID)
@click.argument("name", metavar="COMMAND")
@click.argument("fields", metavar="[KEY=VALUE]...", nargs=-1)
@click.option("--as", "seat", type=ID, metavar="SEAT", help="The seat that would give it.")
@click.option("--at", type=SEQ, metavar="SEQ", help="Try it after this entry, not the latest.")
@server_options()
@speaks()
def preview(
    out: Terminal,
    remote: Remote,
    game_id: str,
    name: str,
    fields: tuple[str, ...],
    seat: str | None,
    at: int | None,
) -> None:
    """Show whether a command is legal, its dice and its exact odds, without rolling.

    \b
      fleetlog preview GAME attack model=gyro-1 weapon=gun target=tank-1
    """
    command = command_from(name, fields)
    with remote.connect(out) as client:
        seen = client.game(game_id, typed=False).preview(command, seat=seat, at=at)
    if out.as_json:
        out.json(message_json(seen))
    else:
        _show_preview(out, seen)
    if not seen.legal:
        raise SystemExit(1)


def _show_preview(out: Terminal, seen: pb.PreviewResponse) -> None:
    out.say((_LEGAL if seen.legal else _NOT_LEGAL).fill(seq=seen.seq), bold=True)
    if not seen.legal:
        why = seen.refusal
        out.say(why.message + (f" [{why.rule} {why.marks}]" if why.rule else ""), fg="red")
    for sentence in filter(None, [seen.dice_sentence, *(event.sentence for event in seen.events)]):
        out.say(sentence)
    if seen.outcomes:
        rows = [(percent(Fraction(o.chance)), o.sentence, o.chance) for o in seen.outcomes]
        out.table(_OUTCOMES_HEAD, rows)
