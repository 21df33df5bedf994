"""Army lists become forces whose points add up, or are refused with the cause."""

import re
import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetlog.engine import Language, Limits, Refusal
from fleetlog.files.army_lists import is_army_list, parse_file, read_army_list
from tests.support.army_lists import (
    FOR_A_TABLE,
    FOR_THE_SCREEN,
    FORMATS,
    as_json,
    as_ros,
    as_rosz,
    model,
    profile,
    roster,
    ship,
    unit,
    upgrade,
    zipped,
)

ROS = as_ros(FOR_A_TABLE)


def read(data):
    return read_army_list(parse_file(data, Limits()))


def listed(*selections, **more):
    return read(as_ros(roster(*selections, **more)))


def shown(army_list):
    """Each squadron's models with their points. A plus marks an attached one."""
    return {
        squadron["id"]: " ".join(
            f"{'+' * each.get('attached', False)}{each['id']}:{each['points']}"
            for each in squadron["models"]
        )
        for squadron in army_list.force["squadrons"]
    }


def notes(army_list):
    return {note.id.removeprefix("army."): note.message() for note in army_list.notes}


@pytest.mark.parametrize("written", FORMATS.values(), ids=FORMATS)
def test_every_format_gives_the_squadrons_and_their_attached_models(written):
    army_list = read(written(FOR_A_TABLE))
    assert shown(army_list) == {
        "ironclad": "ironclad:165 +tender-1:15 +tender-2:15",
        "sloop-patrol": "sloop-1:25 sloop-2:25 sloop-3:25",
    }
    assert (army_list.force["name"], army_list.stated_points) == ("Sample navy", 270)
    assert list(notes(army_list)) == ["referee_only"]


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + ROS,
        b"\r\n\r\n" + ROS,
        ROS.decode().encode("utf-16"),
        ROS.replace(b"Points", b" Pts."),
        zipped({"list/a.ros": ROS, "list/": "", "__MACOSX/list/._a.ros": "x", ".DS_Store": "x"}),
        zipped({"renamed.xml": ROS}, zipfile.ZIP_STORED),
    ],
    ids=["bom", "blank lines", "utf-16", "pts", "zipped on a mac", "renamed member"],
)
def test_a_list_saved_another_way_reads_the_same(data):
    assert read(data).force == read(ROS).force


@pytest.mark.parametrize("written", FORMATS.values(), ids=FORMATS)
def test_a_second_edition_list_has_the_statistics_for_play(written):
    army_list = read(written(FOR_THE_SCREEN))
    assert army_list.force["squadrons"][0]["models"] == [
        {
            "id": "monitor",
            "points": 120,
            "hull": 4,
            "damage_rating": 4,
            "critical_rating": 7,
            "move": 9,
            "weapons": [{"id": "turret", "dice": [8, 6]}],
        }
    ]
    assert list(notes(army_list)) == ["statistics_taken"]


def test_older_battlescribe_keeps_statistics_in_attributes():
    old = as_ros(FOR_THE_SCREEN).replace(b"typeName", b"profileTypeName")
    old = re.sub(rb">([^<]+)</characteristic>", rb" value='\1'/>", old)
    assert read(old).force == read(as_ros(FOR_THE_SCREEN)).force


def test_a_model_takes_its_own_profile_and_the_guns_of_its_upgrades():
    torpedoes = profile("Gun", "Torpedoes", RB1="-", RB2="9", RB3="7", RB4="-")
    profiles = [ship("Ram, refitted", hull="9"), ship("Ram", hull="5")]
    army_list = listed(model("Ram", 80, upgrade("Tubes", profiles=[torpedoes]), profiles=profiles))
    [ram] = army_list.force["squadrons"][0]["models"]
    assert (ram["hull"], ram["weapons"]) == (5, [{"id": "torpedoes", "dice": [0, 9, 7]}])


def test_free_wings_are_left_out_of_a_list_that_is_otherwise_fit_for_play():
    army_list = listed(model("Ram", 80, profiles=[ship("Ram")]), unit("Air wing"))
    assert shown(army_list) == {"ram": "ram:80"}
    assert "Air wing" in notes(army_list)["left_out"]


