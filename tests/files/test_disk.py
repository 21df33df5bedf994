import json
import os

import pytest

from fleetlog.engine import Limits, Refusal, Signer
from fleetlog.files import read_receipt, save_receipt
from fleetlog.files.disk import read_bytes, saving

RECEIPT = Signer(bytes(32)).sign("игра", 7, bytes(range(32)))


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "game.fleetlog"
    path.write_bytes(b"old")
    with pytest.raises(ZeroDivisionError), saving(path) as stream:
        stream.write(b"new" * (1 // 0))
    assert [(p.name, p.read_bytes()) for p in tmp_path.iterdir()] == [("game.fleetlog", b"old")]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_a_private_file_is_only_its_owners(tmp_path):
    with saving(tmp_path / "token", private=True) as stream:
        stream.write(b"secret")
    assert (tmp_path / "token").stat().st_mode & 0o777 == 0o600


def test_a_file_over_the_limit_is_refused_by_its_name(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 11)
    assert read_bytes(tmp_path / "big", Limits({"file_bytes": 11})) == b"x" * 11
    with pytest.raises(Refusal, match=r"big is over the limit of 10 bytes \(file_bytes\)"):
        read_bytes(tmp_path / "big", Limits({"file_bytes": 10}))


def test_a_receipt_survives_being_saved_again_by_notepad(tmp_path):
    path = tmp_path / "receipt.json"
    save_receipt(RECEIPT, path)
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    assert read_receipt(path) == RECEIPT


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hash": "zz"}, "hash: Expected 64 hexadecimal digits"),
        ({"seq": -1}, "seq: Must be at least 0"),
        ({"key_id": "0" * 32}, "key_id: This is not the fingerprint"),
        ({"sig": ""}, "sig: Unknown key"),
    ],
)
def test_a_damaged_receipt_is_refused_by_file_and_field(tmp_path, change, message):
    path = tmp_path / "mine"
    save_receipt(RECEIPT, path)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change), encoding="utf-8")
    with pytest.raises(Refusal) as refused:
        read_receipt(path)
    assert str(refused.value).startswith(f"mine.{message}")
