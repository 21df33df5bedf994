"""ForceService: building forces, setting up tables and deploying. It keeps nothing."""

import math
from collections.abc import Awaitable, Callable
from typing import Any

import attrs
from google.protobuf.json_format import ParseDict

from fleetlog.catalog import sample
from fleetlog.engine import Language, Refusal, inside
from fleetlog.engine import forces as engine
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import to_json
from fleetlog.engine.description import Field, translate_sample
from fleetlog.engine.ruleset import find_rules
from fleetlog.files import parse_script
from fleetlog.files.forces import force_file_name, force_text, read_force_file
from fleetlog.service.api.calls import Call, Route, bind, given
from fleetlog.service.api.descriptions import as_message
from fleetlog.service.api.forces.documents import parsed
from fleetlog.service.api.pictures import picture_view
from fleetlog.service.node import Node
from fleetlog.v1 import description_service_pb2 as description_pb
from fleetlog.v1 import force_service_pb2 as pb

__all__ = ["routes"]

_FAR = 10**12
"""Past the edge of any picture."""


def routes(node: Node) -> list[Route]:
    """The service's RPCs, each of which runs on a thread."""
    api = ForceApi(node)

    def threaded(work: Callable[[Any, Language], Any]) -> Callable[[Any, Call], Awaitable[Any]]:
        return lambda request, call: node.in_thread(work, request, call.language)

    return bind(
        pb.DESCRIPTOR.services_by_name["ForceService"],
        DescribeForces=threaded(api.describe_forces),
        ReadForce=threaded(api.read_force),
        WriteForce=threaded(api.write_force),
        CheckForce=threaded(api.check_force),
        SplitScenario=threaded(api.split_scenario),
        PreviewTable=threaded(api.preview_table),
        DeployForce=threaded(api.deploy_force),
    )


