"""The checks of `make lint-js`, run on a small checkout with faults planted in it."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import missing, program

HERE = Path(__file__).parent
APP = "service/app"
# It breaks ESLint's rules and tsc's, and its types are still of use.
OLD = """
var unused = nowhere;
/** @param {number} count */
export const twice = (count) => count.length;
"""


@pytest.fixture
def check(tmp_path):
    """Writes files into a checkout whose one unchecked file is `old.js`, and runs the checks."""
    node = program("node")
    if not (HERE / "node_modules").exists():
        missing("The JavaScript tools are not installed: run `make lint-js`")
    tools = tmp_path / "tests/javascript"
    shutil.copytree(HERE, tools, ignore=shutil.ignore_patterns("node_modules"))
    (tools / "node_modules").symlink_to(HERE / "node_modules")
    (tmp_path / "engine").mkdir()
    (tools / "unchecked.txt").write_text(f"{APP}/old.js\n")

    def run(files, *checks):
        for name, text in {f"{APP}/old.js": OLD, **files}.items():
            if text is not None:
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_text(text)
        command = [node, tools / "check.js", *checks]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False
        )

    return run


def test_an_unchecked_file_is_not_reported_when_a_new_one_imports_it(check):
    done = check({f"{APP}/new.js": 'import { twice } from "./old.js";\ntwice(2);\n'})
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "file", "text", "complaint"),
    [
        ("eslint", f"{APP}/deep/new.js", "const spare = 1;", "no-unused-vars"),
        ("eslint", f"{APP}/new.js", "process.exit();", "no-undef"),
        ("eslint", "tests/web/new.test.js", "nowhere();", "no-undef"),
        ("types", f"{APP}/deep/new.js", "export const same = (x) => x;", "implicitly has an 'any'"),
        ("types", f"{APP}/new.js", 'document.querySelector("a").click();', "possibly 'null'"),
        ("types", f"{APP}/new.js", 'import { twice } from "./old.js"; twice("2");', "'number'"),
    ],
)
def test_a_fault_in_a_new_file_fails_with_no_registration(check, name, file, text, complaint):
    done = check({file: text}, name)
    assert done.returncode == 1
    assert file in done.stdout
    assert complaint in done.stdout
    assert "old.js" not in done.stdout


@pytest.mark.parametrize("back", ['import "./old.js";', 'await import("./old.js");'])
def test_an_import_cycle_fails_even_through_an_unchecked_file(check, back):
    done = check({f"{APP}/old.js": 'import "./new.js";', f"{APP}/new.js": back}, "cycles")
    assert done.returncode == 1
    assert f"{APP}/new.js" in done.stdout


def test_a_deleted_file_must_leave_the_list(check):
    done = check({f"{APP}/old.js": None}, "list")
    assert done.returncode == 1
    assert f"{APP}/old.js is gone. Remove its line" in done.stdout
