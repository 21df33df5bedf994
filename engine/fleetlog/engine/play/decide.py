"""A game and a request give the next entry, or a refusal."""

from collections.abc import Iterator
from functools import partial
from traceback import walk_tb
from typing import Any, NamedTuple

from attrs import evolve as changed

from fleetlog.engine import commands as c
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.base.actor import Actor, Role
from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.model.entry import FORMAT, Entry, Request
from fleetlog.engine.model.game import Game, Past
from fleetlog.engine.play import consent, guards, judging, timing
from fleetlog.engine.play.evolve import KERNEL_COMMANDS, apply, begin, evolve
from fleetlog.engine.play.vault import Secrets
from fleetlog.engine.ruleset.definition import AnyRuleSet, Result
from fleetlog.engine.ruleset.dice import Dice, DiceMode, ServerDice, TableDice

__all__ = ["RulesFault", "Step", "create", "decide", "no_past", "rehearse"]


class Step(NamedTuple):
    """An entry, and the game after it."""

    entry: Entry
    game: Game


class RulesFault(Exception):
    """The rules failed after a server die.

    `fault` is what they raised. Its words could give that die away, so only its stack is shown.
    """

    def __init__(self, ruleset: str, fault: Exception) -> None:
        super().__init__(f"{ruleset} raised {type(fault).__name__}")
        self.ruleset = ruleset
        self.fault = fault
        for frame, line in walk_tb(fault.__traceback__):
            code = frame.f_code
            self.add_note(f'  File "{code.co_filename}", line {line}, in {code.co_name}')


def no_past(seq: int) -> Game:
    """The `Past` for a command that never looks back."""
    raise LookupError(f"entry {seq} is not at hand")


def create(rules: AnyRuleSet, game_id: str, request: Request, secrets: Secrets) -> Step:
    """Entry 0, from a request whose command is what `read_scenario` gave."""
    command: c.Create = request.command
    if request.actor.role not in (Role.ADMIN, Role.ORGANISER):
        raise reasons.NOT_A_PLAYER(role=request.actor.role)
    events = [e.GameCreated(rules.name, command.seats)]
    step = _step(begin(rules, game_id, command), request, Dice(), events, no_past)
    return _settled(step, no_past, secrets)


def decide(game: Game, request: Request, past: Past, secrets: Secrets) -> Step:
    """The next entry. Nothing changes until the caller keeps it."""
    if game.terms.dice is DiceMode.TABLE:
        dice: Dice = _table_dice(game, request.actor, request.faces)
    elif request.faces:
        raise reasons.SERVER_ROLLS().at("dice")
    else:
        dice = ServerDice(partial(_face, game, secrets), game.cup.rolled)
    try:
        events = _events(game, request.actor, request.command, dice, past, request.time)
        if request.faces and len(request.faces) > dice.used:
            raise reasons.SPARE_FACES(used=dice.used, given=len(request.faces)).at("dice")
        step = _settled(_step(game, request, dice, events, past), past, secrets)
        return step if game.clock is None else _timed(game, step)
    except Exception as fault:
        if isinstance(dice, ServerDice) and dice.rolls:
            raise RulesFault(game.rules.name, fault) from None
        raise


def rehearse(
    game: Game,
    actor: Actor,
    command: object,
    past: Past,
    faces: tuple[int, ...] = (),
    *,
    time: int = 0,
) -> tuple[list[Any], Dice]:
    """What a command would do with these faces, touching neither the log nor the server's dice.

    Spare faces are ignored. With too few, `DiceNeeded` shows that the command is legal. Without a
    `time`, the clock is read as it stood when it was last started.
    """
    dice = _table_dice(game, actor, faces)
    return _events(game, actor, command, dice, past, time), dice


def _face(game: Game, secrets: Secrets, number: int, sides: int) -> int:
    if game.cup.commitment is None:
        raise reasons.NO_DICE_AFTER_THE_END()
    return secrets.face(game, number, sides)


def _table_dice(game: Game, actor: Actor, faces: tuple[int, ...]) -> TableDice:
    return TableDice(faces, typed_by=actor.credential, seq=game.seq, purposes=game.rules.purposes)


