"""Prometheus metrics. No label holds a game's id or a user's text."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from fleetlog.engine import Refusal
from fleetlog.service.app import Application

__all__ = ["Metrics"]

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5, 30)


class Metrics:
    """One node's figures, in a registry of their own."""

    def __init__(self, app: Application) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        calls = Histogram(
            "fleetlog_call_seconds",
            "Calls, by method and by ok, cancelled or the refusal's code.",
            ["method", "outcome"],
            buckets=_SECONDS,
            registry=registry,
        )
        self._series = cache(calls.labels)
        entries = Counter("fleetlog_entries", "Entries appended to games.", registry=registry)
        app.command_handler.listeners.append(lambda cached, logged: entries.inc())
        watches = Gauge("fleetlog_watches", "Open watches.", registry=registry)
        watches.set_function(lambda: len(app.watches))
        games = Gauge("fleetlog_cached_games", "Games in memory.", registry=registry)
        games.set_function(lambda: len(app.cache))
        self.store_up = Gauge(
            "fleetlog_store_up", "1 while the store reads and writes.", registry=registry
        )

    @contextmanager
    def call(self, method: str) -> Iterator[None]:
        """Times a call."""
        outcome, began = "ok", time.perf_counter()
        try:
            yield
        except Refusal as refusal:
            outcome = refusal.code
            raise
        except (asyncio.CancelledError, GeneratorExit):
            outcome = "cancelled"
            raise
        finally:
            self._series(method, outcome).observe(time.perf_counter() - began)
