"""SimulationService."""

import math
import time
from collections.abc import AsyncIterator

import attrs

from fleetlog.engine import Code, Language, Player, Reason, Text
from fleetlog.engine.base import invalid, shortened
from fleetlog.engine.ruleset import Survival
from fleetlog.service.api.calls import Call, Route, bind, given
from fleetlog.service.api.games import scenario_from
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.bots import with_checks
from fleetlog.service.node import reasons
from fleetlog.service.node.limits import SIMULATION_SECONDS
from fleetlog.service.node.shares import checkpoint
from fleetlog.simulation import Matchup, Settings, Tally, words
from fleetlog.v1 import simulation_service_pb2 as pb

__all__ = ["routes"]

_USUAL_GAMES, _MOST_GAMES = 400, 10_000
"""400 narrow a share to 5 points either way, so they always lead to a verdict."""
_BATCH_SECONDS = 0.2

_GAME_COUNT = invalid(
    "Ask for 1 to {most} games.", "Партий может быть от 1 до {most}.", id="simulation.game_count"
)
_NO_SUCH_BOT = invalid(
    "There is no bot “{name}”. There are: {names}.",
    "Бота «{name}» нет. Есть: {names}.",
    id="simulation.no_such_bot",
)
_TOO_LONG = Reason(
    "The bots did not finish one game in the {most} s that this server allows. Try fewer units or"
    " turns, or run “fleetlog simulate” on your own computer.",
    "Боты не доиграли ни одной партии за {most} с, которые даёт этот сервер. Уменьшите число"
    " юнитов или ходов либо запустите «fleetlog simulate» на своём компьютере.",
    code=Code.LIMIT,
    id="simulation.too_long",
)
_CUT_SHORT = Text(
    "The server's time for this ran out after {played} of the {games} games.",
    "Время, которое даёт на это сервер, вышло: сыграно {played} из {games}.",
)


def routes(app: Application) -> list[Route]:
    """The service's RPCs."""

    async def simulate(
        request: pb.SimulateRequest, call: Call
    ) -> AsyncIterator[pb.SimulateResponse]:
        access.signed_in(call.caller)
        node = app.node
        run = await node.in_thread(_Run, app, request)
        while not run.is_over:
            yield pb.SimulateResponse(played=run.tally.games, games=run.games)
            await node.in_thread(run.play_some)
        simulation = await node.in_thread(run.results, call.language)
        yield pb.SimulateResponse(played=simulation.games, games=run.games, simulation=simulation)

    return bind(pb.DESCRIPTOR.services_by_name["SimulationService"], Simulate=simulate)


class _OutOfTime(BaseException):
    """Not an `Exception`, which a rule set might catch."""


class _Run:
    """One call's games. They are played in short jobs, so its owner's other calls get turns too."""

    def __init__(self, app: Application, request: pb.SimulateRequest) -> None:
        self.games = request.games if request.HasField("games") else _USUAL_GAMES
        if not 1 <= self.games <= _MOST_GAMES:
            raise _GAME_COUNT(most=_MOST_GAMES).at("games")
        node, settings = app.node, _settings(request)
        matchup = Matchup.read(scenario_from(app, request), settings, node.rulesets, node.limits)
        self.tally = Tally(matchup)
        self._app = app
        self._matchup = matchup.with_rules(lambda rules: with_checks(rules, self._check))
        self._seconds_left: float = node.limits[SIMULATION_SECONDS]
        self._deadline = math.inf

    @property
    def is_over(self) -> bool:
        return self.tally.games == self.games or self._seconds_left <= 0

    def play_some(self) -> None:
        """At least one game, unless the time runs out in it. Blocks."""
        began = time.thread_time()
        self._deadline = began + self._seconds_left
        try:
            while self.tally.games < self.games and time.thread_time() < began + _BATCH_SECONDS:
                self.tally.add(self._matchup.outcome(self.tally.games + 1))
            self._seconds_left = self._deadline - time.thread_time()
        except _OutOfTime:
            self._seconds_left = 0

    def results(self, language: Language) -> pb.Simulation:
        """Blocks."""
        if not self.tally.games:
            raise _TOO_LONG(most=self._app.node.limits[SIMULATION_SECONDS])
        self.tally.check_any_finished()
        view = _simulation_view(self.tally, language)
        if view.games < self.games:
            view.caveats.append(
                _CUT_SHORT.fill(played=view.games, games=self.games).render(language)
            )
        return view

    def _check(self) -> None:
        checkpoint()
        if self._app.watches.stopping:
            raise reasons.STOPPING()
        if time.thread_time() > self._deadline:
            raise _OutOfTime


def _settings(request: pb.SimulateRequest) -> Settings:
    names = [player.value for player in Player]
    if request.bot not in ("", *names):
        raise _NO_SUCH_BOT(name=shortened(request.bot), names=names).at("bot")
    settings = Settings(bot=Player(request.bot or Player.PLAYOUT), swap=request.swap)
    seed = given(request, "seed")
    return settings if seed is None else attrs.evolve(settings, seed=seed)


def _simulation_view(tally: Tally, language: Language) -> pb.Simulation:
    def result(row: words.Row) -> pb.Simulation.Result:
        label = row.label.render(language)
        return pb.Simulation.Result(
            label=label, side=row.side, games=row.games, **row.rate._asdict()
        )

    balance, favourite = tally.verdict()
    view = pb.Simulation(
        games=tally.games,
        wins=tally.wins,
        draws=tally.draws,
        unfinished=tally.unfinished,
        bot=tally.matchup.settings.bot,
        balance=pb.Simulation.Balance.Value(f"BALANCE_{balance.name}"),
        favourite=favourite,
        verdict=words.verdict(tally).render(language),
        caveats=[caveat.render(language) for caveat in words.caveats(tally)],
        results=map(result, words.results(tally)),
        results_by_seat=map(result, words.results_by_seat(tally)),
    )
    for side, spread in tally.spreads().items():
        view.scores.add(side=side, **spread._asdict())
    for unit in tally.units_by_side():
        name, kind, seat, *_ = unit.start
        ends = {survival.value: unit.ends[survival] for survival in Survival}
        view.units.add(
            id=name, kind=kind and kind.render(language), side=seat, health=unit.health, **ends
        )
    return view
