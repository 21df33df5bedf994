import re
from pathlib import Path
from string import Formatter

import pytest

from fleetlog.engine import Code, Language, Reason, tell
from fleetlog.rules.squadrons import RULES, Point, reasons
from fleetlog.rules.squadrons.table import Table
from tests.rules.squadrons.tables import played

REASONS = {name: value for name, value in vars(reasons).items() if isinstance(value, Reason)}
PAGE = Path(__file__).parents[3] / "docs" / "rules-squadrons.md"


def slots(template):
    return {name.split(".")[0] for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("name", REASONS)
def test_a_refusal_says_the_same_things_in_both_languages_and_cites_its_rule(name):
    reason = REASONS[name]
    assert slots(reason.en) == slots(reason.ru)
    values = dict.fromkeys(slots(reason.en), 1) | {"at": Point(1, 2), "table": Table(3, 4)}
    assert re.search("[а-я]", reason(**values).message(Language.RU))
    assert not re.search("[а-я]", reason(**values).message(Language.EN))
    assert reason.rule in RULES.rulebook or (reason.rule, reason.code) == (None, Code.INVALID)


def test_a_break_test_is_told_with_its_working():
    table = played(flag=[12, 2.5])
    table.lose("a1", "a3")
    taken, _ = table.break_test("red", [1, 2, 3, 6], squadron="a")
    assert tell(RULES, taken).render() == (
        "Squadron a takes a break test. Models lost: 2 of 3. The Commodore is 7.5″ away. "
        "It needs 2 successes (1, +1 for half or more lost [B7]) "
        "on 4 dice (3, +1 for the Commodore within 8″ [B10]), "
        "and rolls 1 2 3 6: 1 success. The test is failed."
    )


def test_the_manual_has_the_rulebooks_ids_and_marks():
    rows = re.findall(r"^\| ([BH]\d+) \|(.*)$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    marks = {rule: "".join(m for m in "SRH" if f"[{m}]" in words) for rule, words in rows}
    assert marks == {name: rule.marks for name, rule in RULES.rulebook.items()}