def test_a_paid_model_with_no_statistics_is_named_and_kept():
    army_list = listed(model("Ram", 80, profiles=[ship("Ram")]), model("Barge", 10))
    assert shown(army_list) == {"ram": "ram:80", "barge": "barge:10"}
    assert notes(army_list)["lack_statistics"].endswith("Barge.")


TUGS = unit("Tugs", 0, model("Tug", 40, number=2))


@pytest.mark.parametrize(
    ("selection", "models"),
    [
        (unit("A", 100, model("Tug", number=3)), "tug-1:33 tug-2:34 tug-3:33"),
        (unit("A", 90, upgrade("Horn", 5)), "a:95"),
        (model("A", 60, upgrade("Horn", 10, number=2), number=2), "a-1:35 a-2:35"),
        (unit("A", 0, upgrade("Tug", 40, number=2, profiles=[ship("Tug")])), "tug-1:20 tug-2:20"),
        (model("A", 90, unit("Attached Tugs", 0, model("Tug", 20))), "a:90 +tug:20"),
        (model("Attached A", 90), "a:90"),
        (model("A", 0, model("A", 200), upgrade("Horn", 5)), "a:205"),
        (
            model("A", 0, model("A", 200), upgrade("Attached Unit [Tugs]", 0, TUGS)),
            "a:200 +tug-1:20 +tug-2:20",
        ),
        (unit("A", 0, model("Ram", 70), model("B", 0, model("B", 30))), "ram:70 +b:30"),
        (unit("A", 10, model("Ram", 70), model("Tug", 20, group="Attachments")), "ram:80 +tug:20"),
        (unit("A", 70, upgrade("Attachments", 0, TUGS)), "a:70 +tug-1:20 +tug-2:20"),
        (
            unit("A", 0, model("Ram", 70, upgrade("Escort Token", 10, number=2))),
            "ram:70 +escort-token-1:5 +escort-token-2:5",
        ),
        (unit("A", 70, upgrade("Escorts", 5)), "a:70 +escorts:5"),
        (unit("A", 0, model("Ram", 70), model("Tug", 0, number=0)), "ram:70"),
        (model("A", 70, upgrade("Leaky", -10), customName="«Заря» №2"), "заря-2:60"),
    ],
)
def test_each_editions_way_of_writing_a_squadron(selection, models):
    assert list(shown(listed(selection)).values()) == [models]


def test_forces_nest_and_names_that_repeat_are_numbered():
    tree = roster(TUGS, model("Tug 1", 5))
    tree["roster"]["forces"][0]["forces"] = [{"selections": [TUGS]}]
    assert shown(read(as_ros(tree))) == {
        "tugs-1": "tug-2:20 tug-3:20",
        "tug-1": "tug-1:5",
        "tugs-2": "tug-4:20 tug-5:20",
    }


def test_a_total_that_disagrees_is_said_first():
    [first, _] = listed(TUGS, total=300).notes
    assert "300 points, but its selections add up to 40" in first.message()
    assert "300 очков" in first.message(Language.RU)


def test_an_upgrade_of_the_whole_fleet_is_counted_with_the_flagship():
    flagship = model("Ram", 10, categories=[{"name": "Flagship"}])
    army_list = listed(TUGS, flagship, upgrade("Doctrine", 25), upgrade("Flag"), total=75)
    assert shown(army_list) == {"tugs": "tug-1:20 tug-2:20", "ram": "ram:35"}
    assert list(notes(army_list)) == ["referee_only", "fleet_upgrades", "flagships"]


def nested(depth):
    return b"<roster>" + b"<forces><force>" * depth + b"</force></forces>" * depth + b"</roster>"


