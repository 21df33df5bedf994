"""Imagined games, by which the searching bot compares its plans."""

from collections.abc import Iterable, Iterator
from typing import Any

from fleetlog.engine.bot import quick
from fleetlog.engine.bot.sandbox import Sandbox
from fleetlog.engine.ruleset.definition import AnyRuleSet
from fleetlog.engine.ruleset.dice import Dice, Roll, Throw
from fleetlog.engine.ruleset.tactics import Luck, Plan, Tactics

_NO_TACTICS: Tactics[Any, Any] = Tactics(playout=lambda position, seat, luck: iter(()))
_GLANCES = 4
"""With no playout policy, how many commands a trial checks for a win on the spot."""
_LONGEST_LAP = 20
"""A die with more sides shows a sample of its faces."""
_MARGIN = 0.25
"""How much the lead in points counts beside the result, so that a settled game is still played."""


class Trials:
    """Plays plans out from one state. Trial `n` of every plan has the same dice and opponent."""

    def __init__(
        self, rules: AnyRuleSet, state: Any, seat: str, luck: Luck, most_work: int
    ) -> None:
        self._rules = rules
        self._tactics = rules.tactics or _NO_TACTICS
        self._state = state
        self._seat = seat
        self._luck = luck
        self._most_work = most_work
        expected = self._tactics.opponents
        self._opponents = expected(state, seat) if expected else (self._tactics.playout,)
        self._horizon = self._tactics.horizon(state)
        self._faces: dict[object, list[int]] = {}
        self.opponents = len(self._opponents)
        """How many trials it takes to meet each kind of opponent once."""
        self.work = 0
        self.longest_turn = 0
        """The most commands that the seat has given in a row."""

    def run(self, plan: Plan[Any, Any], number: int) -> float:
        """How well the seat stands after that trial of the plan."""
        state = self._state if plan.state is None else plan.state
        dice = _EvenDice(self._faces, number, self._luck)
        sandbox = Sandbox(self._rules, state, dice, self._luck)
        if plan.command is not None:
            sandbox.play(self._seat, plan.command)
        own, theirs = plan.then or self._tactics.playout, self._opponents[number % self.opponents]
        last, passes, turn = self._seat, 0, 0
        while sandbox.work < self._most_work and (seat := sandbox.next_seat()) is not None:
            if seat != last:
                last, passes, turn = seat, passes + 1, 0
                if passes == self._horizon:
                    break
            if self._rules.tactics:
                commands = sandbox.playout(seat, own if seat == self._seat else theirs)
            else:
                commands = self._glance(sandbox, seat)
            played = self._play(sandbox, seat, commands)
            if not played:
                break
            turn += played
            if seat == self._seat:
                self.longest_turn = max(self.longest_turn, turn)
        self.work += sandbox.work
        return self._value(sandbox)

    def _glance(self, sandbox: Sandbox, seat: str) -> Iterator[object]:
        """The quick bot's command, unless another wins at once. Or blunders would go unpunished."""
        rules, state, luck = self._rules, sandbox.state, self._luck
        commands = quick.some_commands(rules, state, seat, luck)
        sandbox.work += len(commands)

        def wins(command: object) -> bool:
            aside = Sandbox(rules, state, _EvenDice({}, 0, luck), luck)
            aside.play(seat, command)
            sandbox.work += aside.work
            return aside.result is not None and aside.result.winner == seat

        if likeliest := quick.shortlist(rules, state, seat, commands, _GLANCES):
            yield next(filter(wins, likeliest), likeliest[0])

    def _play(self, sandbox: Sandbox, seat: str, commands: Iterable[object]) -> int:
        played = 0
        for command in commands:
            sandbox.play(seat, command)
            played += 1
            if sandbox.work >= self._most_work:
                break
        return played

    def _value(self, sandbox: Sandbox) -> float:
        result, seat = sandbox.result, self._seat
        if result is None and self._tactics.evaluate:
            return self._tactics.evaluate(sandbox.state, seat)
        scores = self._rules.scores(sandbox.state)
        best_other = max((points for other, points in scores.items() if other != seat), default=0)
        own = scores.get(seat, 0)
        lead = (own - best_other) / (abs(own) + abs(best_other) + 1)
        if result is None:
            return lead
        won = 0 if result.winner is None else 1 if result.winner == seat else -1
        return (1 - _MARGIN) * won + _MARGIN * lead


class _EvenDice(Dice):
    """Dice that come up by their exact odds: over six trials, each D6 shows each face once.

    A die is known by what it is for, so one plan's extra roll does not shift the later ones.
    """

    def __init__(self, faces: dict[object, list[int]], trial: int, luck: Luck) -> None:
        super().__init__()
        self._faces = faces
        self._trial = trial
        self._luck = luck
        self._rolled: dict[object, int] = {}

    def _throw(self, throw: Throw) -> Roll:
        use = (throw.seat, throw.purpose, throw.subject, throw.sides)
        nth = self._rolled[use] = self._rolled.get(use, 0) + 1
        lap_length = min(throw.sides, _LONGEST_LAP)
        lap, place = divmod(self._trial, lap_length)
        faces = []
        for die in range(throw.count):
            key = (use, nth, die, lap)
            if key not in self._faces:
                self._faces[key] = self._luck.sample(range(1, throw.sides + 1), lap_length)
            faces.append(self._faces[key][place])
        return Roll(throw.seat, throw.sides, tuple(faces), throw.purpose, throw.subject)
