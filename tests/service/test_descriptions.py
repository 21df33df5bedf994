"""DescriptionService, and the words that come with rule sets, situations and choices."""

import json

import attrs
import pytest
from google.protobuf.json_format import MessageToDict

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Text
from tests.service.judge.tables import around, refusal_of
from tests.support import toy
from tests.support.servers import connect, serve


def test_an_option_comes_with_its_values_default_and_meaning_in_russian(server):
    with connect(server, token=None, language="ru") as anyone:
        space = anyone.describe_ruleset("space")
    assert (space.turn_label, space.HasField("default_scenario")) == ("Раунд", False)
    assert MessageToDict(space.options[0].parts[0]) == {
        "kind": "KIND_ONE_OF",
        "name": "rounding",
        "label": "Округление половин",
        "help": "Везде, где правило делит число пополам.",
        "default": "down",
        "values": [{"value": "down", "label": "вниз"}, {"value": "up", "label": "вверх"}],
    }


def test_a_game_is_described_by_the_version_that_it_began_with(tmp_path):
    with serve(tmp_path, rulesets={"toy": toy.FIRST_RULES}) as server, connect(server) as admin:
        scenario = json.loads(admin.describe_ruleset("toy").default_scenario)
        game = admin.create_game(scenario).game.id
    newer = attrs.evolve(toy.RULES, glossary={"command.walk": Text("Stroll")})
    with serve(tmp_path, rulesets={"toy": newer}) as server, connect(server) as admin:
        version = admin.game(game).read().situation.ruleset_version
        old = admin.describe_ruleset("toy", version=version)
        new = admin.describe_ruleset("toy")
    assert [(it.version, it.commands[0].label) for it in (old, new)] == [(1, "Walk"), (2, "Stroll")]


@pytest.mark.parametrize(
    ("fields", "place"), [({"name": "chess"}, "name"), ({"name": "space", "version": 9}, "version")]
)
def test_an_unknown_rule_set_or_version_is_refused_by_its_field(admin, fields, place):
    assert refusal_of(admin.describe_ruleset, **fields).field == place


def test_correction_forms_hold_the_values_after_an_entry_and_are_only_for_readers(server, admin):
    table = around(admin, admin.create_game(sample="squadrons/referee"))
    table.red.play({"report_loss": {"model": "red-battleship", "cause": "captured"}})

    def battleship(at=None):
        forms = map(MessageToDict, table.spectator.correction_forms(at))
        return next(form for form in forms if form["values"].get("model") == "red-battleship")

    values = {"model": "red-battleship", "status": "captured", "half_hull": False}
    assert battleship() == {"subject": "model", "fields": ["status", "half_hull"], "values": values}
    assert battleship(at=0)["values"]["status"] == "active"
    with connect(server, token=None) as anyone:
        assert refusal_of(anyone.game(table.id).correction_forms).code == "unauthenticated"


def test_a_target_has_a_hint_and_a_situation_its_last_turn(admin):
    table = around(admin, admin.create_game(sample="squadrons/gyros-and-tanks"))
    table.red.play({"activate": {"squadron": "gyros"}})
    option = next(iter(table.red.actions(name="attack"))).choices[0].one_of.options[0]
    assert dict(option.about) == {"distance": 14, "band": 2, "dice": 2, "counter_fire": False}
    assert option.hint == "14″ · 2 dice"
    assert table.red.read().situation.last_turn == 6


def test_a_renamed_copys_samples_are_its_own():
    copies = {"void": attrs.evolve(RULESETS["space"], name="void")}
    assert sample("void/duel", copies).scenario["ruleset"] == "void"


@pytest.mark.parametrize(
    ("asked", "seats"), [(False, ["red", "blue"]), (True, ["Красный", "Синий"])]
)
def test_samples_are_translated_only_on_request_and_each_rule_set_names_its_game(
    server, asked, seats
):
    with connect(server, language="ru") as client:
        rulesets = {each.name: each for each in client.rulesets(translate_samples=asked)}
    assert json.loads(rulesets["space"].samples[0].scenario)["seats"] == seats
    assert "«Космобои»" in rulesets["space"].about
    assert "первой редакции Dystopian Wars" in rulesets["squadrons"].about
