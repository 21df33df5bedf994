"""What the log cannot check for itself: that the games' rule set accepts templates and forces."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import attrs

from fleetlog.engine import Limits, Refusal, inside
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import typed_str
from fleetlog.engine.play import HEADER_KEYS, read_scenario
from fleetlog.engine.ruleset import RuleSets, find_rules
from fleetlog.tournament import commands as c
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import check_force, read_template, scenario_for
from fleetlog.tournament.ruleset import RULES
from fleetlog.tournament.scenario import Setup
from fleetlog.tournament.state import Tournament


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
        _check_forces(setup.template, enumerate(p.force for p in setup.players), rulesets, limits)


def check_playable(state: Tournament, command: object, rulesets: RuleSets, limits: Limits) -> None:
    """The same for a command that the tournament's own rules have accepted."""
    match command:
        case c.AddPlayers(players):
            forces = enumerate(entrant.force for entrant in players)
            with inside("add_players", "players"):
                _check_forces(state.template, forces, rulesets, limits)
        case c.SetForce(force=force):
            with inside("set_force"):
                _check_forces(state.template, [("force", force)], rulesets, limits)
        case c.SetTemplate(template):
            kept = ((name, player.force) for name, player in state.players.items())
            with inside("set_template"):
                _check_template(template, rulesets)
                _check_forces(template, kept, rulesets, limits)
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
        malformed.check_keys(scenario, (*HEADER_KEYS, *attrs.fields_dict(rules.setup)))


def _check_forces(
    template: str | None,
    forces: Iterable[tuple[str | int, str | None]],
    rulesets: RuleSets,
    limits: Limits,
) -> None:
    sound: set[str] = set()
    for place, force in forces:
        if template is not None and force is not None and force not in sound:
            with inside(place):
                check_force(template, force, rulesets, limits)
            sound.add(force)


def _check_tables(
    state: Tournament, pairing: c.PairRound, rulesets: RuleSets, limits: Limits
) -> None:
    sound: set[tuple[str | None, ...]] = set()
    for pair in pairing.tables:
        if (forces := tuple(state.players[player].force for player in pair)) not in sound:
            try:
                read_scenario(scenario_for(state, pair), rulesets, limits)
            except Refusal as refusal:
                place = refusal.field or "template"
                raise reasons.UNPLAYABLE(players=pair, place=place, cause=refusal.text) from None
            sound.add(forces)
