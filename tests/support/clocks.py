"""Games with a clock, in which time passes only when a test says so."""

import random

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Match, tell

NOON = 1_800_000_000


class Timed(Match):
    def __init__(self, scenario, rulesets=RULESETS, **control):
        self.now = NOON
        scenario = scenario | {"clock": {"bank": 600, "increment": 0} | control}
        entropy = random.Random(0).randbytes
        super().__init__(scenario, rulesets, clock=lambda: self.now, entropy=entropy)

    def step(self, by, tag, after=0, **fields):
        """Plays a command so many seconds after the last, and gives its sentences."""
        self.now += after
        return [str(tell(self.game.rules, event)) for event in self.play(by, {tag: fields}).events]

    def left(self, after=0):
        """Each seat's seconds, so much later."""
        self.now += after
        return tuple(
            bank.left_at(1000 * self.now) / 1000 for bank in self.game.clock.banks.values()
        )

    def offered(self, by):
        return {self.codec.tag(action.command) for action in self.actions(by)}


def duel(**control):
    """Red and blue take turns."""
    return Timed(sample("space/duel").scenario, **control)


def real_table(**control):
    """Both seats are to act between activations."""
    return Timed(sample("squadrons/referee").scenario, **control)
