"""ForceService, called as a page with no token calls it."""

import codecs
import json

import pytest

from fleetlog.catalog import sample
from fleetlog.engine import Language, Refusal
from tests.forces.fleets import REAL_TABLE, SEA, SPACE, fighter, fleet, model, navy, ship
from tests.support.servers import connect

CRUISER = fleet(ship("hammer", kind="cruiser", segments=3), ship())


@pytest.fixture(scope="module")
def forces(site):
    with connect(site, None, language=Language.RU, patience=0) as client:
        yield client.forces()


def tap(name, q, r):
    """A hex is 208 wide in the picture, and a row 180 high."""
    return {"id": name, "x": 208 * q + 104 * r + 30, "y": 180 * r - 30}


def refused(call, *arguments, **options):
    with pytest.raises(Refusal) as refusal:
        call(*arguments, **options)
    return refusal.value.id


def test_the_description_has_a_form_and_classes_in_the_callers_language(forces):
    described = forces.describe("space")
    name, units = described.fields
    assert (name.label, units.parts[0].label) == ("Название", "Корабль")
    carrier = next(each for each in described.classes if each.name == "carrier")
    assert json.loads(carrier.item)["id"] == "Авианосец"
    assert [field.name for field in described.terrain_fields] == ["id", "atmosphere", "points"]
    assert forces.describe("squadrons").references == {"commodore": "squadrons.models"}
    assert refused(forces.describe, "tournament") == "forces.not_supported"


def test_a_check_tells_each_problem_without_its_place_in_front(forces):
    result = forces.check(fleet(ship(hangars=[{"bombs": 13}])), SPACE | {"points_limit": 300})
    (problem,) = result.problems
    assert (result.points, result.points_limit, problem.field) == (50, 300, "units[0].hangars[0]")
    assert (problem.rule, problem.message[:8]) == ("8.1", "В ангаре")


@pytest.mark.parametrize(
    "force",
    [
        fleet(ship("«Молот»", hangars=[{"craft": [fighter('a"\\\n')]}, {}]), name="Мой / флот"),
        navy(model("a", move=2.5, weapons=[{"id": "gun", "dice": [4, 3]}]), commodore="a"),
        fleet({"id": "half built", "speed": "fast"}),
    ],
)
def test_a_downloaded_force_uploads_as_it_was(forces, force):
    file = forces.write(force)
    for data in (file.text.encode(), codecs.BOM_UTF16_LE + file.text.encode("utf-16-le")):
        assert json.loads(forces.read(data).force) == force
    assert "/" not in file.file_name


def test_a_force_with_no_name_takes_its_files(forces):
    read = forces.read(b'units = [{id = "a", kind = "frigate"}]', file_name="Raiders.toml")
    assert json.loads(read.force)["name"] == "Raiders"
    assert [problem.field for problem in read.check.problems] == ["units[0].armour"]


def test_a_sample_splits_in_the_callers_language(forces):
    split = forces.split(sample="space/invasion")
    for side in split.sides:
        assert not side.seat.isascii()
        assert json.loads(side.force)["name"] == f"Вторжение на Хейвен: {side.seat}"


def test_a_planet_is_removed_with_its_garrison(forces):
    table = forces.split(sample("space/invasion").scenario).table
    assert [each.id for each in forces.preview_table(table).terrain] == ["haven", "mine"]
    bare = forces.preview_table(table, remove="haven")
    assert not bare.HasField("problem")
    assert [troop["id"] for troop in json.loads(bare.table)["troops"]] == ["miners"]


def test_terrain_is_added_and_moved_by_taps(forces):
    table = forces.preview_table(SPACE, add="asteroid").table
    table = forces.preview_table(table, add="asteroid").table
    moved = forces.preview_table(table, move=tap("астероид-2", 2, -3))
    assert [(body["id"], body["entry"]) for body in json.loads(moved.table)["bodies"]] == [
        ("астероид", [[0, 0]]),
        ("астероид-2", [[2, -3]]),
    ]
    for place in [(0, 0), (9, 0)]:
        move = tap("астероид-2", *place)
        assert refused(forces.preview_table, table, move=move) == "space.no_room_for_body"
    assert refused(forces.preview_table, SEA, add="planet") == "forces.no_such_kind"


def test_a_planet_off_a_shrunken_map_is_still_drawn(forces):
    bodies = [{"id": "far", "kind": "planet", "entry": [[9, 0]]}]
    preview = forces.preview_table(SPACE | {"bodies": bodies})
    assert (preview.problem.id, preview.HasField("picture")) == ("space.entry_off_map", True)


def test_a_ship_is_moved_and_turned_within_its_zone(forces):
    def deploy(before, **change):
        return json.loads(forces.deploy(SPACE, "red", CRUISER, before, **change).deployment)

    start = {"hammer": {"at": [-4, 0], "facing": 0}, "scout": {"at": [-3, 2], "facing": 0}}
    assert deploy(start, move=tap("hammer", -2, -2)) == start | {
        "hammer": {"at": [-2, -2], "facing": 0}
    }
    # Its stern would be off the map, so it is the stern that goes there.
    assert deploy(start, move=tap("hammer", -6, 1))["hammer"]["at"] == [-4, 1]
    assert deploy(start, turn_left="hammer")["hammer"]["facing"] == 1
    assert deploy(start, turn_right="hammer")["hammer"]["facing"] == 5
    assert refused(deploy, start, move=tap("scout", 0, 0)) == "space.outside_zone"
    assert refused(deploy, start, move=tap("scout", -5, 0)) == "space.place_taken"
    assert refused(deploy, start, move={"id": "scout", "x": float("nan")}) == "space.outside_zone"
    assert refused(deploy, start, turn_left="nobody") == "forces.no_such_unit"


def test_a_deployment_that_no_longer_fits_is_begun_afresh(forces):
    stale = {"hammer": {"at": [-4, 0]}, "gone": {"at": [-3, 2]}}
    assert forces.deploy(SPACE, "blue", CRUISER, stale) == forces.deploy(SPACE, "blue", CRUISER)


def test_a_model_is_moved_to_the_nearest_quarter_inch(forces):
    force, move = navy(model("a")), {"id": "a", "x": 4012, "y": 1040}
    deployed = forces.deploy(SEA, "blue", force, move=move)
    assert json.loads(deployed.deployment) == {"a": {"at": [40, 10.5]}}
    assert [piece.id for piece in deployed.picture.pieces] == deployed.movable == ["a"]
    assert refused(forces.deploy, SEA, "red", force, move=move) == "squadrons.outside_zone"
    assert not forces.deploy(REAL_TABLE, "red", force).HasField("picture")


def test_a_game_is_created_from_a_table_with_forces(shared):
    scenario = SPACE | {"forces": {"red": CRUISER, "blue": CRUISER}}
    made = shared.create_game(scenario, command_id="once")
    assert shared.create_game(scenario, command_id="once") == made
    assert len(shared.game(made.game.id).state()["units"]) == 4
