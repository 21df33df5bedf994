"""What people read: refusals, the rulebook and its page, and the drawn map."""

import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

from fleetlog.engine import Reason
from fleetlog.rules.space import RULES, reasons
from tests.rules.space.fleets import Table, anvil, assert_bilingual, body, hammer, ship, troop
from tests.support.games import start

REASONS = [r for r in (*vars(reasons).values(), *reasons.CLASHES.values()) if isinstance(r, Reason)]


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("reason", REASONS, ids=lambda reason: reason.en[:30])
def test_a_reason_says_the_same_in_both_languages_and_cites_a_breached_rule(reason):
    assert blanks(reason.en) == blanks(reason.ru)
    assert_bilingual(reason(**dict.fromkeys(blanks(reason.en), 2)).text)
    assert reason.rule in RULES.rulebook or (reason.rule is None and reason.code == "invalid")


def test_the_page_has_the_rulebooks_ids_and_marks_and_every_command():
    page = (Path(__file__).parents[3] / "docs" / "rules-space.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([\d.H]+) \| (.*) \|$", page, re.MULTILINE)
    marks = [(rule, "".join(m for m in "SRH" if f"[{m}]" in words)) for rule, words in rows]
    assert marks == [(rule, entry.marks) for rule, entry in RULES.rulebook.items()]
    assert all(f"`{tag}`" in page for tag in (*RULES.commands, *RULES.events))


def skirmish():
    dart = ship("dart", "red", "corvette", [4, 0], troops=["b"])
    units = [hammer(hangars=[{"troops": ["a"]}]), anvil(), dart]
    table = Table(
        *units, troops=[troop("a"), troop("b")], bodies=[body(entry=[[5, 0]])], homes=(), radius=200
    )
    return (
        table.board("a").play("descend", unit="dart", body="haven", site="outside").next_round(9, 1)
    )


def test_the_sketch_shows_the_action_with_a_legend():
    lines = [
        "".join(span.text for span in row).rstrip()
        for row in RULES.sketch(skirmish().match.game.state)
    ]
    assert lines[3] == "·   ·   a   a   A→  ·   B↖  ~   ~   @   ~   ~"
    assert lines[-5:] == [
        "A→ hammer (red): cruiser at [0, 0], armour 17, shield 5",
        "B↖ anvil (blue): frigate at [2, 0], armour 15, shield 4",
        "haven (planet): held by blue; troops: red 0, blue 0",
        "red boards anvil: 1:0 after 1 of 2",
        "dart descends to haven: 20 of 60 cm",
    ]


def test_the_picture_is_cropped_to_the_action_and_holds_its_shapes():
    picture = RULES.picture(skirmish().match.game.state)
    assert len(picture.shapes) < 150
    assert {s.subject for s in picture.shapes} == {None, "hammer", "anvil", "a-boat", "haven"}
    ground, *others = picture.shapes
    left, top, width, height = picture.bounds
    assert width > 10 * picture.width
    assert all(0 <= x - left <= width and 0 <= y - top <= height for x, y in ground.points)
    for shape in others:
        for x, y in shape.points:
            assert 0 <= x - picture.left <= picture.width
            assert 0 <= y - picture.top <= picture.height


def test_the_pictures_notes_legend_and_cards_are_in_both_languages():
    picture = RULES.picture(skirmish().match.game.state)
    cards = [piece.card for piece in picture.pieces]
    for text in (
        *(note.text for note in picture.notes),
        *(meaning for meaning, _ in picture.legend),
        *(card.kind for card in cards),
        *(name for card in cards for name, _ in card.stats),
        *(fact.text for card in cards for fact in (*card.badges, *card.lines)),
    ):
        assert_bilingual(text)


def test_the_pages_scenario_loads_and_its_ram_goes_as_the_page_says():
    page = (Path(__file__).parents[3] / "docs" / "rules-space.md").read_text(encoding="utf-8")
    script = tomllib.loads(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    (step,) = script.pop("steps")
    match = start(RULES, script)
    match.play(step["by"], {"move": step["move"]}, step["dice"])
    left = [(unit["armour"], unit["shield"]) for unit in match.state["units"].values()]
    assert left == [(17 - 7, 5 - 1), (15 - 11, 4 - 2)]
