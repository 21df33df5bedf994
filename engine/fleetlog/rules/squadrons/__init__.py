"""The `squadrons` rule set: break tests for squadron wargames, and house rules for a whole game.

Most of these classes are its commands. Ids such as (B1) cite docs/rules-squadrons.md, which is the
rulebook to read beside the code in `chapters`.
"""

from fleetlog.engine import RuleSet, Tactics
from fleetlog.rules.squadrons import scenario, state, view
from fleetlog.rules.squadrons.advice import evaluation, legal, odds, plans, playout, tactics
from fleetlog.rules.squadrons.chapters import corrections, turns, victory
from fleetlog.rules.squadrons.commands import (
    COMMANDS,
    Activate,
    Attack,
    BreakTest,
    Command,
    Correct,
    EndActivation,
    EndTurn,
    Move,
    ReportDamage,
    ReportLoss,
    ReportObjective,
    ReportRally,
)
from fleetlog.rules.squadrons.decide import decide
from fleetlog.rules.squadrons.drawing import picture, sketch, traces
from fleetlog.rules.squadrons.events import EVENTS, Event
from fleetlog.rules.squadrons.evolve import evolve
from fleetlog.rules.squadrons.forces import FORCES
from fleetlog.rules.squadrons.rolls import chance_to_pass
from fleetlog.rules.squadrons.state import Cause, Status
from fleetlog.rules.squadrons.table import Point
from fleetlog.rules.squadrons.words import glossary, guide, labels, rulebook, sentences

__all__ = [
    "RULES",
    "Activate",
    "Attack",
    "BreakTest",
    "Cause",
    "Correct",
    "EndActivation",
    "EndTurn",
    "Move",
    "Point",
    "ReportDamage",
    "ReportLoss",
    "ReportObjective",
    "ReportRally",
    "Status",
    "chance_to_pass",
]

RULES: RuleSet[scenario.Setup, state.State, Command, Event] = RuleSet(
    name="squadrons",
    version=1,
    title=rulebook.TITLE,
    rulebook=rulebook.RULEBOOK,
    purposes=sentences.PURPOSES,
    glossary=glossary.GLOSSARY | labels.LABELS | guide.HELP,
    emphasis=guide.EMPHASIS,
    limits=(scenario.UNITS, scenario.DICE_POOL, scenario.FITTINGS),
    forces=FORCES,
    samples="fleetlog.rules.squadrons.samples",
    setup=scenario.Setup,
    state=state.State,
    commands=COMMANDS,
    events=EVENTS,
    check=scenario.check,
    start=state.start,
    decide=decide,
    evolve=evolve,
    to_act=turns.to_act,
    actions=legal.actions,
    scores=victory.scores,
    result=victory.result,
    tell=sentences.tell,
    turn=lambda state: state.turn,
    last_turn=lambda state: None if state.refereed else state.options.turns,
    correctable=corrections.correctable,
    view=view.view,
    final_view=view.final_view,
    odds=odds.odds,
    appraise=tactics.appraise,
    tactics=Tactics(
        playout=playout.attack,
        plans=plans.plans,
        evaluate=evaluation.evaluate,
        horizon=lambda state: 4,
    ),
    sketch=sketch.sketch,
    picture=picture.picture,
    traces=traces.traces,
)
"""The `squadrons` rule set itself."""
