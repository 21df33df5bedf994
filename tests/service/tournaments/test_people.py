"""Player lists, slips, judges and names."""

import io
import json
import zipfile

import pytest

from fleetlog.engine import Code
from fleetlog.v1 import tournament_service_pb2 as pb
from fleetlog.v1.tournament_service_pb2_grpc import TournamentServiceStub
from tests.service.helpers import refused
from tests.service.tournaments.cups import NAMES, TEMPLATE, Cup, audited
from tests.support.commands import fleetlog_json
from tests.support.servers import ADMIN_TOKEN, connect, serve

LIST = "Кубок\n\nКлуб;ФИО\nСевер;Анна Образцова\nсевер;Борис Образцов\n".encode("cp1251")


def names(event):
    return [player.name for player in event.read(0).players]


def test_a_list_is_previewed_and_imported_once(shared):
    preview = shared.preview_roster(LIST)
    assert (preview.encoding, [row.row for row in preview.players]) == ("cp1251", [4, 5])
    event = shared.create_tournament(pb.CreateTournamentRequest.Terms(title="Sample Cup"))
    first = event.import_roster(LIST, command_id="list")
    assert event.import_roster(LIST, command_id="list") == first
    assert first.encoding == "cp1251"
    assert [(p.id, p.name, p.club) for p in event.read().players] == [
        ("p1", "Анна Образцова", "Север"),
        ("p2", "Борис Образцов", "Север"),
    ]
    with refused(Code.ID_REUSED):
        event.import_roster(LIST.replace(b"\xc0\xed\xed\xe0", b"Ann"), command_id="list")


def test_a_list_with_someone_already_entered_is_refused_whole_and_by_row(cup):
    with refused(Code.INVALID, "“ben SAMPLE” .row 3., “Ada Sample” .row 5.") as caught:
        cup.tournament.import_roster(b"name\nEve Sample\nben SAMPLE\n\nAda Sample\n")
    assert (caught.value.rule, caught.value.marks) == ("T2", "H")
    assert names(cup.tournament) == NAMES


def test_a_sheet_that_has_grown_adds_only_its_new_players(cup):
    sheet = b"name\nEve Sample\nben SAMPLE\nFinn Sample\n"
    request = pb.PreviewRosterRequest(file=sheet, tournament=cup.id)
    assert [row.entered for row in preview(cup, request).players] == [False, True, False]
    first = cup.tournament.import_roster(sheet, only_new=True, command_id="again")
    assert (first.players, first.passed_over) == (["p5", "p6"], 1)
    assert cup.tournament.import_roster(sheet, only_new=True, command_id="again") == first
    third = cup.tournament.import_roster(sheet, only_new=True)
    assert (third.HasField("entry"), third.passed_over) == (False, 3)
    assert names(cup.tournament) == [*NAMES, "Eve Sample", "Finn Sample"]


def preview(cup, request):
    line = cup.client.line
    return line.call(TournamentServiceStub(line.channel).PreviewRoster, request)


def test_a_list_that_needs_a_choice_is_explained_and_then_read_as_chosen(cup):
    sheet = b"Name,Team\nEve Sample,North\n"
    asked = preview(cup, pb.PreviewRosterRequest(file=sheet, explain=True))
    assert "“Team” (2)" in asked.problem
    assert [(c.title, c.samples) for c in asked.layout.columns][1] == ("Team", ["North"])
    with refused(Code.INVALID, "Choose the club's column"):
        cup.tournament.import_roster(sheet)
    cup.tournament.import_roster(sheet, choice=pb.RosterChoice(club="Team"))
    assert cup.tournament.read().players[-1].club == "North"


def test_the_organiser_hears_of_a_rematch_by_name_before_it_is_paired(cup):
    for table in (1, 2):
        cup.report(table, 1, 0)
    assert cup.tournament.preview_round() == list(cup.tournament.read().warnings) == []
    [warning] = cup.tournament.preview_round([cup.players(1)])[:1]
    assert warning.startswith(f"{cup.table(1).sides[0].name} and ")
    cup.tournament.submit({"set_rounds": {"rounds": 6}})
    assert "a rematch in round 4 of 6" in cup.tournament.read().warnings[0]
    assert cup.tournament.read().tournament.round == 1


def test_a_new_name_may_be_ones_own_respelt_but_not_anothers(cup):
    with refused(Code.INVALID, "“ben sample” is in the tournament already"):
        cup.tournament.rename("p1", "ben sample")
    cup.tournament.rename("p1", "ADA SAMPLE")
    assert names(cup.tournament) == ["ADA SAMPLE", *NAMES[1:]]


def test_one_slip_finds_its_table_in_every_round_and_shows_the_key(cup):
    for round in (1, 2):
        own = cup.of("p1").own_table()
        assert own.table.round == round
        assert own.table == cup.table(own.table.number, round)
        assert "p1" in cup.players(own.table.number, round)
        for table in (1, 2):
            cup.report(table, 1, 0, round=round)
        cup.paired()
    assert own.key_id == cup.tournament.slips().key_id == cup.client.signing_keys()[0].id