def understated(data):
    """A zip whose directory claims that its member is small."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", 100) + data[at + 4 :]


BOMB = zipped({"a.ros": b" " * 9 * 2**20})
BAD = {
    "zip bomb": (BOMB, "army.too_big"),
    "zip bomb that hides its size": (understated(BOMB), "army.damaged_zip"),
    "bzip2": (zipped({"a.ros": ROS}, zipfile.ZIP_BZIP2), "army.damaged_zip"),
    "cut zip": (as_rosz(FOR_A_TABLE)[:-30], "army.damaged_zip"),
    "zip in a zip": (zipped({"a.rosz": as_rosz(FOR_A_TABLE)}), "army.not_a_list"),
    "two lists": (zipped({"a.ros": ROS, "b.ros": ROS}), "army.not_one_list"),
    "empty zip": (zipped({}), "army.not_one_list"),
    "entity": (b'<!DOCTYPE r [<!ENTITY a "aa">]><roster name="&a;"/>', "army.doctype"),
    "outside dtd": (b'<!DOCTYPE roster SYSTEM "roster.dtd"><roster/>', "army.doctype"),
    "deep xml": (nested(5_000), "army.too_big"),
    "wide xml": (b"<roster>" + b"<a/>" * 70_000 + b"</roster>", "army.too_big"),
    "deep json": (b'{"roster":' + b'{"forces":[' * 5_000, "input.too_deep"),
    "cut xml": (ROS[:-40], "army.not_xml"),
    "web page": (b"<!DOCTYPE html><html><br></html>", "army.not_a_list"),
    "other xml": (b"<svg/>", "army.not_a_list"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\xfe\xfd", "army.not_a_list"),
    "catalogue": (zipped({"a.cat": "<catalogue/>"}), "army.catalogue"),
    "no models": (as_ros(roster(upgrade("Flag"))), "army.no_models"),
    "a horde": (as_ros(roster(model("A", number=999_999))), "army.too_big"),
    "bad number": (as_ros(roster(model("A", number=-1))), "army.bad_number"),
    "cost in words": (as_ros(roster(model("A", "ten"))), "army.bad_cost"),
    "endless cost": (as_ros(roster(model("A", "1e999999999"))), "army.bad_cost"),
    "negative cost": (as_ros(roster(model("A", -5))), "army.negative_cost"),
    "wrong type": (as_json({"roster": {"forces": [3]}}), "input.wrong_type"),
}


@pytest.mark.parametrize(("data", "cause"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal) as refused:
        read(data)
    assert refused.value.id == cause
    assert refused.value.message(Language.RU) != refused.value.message()


def test_a_fault_is_named_with_its_place():
    with pytest.raises(Refusal, match=r"^roster.forces\[0].selections\[1]: The cost of “B”"):
        listed(model("A"), model("B", "1,5"))


SELECTIONS = st.recursive(
    st.just(()),
    lambda children: st.lists(
        st.builds(
            lambda make, name, points, number, inner: make(name, points, *inner, number=number),
            st.sampled_from([unit, model, upgrade]),
            st.sampled_from(["Tug", "Tug 1", "Attached Tug", "Attachments", "Escorts", "?"]),
            st.sampled_from([0, 0, 7, 100]),
            st.integers(1, 3),
            children,
        ),
        max_size=3,
    ),
    max_leaves=12,
)


def cost_of(selections):
    return sum(each["costs"][1]["value"] + cost_of(each["selections"]) for each in selections)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(SELECTIONS)
def test_any_tree_keeps_its_points_and_makes_sound_squadrons(selections):
    selections = [model("Ram", 1), *selections]
    squadrons = listed(*selections).force["squadrons"]
    models = [each for squadron in squadrons for each in squadron["models"]]
    assert sum(each["points"] for each in models) == cost_of(selections)
    assert len({each["id"] for each in models}) == len(models)
    assert not any(all("attached" in each for each in one["models"]) for one in squadrons)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from(list(FORMATS.values())), st.floats(0, 1), st.binary(max_size=3))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(written, where, damage):
    data = written(FOR_THE_SCREEN)
    at = int(where * len(data))
    try:
        tree = parse_file(data[:at] + damage + data[at + len(damage) :], Limits())
        assert not is_army_list(tree) or read_army_list(tree).force["squadrons"]
    except Refusal as refusal:
        assert refusal.message(Language.RU)
