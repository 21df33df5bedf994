"""The operator's page lists every limit, setting and metric, as the product has them."""

import importlib
import re

from fleetlog.catalog import RULESETS
from fleetlog.cli.serve import serve
from fleetlog.engine import Limit
from fleetlog.service.limits import known_limits
from tests.browser_api.wire import fetch
from tests.support.pages import ROOT, page

PAGE = page("docs/operations.md")
KNOWN = known_limits(RULESETS)


def amount(text):
    return int(text.removesuffix(" MiB").replace(",", "")) * (2**20 if "MiB" in text else 1)


def test_every_limit_in_the_product_can_be_set():
    modules = [
        importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))
        for root in (ROOT / "engine", ROOT / "service")
        for path in root.rglob("*.py")
        if 'Limit("' in path.read_text(encoding="utf-8")
    ]
    values = [value for module in modules for value in vars(module).values()]
    assert {value for value in values if isinstance(value, Limit)} == set(KNOWN.values())


def test_every_limit_is_listed_with_its_default_and_ceiling():
    rows = re.findall(r"^\| `(\w+)` \| ([\d,]+(?: MiB)?) \| ([\d,]+(?: MiB)?) \|", PAGE, re.M)
    assert {name: Limit(name, amount(usual), amount(most)) for name, usual, most in rows} == KNOWN


def test_every_setting_is_listed_with_its_variable():
    for option in serve.params:
        assert re.search(rf"^\| .*`{option.opts[0]}\b.*`{option.envvar}`", PAGE, re.M), option.name


def test_every_metric_is_listed(server):
    served = re.findall(r"^# TYPE (fleetlog_\w+)", fetch(server, "/metrics").body.decode(), re.M)
    listed = re.findall(r"^\| `(fleetlog_\w+)`", PAGE, re.M)
    assert set(listed) == {name for name in served if not name.endswith("_created")}
