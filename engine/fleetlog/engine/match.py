"""A whole game in memory, for use as a library."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from fleetlog.engine.base import reasons
from fleetlog.engine.base.actor import Actor, Role
from fleetlog.engine.base.refusal import inside
from fleetlog.engine.base.values import Json, Limits
from fleetlog.engine.codec.codec import codec_for
from fleetlog.engine.model.entry import Entry, Request
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.decide import Step, create, decide
from fleetlog.engine.play.legal import legal_actions
from fleetlog.engine.play.scenario import Scenario, read_scenario
from fleetlog.engine.play.vault import Entropy, Vault
from fleetlog.engine.record.chain import GENESIS, Record, Signer, next_hash
from fleetlog.engine.record.export import export_chunks
from fleetlog.engine.record.timeline import Timeline
from fleetlog.engine.ruleset.actions import Action
from fleetlog.engine.ruleset.definition import RuleSets

__all__ = ["Match", "actor_named"]

GAME_ID_BYTES = 6


def actor_named(by: str, acting_for: str | None = None) -> Actor:
    """The actor that a script means by a seat's name, "judge" or "organiser"."""
    if by in (Role.JUDGE, Role.ORGANISER):
        return Actor(by, Role(by), acting_for)
    if acting_for not in (None, by):
        raise reasons.JUDGE_ACTS_FOR().at("as")
    return Actor(by, Role.SEAT, by)


class Match:
    """A game that is played in memory, with no server or store.

    The engine reads no clock and no random source, so pass `time.time` and `os.urandom`, or
    stand-ins to get the same bytes every time.
    """

    def __init__(
        self,
        scenario: Json | Scenario,
        rulesets: RuleSets,
        *,
        clock: Callable[[], float],
        entropy: Entropy,
        limits: Limits | None = None,
    ) -> None:
        if not isinstance(scenario, Scenario):
            scenario = read_scenario(scenario, rulesets, limits)
        rules, command = scenario
        self.codec = codec_for(rules, limits or Limits())
        self.records: list[Record] = []
        self.timeline = Timeline(rules, lambda start, stop: self.records[start:stop])
        self._clock = clock
        self._entropy = entropy
        self._vault = Vault(entropy)
        request = self._request(actor_named(Role.ORGANISER), command, ())
        game_id = entropy(GAME_ID_BYTES).hex()
        self.game: Game = self._keep(create(rules, game_id, request, self._vault)).game

    @property
    def state(self) -> Json:
        """The rule set's state, in JSON's types."""
        return self.codec.state_json(self.game)

    def play(self, by: str | Actor, command: object, dice: Sequence[int] = ()) -> Entry:
        """Plays a command as `by`, such as a seat's name or "judge", or raises its `Refusal`.

        The command is an attrs value or `{tag: {fields}}`. `dice` are the faces of any table dice.
        """
        actor = actor_named(by) if isinstance(by, str) else by
        # A value goes the way of all input too, since its class checks no bounds.
        data = command if isinstance(command, dict) else self.codec.tagged_json(command)
        request = self._request(actor, self.codec.read_command(data), dice)
        entry, self.game = self._keep(decide(self.game, request, self.timeline.at, self._vault))
        return entry

    def actions(self, by: str | Actor) -> Iterator[Action[Any]]:
        """What that seat or judge may do now."""
        actor = actor_named(by) if isinstance(by, str) else by
        return legal_actions(self.game, actor, self._now() if self.game.clock else 0)

    def export(self, signer: Signer | None = None) -> bytes:
        """The export file, signed by `signer` or else by a key made for the purpose."""
        signer, last = signer or Signer(self._entropy(32)), self.records[-1]
        receipt = signer.sign(self.game.terms.id, last.seq, last.hash)
        return b"".join(export_chunks(self.records, receipt))

    def _request(self, actor: Actor, command: object, dice: Sequence[int]) -> Request:
        with inside("dice"):
            faces = self.codec.read(list(dice), tuple[int, ...])
        return Request(actor, command, str(len(self.records)), self._now(), faces)

    def _now(self) -> int:
        return int(1000 * self._clock())

    def _keep(self, step: Step) -> Step:
        data = self.codec.encode(step.entry)
        previous = self.records[-1].hash if self.records else GENESIS
        self.records.append(Record(step.entry.seq, data, next_hash(previous, data)))
        return self.timeline.keep(step)