def test_printing_again_gives_the_same_slips(cup):
    again = cup.tournament.slips(base_url="http://192.168.1.5:8080/").slips
    assert {slip.player: slip.token for slip in again} == cup.slips
    assert again[0].link == f"http://192.168.1.5:8080/#/tournament/{cup.id}?token={cup.slips['p1']}"
    page = cup.file("slips", players=["p3"]).decode()
    assert [name for name in NAMES if name in page] == ["Вера Образцова"]
    assert cup.of("p3").own_table().player.name == "Вера Образцова"


def test_a_reissue_voids_the_old_slip_and_ends_its_watch(cup):
    watch = cup.of("p1").watch_hall(own_table=True)
    assert len(next(watch).tables) == 1
    [new] = cup.tournament.slips(["p1"], reissue=True, command_id="lost").slips
    with refused(Code.UNAUTHENTICATED):
        list(watch)
    with refused(Code.UNAUTHENTICATED):
        cup.of("p1").own_table()
    assert cup.tournament.slips(["p1"], reissue=True, command_id="lost").slips == [new]
    assert cup.client.tournament(cup.id, new.token).own_table().player.id == "p1"
    assert cup.of("p2").own_table().player.id == "p2"


def test_slips_that_another_token_issued_are_withheld_and_left_valid(cup):
    issued = cup.client.tournament(cup.id, ADMIN_TOKEN).slips()
    assert (list(issued.slips), list(issued.withheld)) == ([], list(cup.slips))
    assert cup.of("p1").own_table().player.id == "p1"


def test_a_judge_is_named_and_can_be_dismissed(cup):
    judge = cup.tournament.appoint_judge("Судья Образцов")
    assert [each.name for each in cup.tournament.read(0).judges] == ["Судья Образцов"]
    game = cup.client.game(cup.table(2).game.id, judge.token)
    assert game.play({"pause": {"reason": "A sample."}}).actor.credential == judge.credential.id
    cup.tournament.dismiss_judge(judge.credential.id)
    assert not cup.tournament.read(0).judges
    with refused(Code.UNAUTHENTICATED):
        game.read()


def test_each_player_brings_a_force_which_the_start_locks(shared):
    cup = Cup(shared, NAMES[:2], template=TEMPLATE | {"units": []})
    ship = TEMPLATE["units"][0] | {"id": "{seat}", "at": {"by_seat": [[0, 0], [0, 5]]}}

    def hand_in(player, **changes):
        force = {"units": [ship | changes]}
        cup.of(player).submit({"set_force": {"player": player, "force": force}})

    with refused(Code.INVALID, "kind"):
        hand_in("p1", kind="teapot")
    hand_in("p1", armour=11)
    with refused(Code.ILLEGAL, "Ben Sample"):
        cup.paired()
    hand_in("p2", armour=22)
    units = cup.paired().seat(1, 0).state()["units"]
    seats = {side.player: side.seat for side in cup.table(1).sides}
    assert [units[seats[player]]["armour"] for player in ("p1", "p2")] == [11, 22]
    with refused(Code.ILLEGAL, "locked"):
        hand_in("p1")


@pytest.mark.parametrize("kind", ["entered at the start", "imported"])
def test_an_erased_name_is_nowhere_and_every_audit_passes(tmp_path, kind):
    data, name = tmp_path / "data", "Забытый Образец"

    def holders():
        return [path.name for path in data.iterdir() if name.encode() in path.read_bytes()]

    with serve(data) as server, connect(server) as admin:
        if kind == "imported":
            cup = Cup(admin, NAMES[:1])
            cup.tournament.import_roster(f"name\n{name}".encode())
            cup.slips = {slip.player: slip.token for slip in cup.tournament.slips().slips}
        else:
            cup = Cup(admin, [NAMES[0], name])
        cup.paired().concede(1)
        before, points = cup.file("archive"), cup.points()
        assert name.encode() in before
        assert holders()

        cup.tournament.erase("p2")
        assert holders() == []
        assert (names(cup.tournament), cup.points()) == (["Ada Sample", "p2"], points)
        after = cup.file("archive")
    with zipfile.ZipFile(io.BytesIO(after)) as archive:
        assert not any(name.encode() in archive.read(member) for member in archive.namelist())
    assert audited(after).findings.receipt == audited(before).findings.receipt is not None
    assert fleetlog_json("store", "audit", "--data", data) == {"ok": True, "games": 2, "failed": {}}


def test_a_force_comes_back_as_a_document_with_its_deployments(shared):
    cup = Cup(shared, template={"ruleset": "space", "seats": ["red", "blue"]})
    places = {"scout": {"at": [-9, 0], "facing": 1}}
    force = {"units": [{"id": "scout", "kind": "corvette", "armour": 5}]}
    brought = force | {"deployments": {"red": places}}
    cup.of("p1").submit({"set_force": {"player": "p1", "force": brought}})
    request = pb.GetForceRequest(tournament=cup.id, player="p1")
    reply = shared.line.call(TournamentServiceStub(shared.line.channel).GetForce, request)
    assert json.loads(reply.document) == {"ruleset": "space", "name": "", **force}
    assert json.loads(reply.deployments["red"]) == places
