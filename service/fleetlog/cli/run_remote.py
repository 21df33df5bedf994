"""`fleetlog run --server`."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from fleetlog.catalog import RULESETS
from fleetlog.cli.export import download
from fleetlog.cli.remote import message_json
from fleetlog.cli.run import PLAYING, at_step
from fleetlog.cli.story import game_json, show_game, tell_remote_entry
from fleetlog.cli.terminal import Terminal
from fleetlog.client import Client, RemoteGame, Replica
from fleetlog.engine import Code, Limits, Reason, Role, Text
from fleetlog.engine.codec import codec_for
from fleetlog.engine.reasons import NO_SUCH_SEAT
from fleetlog.engine.ruleset import AnyRuleSet, find_rules
from fleetlog.engine.scenario import read_scenario
from fleetlog.files import Script
from fleetlog.files.scripts import OTHER_RULESET, ScriptStep, read_step
from fleetlog.v1 import game_pb2

__all__ = ["run_there"]

_TOKENS = Text("Tokens, shown this once", "Токены (показываются один раз)")
_NOT_THIS_TOKEN = Reason(
    "The step is by {by}, and the token is not theirs.",
    "Шаг делает {by}, а токен принадлежит другому участнику.",
    code=Code.FORBIDDEN,
)


def run_there(
    out: Terminal,
    client: Client,
    script: Script,
    game_id: str | None,
    export: Path | None,
    limits: Limits,
) -> None:
    """Plays a script on a server. A malformed step is refused before anything is sent."""
    with at_step(0):
        if game_id is None:
            # The limits that count are the server's.
            rules, create = read_scenario(script.scenario, RULESETS, Limits(relaxed=True))
            seats = create.seats
        else:
            listed = client.game(game_id).read().game
            rules, seats = find_rules(RULESETS, listed.ruleset), tuple(listed.seats)
            if script.scenario.get("ruleset", rules.name) != rules.name:
                raise OTHER_RULESET(ruleset=rules.name).at("ruleset")
    steps = _checked(script, rules, seats, limits)

    tokens = None
    if game_id is None:
        with at_step(0):
            created = client.create_game(script.scenario)
        game_id, tokens = created.game.id, created.tokens
        if not out.as_json:
            _show_tokens(out, tokens)
    game = client.game(game_id)
    with ExitStack() as borrowed, out.progress(PLAYING) as progress:
        cast = _Cast(
            client, game, {**tokens.seats, "judge": tokens.judge} if tokens else {}, borrowed
        )
        for number, step in enumerate(steps, 1):
            with at_step(number):
                entry = cast.play(step)
            if out.as_json:
                progress(number, len(steps))
            else:
                tell_remote_entry(out, entry)

    if export is not None:
        download(out, game, export)
    final = Replica(game).game
    if out.as_json:
        out.json(game_json(final) | ({"tokens": message_json(tokens)} if tokens else {}))
    else:
        show_game(out, final)


def _checked(
    script: Script, rules: AnyRuleSet, seats: tuple[str, ...], limits: Limits
) -> list[ScriptStep]:
    codec, steps = codec_for(rules, limits), []
    for number, data in enumerate(script.steps, 1):
        with at_step(number):
            steps.append(step := read_step(data, codec))
            codec.read_command(step.command)
            if step.by not in (*seats, Role.JUDGE):
                raise NO_SUCH_SEAT(seat=step.by, seats=seats).at("by")
    return steps


def _show_tokens(out: Terminal, tokens: game_pb2.GameTokens) -> None:
    rows = [*sorted(tokens.seats.items()), ("judge", tokens.judge), ("spectator", tokens.spectator)]
    out.table([_TOKENS, ""], rows)
    out.say()


class _Cast:
    """Finds a token for each step, so that the log shows the actors that the script names."""

    def __init__(
        self, client: Client, game: RemoteGame, tokens: Mapping[str, str], borrowed: ExitStack
    ) -> None:
        self._client = client
        self._game = game
        self._parts = {by: client.game(game.id, token) for by, token in tokens.items()}
        self._borrowed = borrowed
        self._role = client.who_am_i().role
        self._seat = game.read().you.seat

    def play(self, step: ScriptStep) -> game_pb2.Entry:
        part, acting_for = self._parts.get(step.by), step.acting_for
        if part is None:
            if self._role in (game_pb2.ROLE_ADMIN, game_pb2.ROLE_ORGANISER):
                part = self._parts[step.by] = self._borrow(step.by)
            elif self._role == game_pb2.ROLE_JUDGE:
                part, acting_for = self._game, acting_for if step.by == Role.JUDGE else step.by
            elif step.by == self._seat:
                part = self._game
            else:
                raise _NOT_THIS_TOKEN(by=step.by)
        return part.play(step.command, step.dice, acting_for=acting_for)

    def _borrow(self, by: str) -> RemoteGame:
        """A token for the length of the script."""
        role, seat = (Role.JUDGE, None) if by == Role.JUDGE else (Role.SEAT, by)
        issued = self._client.issue_token(role, game=self._game.id, seat=seat, name="fleetlog run")
        self._borrowed.callback(self._client.revoke_token, issued.credential.id)
        return self._client.game(self._game.id, issued.token)
