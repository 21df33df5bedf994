"""GameService: making games and playing them."""

from functools import partial

import attrs

from fleetlog.catalog import sample, sound_samples
from fleetlog.catalog.installed import confined
from fleetlog.engine import Actor, Game, Language, Limits, inside
from fleetlog.engine.base import NO_SUCH_SEAT, Json, malformed
from fleetlog.engine.codec import to_json
from fleetlog.engine.description import ruleset_about, sample_words, translate_sample, turn_label
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.files import parse_script
from fleetlog.service.api import views
from fleetlog.service.api.actions import ActionPages
from fleetlog.service.api.calls import Call, Route, bind, given
from fleetlog.service.api.lists import ListApi
from fleetlog.service.api.logs import LogApi
from fleetlog.service.api.pictures import add_picture
from fleetlog.service.api.play import PlayApi
from fleetlog.service.api.rendering import Renderer
from fleetlog.service.api.summaries import Summariser
from fleetlog.service.api.typed import Reader
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.bots import Bots
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.creation import NewGame, create_game
from fleetlog.service.games.tags import checked_tags
from fleetlog.service.leagues.league import League
from fleetlog.service.node import now, reasons
from fleetlog.service.node.limits import INLINE_BYTES
from fleetlog.store import GameRow, Listing
from fleetlog.v1 import game_pb2
from fleetlog.v1 import game_service_pb2 as pb
from fleetlog.v1.simulation_service_pb2 import SimulateRequest

__all__ = ["routes", "scenario_from", "scenario_in"]


def routes(app: Application, bots: Bots) -> list[Route]:
    """The service's RPCs."""
    renderer = Renderer(app)
    games, logs = GameApi(app, renderer, ActionPages(app.node)), LogApi(app, renderer)
    lists = ListApi(app, Summariser(app.node, bots))
    return bind(
        pb.DESCRIPTOR.services_by_name["GameService"],
        ListRuleSets=games.list_rulesets,
        CreateGame=games.create_game,
        ListGames=lists.list_games,
        WatchGames=lists.watch_games,
        GetGame=games.get_game,
        SetPublic=games.set_public,
        Submit=games.submit,
        CancelCommand=games.cancel_command,
        Play=PlayApi(app, games.entry_for).play,
        ListActions=games.list_actions,
        Watch=logs.watch,
        ListEntries=logs.list_entries,
        ExportGame=logs.export_game,
    )


def scenario_from(app: Application, request: pb.CreateGameRequest | SimulateRequest) -> Json:
    """The scenario that a request holds or names. Blocks."""
    if request.HasField("sample"):
        with inside("sample"):
            return sample(request.sample, app.node.rulesets).scenario
    if not request.HasField("scenario"):
        raise malformed.MISSING().at("scenario")
    return scenario_in(request.scenario, app.node.limits)


def scenario_in(text: str, limits: Limits) -> Json:
    """The scenario in some JSON or TOML, which must have no steps."""
    script = parse_script(text, limits)
    if script.steps:
        raise reasons.STEPS_IN_SCENARIO().at("steps")
    return script.scenario


