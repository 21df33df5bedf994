"""The organiser's guide, followed line by line."""

import re
import shlex

import pytest

from tests.service.helpers import until
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.pages import blocks, page
from tests.support.servers import ADMIN_TOKEN, connect, serve

GUIDE = "docs/organiser.md"


def save_the_guides_files(folder):
    texts = (*blocks(GUIDE, "csv"), *blocks(GUIDE, "toml"))
    for name, text in zip(("players.csv", "template.toml", "force.toml"), texts, strict=False):
        (folder / name).write_text(text, encoding="utf-8")


def quoted_under(heading):
    table = page(GUIDE).partition(f"| {heading} |")[2].partition("\n\n")[0]
    return re.findall("`([^`]+)`", table)


def commands_under(heading):
    return [line for line in quoted_under(heading)[1:] if not line.startswith("--")]


@pytest.fixture
def day(server, tmp_path, monkeypatch):
    """Runs a line of `fleetlog tournament`, in a folder with the guide's files."""
    monkeypatch.chdir(tmp_path)
    save_the_guides_files(tmp_path)

    def run(line, group="tournament", status=0):
        words = shlex.split(f"{group} {line}")
        there = {"token": ADMIN_TOKEN, "FLEETLOG_SERVER": server.address}
        return fleetlog(*words, status=status, FLEETLOG_TOURNAMENT=None, **there).output

    return run


def test_the_days_commands_end_with_an_archive_that_passes(day, tmp_path):
    lines = [line for block in blocks(GUIDE, "sh") for line in block.splitlines()]
    ours = [line for line in lines if re.match("fleetlog (?!serve)", line)]
    *_, verdict = [day(line.removeprefix("fleetlog"), group="") for line in ours]
    assert re.match(r"The audit of tournament \w+ passes", verdict)
    assert "2 games audited" in verdict
    assert "Анна Образцова" in (tmp_path / "slips.html").read_text(encoding="utf-8")


def test_each_remedy_in_the_table_works(day):
    day('new "Winter Cup" --rounds 3')
    day("import players.csv")
    day("pair --table Ada Ben --table Cleo Dan")
    remedies = commands_under("When")
    for line in remedies:
        if line.startswith("pair"):
            assert "Round 2" in day(line)
        else:
            day(line)
    assert len(remedies) == 11
    assert re.search(r"1 +Ada Example +Ben Sample +150 : 320 +Ben", day("pairings --round 1"))
    assert re.search(r"Dan Sample +South .* dropped", day("standings"))
    assert "Winter Cup, тур 2 из 3" in day("hall --lang ru")


def test_each_repair_in_the_table_works_and_shows_in_the_audit(day):
    day("new Cup --template template.toml --rounds 3")
    for name in ("Ada", "Ben", "Cleo", "Dan"):
        day(f"add {name} --club North --force force.toml")
    day("pair --table Ada Ben --table Cleo Dan")
    for name in ("Eve", "Fay", "Gus"):
        day(f"add {name} --force force.toml")
    assert "With no place in this round: Eve, Fay, Gus." in day("hall")
    *repairs, reopen = commands_under("Mishap")
    swapped, *_ = map(day, repairs)
    assert swapped.startswith("The games at tables 1, 2 will be set aside")
    assert "Bye: Ada, Ben, Cleo" in day("pair --bye Ada --bye Ben --bye Cleo --table Dan Eve")
    day("forfeit 1 Eve")
    day("result 2 -50 0")
    day("end")
    day(reopen)
    assert re.search(r"Dan +North +1 ", day("standings"))
    assert re.search(r"Eve +North +0 ", day("standings"))
    day("archive --out cup.zip")
    verdict = day("verify cup.zip", group="")
    assert verdict.count("The grounds for the change") == 7


def test_the_packs_flags_and_commands_work(day):
    flags = [line for line in quoted_under("Flag for a pack") if line.startswith("--")]
    day(f"new Cup --template template.toml --rounds 3 {' '.join(flags)}")
    for name in ("Ada", "Ben", "Cleo"):
        day(f"add {name} --force force.toml")
    for line in commands_under("To"):
        day(line)
    assert "A bye is worth 3 points" in day("pair --bye Ada")
    day("scoring --points 3 1 0 11")
    day("result 1 10 4")
    assert re.search(r"Ada +Crown +11 +0.00 +140 +140", day("standings"))
    assert re.search(r"(?s)Scenario: Fog.*Ada \(Crown, list 2\)", day("pair"))


def test_the_guides_force_fits_its_template(day):
    day("new Cup --template template.toml --dice table --points 2 1 0 1 --tie-break score")
    for name in ("Ada", "Ben"):
        day(f"add {name} --force force.toml")
    assert "hammer" in day("force ada")
    assert "turn 1" in day("pair")
    assert day("standings").split("\n")[0].split() == ["Rank", "Player", "Club", "Points", "Score"]


def test_a_force_is_taken_back(day):
    day("new Cup --template template.toml")
    day("add Ada --force force.toml")
    day("force Ada --remove")
    assert "has no force" in day("force Ada")


