"""Metrics count what they say."""

import grpc
import pytest
from prometheus_client import generate_latest

from fleetlog.service.ops.metrics import Metrics
from tests.service import helpers as h


@pytest.fixture
def registries(monkeypatch):
    """The registry of each server that starts after this."""
    made, make = [], Metrics.__init__

    def noted(metrics, app):
        make(metrics, app)
        made.append(metrics.registry)

    monkeypatch.setattr(Metrics, "__init__", noted)
    return made


def test_metrics_count_calls_entries_watches_and_games(registries, race):
    (registry,) = registries

    def value(name, **labels):
        return registry.get_sample_value(f"fleetlog_{name}", labels)

    def calls(method, outcome):
        return value("call_seconds_count", method=method, outcome=outcome)

    for command_id in ("one", "two", "two"):
        race.red.play(h.WALK, command_id=command_id)
    with h.refused("illegal"):
        race.red.play({"walk": {"steps": 4}})
    with pytest.raises(grpc.RpcError):
        h.send(race.red.line, "Submit", b"\xff")
    assert [calls("Submit", outcome) for outcome in ("ok", "illegal", "invalid")] == [3, 1, 1]
    assert (value("entries_total"), value("cached_games"), value("store_up")) == (2, 1, 1)

    watch = h.caught_up(race.blue)
    assert value("watches") == 1
    watch.cancel()
    h.until(lambda: calls("Watch", "cancelled") == 1)
    assert value("watches") == 0
    assert race.id.encode() not in generate_latest(registry)
