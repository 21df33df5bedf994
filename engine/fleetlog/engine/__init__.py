"""The kernel: entries, dice, undo, the hash chain and the audit. It knows no game.

`Match` plays a game in memory, `Export` and `audit` read one back, and the rest is what a rule
set is written with. The commands and events of every game are in `commands` and `events`.
"""

from fleetlog.engine import bot, commands, events
from fleetlog.engine.actions import (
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
from fleetlog.engine.actor import Actor, Role
from fleetlog.engine.audit import audit
from fleetlog.engine.board import (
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
from fleetlog.engine.dice import Dice, DiceMode, DiceNeeded, Roll, Throw
from fleetlog.engine.entry import Entry
from fleetlog.engine.export import Export
from fleetlog.engine.findings import Audit
from fleetlog.engine.game import Game
from fleetlog.engine.match import Match
from fleetlog.engine.proof import Receipt, Signer
from fleetlog.engine.refusal import Code, Reason, Refusal, inside
from fleetlog.engine.ruleset import Chance, Draft, Result, Rule, RuleSet
from fleetlog.engine.scenario import check_unique
from fleetlog.engine.sentences import tell
from fleetlog.engine.tags import by_tag, tagged
from fleetlog.engine.text import Language, Text, verbatim
from fleetlog.engine.values import (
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

__all__ = [
    "NUMBER",
    "Action",
    "Actor",
    "AtLeast",
    "AtMost",
    "Audit",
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
    "Figure",
    "Footnote",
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
    "Shape",
    "Signer",
    "Sketch",
    "SomeOf",
    "Span",
    "Spot",
    "Text",
    "Throw",
    "Tone",
    "Trace",
    "Within",
    "audit",
    "bot",
    "by_tag",
    "check_unique",
    "commands",
    "events",
    "inside",
    "tagged",
    "tell",
    "verbatim",
]