def test_a_flagged_result_is_kept(day, server):
    day("new Cup --template space/duel")
    day("add Ada")
    day("add Ben")
    game = day("pair").split()[-1]
    day("forfeit 1 Ada")
    day("end")
    with connect(server) as admin:
        admin.game(game).play({"end_turn": {}}, acting_for="red")
        admin.game(game).play({"finish": {"draw": True, "reason": "A sample."}})
    until(lambda: "tournament keep 1 --round 1" in day("hall"))
    assert "Ben wins by forfeit" in day("keep 1 --round 1")
    assert "keep" not in day("hall")


def test_people_are_renamed_dismissed_and_erased(day):
    day("new Cup")
    day("import players.csv")
    day("appoint 'Sample Judge'")
    assert "Sample Judge" in day("players")
    for line in ("dismiss 'sample judge'", "rename --club north Север", "erase анна --yes"):
        day(line)
    listed = day("players")
    assert [word in listed for word in ("Judge", "North", "Анна", "Север")] == [0, 0, 0, 1]


def test_what_is_unclear_is_refused_with_the_choices(day):
    assert "fleetlog tournament new" in day("pair", status=1)
    first = re.search(r"Tournament (\w+)", day("new First"))[1]
    day("import players.csv")
    assert "p1 (Ada Sample), p2 (Ben Sample)" in day("drop Sample", status=1)
    assert "No player is called" in day("drop Zed", status=1)
    assert ".xlsx" in day("standings --out standings.pdf", status=2)
    day("result 1 1 0", status=1)
    day("new Second")
    assert f"{first} (First)" in day("pair", status=1)
    day(f"pair --tournament {first}")
    assert "round 1 of 3" in day("list")


def test_a_refusal_gives_a_path_only_into_the_organisers_own_file(day, tmp_path):
    day("new Cup --template template.toml")
    day("add Ada --force force.toml")
    assert day("add ada", status=1).startswith("“ada” is in the tournament already.")
    assert '"field": "add_players.players[0]"' in day("add ada --json", status=1)
    force = (tmp_path / "force.toml").read_text(encoding="utf-8")
    (tmp_path / "bad.toml").write_text(force.replace("armour = 35", "armour = 0"), encoding="utf-8")
    assert re.match(r"\S*force\.units\[0]", day("force Ada bad.toml", status=1))


def test_pairings_name_the_seats_and_standings_give_decimals(day):
    day("new Cup --template space/duel")
    assert "The file was read as utf-8." in day("import players.csv")
    assert re.search(r"Table +red +blue +Score", day("pair --table Ada Ben"))
    day("result 1 5 2")
    assert re.search(r"Ben Sample +North +0 +3,00 +-3 +2", day("standings --lang ru"))


def test_packing_the_kit_never_asks_an_index_for_fleetlog():
    commands = re.findall(r"pip (?:wheel|download|install)[^`\n]*", page(GUIDE))
    assert len(commands) == 4
    assert all(line.endswith(" .") or "--no-index" in line for line in commands)


def test_a_roster_is_printed_for_programs_and_its_faults_by_row(tmp_path):
    path = tmp_path / "players.csv"
    path.write_text(
        "КЛУБ\tИгрок\r\nСевер\t\x1b[32mАнна\x1b[0m\r\n\r\n\tБорис\r\n", encoding="utf-16"
    )
    assert fleetlog_json("roster", path)["players"] == [
        {"name": "Анна", "club": "Север"},
        {"name": "Борис", "club": None},
    ]
    path.write_text("name\nAda\nada\n", encoding="utf-8")
    assert "Rows 2 and 3" in fleetlog_json("roster", path, status=1)["refused"]["message"]


def test_the_demo_has_a_tournament_whose_links_outlast_a_restart(tmp_path):
    def visit():
        with serve(tmp_path / "data", demo=True) as server, connect(server) as client:
            routes = [exhibit.route for exhibit in server.showcase]
            links = re.findall(r"/tournament/(\w+)\?token=(\w+)", " ".join(routes))
            organiser, player, judge = (client.tournament(*link) for link in links)
            assert player.own_table().table.round == 2
            assert judge.read(2).rounds[0].tables[0].game.open_disputes == 1
            assert len(organiser.slips().slips) == 9
            return links

    assert visit() == visit()


def test_a_sheet_is_imported_by_chosen_columns_and_again_when_it_has_grown(day, tmp_path):
    day("new Cup")
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("Name,Team\nIvy Sample,East\n")
    assert re.search(r"2 +Team +— +East", day("import sheet.csv", status=1))
    assert re.search(r"2 +Team +club +East", day("import sheet.csv --club Team"))
    sheet.write_text("Name,Team\nIvy Sample,East\nMax Sample,West\n")
    assert "New in this list: Max Sample." in day("import sheet.csv --club 2", status=1)
    assert "Entered: Max Sample" in day("import sheet.csv --club 2 --only-new")


def test_a_forced_rematch_is_told_before_the_round_is_paired(day):
    day("new Cup --vary-tables")
    for name in ("Ivy", "Max"):
        day(f"add {name}")
    assert "a rematch in round 2 of 3" in day("set --rounds 3")
    day("pair")
    day("result 1 1 0")
    assert re.match(r"\w+ and \w+ would meet again in round 2.\nRound 2 is paired", day("pair"))