def _events(
    game: Game, actor: Actor, command: object, dice: Dice, past: Past, time: int
) -> list[Any]:
    try:
        guards.admit(game, actor, command)
        if type(command) in KERNEL_COMMANDS or guards.is_correction(game, command):
            return list(_dispatch(game, actor, command, dice, past, time))
        if game.terms.seats:
            guards.seat_of(game, actor)
        return [*consent.void(game), *game.rules.decide(game.state, actor, command, dice)]
    except Refusal as refusal:
        refusal.marks = game.rules.marks(refusal.rule)
        raise


def _dispatch(
    game: Game, actor: Actor, command: Any, dice: Dice, past: Past, time: int
) -> Iterator[object]:
    match command:
        case c.Undo():
            yield from consent.undo(game, actor, command, past)
        case c.Redo():
            yield from consent.redo(game, actor, command)
        case c.Amend():
            yield from consent.amend(game, actor, command)
        case c.Finish():
            yield from consent.finish(game, actor, command)
        case c.Accept() | c.Decline() | c.Withdraw():
            yield from consent.answer(game, actor, command)
        case c.Concede():
            yield from consent.void(game)
            yield e.Conceded(guards.seat_of(game, actor))
        case c.Salt():
            yield _salted(game, guards.seat_of(game, actor), command.value)
        case c.Note():
            if command.entry is not None:
                guards.check_entry(game, command.entry, "entry")
            yield e.Noted(command.text, command.entry, actor.seat)
        case c.Dispute():
            yield from judging.dispute(game, actor, command)
        case c.Ruling():
            yield from judging.ruling(game, actor, command, dice)
        case c.Pause() | c.Resume():
            yield from judging.pause(game, actor, command)
        case c.ClaimTime():
            yield from timing.claim(game, actor, time)
        case c.PressClock():
            yield from timing.press(game, actor)
        case c.GiveTime():
            yield from timing.give(game, actor, command, time)
        case c.Fork():
            yield e.Forked(game.terms.id, game.seq)
        case c.Restore() if actor.role is Role.ADMIN:
            yield e.Restored()
        case c.Restore() | c.Create():
            raise reasons.NOT_A_PLAYER(role=actor.role)
        case _:
            yield from judging.correct(game, actor, command, dice)


def _salted(game: Game, seat: str, value: str) -> e.Salted:
    if game.cup.commitment is None:
        raise reasons.NOTHING_TO_SALT()
    if seat in game.cup.salts:
        raise reasons.SALTED_ALREADY(seat=seat)
    if seat not in game.may_salt:
        raise reasons.TOO_LATE_TO_SALT()
    return e.Salted(seat, value)


def _step(game: Game, request: Request, dice: Dice, events: list[Any], past: Past) -> Step:
    command = request.command
    entry = Entry(
        format=FORMAT,
        game=command.game if isinstance(command, c.Fork) else game.terms.id,
        seq=game.seq + 1,
        time=request.time,
        actor=request.actor,
        id=request.id,
        command=command,
        rolls=tuple(dice.rolls),
        events=tuple(events),
    )
    return Step(entry, evolve(game, entry, past))


def _settled(step: Step, past: Past, secrets: Secrets) -> Step:
    closing = (*_closing(step.game, secrets, isinstance(step.entry.command, c.Restore)),)
    return _extended(step, closing, past) if closing else step


def _timed(before: Game, step: Step) -> Step:
    switches = (*timing.switches(before, *step),)
    return _extended(step, switches, no_past) if switches else step


def _extended(step: Step, events: tuple[Any, ...], past: Past) -> Step:
    entry, game = step
    return Step(changed(entry, events=entry.events + events), apply(game, events, past))


def _closing(game: Game, secrets: Secrets, restored: bool) -> Iterator[e.KernelEvent]:
    """Keeps the result true to the state, and a secret live exactly while the game is."""
    result = _result(game)
    if result != game.result:
        yield e.GameFinished(result.winner, result.scores) if result else e.GameReopened()
    if result is not None:
        for commitment in game.cup.sealed:
            yield e.DiceRevealed(commitment, secrets.reveal(commitment))
    elif game.terms.dice is DiceMode.SERVER and (restored or game.cup.commitment is None):
        yield e.DiceCommitted(secrets.commit())


def _result(game: Game) -> Result | None:
    ending = game.ending
    if ending is None:
        return game.rules.result(game.state)
    scores = game.rules.scores(game.state)
    if ending.draw or ending.winner is not None:
        return Result(ending.winner, scores)
    beaten = (ending.conceded, *ending.out_of_time)
    return Result.on_points(scores, (seat for seat in game.terms.seats if seat not in beaten))
