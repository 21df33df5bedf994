"""docs/format.md is true, and is enough for a stranger."""

import ast
import json
import re
import tomllib
from datetime import datetime
from pathlib import Path

import attrs
import msgpack
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from fleetlog.engine import Actor, Entry, Roll, Signer, audit
from fleetlog.engine.base import framed
from fleetlog.engine.codec import codec_for
from fleetlog.engine.commands import Amend, Concede, Create, Finish, Fork, Redo, Restore, Salt, Undo
from fleetlog.engine.play import commitment_to
from fleetlog.engine.play.vault import die
from fleetlog.engine.record import next_hash
from fleetlog.files.receipts import parse_tombstone
from tests.engine import stranger
from tests.engine.helpers import ADMIN, Host, entries_of, played, secret_of, signed_again
from tests.golden.logs import NAMES, golden_log
from tests.support.toy import RULES, RULESETS, Run, race

PAGE = (Path(__file__).parents[2] / "docs" / "format.md").read_text(encoding="utf-8")


def vectors(language, read):
    return [read(block) for block in re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)]


FRAME, STORED = vectors("hex", bytes.fromhex)
ENTRY, RECEIPT, TOMBSTONE = vectors("json", json.loads)
SIGNING, DICE = vectors("toml", tomllib.loads)


def test_the_framing_vector():
    assert framed("die", "ab", 7) == FRAME


def test_the_entry_vector():
    codec = codec_for(RULES)
    assert msgpack.unpackb(STORED) == ENTRY
    assert codec.encode(codec.decode(STORED)) == STORED


def test_the_tombstone_vector():
    stone = TOMBSTONE["tombstone"]
    time = int(datetime.fromisoformat(stone["deleted"]).timestamp()) * 1000
    head = RECEIPT["game"], RECEIPT["seq"], bytes.fromhex(RECEIPT["hash"])
    message = framed("tombstone", RECEIPT["key_id"], *head, time, stone["deleted_by"])
    key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(SIGNING["private_key"]))
    assert key.sign(message).hex() == stone["signature"]
    assert parse_tombstone(json.dumps(TOMBSTONE)).is_signed()


def key_order(cls):
    """The page's rule: the keys that are always there, and then the optional ones."""
    optional = [field.name for field in attrs.fields(cls) if field.default is None]
    return [name for name in attrs.fields_dict(cls) if name not in optional], optional


def assert_keys_in_order(value, data):
    if attrs.has(type(value)):
        always, optional = key_order(type(value))
        keys = always + [key for key in optional if getattr(value, key) is not None]
        assert list(data) == keys, type(value)
        for key in keys:
            inner = data[key]
            if isinstance(value, Entry) and key == "command":
                [inner] = inner.values()
            elif isinstance(value, Entry) and key == "events":
                inner = [fields for tagged in inner for fields in tagged.values()]
            assert_keys_in_order(getattr(value, key), inner)
    elif isinstance(value, tuple):
        for pair in zip(value, data, strict=True):
            assert_keys_in_order(*pair)


@pytest.mark.parametrize("name", NAMES)
def test_keys_are_written_in_the_order_that_the_page_gives(name):
    export = golden_log(name).export()
    for entry, _ in export.steps():
        assert_keys_in_order(entry, msgpack.unpackb(export.codec.encode(entry)))


def test_the_table_of_key_orders():
    table = PAGE.partition("| map | keys, in order |")[2].partition("\n\n")[0]
    rows = [row.split("|")[2:4] for row in table.splitlines()[2:]]
    listed = [tuple(re.findall(r"`(\w+)`", cell) for cell in row) for row in rows]
    assert listed == [key_order(cls) for cls in (Entry, Actor, Roll, Create, Finish, Amend)]


def test_a_map_of_data_keeps_its_order_and_a_draw_has_a_nil_winner():
    match = race("zulu", "alpha", dice="table")
    match.play("judge", Finish("time", draw=True))
    finished = entries_of(match)[-1]["events"][-1]["game_finished"]
    assert (finished["winner"], list(finished["scores"])) == (None, ["zulu", "alpha"])


