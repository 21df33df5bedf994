"""A small file cannot make `verify` take much memory."""

import io
import os
import tracemalloc
import zipfile

import pytest

from fleetlog.archive.format import LOG, NAMES, STANDINGS
from fleetlog.engine import Refusal
from fleetlog.engine.codec.packing import pack, unpack
from tests.service.tournaments.cups import Cup, audited

MIB = 2**20


def repacked(archive, name, content, padding):
    with (
        zipfile.ZipFile(io.BytesIO(archive)) as old,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for member in old.namelist():
            new.writestr(member, content if member == name else old.read(member))
        new.writestr("padding/", os.urandom(padding))
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "padding"), [(LOG, 0), (NAMES, 0), (STANDINGS, 0), (NAMES, MIB), (STANDINGS, MIB)]
)
def test_millions_of_empty_lists_are_refused_unread(admin, name, padding):
    archive = repacked(Cup(admin).file("archive"), name, b"[" + b"[]," * 3 * MIB + b"[]]", padding)
    tracemalloc.start()
    try:
        flaw = audited(archive).findings.flaw
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert flaw.id == "archive.too_large"
    assert peak < 40 * MIB


def test_an_entry_may_be_long_but_not_millions_of_empty_lists():
    long = [["a" * 100, {"b": 1}]] * 30_000
    assert unpack(pack(long)) == long
    with pytest.raises(Refusal):
        unpack(pack([[]] * 3 * MIB))
