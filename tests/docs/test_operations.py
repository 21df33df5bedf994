"""The operator's page lists every limit, setting and metric, and its recipes work."""

import importlib
import os
import re
import subprocess

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.cli.start.serve import serve
from fleetlog.engine import Limit, Refusal
from fleetlog.service.node.limits import known_limits
from fleetlog.store import open_store
from tests.service.transport.wire import fetch
from tests.support.pages import ROOT, blocks, page
from tests.support.postgres import PASSWORD, new_cluster, sql
from tests.support.programs import program
from tests.support.servers import connect
from tests.support.servers import serve as serving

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


def test_every_metric_is_listed(tmp_path):
    with serving(tmp_path, backups=tmp_path / "backups") as server:
        metrics = fetch(server, "/metrics").body.decode()
    served = re.findall(r"^# TYPE (fleetlog_\w+)", metrics, re.M)
    listed = re.findall(r"^\| `(fleetlog_\w+)`", PAGE, re.M)
    assert set(listed) == {name for name in served if not name.endswith("_created")}


def test_the_postgresql_recipe_makes_a_database_that_a_server_can_use(tmp_path):
    (recipe,) = (block for block in blocks("docs/operations.md", "sh") if "createdb" in block)
    (printed,) = set(re.findall(r"FLEETLOG_STORE=(postgresql://\S+)", PAGE))
    with new_cluster(admin="postgres") as cluster:
        as_admin = {
            "PATH": f"{cluster.binaries}{os.pathsep}{os.defpath}",
            "PGHOST": "127.0.0.1",
            "PGPORT": str(cluster.port),
            "PGUSER": "postgres",
            "PGPASSWORD": PASSWORD,
        }
        # With no terminal of its own, createuser reads the new password from its input.
        run = [program("bash"), "-ec", recipe]
        subprocess.run(run, env=as_admin, input=b"new\nnew\n", start_new_session=True, check=True)
        url = printed.replace("@db.example", f":new@127.0.0.1:{cluster.port}")
        with serving(tmp_path, store=url) as server, connect(server) as admin:
            made = admin.create_game(sample="squadrons/skirmish")
            assert admin.game(made.game.id).play({"note": {"text": "A sample."}}).seq == 1

        sql(cluster.url(), "CREATE DATABASE unowned")
        sql(cluster.url("unowned"), "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        unowned = url.rpartition("/")[0] + "/unowned"
        with pytest.raises(Refusal, match="may not make tables") as refused:
            open_store(tmp_path, unowned)
        sql(cluster.url(), str(refused.value).rpartition(": ")[2])
        open_store(tmp_path, unowned).close()
