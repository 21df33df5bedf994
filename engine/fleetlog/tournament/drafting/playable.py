"""What the log cannot check for itself: that the games' rule set accepts templates and forces."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, reduce

import attrs

from fleetlog.engine import Actor, Limits, Refusal, Role, inside
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import codec_for, typed_str
from fleetlog.engine.forces import OVER_POINTS, as_force
from fleetlog.engine.forces import check_force as appraise_force
from fleetlog.engine.play import HEADER_KEYS, read_header, read_scenario
from fleetlog.engine.ruleset import RuleSets, find_rules
from fleetlog.tournament import commands as c
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_force, read_template
from fleetlog.tournament.chapters.joining import (
    check_deployments,
    check_force,
    fits_any_other,
    made_from,
    meeting_scenario,
    scenario_for,
)
from fleetlog.tournament.chapters.seals import is_seal
from fleetlog.tournament.decide import events_of
from fleetlog.tournament.evolve import evolve
from fleetlog.tournament.ruleset import RULES
from fleetlog.tournament.scenario import Entrant, Setup
from fleetlog.tournament.state import Tournament, start

_MOST_TRIALS = 1_000
"""Of one force against another, for one command. Past that, a clash is refused at the pairing."""

_ORGANISER = Actor("organiser", Role.ORGANISER)
_SEATING = (c.PairRound, c.Swap, c.AddTable, c.ReplaceForce, c.ChooseList)
"""The commands that may make a table."""

_Brought = tuple[str | int, str, str | None]
"""A force's place in the input, its player, and the force."""


@contextmanager
def citing() -> Iterator[None]:
    """Gives a refusal that comes from outside `decide` its rule's marks, as the kernel would."""
    try:
        yield
    except Refusal as refusal:
        refusal.marks = refusal.marks or RULES.marks(refusal.rule)
        raise


def check_setup_playable(setup: Setup, rulesets: RuleSets, limits: Limits) -> None:
    """Refuses a scenario whose template or forces would make no game."""
    state = start(setup)
    _check_template(setup.template, rulesets)
    for place, scenario in enumerate(setup.scenarios or ()):
        with inside("scenarios", place):
            _check_template(scenario.template, rulesets)
    with inside("players"):
        _check_brought(state, _brought(setup.players), {}, rulesets, limits)


def check_playable(state: Tournament, command: object, rulesets: RuleSets, limits: Limits) -> None:
    """The same for a command that the tournament's own rules have accepted.

    It passes over any force that is only a seal in `state`, so no refusal tells of one.
    """
    lists = [(name, force) for name, each in state.players.items() for force in each.lists.values()]
    kept = {force: name for name, force in lists if not is_seal(force)}
    entered: list[_Brought] = [(name, name, force) for force, name in kept.items()]
    match command:
        case c.AddPlayers(players):
            with inside("add_players", "players"):
                _check_brought(state, _brought(players), kept, rulesets, limits)
        case c.SetForce(player, force) | c.ReplaceForce(player, force):
            others = {force: name for name, force in lists if force in kept and name != player}
            with inside("set_force" if isinstance(command, c.SetForce) else "replace_force"):
                _check_brought(state, [("force", player, force)], others, rulesets, limits)
        case c.SetTemplate(template) | c.SetScenario(template=template):
            with inside("set_template" if isinstance(command, c.SetTemplate) else "set_scenario"):
                _check_template(template, rulesets)
                _check_forces(template, entered, {}, rulesets, limits, are_new=False)
        case c.SetForceTerms():
            with inside("set_force_terms"):
                _check_points(state.template, command.points_limit, entered, rulesets)
    if isinstance(command, _SEATING):
        _check_tables(state, command, rulesets, limits)


def _check_template(template: str | None, rulesets: RuleSets) -> None:
    """A template may lack what forces will bring, so only its keys and its clock are checked."""
    if template is None:
        return
    with inside("template"):
        scenario = read_template(template)
        with inside("ruleset"):
            rules = find_rules(rulesets, typed_str(scenario["ruleset"]))
        if 2 not in rules.seats:
            raise reasons.TWO_SEATS().at("ruleset")
        for_forces = ("points_limit",) if rules.forces else ()
        malformed.check_keys(scenario, (*HEADER_KEYS, *attrs.fields_dict(rules.setup), *for_forces))
        read_header({"ruleset": rules.name, "clock": scenario.get("clock")}, codec_for(rules))


