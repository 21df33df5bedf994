"""deptry goes by the first word of an import, which does not tell these packages apart."""

import re
import tomllib

from packaging.requirements import Requirement

from tests.support.pages import ROOT, page

IMPORT = re.compile(r"^ *(?:from|import) (google\.\w+|protobuf)\b", re.MULTILINE)
PACKAGES = {
    "google.protobuf": "protobuf",
    "google.rpc": "googleapis-common-protos",
    "protobuf": "protobuf-py",
}


def test_the_packages_behind_google_and_protobuf_are_declared():
    dependencies = tomllib.loads(page("pyproject.toml"))["project"]["dependencies"]
    needed = {
        PACKAGES[module]
        for folder in ("engine", "service", "proto")
        for path in (ROOT / folder).rglob("*.py")
        for module in IMPORT.findall(path.read_text(encoding="utf-8"))
    }
    assert needed == {Requirement(line).name for line in dependencies} & {*PACKAGES.values()}
