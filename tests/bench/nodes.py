"""One node and two on PostgreSQL, which shares this machine with them and their clients."""

from tests.bench.figures import Row, in_turns
from tests.bench.load import by_stream
from tests.bench.over_grpc import UNTHROTTLED, playing
from tests.support.postgres import shared_cluster
from tests.support.servers import ServerProcess


def postgres(scratch):
    with (
        shared_cluster().database() as url,
        ServerProcess(scratch / "sqlite", *UNTHROTTLED) as embedded,
        ServerProcess(scratch / "first", "--store", url, *UNTHROTTLED) as first,
        ServerProcess(scratch / "second", "--store", url, *UNTHROTTLED) as second,
    ):
        sqlite, one, two = in_turns(
            playing([embedded.address], by_stream),
            playing([first.address], by_stream),
            playing([first.address, second.address], by_stream),
            rounds=3,
        )
    yield Row(
        "One node on PostgreSQL, over the stream", "commands a second", one, "on SQLite", sqlite
    )
    yield Row("Two nodes on PostgreSQL", "commands a second", two, "with one", one)
