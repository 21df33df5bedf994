import re

import pytest

from fleetlog.cli.main import fleetlog
from fleetlog.engine import Code
from fleetlog.service.api.refusals import STATUS
from tests.support.pages import ROOT, page

PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]


def anchors(path):
    headings = re.findall(r"^#+ (.*)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    source = ROOT / name
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page(name)):
        path = source.parent / target if target else source
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    assert [name for name in PAGES[1:] if f"({name})" not in page("README.md")] == []


def test_the_command_page_lists_every_command():
    listed = set(re.findall(r"^\| `([a-z-]+)", page("docs/cli.md"), re.MULTILINE))
    assert listed == set(fleetlog.list_commands(None))


def test_the_api_page_gives_each_refusal_its_status():
    listed = re.findall(r"^\| `([a-z_]+)` \| `([A-Z_]+)` \|", page("docs/api.md"), re.MULTILINE)
    assert dict(listed) == {code: STATUS[code].name for code in Code}
