"""Any document is answered or clearly refused, and a force with no problem always plays."""

import json
import random
from contextlib import suppress

import pytest

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Language, Refusal
from fleetlog.engine.forces import split_scenario
from fleetlog.service.api.forces.building import ForceApi
from fleetlog.service.node import Node
from fleetlog.v1 import force_service_pb2 as pb
from tests.forces.fleets import LIMITS, check, joined
from tests.support.fuzzing import altered

SAMPLES = ["space/invasion", "space/carrier-battle", "squadrons/skirmish", "squadrons/referee"]
ROUNDS = 50


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_force_that_passes_its_check_joins_a_copy_of_itself(name):
    scenario, luck, passed = sample(name).scenario, random.Random(name), 0
    split = split_scenario(scenario, RULESETS, LIMITS)
    flat = {key: scenario[key] for key in ("units", "squadrons") if key in scenario}
    for _ in range(ROUNDS):
        force = altered(luck.choice([*split.forces.values(), flat]), luck)
        try:
            result = check(force, split.table)
        except Refusal:
            continue
        assert all(each.message(Language.RU) for each in [*result.problems, *result.warnings])
        if not result.problems:
            passed += bool(joined(split.table, force, force))
    assert passed


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_documents_fail_with_nothing_but_a_refusal(name):
    api, luck, answers = ForceApi(Node(None, RULESETS, LIMITS)), random.Random(name), 0
    scenario = sample(name).scenario
    split = split_scenario(scenario, RULESETS, LIMITS)
    sound = {
        "table": split.table,
        "force": split.forces["red"],
        "deployment": split.deployments.get("red", {}),
    }
    for _ in range(ROUNDS):
        key = luck.choice(list(sound))
        texts = {k: json.dumps(altered(v, luck) if k == key else v) for k, v in sound.items()}
        table = luck.choice([texts["table"], json.dumps(altered(scenario, luck))])
        for call, request in [
            (api.deploy_force, pb.DeployForceRequest(seat="red", **texts)),
            (api.preview_table, pb.PreviewTableRequest(table=table)),
            (api.preview_table, pb.PreviewTableRequest(table=table, add="planet")),
            (api.write_force, pb.WriteForceRequest(force=texts["force"])),
            (api.split_scenario, pb.SplitScenarioRequest(scenario=table)),
        ]:
            with suppress(Refusal):
                answers += bool(call(request, Language.RU))
    assert answers > ROUNDS
