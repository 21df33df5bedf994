"""Games outlive the rules and formats that they began under."""

import pytest

from fleetlog.engine import DiceNeeded, Export, audit, reasons
from fleetlog.engine.commands import Salt
from tests.engine.helpers import Host, entries_of, is_from, scores, secret_of, signed_again
from tests.support.toy import FIRST_RULES, RULESETS, Run, race


def test_a_game_on_an_old_version_audits_by_that_version():
    old = race(rules=FIRST_RULES, dice="table")
    old.play("red", Run(), [6])
    assert scores(old) == (6, 0)
    with pytest.raises(DiceNeeded):
        race(dice="table").play("red", Run(), [6])
    assert audit(old.export(), RULESETS).game == old.game


def test_a_game_on_an_old_version_plays_on_by_it_after_an_upgrade():
    old = race(rules=FIRST_RULES, goal=1000)
    old.play("red", Salt("s"))
    host = Host(old, secrets=[secret_of(0)])
    host.game = Export(old.export(), RULESETS).at()
    (roll,) = host.play("red", Run(50)).rolls
    assert 6 in roll.faces
    assert audit(host.export(), RULESETS).ok


def test_a_game_on_a_newer_version_asks_for_an_upgrade():
    flaw = audit(race().export(), {"toy": FIRST_RULES}).flaw
    assert "toy version 2, which is not installed" in str(flaw)


@pytest.mark.parametrize(
    "raise_version",
    [
        lambda entry: entry.update(format=2),
        lambda entry: entry["command"]["create"].update(kernel=2),
    ],
)
def test_a_newer_format_or_kernel_asks_for_an_upgrade(raise_version):
    (entry,) = entries_of(race())
    raise_version(entry)
    flaw = audit(signed_again([entry], entry["game"]), RULESETS).flaw
    assert is_from(flaw, reasons.NO_SUCH_VERSION)
