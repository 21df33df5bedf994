"""What a page of games costs at 100,000 games, beside the same page at 1,000."""

import time
from functools import partial

from fleetlog.store import open_store
from tests.bench.figures import Row, in_turns
from tests.store import crowd
from tests.support.postgres import shared_cluster

MANY = 100_000
PAGE = 10
"""Small enough that the smaller store fills it too."""


def pages(scratch):
    yield from _compared("SQLite", scratch, str(scratch / "few"), str(scratch / "many"))
    with shared_cluster().database() as few, shared_cluster().database() as many:
        yield from _compared("PostgreSQL", scratch, few, many)


def _compared(name, scratch, *urls):
    with open_store(scratch, urls[0]) as few, open_store(scratch, urls[1]) as many:
        for store in (few, many):
            crowd.fill(store)
        crowd.grow(many, MANY)
        queries = crowd.QUERIES.values()
        counts = [[crowd.steps(store, query, PAGE) for store in (many, few)] for query in queries]
        times = in_turns(partial(_milliseconds, many), partial(_milliseconds, few))
    unit = "rows read" if many.shared else "SQLite's steps"
    mean = [sum(column) / len(counts) for column in zip(*counts, strict=True)]
    worst = max(counts, key=lambda pair: pair[0] - pair[1])
    for what, how, (large, small) in (
        (f"mean of {len(counts)} queries", unit, mean),
        ("the query that grows most", unit, worst),
        ("the node's own CPU", "ms", times),
    ):
        yield Row(f"A page of {MANY:,} games on {name}: {what}", how, large, "at 1,000", small)


def _milliseconds(store):
    began = time.process_time()
    for query in crowd.QUERIES.values():
        store.games(query, PAGE)
    return 1000 * (time.process_time() - began) / len(crowd.QUERIES)
