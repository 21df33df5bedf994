"""Code generated for Go, C# and Java gets its names from options that every .proto must repeat."""

from pathlib import Path

import pytest

PROTOS = sorted((Path(__file__).parents[2] / "proto").rglob("*.proto"))
OPTIONS = """
option csharp_namespace = "Fleetlog.V1";
option go_package = "fleetlog/v1;fleetlogv1";
option java_multiple_files = true;
option java_package = "fleetlog.v1";
"""


@pytest.mark.parametrize("proto", PROTOS, ids=lambda proto: proto.name)
def test_a_proto_names_its_package_for_go_csharp_and_java(proto):
    assert OPTIONS in proto.read_text(encoding="utf-8"), f"add, after the imports:{OPTIONS}"
