"""`fleetlog run`, for a tournament's script."""

import os
import secrets
import time
from functools import partial

import attrs

from fleetlog.catalog import RULESETS
from fleetlog.cli.output.story import tell_entry
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.start.run.steps import at_step, play_steps
from fleetlog.engine import Actor, Entry, Limits, Match, Refusal, Role, inside
from fleetlog.engine.play import no_past, rehearse
from fleetlog.files import Script
from fleetlog.files.scripts import ScriptStep, read_step
from fleetlog.files.tournaments import ForceReader
from fleetlog.tournament import (
    RECONCILER,
    RULES,
    Names,
    Tournament,
    check_playable,
    citing,
    tell,
    with_names,
)
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.commands import Unsealed
from fleetlog.tournament.drafting.drafts import draft, draft_scenario
from fleetlog.tournament.drafting.sealing import opened, seal_command, seal_forces, unsealings

__all__ = ["play_tournament", "with_force_files_read"]


def with_force_files_read(script: Script, reader: ForceReader) -> Script:
    """The script with the force files and army lists that it names, read in."""
    with at_step(0):
        scenario = reader.fields(script.scenario)
    steps = []
    for number, step in enumerate(script.steps, 1):
        with at_step(number):
            steps.append(reader.command(step) if type(step) is dict else step)
    return Script(scenario, steps)


def play_tournament(out: Terminal, script: Script, limits: Limits) -> tuple[Match, Names]:
    """Plays it in process, with the checks that a server makes. It creates no games."""
    with at_step(0):
        scenario, names = draft_scenario(script.scenario, RULESETS, limits)
        sealed: dict[str, Unsealed] = {}
        if scenario.get("sealed"):
            scenario, sealed = seal_forces(scenario, _salt)
        match = Match(scenario, RULESETS, clock=time.time, entropy=os.urandom, limits=limits)

    def play(data: object) -> Entry:
        nonlocal names
        with citing():
            try:
                entry, names = _play(match, read_step(data, match.codec), names, sealed, limits)
            except Refusal as refusal:
                raise with_names(refusal, names) from None
        return entry

    def tell_with_names(entry: Entry) -> None:
        tell_entry(out, attrs.evolve(RULES, tell=partial(tell, names=names.players)), entry)

    play_steps(out, script.steps, play, tell_with_names)
    return match, names


def _play(
    match: Match, step: ScriptStep, names: Names, sealed: dict[str, Unsealed], limits: Limits
) -> tuple[Entry, Names]:
    state = match.game.state
    actor = _actor(state, step)
    command, names = draft(state, step.command, names, int(1000 * time.time()), limits)
    value = match.codec.read_command(command)
    rehearse(match.game, actor, value, no_past)
    check_playable(opened(state, sealed), value, RULESETS, limits)
    command, new = seal_command(state, command, _salt)
    sealed |= new
    entry = match.play(actor, command, step.dice)
    for unsealing in unsealings(match.game.state, sealed):
        match.play(Actor(RECONCILER, Role.ORGANISER), unsealing)
    return entry, names


def _salt(player: str) -> str:
    return secrets.token_hex(32)


def _actor(state: Tournament, step: ScriptStep) -> Actor:
    if step.by not in (Role.ORGANISER, Role.JUDGE):
        with inside("by"):
            find_player(state, step.by)
        return Actor(step.by, Role.PLAYER, step.by)
    if step.acting_for is not None:
        with inside("as"):
            find_player(state, step.acting_for)
    return Actor(step.by, Role(step.by), step.acting_for)
