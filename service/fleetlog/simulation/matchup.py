"""A scenario that is ready for bots. Each game follows from the seed and its number alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Self

from attrs import evolve, frozen

from fleetlog.engine import Limits, Player, Refusal, Result, SelfPlay, play_out, read_scenario
from fleetlog.engine.base import Json
from fleetlog.engine.forces import swap_forces, with_forces
from fleetlog.engine.play import Scenario
from fleetlog.engine.ruleset import AnyRuleSet, Condition, RuleSets, Survival, find_rules
from fleetlog.simulation import reasons

__all__ = ["MOST_COMMANDS", "Matchup", "Outcome", "Settings"]

MOST_COMMANDS = 10_000
"""About a hundred times as many as a sample takes."""


@frozen(kw_only=True)
class Settings:
    """How the games are played. With `swap`, the forces change seats in every second game."""

    bot: Player = Player.PLAYOUT
    seed: int = 1
    swap: bool = False
    most_commands: int = MOST_COMMANDS


class Outcome(NamedTuple):
    """One game. Its result names each *side* by the seat that its force has in the scenario."""

    number: int
    result: Result | None
    """None if the bots did not finish it."""
    winning_seat: str | None
    units: Sequence[tuple[Survival, int]]
    """The survival and the health of each of the matchup's `units`."""


@frozen
class Matchup:
    """Plays any game of a simulation, in any order and in any process."""

    document: Json
    settings: Settings
    limits: Limits
    scenario: Scenario
    swapped: Scenario | None
    units: Sequence[Condition]
    """As they start."""

    @classmethod
    def read(cls, document: Json, settings: Settings, rulesets: RuleSets, limits: Limits) -> Self:
        """From a scenario, or a table with its forces. Refuses one that bots cannot play."""
        name = document.get("ruleset")
        if isinstance(name, str) and name in rulesets and find_rules(rulesets, name).seats[-1] < 2:
            raise reasons.NO_OPPONENTS()
        document = with_forces(document, rulesets, limits)
        rules, create = scenario = read_scenario(document, rulesets, limits)
        if len(create.seats) < 2:
            raise reasons.NO_OPPONENTS()
        sides = range(len(create.seats))
        if rules.forces and rules.forces.picture(create.setup, create.seats, sides) is None:
            raise reasons.REAL_TABLE()
        if settings.bot is Player.PLAYOUT and rules.tactics is None:
            settings = evolve(settings, bot=Player.QUICK)
        swapped = _swapped(document, scenario, rulesets, limits) if settings.swap else None
        units = list(_conditions(rules, rules.start(create.setup, create.seats)))
        return cls(document, settings, limits, scenario, swapped, units)

    @property
    def sides(self) -> Sequence[str]:
        """The scenario's seats, which are also the names of their forces."""
        return self.scenario.command.seats

    @property
    def title(self) -> str:
        """The scenario's, which may be empty."""
        return self.scenario.command.title

    def with_rules(self, change: Callable[[AnyRuleSet], AnyRuleSet]) -> Self:
        """The same games by wrapped rules, such as a server's, which can be interrupted."""
        rules = change(self.scenario.rules)
        swapped = self.swapped and self.swapped._replace(rules=rules)
        return evolve(self, scenario=self.scenario._replace(rules=rules), swapped=swapped)

    def is_swapped(self, number: int) -> bool:
        """Games are numbered from 1, and the first is as the scenario is written."""
        return self.swapped is not None and number % 2 == 0

    def sides_by_seat(self, number: int) -> Mapping[str, str]:
        """Who sits where. In a game with no forces, only the order of the seats is swapped."""
        moved = self.is_swapped(number) and self.scenario.rules.forces
        return dict(zip(self.sides, self.sides[::-1] if moved else self.sides, strict=True))

    def play(self, number: int) -> SelfPlay:
        """The whole game, from which an export can be made."""
        settings = self.settings
        scenario = self.swapped if self.swapped and self.is_swapped(number) else self.scenario
        luck = Random(f"{settings.seed}/{number}")
        players = dict.fromkeys(self.sides, settings.bot)
        return play_out(scenario, players, luck, most=settings.most_commands)

    def outcome(self, number: int) -> Outcome:
        """Plays a game, and keeps only what a tally needs."""
        played, sides = self.play(number), self.sides_by_seat(number)
        if played.result is None:
            return Outcome(number, None, None, ())
        winner, scores = played.result.winner, played.result.scores
        result = Result(winner and sides[winner], {sides[s]: scores.get(s, 0) for s in sides})
        if winner and self.swapped and self.is_swapped(number):
            winner = self.sides[self.swapped.command.seats.index(winner)]
        return Outcome(number, result, winner, self._fates(played.state))

    def _fates(self, state: Any) -> list[tuple[Survival, int]]:
        ends = {(end.id, end.kind): end for end in _conditions(self.scenario.rules, state)}
        fates = []
        for unit in self.units:
            end = ends.get((unit.id, unit.kind)) or unit._replace(survival=Survival.LOST)
            fates.append((end.survival, end.health or 0))
        return fates


def _swapped(document: Json, scenario: Scenario, rulesets: RuleSets, limits: Limits) -> Scenario:
    rules, create = scenario
    if len(create.seats) != 2:
        raise reasons.SWAP_NEEDS_TWO()
    try:
        if rules.forces:
            return read_scenario(swap_forces(document, rulesets, limits), rulesets, limits)
        return read_scenario(document | {"seats": [*reversed(create.seats)]}, rulesets, limits)
    except Refusal as refusal:
        raise reasons.CANNOT_SWAP(cause=refusal.text) from None


def _conditions(rules: AnyRuleSet, state: Any) -> Iterable[Condition]:
    if rules.forces and rules.forces.conditions:
        return rules.forces.conditions(state)
    picture = rules.picture(state)
    # A card's kind is free to change during a game, so it cannot identify a piece.
    return (
        Condition(piece.id, None, piece.seat, Survival.LOST if card.lost else Survival.SURVIVED)
        for piece in (picture.pieces if picture else ())
        if (card := piece.card)
    )
