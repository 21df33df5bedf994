"""The judge's report."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import sync_playwright

from fleetlog.catalog import RULESETS
from fleetlog.engine import Ink, Language, Signer
from fleetlog.files import save_receipt
from fleetlog.reports.game.labels import legible
from tests.inquiry.cases import DISPUTE, NASTY, OVERTURN, TEST, disputed, duel, skirmish
from tests.support.commands import fleetlog
from tests.support.games import playout, samples, scenario_of, start
from tests.support.programs import program


@pytest.fixture
def report(tmp_path):
    def written(data, *flags, status=0):
        (export := tmp_path / "game.fleetlog").write_bytes(data)
        fleetlog("report", export, "--out", tmp_path / "report.html", *flags, status=status)
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return written


def section(page, name):
    return re.search(rf'<section id="{name}".*?</section>', page, re.DOTALL)[0]


def test_the_report_has_all_that_an_appeal_needs(report):
    match = disputed()
    match.play("judge", {"undo": {"to": 5, "reason": "Cocked die."}})
    ruling = match.play("judge", OVERTURN)
    match.play("blue", {"concede": {}})
    page = report(match.export())
    expected = {
        "result": ["red wins", "blue concedes"],
        "audit": ["The audit passes", "What it does not prove", "The table dice"],
        "disputes": [
            "were in command",
            "is overturned",
            "Before entry 3",
            "<svg",
            "frigates · Broken",
        ],
        "dice": ["3 dice, D6. Average 3.67", 'aria-label="1, 1, 1, 0, 0, 1"'],
        "story": ["Turn 3", "+1 for a model out of command [B8]", "Undone in entry 9 by judge"],
        "rules": ['id="rule-B8"'],
    }
    expected["disputes"].append(f"<code>{ruling.actor.credential}</code>")
    for name, phrases in expected.items():
        assert [phrase for phrase in phrases if phrase not in section(page, name)] == []


def test_the_russian_report_has_no_english_but_the_players_own(report):
    match = duel()
    shot = match.play("red", {"fire": {"unit": "hammer", "weapon": "rack", "target": "anvil"}}, [5])
    match.play("blue", {"dispute": {"entry": shot.seq, "text": "Далеко."}})
    page = report(match.export(), "--lang", "ru")
    prose = re.sub(r"<(style|code)>.*?</\1>|<[^>]*>|\w*\d\w*", " ", page, flags=re.DOTALL)
    names = {"red", "blue", "hammer", "anvil", "rack", "space", "fleetlog", "Fleetlog", "verify"}
    assert set(re.findall(r"[A-Za-z][a-z]{2,}", prose)) <= names


def test_the_templates_hold_no_words_of_their_own():
    for template in (files("fleetlog.reports.game") / "templates").iterdir():
        if template.name.endswith(".html"):
            bare = re.sub(r"{{.*?}}|{%.*?%}", "", template.read_text(encoding="utf-8"))
            assert set(re.findall(r"\w{2,}", re.sub("<[^>]*>", "", bare))) <= {"Fleetlog"}


@pytest.mark.parametrize("ruleset", ["squadrons", "space"])
def test_every_sample_game_has_a_report(report, ruleset):
    for script in samples(RULESETS[ruleset]).values():
        match = start(RULESETS[ruleset], scenario_of(script))
        last = list(playout(match, 2, most=30, rewinds=0.1))[-1]
        match.play(match.game.terms.seats[0], {"dispute": {"entry": last.seq, "text": "Why?"}})
        page = report(match.export())
        assert page.count(' id="entry-') == len(match.records)
        assert 'class="board"' in section(page, "disputes")


def test_a_failed_audit_still_gives_a_page_that_says_so(report):
    data = disputed().export()
    damaged = report(data.replace(b"were in command", b"were in comfort"), status=1)
    assert f"Entry {DISPUTE}" in damaged
    for page in (damaged, report(data, "--key", "0" * 32, status=1), report(b"", status=1)):
        assert "<h1>✗ The audit fails</h1>" in page and "passes" not in page


def test_a_log_rewritten_by_its_own_server_fails_against_a_players_receipt(report, tmp_path):
    signer, true, rewritten = Signer(bytes(32)), disputed(), disputed()
    seq = true.play("judge", OVERTURN).seq
    rewritten.play("judge", {"ruling": {"entry": TEST, "verdict": "upheld", "reason": "No."}})
    save_receipt(signer.sign(true.game.terms.id, seq, true.records[seq].hash), tmp_path / "kept")
    assert "The audit passes" in report(true.export(signer), "--receipt", tmp_path / "kept")
    assert "The audit passes" in report(rewritten.export(signer))
    assert "contradicts" in report(
        rewritten.export(signer), "--receipt", tmp_path / "kept", status=1
    )


def test_the_names_of_models_in_base_contact_do_not_cover_each_other():
    match = skirmish(gap=0.25)
    board = legible(match.game.rules.picture(match.game.state), ["b2"], Language.EN)
    lines = {s.subject: s.points[0][1] for s in board.shapes if s.ink is Ink.CAPTION}
    size = max(shape.size for shape in board.shapes if shape.ink is Ink.CAPTION)
    assert size > 70 and 1340 <= lines["b2"] < 1340 + size
    assert abs(lines["b1"] - lines["b2"]) >= size


def test_a_ships_armour_and_shield_are_one_label_that_stays_on_it():
    game = duel(shield=4, armour=15).game
    picture = game.rules.picture(game.state)
    before, after = (
        [s for s in each.shapes if s.subject == "anvil" and s.text and s.ink is Ink.PIECE]
        for each in (picture, legible(picture, [], Language.EN))
    )
    assert [(str(s.text), s.points) for s in after] == [("15/4", before[0].points)]


def test_the_report_never_replaces_its_export(tmp_path):
    (export := tmp_path / "game.fleetlog").write_bytes(data := disputed().export())
    fleetlog("report", export, "--out", export, status=1)
    assert export.read_bytes() == data


def test_a_browser_shows_markup_and_escapes_as_text_and_fetches_nothing(report, tmp_path):
    name = '"><img src=x>\u202e'
    fleets = [{"id": seat, "seat": seat, "models": [{"id": seat * 2}]} for seat in (name, "b")]
    scenario = {"ruleset": "squadrons", "title": NASTY, "seats": [name, "b"], "squadrons": fleets}
    match = start(RULESETS["squadrons"], scenario | {"options": {"mode": "referee"}})
    for _ in range(TEST):
        match.play(name, {"note": {"text": NASTY}})
    match.play(name, {"dispute": {"entry": TEST, "text": NASTY}})
    assert "default-src 'none'" in report(match.export())

    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=program("chromium")).new_page()
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(address := (tmp_path / "report.html").as_uri())
        assert page.locator("script, img").count() == 0
        assert (
            page.inner_text("h1") == r"<script>alert(1)</script>\x1b[2J\x9b0m\u202e{{7*7}}" + "\"'"
        )
        assert r'"><img src=x>\u202e' in page.text_content("svg")
        assert not re.search("[\x1b\x9b\u202e]", page.content())
    assert fetched == [address]
