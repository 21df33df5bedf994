"""A bad scenario is refused, naming the field, the thing at fault and the rule."""

import pytest

from tests.rules.space.fleets import (
    Table,
    anvil,
    body,
    craft,
    gun,
    hammer,
    malformed,
    refusal,
    ship,
    station,
    troop,
)

HOLDS_A = hammer(hangars=[{"troops": ["alpha"]}])
HOLDS_GNAT = hammer(hangars=[{"craft": ["gnat"]}])
ALPHA = {"troops": [troop("alpha")]}


def dart(*troops):
    return ship("dart", "red", "corvette", [0, 3], troops=list(troops))


@pytest.mark.parametrize(
    ("units", "setting", "field", "culprit", "rule"),
    [
        ([hammer(), anvil(at=[-1, -1])], {}, "units[0].at", "anvil", "H3"),
        ([hammer(at=[-19, 0])], {}, "units[0].at", "hammer", "H3"),
        ([hammer()], {"bodies": [body(entry=[[-2, 0]])]}, "units[0].at", "hammer", "H3"),
        ([hammer(at=None)], {}, "units[0].at", "hammer", "H3"),
        ([hammer(cells=[[0, 0]])], {}, "units[0].cells", "hammer", "H3"),
        ([station("fort", "red")], {}, "units[0].cells", "fort", "H3"),
        ([station("fort", "red", [0, 0], [0, 0])], {}, "units[0].cells", "fort", "H3"),
        ([station("fort", "red", [0, 0], at=[1, 0])], {}, "units[0].at", "fort", "H3"),
        ([hammer(seat="green")], {}, "units[0].seat", "hammer", "H1"),
        ([hammer(kind="shuttle")], {}, "units[0].kind", "hammer", "8.3"),
        ([hammer(hangars=[{"bombs": 13}])], {}, "units[0].hangars[0]", "hammer", "8.1"),
        ([HOLDS_GNAT], {}, "units[0].hangars[0].craft[0]", "gnat", "8.1"),
        ([HOLDS_GNAT, anvil(id="gnat")], {}, "units[0].hangars[0].craft[0]", "gnat", "8.1"),
        ([HOLDS_GNAT, craft("gnat", "blue")], {}, "units[0].hangars[0].craft[0]", "gnat", "8.1"),
        ([HOLDS_GNAT, craft("gnat", at=[4, 0])], {}, "units[1].at", "gnat", "8.3"),
        ([craft("gnat")], {}, "units[0].at", "gnat", "8.3"),
        ([craft("gnat", hangars=[{"craft": ["gnat"]}])], {}, "units[0].hangars", "gnat", "8.1"),
        ([HOLDS_A], {}, "units[0].hangars[0].troops[0]", "alpha", "8.1"),
        ([HOLDS_A, dart("alpha")], ALPHA, "units[1].troops[0]", "hammer", "10.3"),
        ([], ALPHA, "troops[0]", "alpha", "10.1"),
        ([hammer(troops=["alpha"])], ALPHA, "units[0].troops", "hammer", "10.3"),
        ([dart(*"abcde")], {"troops": map(troop, "abcde")}, "units[0].troops", "dart", "10.3"),
        (
            [],
            ALPHA | {"bodies": [body(garrison=["alpha"])]},
            "bodies[0].garrison[0]",
            "alpha",
            "10.1",
        ),
        (
            [],
            {"troops": [troop("tank", kind="vehicle", jump_packs=True)]},
            "troops[0].jump_packs",
            "tank",
            "10.6",
        ),
        ([], {"bodies": [body(owner="green")]}, "bodies[0].owner", "haven", "H1"),
        ([], {"bodies": [body(entry=[[21, 0]])]}, "bodies[0].entry[0]", "haven", "10.4"),
        ([hammer(), craft("gnat", "blue", [4, 0])], {"homes": ()}, "units", "blue", "H7"),
        ([hammer(), hammer(at=[0, 3])], {}, "units[1]", "hammer", None),
        ([hammer(weapons=[gun(), gun()])], {}, "units[0].weapons[1]", "gun", None),
    ],
)
def test_a_bad_scenario_is_refused(units, setting, field, culprit, rule):
    refused = refusal(Table, *units, **setting)
    assert (refused.field, refused.rule) == (field, rule)
    assert culprit in refused.text.render()


@pytest.mark.parametrize(
    ("key", "value"),
    [("segments", 65), ("speed", 65), ("point_defence", 201), ("armour", 0), ("facing", 6)],
)
def test_numbers_have_bounds(key, value):
    assert malformed(Table, hammer(**{key: value})) == f"units[0].{key}"


def test_the_map_has_a_limit():
    assert malformed(Table, radius=201) == "options.radius"


def test_small_units_may_start_in_any_units_hex():
    table = Table(hammer(), craft("gnat", at=[0, 0]), craft("midge", "blue", [0, 0]))
    assert table.unit("gnat", "hexes") == table.unit("midge", "hexes") == [[0, 0]]
