"""The board through the API: pictures, traces and what can be tapped."""

from io import BytesIO

import attrs
import pytest

from fleetlog.engine import Figure, Ink, Language, Picture, Shape, verbatim
from fleetlog.rules import space, squadrons
from fleetlog.service.api.pictures import add_picture
from fleetlog.v1 import game_pb2, picture_pb2
from fleetlog.v1 import game_service_pb2 as pb
from fleetlog.v1 import judge_service_pb2 as judge_pb
from fleetlog.v1.game_service_pb2_grpc import GameServiceStub
from fleetlog.v1.judge_service_pb2_grpc import JudgeServiceStub
from tests.support import games
from tests.support.servers import connect, serve
from tests.web.playing import battle, ship

DRAWN = game_pb2.Detail(situation=True, picture=True)
SHOT = {"fire": {"unit": "hammer", "weapon": "railgun", "target": "anvil"}}


def call(client, method, request):
    return client.line.call(getattr(GameServiceStub(client.line.channel), method), request)


def tags_of(picture):
    return [label.text for label in picture.labels if label.ink == picture_pb2.INK_PIECE]


def sent(game, picture):
    situation = game_pb2.Situation()
    add_picture(
        situation, attrs.evolve(game, rules=attrs.evolve(game.rules, picture=picture)), Language.EN
    )
    return situation


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "data") as started:
        yield started


@pytest.fixture
def made(admin):
    """A battle in which hammer has shot 2 off anvil's armour."""
    made = admin.create_game(battle(dice="table"))
    admin.game(made.game.id, made.tokens.seats["red"]).play(SHOT, [4])
    return made


def test_a_client_that_does_not_ask_is_sent_nothing_of_the_board(server, made):
    with connect(server, made.tokens.seats["red"]) as red:
        asked = pb.ListEntriesRequest(game=made.game.id, detail={"situation": True})
        for entry in call(red, "ListEntries", asked).entries:
            assert not entry.traces and not entry.situation.HasField("picture")
        (move,) = call(
            red, "ListActions", pb.ListActionsRequest(game=made.game.id, name="move")
        ).actions
    first = move.choices[0].one_of.options[0]
    assert not move.HasField("piece") and not first.HasField("spot")
    assert list(first.about["at"]) == [1, 0]


def test_each_entry_has_its_own_picture_on_the_server_and_in_an_export(admin, made):
    listed = call(admin, "ListEntries", pb.ListEntriesRequest(game=made.game.id, detail=DRAWN))
    before, after = listed.entries
    assert tags_of(before.situation.picture) == ["15", "4", "17", "5"]
    assert tags_of(after.situation.picture) == ["13", "4", "17", "5"]
    assert [[trace.shot for trace in entry.traces] for entry in listed.entries] == [[], [True]]

    first = call(admin, "GetGame", pb.GetGameRequest(game=made.game.id, seq=0, picture=True))
    assert first.situation.picture == before.situation.picture
    admin.game(made.game.id).export(export := BytesIO())
    upload = judge_pb.OpenExportRequest(export=export.getvalue(), detail=DRAWN)
    uploaded = (
        admin.line.call(JudgeServiceStub(admin.line.channel).OpenExport, upload).entries[1].entry
    )
    assert (uploaded.situation, uploaded.traces) == (after.situation, after.traces)


def test_readers_of_one_entry_each_get_its_picture_in_their_own_language(server, made):
    def kinds(language):
        with connect(server, language=language) as reader:
            asked = pb.ListEntriesRequest(game=made.game.id, from_seq=1, detail=DRAWN)
            (entry,) = call(reader, "ListEntries", asked).entries
        return [piece.card.kind for piece in entry.situation.picture.pieces]

    assert [kinds("en"), kinds("ru")] == [["frigate", "cruiser"], ["фрегат", "крейсер"]]


def test_a_ram_is_tapped_on_its_hex_or_on_its_target(server, made):
    with connect(server, made.tokens.seats["red"]) as red:
        asked = pb.ListActionsRequest(game=made.game.id, name="move", taps=True)
        (move,) = call(red, "ListActions", asked).actions
        picture = call(red, "GetGame", pb.GetGameRequest(game=made.game.id, picture=True))
    anvil, _ = picture.situation.picture.pieces
    ram = next(option for option in move.choices[0].one_of.options if option.piece)
    assert (move.piece, ram.piece, ram.spot.name) == ("hammer", "anvil", "[2, 0]")
    assert (ram.spot.x, ram.spot.y, ram.spot.facing) == (anvil.x, anvil.y, 0)


def test_a_picture_of_bare_shapes_gets_pieces_that_can_be_tapped():
    shapes = [
        Shape(Figure.POLYGON, Ink.GROUND, [(0, 0), (120, 0), (120, 60)]),
        Shape(Figure.CIRCLE, Ink.PIECE, [(30, 20)], 10, seat="red", subject="pawn"),
        Shape(Figure.LABEL, Ink.CAPTION, [(30, 40)], 8, verbatim("pawn"), "red", "pawn"),
        Shape(Figure.LINE, Ink.ALERT, [(0, 0), (5, 5)]),
    ]
    game = games.start(space.RULES, battle()).game
    picture = sent(game, lambda state: Picture(0, 0, 120, 60, shapes)).picture
    (pawn,) = picture.pieces
    assert (pawn.id, pawn.seat, pawn.x, pawn.y, picture.cell) == ("pawn", "red", 30, 20, 10)
    assert pawn.outline == "M18 20a12 12 0 0 0 24 0a12 12 0 0 0 -24 0z"
    layers = picture.scenery, picture.overlay
    assert [[shape.path for shape in layer] for layer in layers] == [
        ["M0 0 120 0 120 60z"],
        ["M0 0 5 5"],
    ]
    assert [label.text for label in picture.labels] == ["pawn"]


def test_a_rule_set_that_fails_to_draw_loses_only_its_board(caplog):
    game = games.start(space.RULES, battle()).game
    assert not sent(game, lambda state: state.no_such_field).HasField("picture")
    assert "space failed to draw its picture" in caplog.text


def test_a_planet_is_no_part_of_a_ship_of_the_same_name():
    units = ship("haven", "red", [0, 0]), ship("far", "blue", [-3, 0])
    planet = {"id": "haven", "kind": "planet", "entry": [[3, 0]]}
    without, beside = (
        sent(games.start(space.RULES, battle(*units, bodies=bodies)).game, space.RULES.picture)
        for bodies in ([], [planet])
    )
    paths = [[shape.path for shape in each.picture.pieces[1].shapes] for each in (without, beside)]
    assert paths[0] == paths[1]


@pytest.mark.parametrize("rules", [space.RULES, squadrons.RULES], ids=lambda rules: rules.name)
def test_every_piece_that_an_action_names_is_on_the_board(rules):
    checked = 0
    for script in games.samples(rules).values():
        match = games.start(rules, games.scenario_of(script))
        for _ in games.playout(match, seed=1, most=25):
            state = match.game.state
            picture = rules.picture(state)
            tappable = {piece.id for piece in picture.pieces if piece.at or picture.schematic}
            groups = {group.id for group in picture.groups}
            for action in (a for seat in match.game.to_act for a in rules.actions(state, seat)):
                options = [o for choice in action.choices for o in getattr(choice, "options", ())]
                assert {action.piece, *(option.piece for option in options)} - {None} <= tappable
                assert action.concerns in {None} | tappable | groups
                checked += bool(action.piece)
    assert checked > 25
