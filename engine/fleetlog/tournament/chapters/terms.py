"""A tournament's terms: its templates, its scoring, and what it asks of forces (T3, T15, T18)."""

from collections.abc import Iterator, Sequence

from fleetlog.engine import Limits, check_unique, inside
from fleetlog.engine.base import malformed
from fleetlog.tournament import commands as c
from fleetlog.tournament import events as e
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.entrants import check_entrants
from fleetlog.tournament.chapters.forces import read_template
from fleetlog.tournament.scenario import Grade, Setup, TieBreak
from fleetlog.tournament.state import Tournament, by_margin


def check_setup(setup: Setup, seats: Sequence[str], limits: Limits) -> None:
    """Refuses a bad scenario."""
    check_entrants(setup.players, set(), setup.most_players, sealed=bool(setup.sealed))
    _check_scoring(setup.scale or (), setup.tie_breaks)
    _ruleset_of(setup.template)
    with inside("scenarios"):
        check_unique(str(scenario.round) for scenario in setup.scenarios or ())
        for place, scenario in enumerate(setup.scenarios or ()):
            with inside(place):
                _check_round_template(scenario.template, setup.template)


def set_template(state: Tournament, command: c.SetTemplate) -> Iterator[e.Event]:
    """T3."""
    if state.rounds:
        raise reasons.LOCKED()
    _ruleset_of(command.template)
    for scenario in state.scenarios.values():
        _check_round_template(scenario.template, command.template)
    yield e.TemplateSet(command.template)


def set_scenario(state: Tournament, command: c.SetScenario) -> Iterator[e.Event]:
    """T18."""
    if command.round <= len(state.rounds):
        raise reasons.ROUNDS_PAIRED(rounds=command.round).at("round")
    is_set = command.name or command.template
    if is_set and state.planned_rounds is not None and command.round > state.planned_rounds:
        raise reasons.NO_MORE_ROUNDS(rounds=state.planned_rounds).at("round")
    _check_round_template(command.template, state.template)
    yield e.ScenarioSet(command.round, command.name.strip(), command.template)


def set_scoring(command: c.SetScoring) -> Iterator[e.Event]:
    """T15."""
    _check_scoring(command.scale, command.tie_breaks)
    scale, unplayed = by_margin(command.scale), command.unplayed_scores or ()
    yield e.ScoringSet(command.points, scale, unplayed, command.tie_breaks)


def set_force_terms(state: Tournament, command: c.SetForceTerms) -> Iterator[e.Event]:
    """T18 and T19."""
    if state.rounds:
        raise reasons.LOCKED()
    for name, player in state.players.items():
        if player.lists and command.sealed != state.sealed:
            raise reasons.SEALING_FIXED().at("sealed")
        if (last := max(player.lists, default=0)) > command.lists:
            raise reasons.LIST_HANDED_IN(player=name, list=last).at("lists")
    yield e.ForceTermsSet(command.lists, command.sealed, command.points_limit)


def _check_scoring(scale: Sequence[Grade], tie_breaks: Sequence[TieBreak]) -> None:
    with inside("tie_breaks"):
        check_unique(tie_breaks)
    with inside("scale"):
        check_unique(str(grade.margin) for grade in scale)
        if scale and all(grade.margin for grade in scale):
            raise reasons.SCALE_LACKS_ZERO()
        for place, grade in enumerate(scale):
            if grade.points[0] < grade.points[1]:
                raise reasons.GRADE_REVERSED().at("points").at(place)


def _check_round_template(template: str | None, usual: str | None) -> None:
    if template is None:
        return
    if usual is None:
        raise reasons.SCENARIOS_NEED_TEMPLATE().at("template")
    if _ruleset_of(template) != (ruleset := _ruleset_of(usual)):
        raise reasons.OTHER_RULESET(ruleset=malformed.shortened(str(ruleset))).at("template")


def _ruleset_of(template: str | None) -> object:
    """Refuses what is no template."""
    with inside("template"):
        return None if template is None else read_template(template)["ruleset"]
