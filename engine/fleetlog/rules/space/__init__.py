"""The `space` rule set: fleet combat on hexes, with ramming, hangars, boarding and invasion.

Most of these classes are its commands. Ids such as (9.3) and (H4) cite docs/rules-space.md.
"""

from fleetlog.engine import RuleSet, Tactics
from fleetlog.rules.space import decide, evolve, view
from fleetlog.rules.space.advice import evaluation, legal, odds, plans, playout, tactics
from fleetlog.rules.space.advice.odds import boarding_chance
from fleetlog.rules.space.chapters import deployment, rounds, victory
from fleetlog.rules.space.commands import (
    COMMANDS,
    Command,
    Correct,
    DecidePrize,
    Descend,
    Dock,
    EndTurn,
    Fire,
    LaunchCraft,
    LaunchShuttle,
    LoadTroops,
    Move,
    RecoverCraft,
    ReportHit,
)
from fleetlog.rules.space.drawing import picture, sketch, traces
from fleetlog.rules.space.events import EVENTS, Event
from fleetlog.rules.space.forces import FORCES
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import Fate, Purpose, Site, Step, WeaponKind
from fleetlog.rules.space.scenario import LIMITS, BoardingTies, Setup
from fleetlog.rules.space.state import State
from fleetlog.rules.space.words import glossary, guide, labels, sentences, terms
from fleetlog.rules.space.words.rulebook import RULEBOOK

__all__ = [
    "RULES",
    "BoardingTies",
    "Correct",
    "DecidePrize",
    "Descend",
    "Dock",
    "EndTurn",
    "Fate",
    "Fire",
    "Hex",
    "LaunchCraft",
    "LaunchShuttle",
    "LoadTroops",
    "Move",
    "Purpose",
    "RecoverCraft",
    "ReportHit",
    "Site",
    "Step",
    "WeaponKind",
    "boarding_chance",
]

RULES: RuleSet[Setup, State, Command, Event] = RuleSet(
    name="space",
    version=1,
    title=terms.TITLE,
    rulebook=RULEBOOK,
    purposes=terms.PURPOSES,
    glossary=glossary.GLOSSARY | labels.LABELS | guide.HELP,
    emphasis=guide.EMPHASIS,
    limits=LIMITS,
    forces=FORCES,
    samples="fleetlog.rules.space.samples",
    setup=Setup,
    state=State,
    commands=COMMANDS,
    events=EVENTS,
    check=deployment.check,
    start=deployment.start,
    decide=decide.decide,
    evolve=evolve.evolve,
    to_act=rounds.to_act,
    actions=legal.actions,
    scores=victory.scores,
    result=victory.result,
    tell=sentences.tell,
    turn=lambda state: state.round,
    last_turn=lambda state: state.options.rounds,
    correctable=legal.correctable,
    view=view.view,
    odds=odds.odds,
    appraise=tactics.appraise,
    tactics=Tactics(
        playout=playout.attack,
        plans=plans.plans,
        opponents=plans.opponents,
        evaluate=evaluation.evaluate,
        horizon=evaluation.horizon,
    ),
    sketch=sketch.sketch,
    picture=picture.picture,
    traces=traces.traces,
)
"""The `space` rule set itself."""
