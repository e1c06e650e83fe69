"""Gives each request an ID, a line in the log and a place in the metrics."""

import logging
from collections.abc import Collection, Iterable
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from hakem.server import logs
from hakem.server.metrics import Metrics

log = logging.getLogger(__name__)

PROBLEM_CODE = "hakem.problem"
"""Where in the environ a refusal leaves its code."""
_METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
_OTHER = "other"
_LONGEST = 200


class Observer:
    """Around Flask rather than in it, so that it also sees what Flask answers by itself."""

    def __init__(
        self, app: WSGIApplication, routes: Collection[str], metrics: Metrics, *, logs_each: bool
    ) -> None:
        self._app = app
        self._routes = routes
        self._metrics = metrics
        self._logs_each = logs_each

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, status = perf_counter(), 500
        request_id = logs.request_id(environ.get("HTTP_X_REQUEST_ID"))
        token = logs.REQUEST_ID.set(request_id)

        def start(line: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            nonlocal status
            status = int(line[:3])
            return start_response(line, [*headers, (logs.REQUEST_ID_HEADER, request_id)], *rest)

        try:
            return self._app(environ, start)
        finally:
            self._record(environ, status, perf_counter() - began)
            logs.REQUEST_ID.reset(token)

    def _record(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        path, method = environ.get("PATH_INFO", ""), environ["REQUEST_METHOD"]
        route = path if path in self._routes else _OTHER
        self._metrics.count_request(
            route, method if method in _METHODS else _OTHER, status, seconds
        )
        if self._logs_each:
            # The query and the headers stay out: they hold positions and keys.
            facts = logs.facts(
                method=method[:_LONGEST],
                path=_as_sent(path)[:_LONGEST],
                status=status,
                problem=environ.get(PROBLEM_CODE),
                duration_ms=round(seconds * 1000, 3),
                client=environ.get("REMOTE_ADDR"),
            )
            log.info("request", extra=facts)


def _as_sent(path: str) -> str:
    """WSGI gives a path's bytes as Latin-1."""
    return path if path.isascii() else path.encode("latin-1").decode(errors="replace")
