"""`fleetlog run --server`."""

import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import StepRefusal
from fleetlog.cli.inputs.remote import message_json
from fleetlog.cli.output.story import TOURNAMENT, game_json, show_game, tell_remote_entry
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tournament_story import show_tournament
from fleetlog.cli.record.export import download
from fleetlog.cli.start.run.steps import at_step, play_steps
from fleetlog.client import Client, RemoteGame, Replica
from fleetlog.engine import Code, Limits, Reason, Role, Text
from fleetlog.engine.base import NO_SUCH_SEAT, SPARE_FACES, Json
from fleetlog.engine.codec import codec_for
from fleetlog.engine.play import read_scenario, tell_time
from fleetlog.engine.ruleset import AnyRuleSet, find_rules
from fleetlog.files import Script
from fleetlog.files.scripts import OTHER_RULESET, ScriptStep, read_step
from fleetlog.tournament import Names
from fleetlog.v1 import game_pb2

__all__ = ["run_there"]

_CREATED = Text("Game {game} is on the server.", "Игра {game} создана на сервере.")
_WAITING = Text("Waiting {time} for the next step.", "Ожидание перед следующим шагом: {time}.")
_TOKENS = Text("Tokens, shown this once", "Токены (показываются один раз)")
_NOT_THIS_TOKEN = Reason(
    "The step is by {by}, and the token is not theirs.",
    "Шаг делает {by}, а токен принадлежит другому участнику.",
    code=Code.FORBIDDEN,
    id="cli.not_this_token",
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
    seats: tuple[str, ...]
    with at_step(0):
        if game_id is None and script.scenario.get("ruleset") == TOURNAMENT:
            rules, seats = find_rules(RULESETS, TOURNAMENT), ()
        elif game_id is None:
            # The limits that count are the server's.
            rules, create = read_scenario(script.scenario, RULESETS, Limits(relaxed=True))
            seats = create.seats
        else:
            listed = client.game(game_id).read().game
            rules, seats = find_rules(RULESETS, listed.ruleset), tuple(listed.seats)
            if script.scenario.get("ruleset", rules.name) != rules.name:
                raise OTHER_RULESET(ruleset=rules.name).at("ruleset")
    if rules.name == TOURNAMENT:
        _run_tournament(out, client, script, game_id, export, limits)
        return
    steps = _checked(script, rules, seats, limits)

    tokens = None
    if game_id is None:
        with at_step(0):
            created = client.create_game(script.scenario)
        game_id, tokens = created.game.id, created.tokens
        if not out.as_json:
            out.say(_CREATED.fill(game=game_id))
            _show_tokens(out, tokens)
    game = client.game(game_id)
    issued: Json = {"tokens": message_json(tokens)} if tokens else {}
    with _leaving({"game": game_id} | issued), ExitStack() as borrowed:
        tokens_for = _StepTokens(
            client, game, {**tokens.seats, "judge": tokens.judge} if tokens else {}, borrowed
        )

        def play(step: ScriptStep) -> game_pb2.Entry:
            token, acting_for = tokens_for.part(step)
            if step.after:
                out.say(_WAITING.fill(time=tell_time(1000 * step.after)), err=True, dim=True)
                time.sleep(step.after)
            return client.game(game.id, token).play(step.command, step.dice, acting_for=acting_for)

        play_steps(out, steps, play, partial(tell_remote_entry, out))

    if export is not None:
        download(out, game, export)
    final = Replica(game).game
    if out.as_json:
        out.json(game_json(final) | issued)
    else:
        show_game(out, final)


@contextmanager
def _leaving(left: Json) -> Iterator[None]:
    """The steps before a refused one stand, so the user needs the game to go on with."""
    try:
        yield
    except StepRefusal as refused:
        refused.left = left
        raise


def _run_tournament(
    out: Terminal,
    client: Client,
    script: Script,
    tournament_id: str | None,
    export: Path | None,
    limits: Limits,
) -> None:
    """Steps are checked as they come, since what one means depends on the pairings before it."""
    with at_step(0):
        tournament = (
            client.tournament(tournament_id)
            if tournament_id
            else client.create_tournament(script.scenario)
        )
    with ExitStack() as borrowed:
        tokens_for = _StepTokens(client, tournament.log, {}, borrowed)
        codec = codec_for(RULESETS[TOURNAMENT], limits)

        def play(data: object) -> game_pb2.Entry:
            step = read_step(data, codec)
            if step.dice:
                raise SPARE_FACES(used=0, given=len(step.dice)).at("dice")
            token, acting_for = tokens_for.part(step)
            sender = client.tournament(tournament.id, token)
            return sender.submit(step.command, acting_for=acting_for)

        play_steps(out, script.steps, play, partial(tell_remote_entry, out))

    if export is not None:
        download(out, tournament.log, export)
    final = Replica(tournament.log).game
    if out.as_json:
        out.json(game_json(final))
    else:
        players = tournament.read(0).players
        names = Names({p.id: p.name for p in players}, {p.club_id: p.club for p in players})
        show_tournament(out, final, names)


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


class _StepTokens:
    """Finds a token for each step, so that the log shows the actors that the script names."""

    def __init__(
        self, client: Client, game: RemoteGame, tokens: Mapping[str, str], borrowed: ExitStack
    ) -> None:
        self._client = client
        self._game = game
        self._tokens = dict(tokens)
        self._borrowed = borrowed
        self._role = client.who_am_i().role
        now = game.read()
        self._seat = now.you.seat
        self._seated = Role.SEAT if now.game.seats else Role.PLAYER

    def part(self, step: ScriptStep) -> tuple[str | None, str | None]:
        """The token to send, or None for the client's own, and whom it acts for."""
        by = step.by
        by_organiser = by == Role.ORGANISER and self._seated is Role.PLAYER
        if self._role in (game_pb2.ROLE_ADMIN, game_pb2.ROLE_ORGANISER):
            if not by_organiser and by not in self._tokens:
                self._tokens[by] = self._borrow(by)
        elif self._role == game_pb2.ROLE_JUDGE and not by_organiser:
            return None, step.acting_for if by == Role.JUDGE else by
        elif by != self._seat:
            raise _NOT_THIS_TOKEN(by=by)
        return self._tokens.get(by), step.acting_for

    def _borrow(self, by: str) -> str:
        """A token for the length of the script."""
        role, seat = (Role.JUDGE, None) if by == Role.JUDGE else (self._seated, by)
        issued = self._client.issue_token(role, game=self._game.id, seat=seat, name="fleetlog run")
        self._borrowed.callback(self._client.revoke_token, issued.credential.id)
        return issued.token