@attrs.frozen
class ForceApi:
    """Each method is the RPC of the same name, which force_service.proto describes. All block."""

    _node: Node

    def describe_forces(
        self, request: pb.DescribeForcesRequest, language: Language
    ) -> pb.DescribeForcesResponse:
        with inside("ruleset"):
            rules = find_rules(self._node.rulesets, request.ruleset)
        forces, limits = engine.forces_of(rules), self._node.limits
        reply = pb.DescribeForcesResponse(
            fields=map(_field_view, engine.force_fields(rules, language, limits)),
            id_lists=forces.id_lists,
            references=forces.references,
            terrain_fields=map(_field_view, engine.terrain_fields(rules, language, limits)),
            size_options=forces.size_options,
        )
        for each in forces.classes:
            reply.classes.add(
                name=each.name,
                label=each.title.render(language),
                about=each.about.render(language),
                lists=each.lists,
                item=to_json(engine.class_item(each.item, language)),
            )
        for name, label in forces.terrain.kinds.items() if forces.terrain else ():
            reply.terrain_kinds.add(name=name, label=label.render(language))
        return reply

    def read_force(self, request: pb.ReadForceRequest, language: Language) -> pb.ReadForceResponse:
        rulesets, limits = self._node.rulesets, self._node.limits
        ruleset, name = given(request, "ruleset"), request.file_name
        read = read_force_file(request.file, rulesets, limits, ruleset=ruleset, file_name=name)
        return pb.ReadForceResponse(
            force=to_json(read.force),
            notes=[_problem_view(note, language) for note in read.notes],
            check=_check_view(engine.check_force(read.force, rulesets, limits), None, language),
        )

    def write_force(self, request: pb.WriteForceRequest, _: Language) -> pb.WriteForceResponse:
        node = self._node
        force = engine.as_force(parsed(node, request, "force"), node.rulesets, node.limits)
        return pb.WriteForceResponse(text=force_text(force), file_name=force_file_name(force))

    def check_force(
        self, request: pb.CheckForceRequest, language: Language
    ) -> pb.CheckForceResponse:
        node, table = self._node, self._table(request) if request.HasField("table") else None
        force, seat = parsed(node, request, "force"), given(request, "seat")
        check = engine.check_force(force, node.rulesets, node.limits, table, seat)
        return pb.CheckForceResponse(check=_check_view(check, table, language))

    def split_scenario(
        self, request: pb.SplitScenarioRequest, language: Language
    ) -> pb.SplitScenarioResponse:
        rulesets, limits = self._node.rulesets, self._node.limits
        if request.HasField("sample"):
            with inside("sample"):
                scenario = sample(request.sample, rulesets).scenario
            rules = rulesets[scenario["ruleset"]]
            scenario = translate_sample(rules, request.sample, scenario, language)
        elif request.HasField("scenario"):
            scenario = parse_script(request.scenario, limits).scenario
        else:
            raise malformed.MISSING().at("scenario")
        split = engine.split_scenario(scenario, rulesets, limits)
        reply = pb.SplitScenarioResponse(table=to_json(split.table))
        for seat, force in split.forces.items():
            places = to_json(split.deployments[seat]) if seat in split.deployments else ""
            reply.sides.add(seat=seat, force=to_json(force), deployment=places)
        return reply

    def preview_table(
        self, request: pb.PreviewTableRequest, language: Language
    ) -> pb.PreviewTableResponse:
        node = self._node
        table = engine.draft_table(parsed(node, request, "table"), node.rulesets, node.limits)
        match request.WhichOneof("change"):
            case "add":
                table = engine.add_terrain(table, request.add, language)
            case "move":
                table = engine.move_terrain(table, request.move.id, _point(request.move))
            case "remove":
                table = engine.remove_terrain(table, request.remove)
        picture, problem = table.preview()
        reply = pb.PreviewTableResponse(
            table=to_json(table.document()),
            picture=picture_view(picture, language) if picture else None,
            problem=_problem_view(problem, language) if problem else None,
        )
        if terrain := table.forces.terrain:
            for place, each in enumerate(terrain.features(table.setup)):
                field, (x, y) = f"{terrain.key}[{place}]", each.at
                reply.terrain.add(id=each.id, kind=each.kind, field=field, x=x, y=y)
        return reply

    def deploy_force(
        self, request: pb.DeployForceRequest, language: Language
    ) -> pb.DeployForceResponse:
        table, force = self._table(request), parsed(self._node, request, "force")
        places = parsed(self._node, request, "deployment", needed=False)
        deployed = engine.deploy_force(table, request.seat, force, places, mend=True)
        match request.WhichOneof("change"):
            case "move":
                deployed = engine.move_unit(deployed, request.move.id, _point(request.move))
            case "turn_left":
                deployed = engine.turn_unit(deployed, request.turn_left, left=True)
            case "turn_right":
                deployed = engine.turn_unit(deployed, request.turn_right, left=False)
        picture = deployed.picture()
        return pb.DeployForceResponse(
            deployment=to_json(deployed.document()),
            picture=picture_view(picture, language) if picture else None,
            movable=deployed.pieces(),
            turnable=table.forces.turned is not None,
        )

    def _table(self, request: pb.CheckForceRequest | pb.DeployForceRequest) -> engine.Table:
        table = parsed(self._node, request, "table")
        with inside("table"):
            return engine.read_table(table, self._node.rulesets, self._node.limits)


def _point(tap: pb.Tap) -> tuple[int, int]:
    x, y = (round(each) if math.fabs(each) < _FAR else _FAR for each in (tap.x, tap.y))
    return x, y


def _field_view(field: Field) -> description_pb.Field:
    return ParseDict(as_message(field), description_pb.Field())


def _problem_view(refusal: Refusal, language: Language) -> pb.Problem:
    return pb.Problem(
        id=refusal.id,
        field=refusal.field or "",
        message=refusal.text.render(language),
        rule=refusal.rule or "",
        marks=refusal.marks,
    )


def _check_view(
    check: engine.ForceCheck, table: engine.Table | None, language: Language
) -> pb.ForceCheck:
    return pb.ForceCheck(
        points=check.points,
        costs=check.costs,
        points_limit=table.points_limit if table else None,
        problems=[_problem_view(each, language) for each in check.problems],
        warnings=[_problem_view(each, language) for each in check.warnings],
    )
