"""The gunicorn worker. The master imports it, so it must not pull in Flask or Redis unpatched."""

import logging
from contextlib import suppress
from socket import socket
from typing import Any

import gevent
import orjson
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker

from hakem.api import problems
from hakem.api.problems import Code, ProblemError
from hakem.notation.quoting import quoted
from hakem.settings import read_settings


class Worker(GeventWorker):  # type: ignore[misc]  # gunicorn has no type annotations
    def load_wsgi(self) -> None:
        self._client_timeout = read_settings().client_timeout_ms / 1000
        ours = logging.getLogger("hakem")
        ours.handlers = self.log.error_log.handlers
        ours.setLevel(self.log.error_log.level)
        super().load_wsgi()

    def handle_request(self, listener_name: Any, req: Any, sock: socket, addr: Any) -> None:
        # Otherwise a body that stops arriving is waited for without end.
        sock.settimeout(self._client_timeout)
        super().handle_request(listener_name, req, sock, addr)
        # Otherwise a busy connection keeps the worker to itself.
        gevent.sleep(0)

    def handle_error(self, req: Any, client: socket, addr: Any, exc: BaseException) -> None:
        """Answers what never reached Flask with a problem document, in place of an HTML page."""
        if isinstance(exc, LimitRequestLine):
            limit = self.cfg.limit_request_line
            problem = ProblemError(Code.TOO_LARGE, f"A request line has at most {limit} bytes.")
        elif isinstance(exc, LimitRequestHeaders):
            problem = ProblemError(Code.TOO_LARGE, "The headers are too many or too long.")
        elif isinstance(exc, ParseException):
            detail = f"The request is not valid HTTP: {quoted(str(exc))}."
            problem = ProblemError(Code.MALFORMED_REQUEST, detail)
        else:
            self.log.exception("A request failed outside the application")
            problem = problems.internal_error()
        body = orjson.dumps(problem.document())
        head = (
            f"HTTP/1.1 {problem.status} {problem.title}\r\nConnection: close\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)
