"""Entries and states, told in the terminal."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Actor, Entry, Game, Role, Text, tell
from fleetlog.engine.base import Json
from fleetlog.engine.codec import codec_for
from fleetlog.engine.model import Clock
from fleetlog.engine.play import rule_of, tell_actor, tell_result, tell_roll, tell_time
from fleetlog.engine.ruleset import AnyRuleSet

if TYPE_CHECKING:
    from fleetlog.v1 import game_pb2

__all__ = ["TOURNAMENT", "game_json", "show_game", "tell_entry", "tell_remote_entry"]

TOURNAMENT = "tournament"
"""Its rule set's name, so that a command about a game need not import it."""

_COLOURS = {"red": "red", "blue": "bright_blue", "green": "green", "yellow": "yellow"}
_SPARE_COLOURS = ("magenta", "cyan", "yellow", "green")

_AFTER = Text("Game {game}, after entry {seq}", "Игра {game} после записи {seq}")
_WAITING = Text("Turn {turn}. Waiting for: {seats}.", "Ход {turn}. Действует: {seats}.")
_PAUSED = Text("A judge has paused the game.", "Судья приостановил игру.")
_CLOCK = Text("Time left: {banks}.", "Осталось времени: {banks}.")
_BANK = Text("{seat} {left}", "{seat} {left}")
_RUNNING = Text("{seat} {left} when it started to run", "{seat} {left} на момент пуска часов")
_PROPOSAL = Text(
    "The proposal in entry {seq} awaits an answer.", "Предложение из записи {seq} ждёт ответа."
)
_DISPUTE = Text("{seat} disputes entry {entry}.", "{seat} оспаривает запись {entry}.")


def tell_entry(out: Terminal, rules: AnyRuleSet, entry: Entry) -> None:
    """An entry's rolls and events, each event with its rule."""
    cited = [(tell(rules, event), rule_of(event) or "") for event in entry.events]
    events = [(sentence, rule, rules.marks(rule)) for sentence, rule in cited]
    _tell(out, entry.seq, entry.actor, [tell_roll(rules, roll) for roll in entry.rolls], events)


def tell_remote_entry(out: Terminal, entry: "game_pb2.Entry") -> None:
    """The same, from a server's sentences, so that it needs no rules."""
    from fleetlog.v1.game_pb2 import Role as Roles

    role = Role[Roles.Name(entry.actor.role).removeprefix("ROLE_")]
    actor = Actor(entry.actor.credential, role, entry.actor.seat or None)
    events = [(event.sentence, event.rule, event.marks) for event in entry.events]
    _tell(out, entry.seq, actor, [roll.sentence for roll in entry.rolls], events)


def _tell(
    out: Terminal,
    seq: int,
    actor: Actor,
    rolls: Iterable[Text | str],
    events: Iterable[tuple[Text | str, str, str]],
) -> None:
    lines = [out.words(roll, dim=True) for roll in rolls]
    for sentence, rule, marks in events:
        citation = out.words(f" [{rule} {marks}]", dim=True) if rule else ""
        lines.append(out.words(sentence) + citation)
    name = tell_actor(actor).render(out.language)
    margin = out.words(f"{seq:>4} ", dim=True) + out.words(f"{name:<9} ", fg=_COLOURS.get(name))
    for line in lines or [""]:
        out.hanging(margin, line)
        margin = " " * 15


def show_game(out: Terminal, game: Game) -> None:
    """The board, and where the game stands. A tournament has its standings for a board."""
    if game.rules.name == TOURNAMENT:
        from fleetlog.cli.output.tournament_story import show_tournament

        show_tournament(out, game)
        return
    out.heading(_AFTER.fill(game=game.terms.id, seq=game.seq))
    colours = {
        seat: _COLOURS.get(seat, _SPARE_COLOURS[place % len(_SPARE_COLOURS)])
        for place, seat in enumerate(game.terms.seats)
    }
    for spans in game.rules.sketch(game.state):
        out.line(*(out.words(s.text, fg=colours.get(s.seat or ""), dim=s.faint) for s in spans))
    if game.result is not None:
        out.say(tell_result(game.result), bold=True)
    elif game.paused:
        out.say(_PAUSED)
    elif game.to_act:
        out.say(_WAITING.fill(turn=game.rules.turn(game.state), seats=list(game.to_act)))
    if game.clock is not None:
        banks = [
            (_BANK if bank.since is None else _RUNNING).fill(seat=seat, left=tell_time(bank.left))
            for seat, bank in game.clock.banks.items()
        ]
        out.say(_CLOCK.fill(banks=banks))
    if game.proposal is not None:
        out.say(_PROPOSAL.fill(seq=game.proposal.seq))
    for dispute in game.disputes:
        out.say(_DISPUTE.fill(seat=dispute.seat, entry=dispute.entry), fg="yellow")


def game_json(game: Game) -> Json:
    """What `run --json` and `replay --json` print."""
    codec = codec_for(game.rules)
    return {
        "game": game.terms.id,
        "seq": game.seq,
        "state": codec.state_json(game),
        "result": codec.json(game.result),
        "to_act": list(game.to_act),
        "paused": game.paused,
        "proposal": codec.json(game.proposal),
        "disputes": codec.json(list(game.disputes)),
    } | ({"clock": _clock_json(game.clock)} if game.clock else {})


def _clock_json(clock: Clock) -> Json:
    return {
        seat: {"left_ms": bank.left, "runs_out_ms": bank.runs_out}
        for seat, bank in clock.banks.items()
    }
