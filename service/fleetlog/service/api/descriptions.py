"""DescriptionService: labels and forms for any rule set."""

from typing import Any

import attrs
from google.protobuf.json_format import ParseDict

from fleetlog.engine import Game, Language, Refusal, Tone, inside
from fleetlog.engine.codec import to_json
from fleetlog.engine.description import Description, Field, Kind, correction_forms, describe
from fleetlog.engine.play import read_scenario
from fleetlog.engine.ruleset import find_rules
from fleetlog.service.api.calls import Call, Route, bind, given
from fleetlog.service.app import Application
from fleetlog.v1 import description_service_pb2 as pb

__all__ = ["as_message", "routes"]

_SEATS = ("red", "blue", "green", "yellow")


def routes(app: Application) -> list[Route]:
    """The service's RPCs."""
    descriptions = DescriptionApi(app)
    return bind(
        pb.DESCRIPTOR.services_by_name["DescriptionService"],
        DescribeRuleSet=descriptions.describe_ruleset,
        ListCorrectionForms=descriptions.list_correction_forms,
    )


@attrs.frozen
class DescriptionApi:
    """Each method is the RPC of the same name, which description_service.proto describes."""

    _app: Application

    async def describe_ruleset(
        self, request: pb.DescribeRuleSetRequest, call: Call
    ) -> pb.DescribeRuleSetResponse:
        return await self._app.node.in_thread(self._describe, request, call.language)

    async def list_correction_forms(
        self, request: pb.ListCorrectionFormsRequest, call: Call
    ) -> pb.ListCorrectionFormsResponse:
        cached = await self._app.readable(call.caller, request.game)
        return await self._app.node.in_thread(_forms_view, await cached.at(given(request, "seq")))

    def _describe(
        self, request: pb.DescribeRuleSetRequest, language: Language
    ) -> pb.DescribeRuleSetResponse:
        node = self._app.node
        with inside("version" if request.name in node.rulesets else "name"):
            rules = find_rules(node.rulesets, request.name, given(request, "version"))
        description = describe(rules, language, node.limits)
        reply = ParseDict(as_message(description), pb.DescribeRuleSetResponse())
        if rules is node.rulesets[request.name] and (scenario := self._by_default(description)):
            reply.default_scenario = scenario
        return reply

    def _by_default(self, description: Description) -> str | None:
        count = min(max(2, description.least_seats), description.most_seats)
        seats = [*_SEATS, *(f"seat-{n + 1}" for n in range(len(_SEATS), count))][:count]
        scenario = {"ruleset": description.name, "seats": seats}
        try:
            read_scenario(scenario, self._app.node.rulesets, self._app.node.limits)
        except Refusal as refusal:
            if refusal.field not in {opt.name for opt in description.options if opt.required}:
                return None
        return to_json(scenario) if seats else None


def as_message(description: Description | Field) -> dict[str, Any]:
    """In protobuf's JSON."""

    def written(_owner: object, _field: object, value: object) -> object:
        if isinstance(value, Tone):
            return None if value is Tone.PLAIN else f"TONE_{value.name}"
        return f"KIND_{value.name}" if isinstance(value, Kind) else value

    return attrs.asdict(
        description, filter=lambda _, value: value is not None, value_serializer=written
    )


def _forms_view(game: Game) -> pb.ListCorrectionFormsResponse:
    reply = pb.ListCorrectionFormsResponse()
    for form in correction_forms(game):
        reply.forms.add(subject=form.subject, fields=form.fields, values=form.values)
    return reply