def test_a_reader_takes_keys_in_any_order():
    entries = [dict(reversed(entry.items())) for entry in entries_of(played())]
    assert audit(signed_again(entries, entries[0]["game"]), RULESETS).ok


def test_the_hash_and_receipt_vector():
    entry_hash = next_hash(bytes.fromhex(SIGNING["previous"]), STORED)
    receipt = Signer(bytes.fromhex(SIGNING["private_key"])).sign("sample", 1, entry_hash)
    in_hex = {name: getattr(receipt, name).hex() for name in ("hash", "public_key", "signature")}
    assert {"game": "sample", "seq": 1, "key_id": receipt.key_id, **in_hex} == RECEIPT


@pytest.mark.parametrize("dice", DICE["dice"])
def test_the_dice_vectors(dice):
    secret, salts = bytes.fromhex(DICE["secret"]), dict(dice["salts"])
    assert commitment_to(secret) == DICE["commitment"]
    assert [die(secret, "sample", salts, n, dice["sides"]) for n in range(10)] == dice["faces"]


def test_the_stranger_draws_again_as_the_server_does():
    sides = 3 * 2**62  # so that one draw in four is thrown away
    for number in range(40):
        assert stranger.face(b"s", "g", [], number, sides) == die(b"s", "g", {}, number, sides)


def test_the_stranger_knows_nothing_of_fleetlog():
    nodes = list(ast.walk(ast.parse(Path(stranger.__file__).read_text(encoding="utf-8"))))
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert not {name.partition(".")[0] for name in names} & {"fleetlog", "tests"}


def test_the_stranger_proves_dice_once_their_secret_is_revealed():
    rolled = played().game.cup.rolled
    assert stranger.verify(played().export()) == (rolled, 0)
    assert stranger.verify(played(finished=False).export()) == (0, rolled)


def test_the_stranger_passes_over_table_dice():
    match = race(dice="table")
    match.play("red", Run(), [3])
    assert stranger.verify(match.export()) == (0, 0)


@pytest.mark.parametrize(
    ("seq", "commands"),
    [
        (8, [Undo(3, "a slip"), Redo("no"), Undo(0, "yes")]),
        (7, [Restore()]),
        (7, [Fork("what-if")]),
    ],
    ids=["reopened", "restored", "forked"],
)
def test_the_stranger_follows_a_change_of_secret(seq, commands):
    parent = played()
    host = Host(parent, seq, secrets=[secret_of(0)])
    for command in commands:
        host.play(ADMIN, command)
    for command in (Salt("new"), Run(9), Concede()):
        host.play("blue", command)
    sealed = parent.game.cup.rolled if host.game.terms.parent else 0
    assert stranger.verify(host.export()) == (host.game.cup.rolled - sealed, sealed)


def test_the_stranger_rejects_any_changed_byte():
    data = played().export()
    for place, byte in enumerate(data):
        with pytest.raises(stranger.Rejected):
            stranger.verify(data[:place] + bytes([byte ^ 1]) + data[place + 1 :])


@pytest.mark.parametrize(
    ("forge", "complaint"),
    [
        (lambda log: log[6]["rolls"][0].update(faces=[6, 6, 6]), "false die in entry 6"),
        (lambda log: log[6]["rolls"][0].update(first=0), "rolled twice"),
        (lambda log: log[1]["events"][0]["salted"].update(value="sugar"), "false die"),
        (lambda log: log[4]["events"].extend(log[1]["events"]), "late or second salt"),
        (lambda log: log[4]["events"].append(log[0]["events"][-1]), "used twice"),
        (lambda log: log[4]["events"].append(log[8]["events"][-1]), "no commitment"),
        (lambda log: log[8]["events"][-1]["dice_revealed"].update(secret="00"), "false secret"),
        (lambda log: log.pop(4), "out of place"),
    ],
)
def test_the_stranger_rejects_a_forgery_that_was_signed_again(forge, complaint):
    entries = entries_of(played())
    forge(entries)
    with pytest.raises(stranger.Rejected, match=complaint):
        stranger.verify(signed_again(entries, entries[0]["game"]))
