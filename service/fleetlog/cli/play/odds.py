"""`fleetlog odds`."""

from fractions import Fraction

import click

from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import NUMBER, Text
from fleetlog.inquiry import percent, ratio

__all__ = ["odds"]

_MOST_DICE = 200
_MOST_NEEDED = 10_000

_TO_PASS = Text("The chance to pass is {chance} ({percent}).", "Шанс пройти: {chance} ({percent}).")
_TO_WIN = Text(
    "The chance that the attacker wins is {chance} ({percent}).",
    "Шанс победы атакующего: {chance} ({percent}).",
)


@click.group()
def odds() -> None:
    """Work out an exact chance. For a command in a game, see `fleetlog preview`."""


@odds.command("break-test")
@click.option("--dice", type=click.IntRange(0, _MOST_DICE), required=True, help="Dice rolled.")
@click.option("--need", type=click.IntRange(0, _MOST_NEEDED), required=True, help="Successes.")
@click.option("--exploding", is_flag=True, help="A six is two successes and another die.")
@speaks()
def break_test(out: Terminal, dice: int, need: int, exploding: bool) -> None:
    """The chance to pass a break test."""
    from fleetlog.rules.squadrons import chance_to_pass

    _show(out, _TO_PASS, chance_to_pass(dice, need, exploding=exploding))


@odds.command()
@click.option("--segments", type=click.IntRange(min=1), required=True, help="The ship's length.")
@click.option("--squads", type=click.IntRange(1, NUMBER.default), required=True, help="Boarders.")
@click.option(
    "--ties",
    type=click.Choice(["nobody", "reroll", "defender"]),
    default="nobody",
    show_default=True,
    help="Who wins a tied stage.",
)
@speaks()
def boarding(out: Terminal, segments: int, squads: int, ties: str) -> None:
    """The chance that the attacker wins a boarding."""
    from fleetlog.rules.space import boarding_chance

    _show(out, _TO_WIN, boarding_chance(segments, squads, ties))


def _show(out: Terminal, sentence: Text, chance: Fraction) -> None:
    if out.as_json:
        out.json({"chance": ratio(chance)}, indent=None)
    else:
        out.say(sentence.fill(chance=ratio(chance), percent=percent(chance)))
