"""What the log cannot check for itself: that the games' rule set accepts templates and forces."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache

import attrs

from fleetlog.engine import Limits, Refusal, inside
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import typed_str
from fleetlog.engine.play import HEADER_KEYS, read_scenario
from fleetlog.engine.ruleset import RuleSets, find_rules
from fleetlog.tournament import commands as c
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_template
from fleetlog.tournament.chapters.joining import (
    check_deployments,
    check_force,
    fits_any_other,
    meeting_scenario,
    scenario_for,
)
from fleetlog.tournament.ruleset import RULES
from fleetlog.tournament.scenario import Entrant, Setup
from fleetlog.tournament.state import Tournament

_MOST_TRIALS = 1_000
"""Of one force against another, for one command. Past that, a clash is refused at the pairing."""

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
    _check_template(setup.template, rulesets)
    with inside("players"):
        _check_forces(setup.template, _brought(setup.players), {}, rulesets, limits)


def check_playable(state: Tournament, command: object, rulesets: RuleSets, limits: Limits) -> None:
    """The same for a command that the tournament's own rules have accepted."""
    kept = {name: player.force for name, player in state.players.items()}
    match command:
        case c.AddPlayers(players):
            with inside("add_players", "players"):
                _check_forces(state.template, _brought(players), kept, rulesets, limits)
        case c.SetForce(player, force):
            others = kept | {player: None}
            with inside("set_force"):
                _check_forces(state.template, [("force", player, force)], others, rulesets, limits)
        case c.SetTemplate(template):
            forces = [(name, name, force) for name, force in kept.items()]
            with inside("set_template"):
                _check_template(template, rulesets)
                _check_forces(template, forces, {}, rulesets, limits, are_new=False)
        case c.PairRound() if state.template is not None:
            _check_tables(state, command, rulesets, limits)


def _check_template(template: str | None, rulesets: RuleSets) -> None:
    """A template may lack what forces will bring, so only its keys can be checked alone."""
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


def _brought(entrants: Sequence[Entrant]) -> list[_Brought]:
    return [(place, entrant.id, entrant.force) for place, entrant in enumerate(entrants)]


def _check_forces(
    template: str | None,
    forces: Sequence[_Brought],
    entered: Mapping[str, str | None],
    rulesets: RuleSets,
    limits: Limits,
    *,
    are_new: bool = True,
) -> None:
    """Each force must play in either seat, and against every other that has been accepted.

    A deployment that a new template has spoilt is no fault: the force is deployed automatically.
    """
    if template is None:
        return
    owners = {force: player for player, force in entered.items() if force is not None}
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
    state: Tournament, pairing: c.PairRound, rulesets: RuleSets, limits: Limits
) -> None:
    sound: set[tuple[str | None, ...]] = set()
    for pair in pairing.tables:
        if (forces := tuple(state.players[player].force for player in pair)) not in sound:
            try:
                read_scenario(scenario_for(state, pair, rulesets), rulesets, limits)
            except Refusal as refusal:
                place = refusal.field or "template"
                raise reasons.UNPLAYABLE(players=pair, place=place, cause=refusal.text) from None
            sound.add(forces)