def _brought(entrants: Sequence[Entrant]) -> list[_Brought]:
    return [(place, entrant.id, entrant.force) for place, entrant in enumerate(entrants)]


def _check_brought(
    state: Tournament,
    forces: Sequence[_Brought],
    entered: Mapping[str, str],
    rulesets: RuleSets,
    limits: Limits,
) -> None:
    """New forces must suit the template, that of each round to come, and the points limit."""
    _check_forces(state.template, forces, entered, rulesets, limits)
    for scenario in state.scenarios.values():
        if scenario.round > len(state.rounds):
            _check_forces(scenario.template, forces, entered, rulesets, limits, are_new=False)
    _check_points(state.template, state.points_limit, forces, rulesets)


def _check_points(
    template: str | None, limit: int | None, forces: Sequence[_Brought], rulesets: RuleSets
) -> None:
    ruleset, relaxed = template and read_template(template)["ruleset"], Limits(relaxed=True)
    for place, _, force in forces:
        if force is not None and limit is not None:
            written = {key: each for key, each in read_force(force).items() if key != "deployments"}
            with inside(place):
                document = as_force(written, rulesets, relaxed, ruleset)
                if (points := appraise_force(document, rulesets, relaxed).points) > limit:
                    raise OVER_POINTS(points=points, over=points - limit, limit=limit)


def _check_forces(
    template: str | None,
    forces: Sequence[_Brought],
    entered: Mapping[str, str],
    rulesets: RuleSets,
    limits: Limits,
    *,
    are_new: bool = True,
) -> None:
    """Each force must play in either seat, and against every other that has been accepted.

    `entered` has those, each with its player. A deployment that a new template has spoilt is no
    fault: the force is deployed automatically.
    """
    if template is None:
        return
    owners = dict(entered)
    trials = _MOST_TRIALS

    @cache
    def is_zoned(force: str) -> bool:
        return fits_any_other(template, force, rulesets, limits)

    for place, player, force in forces:
        if force is None or force in owners:
            continue
        with inside(place):
            check_force(template, force, rulesets, limits)
            if are_new:
                check_deployments(template, force, rulesets, limits)
            for other, owner in owners.items():
                if trials and not (is_zoned(force) and is_zoned(other)):
                    trials -= 1
                    _check_meeting(template, force, other, owner, rulesets, limits)
        owners[force] = player


def _check_meeting(
    template: str, force: str, other: str, owner: str, rulesets: RuleSets, limits: Limits
) -> None:
    for first, second in ((force, other), (other, force)):
        try:
            read_scenario(meeting_scenario(template, first, second, rulesets), rulesets, limits)
        except Refusal as refusal:
            place = refusal.field or "force"
            raise reasons.CLASH(player=owner, place=place, cause=refusal.text) from None


def _check_tables(
    state: Tournament, command: c.Command, rulesets: RuleSets, limits: Limits
) -> None:
    """Each table that the command seats must make a game."""
    if state.template is None:
        return
    after = reduce(evolve, events_of(state, _ORGANISER, command), state)
    known, sound = state.games, set()
    for place, table in after.games.items():
        if place in known or table.made_from in sound:
            continue
        for player, force in zip(table.players, made_from(after, table)[1:], strict=True):
            if force is not None and is_seal(force):
                raise reasons.SEAL_LOST(player=player)
        try:
            read_scenario(scenario_for(after, table, rulesets), rulesets, limits)
        except Refusal as refusal:
            field = refusal.field or "template"
            if not any(made_from(after, table)[1:]):
                raise reasons.NO_UNITS(place=field, cause=refusal.text) from None
            raise reasons.UNPLAYABLE(
                players=table.players, place=field, cause=refusal.text
            ) from None
        sound.add(table.made_from)
