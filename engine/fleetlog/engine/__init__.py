"""The kernel, which all games share: entries, dice, undo, the hash chain and the audit.

`Match` plays a game in memory, `Export` and `audit` read one back, and the rest is what a rule
set is written with. The commands and events of every game are in `commands` and `events`.
"""

from fleetlog.engine import bot, commands, events
from fleetlog.engine.base.actor import Actor, Role
from fleetlog.engine.base.refusal import Code, Reason, Refusal, inside
from fleetlog.engine.base.tags import by_tag, tagged
from fleetlog.engine.base.text import Language, Text, verbatim
from fleetlog.engine.base.values import (
    NUMBER,
    AtLeast,
    AtMost,
    Count,
    Hundredths,
    Id,
    Limit,
    Limits,
    Positive,
    Remark,
)
from fleetlog.engine.match import Match
from fleetlog.engine.model.entry import Entry
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.scenario import check_unique, read_scenario
from fleetlog.engine.play.sentences import tell
from fleetlog.engine.record.audit import audit
from fleetlog.engine.record.chain import Receipt, Signer
from fleetlog.engine.record.export import Export
from fleetlog.engine.record.findings import Audit
from fleetlog.engine.ruleset.actions import (
    Action,
    Between,
    Choice,
    Correctable,
    FreeText,
    OneOf,
    Option,
    SomeOf,
    Spot,
    Within,
)
from fleetlog.engine.ruleset.definition import Chance, Draft, Result, Rule, RuleSet
from fleetlog.engine.ruleset.dice import Dice, DiceMode, DiceNeeded, Roll, Throw
from fleetlog.engine.ruleset.drawing import (
    Axes,
    Backdrop,
    Card,
    Fact,
    Figure,
    Footnote,
    Grid,
    Ink,
    Paint,
    Picture,
    Piece,
    Shape,
    Sketch,
    Span,
    Tone,
    Trace,
)
from fleetlog.engine.ruleset.forces import Feature, Forces, Terrain, UnitClass, repeated_ids
from fleetlog.engine.ruleset.tactics import Plan, Policy, Position, Tactics
from fleetlog.engine.self_play import Player, SelfPlay, play_out

__all__ = [
    "NUMBER",
    "Action",
    "Actor",
    "AtLeast",
    "AtMost",
    "Audit",
    "Axes",
    "Backdrop",
    "Between",
    "Card",
    "Chance",
    "Choice",
    "Code",
    "Correctable",
    "Count",
    "Dice",
    "DiceMode",
    "DiceNeeded",
    "Draft",
    "Entry",
    "Export",
    "Fact",
    "Feature",
    "Figure",
    "Footnote",
    "Forces",
    "FreeText",
    "Game",
    "Grid",
    "Hundredths",
    "Id",
    "Ink",
    "Language",
    "Limit",
    "Limits",
    "Match",
    "OneOf",
    "Option",
    "Paint",
    "Picture",
    "Piece",
    "Plan",
    "Player",
    "Policy",
    "Position",
    "Positive",
    "Reason",
    "Receipt",
    "Refusal",
    "Remark",
    "Result",
    "Role",
    "Roll",
    "Rule",
    "RuleSet",
    "SelfPlay",
    "Shape",
    "Signer",
    "Sketch",
    "SomeOf",
    "Span",
    "Spot",
    "Tactics",
    "Terrain",
    "Text",
    "Throw",
    "Tone",
    "Trace",
    "UnitClass",
    "Within",
    "audit",
    "bot",
    "by_tag",
    "check_unique",
    "commands",
    "events",
    "inside",
    "play_out",
    "read_scenario",
    "repeated_ids",
    "tagged",
    "tell",
    "verbatim",
]
