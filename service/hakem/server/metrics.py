"""Prometheus metrics. Under gunicorn each worker keeps its own in a file, and any adds them up."""

import logging
import os
from functools import cache, partial
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from hakem.server import metrics_folder

log = logging.getLogger(__name__)

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_SECONDS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5, 30)


class _Uncounted:
    def inc(self, _amount: float = 1) -> None:
        """Does nothing."""

    observe = inc


def _series(metric: Any, *labels: object) -> Any:
    """A count that cannot be kept must not cost a request its answer."""
    try:
        metrics_folder.restore()
        return metric.labels(*labels)
    except OSError as error:
        log.warning("A metric cannot be kept: %s", error)
        return _Uncounted()


class Metrics:
    """No label may hold a caller's text, as every value is kept for good."""

    def __init__(self, *, is_on: bool = True) -> None:
        self._registry = registry = CollectorRegistry()

        def labelled(kind: Any, name: str, meaning: str, *labels: str, **options: object) -> Any:
            metric = kind(f"hakem_{name}", meaning, labels, registry=registry, **options)
            # Finding a label's series costs several times what counting does.
            return cache(partial(_series, metric)) if is_on else lambda *_: _Uncounted()

        self._requests = labelled(
            Counter, "requests", "Requests answered.", "route", "method", "status"
        )
        self._durations = labelled(
            Histogram,
            "request_duration_seconds",
            "From a request's headers until its reply is ready.",
            "route",
            buckets=_SECONDS,
        )
        self._verdicts = labelled(
            Counter, "verdicts", "Verdicts on plays, match actions and records.", "on", "verdict"
        )
        self._lookups = labelled(
            Counter, "cache_lookups", "Lists looked for in a cache.", "tier", "result"
        )

    def count_request(self, route: str, method: str, status: int, seconds: float) -> None:
        self._requests(route, method, status).inc()
        self._durations(route).observe(seconds)

    def count_verdict(self, on: str, verdict: str, count: int = 1) -> None:
        self._verdicts(on, verdict).inc(count)

    def count_lookup(self, tier: str, is_hit: bool) -> None:
        self._lookups(tier, "hit" if is_hit else "miss").inc()

    def text(self) -> bytes:
        registry = self._registry
        if metrics_folder.VARIABLE in os.environ:
            metrics_folder.restore()
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