@attrs.frozen
class GameApi:
    """Each method is the RPC of the same name, which game_service.proto describes."""

    _app: Application
    _renderer: Renderer
    _actions: ActionPages

    async def list_rulesets(
        self, request: pb.ListRuleSetsRequest, call: Call
    ) -> pb.ListRuleSetsResponse:
        node, reply = self._app.node, pb.ListRuleSetsResponse()
        for rules in node.rulesets.values():
            with confined(rules.name, "the description"):
                view = await node.in_thread(_ruleset_view, rules, request, call.language)
                reply.rulesets.append(view)
        return reply

    async def create_game(self, request: pb.CreateGameRequest, call: Call) -> pb.CreateGameResponse:
        app, node = self._app, self._app.node
        maker = access.organiser(call.caller)
        new_game = NewGame(
            actor=Actor(maker.id, maker.role),
            command_id=request.command_id,
            scenario=await node.in_thread(scenario_from, app, request),
            owner=maker.id,
            public=request.public,
            issuer=call.issuer,
            tags=checked_tags(node, request.labels),
            seating=await node.in_thread(League(node, maker.id).seating, request.players),
        )
        made = await node.in_thread(create_game, node, new_game)
        return pb.CreateGameResponse(**await views.new_game_fields(app, made, call.issuer))

    async def get_game(self, request: pb.GetGameRequest, call: Call) -> pb.GetGameResponse:
        cached = await self._app.readable(call.caller, request.game)
        row, you = GameRow(cached.listing, cached.head), access.part_in(call.caller, cached.listing)
        node, seq = self._app.node, given(request, "seq")
        if seq is None and not (cached.is_large or request.picture):
            situation = views.situation_view(cached.game, request.json)
        else:
            game = cached.game
            async with node.turn():
                game = game if seq is None else await cached.at(seq)
                situation = await node.in_thread(_situation, game, request, call.language)
        if situation.HasField("clock"):
            situation.clock.now.FromMilliseconds(now())
        return pb.GetGameResponse(
            game=views.game_view(row),
            situation=situation,
            you=views.actor_view(you) if you else None,
        )

    async def set_public(self, request: pb.SetPublicRequest, call: Call) -> pb.SetPublicResponse:
        await self._app.set_public(call.caller, request.game, request.public)
        return pb.SetPublicResponse()

    async def submit(self, request: pb.SubmitRequest, call: Call) -> pb.SubmitResponse:
        return pb.SubmitResponse(entry=await self.entry_for(request, call))

    async def cancel_command(
        self, request: pb.CancelCommandRequest, call: Call
    ) -> pb.CancelCommandResponse:
        access.signed_in(call.caller)
        cached = await self._app.cache.get(request.game)
        actor = access.actor_in(call.caller, cached.listing)
        arrived = await self._app.cancel(cached, actor, request.command_id)
        return pb.CancelCommandResponse(seq=arrived.entry.seq if arrived else None)

    async def entry_for(self, request: pb.SubmitRequest, call: Call) -> game_pb2.Entry:
        """What `Submit` and `Play` both do with a command."""
        app = self._app
        access.signed_in(call.caller)
        cached = await app.cache.get(request.game)
        actor = _actor(call, cached.listing, given(request, "acting_for"))
        read = partial(Reader(cached.listing.ruleset, app.node.limits).plain, request.command)
        is_large = request.ByteSize() > INLINE_BYTES
        submission = Submission(
            actor=actor,
            id=request.command_id,
            command=await app.node.in_thread(read) if is_large else read(),
            faces=tuple(request.dice),
            expected_seq=given(request, "expected_seq"),
            is_large=is_large,
        )
        logged = await app.submit(cached, submission)
        return await self._renderer.entry(cached, logged, request.detail, call.language)

    async def list_actions(
        self, request: pb.ListActionsRequest, call: Call
    ) -> pb.ListActionsResponse:
        cached = await self._app.readable(call.caller, request.game)
        actor = _actor(call, cached.listing, given(request, "acting_for"))
        return await self._actions.page(cached, actor, request, call)


def _ruleset_view(
    rules: AnyRuleSet, request: pb.ListRuleSetsRequest, language: Language
) -> pb.RuleSet:
    view = pb.RuleSet(
        name=rules.name,
        version=rules.version,
        title=rules.title.render(language),
        turn_label=turn_label(rules, language),
        playable=rules.seats[-1] > 0,
        about=ruleset_about(rules, language),
    )
    for rule_id, rule in rules.rulebook.items():
        view.rules.add(id=rule_id, marks=rule.marks, summary=rule.summary.render(language))
    for name, script in sound_samples(rules).items():
        title, (label, about) = script.scenario.get("title"), sample_words(rules, name, language)
        scenario = script.scenario
        if request.translate_samples:
            scenario = translate_sample(rules, name, scenario, language)
        view.samples.add(
            name=name,
            title=title,
            scenario=to_json(scenario),
            label=label or title or name,
            about=about,
        )
    return view


def _actor(call: Call, game: Listing, acting_for: str | None) -> Actor:
    actor = access.actor_in(call.caller, game, acting_for)
    if not game.seats:
        raise reasons.NOT_A_GAME(ruleset=game.ruleset).at("game")
    if acting_for is not None and acting_for not in game.seats:
        seat = malformed.shortened(acting_for)
        raise NO_SUCH_SEAT(seat=seat, seats=game.seats).at("acting_for")
    return actor


def _situation(game: Game, request: pb.GetGameRequest, language: Language) -> game_pb2.Situation:
    situation = views.situation_view(game, request.json)
    if request.picture:
        add_picture(situation, game, language)
    return situation
