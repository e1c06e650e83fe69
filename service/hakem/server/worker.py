"""The gunicorn worker. The master imports it, so it must not pull in Flask or Redis unpatched."""

import _thread
import gc
import logging
import os
import resource
from contextlib import suppress
from socket import SHUT_RD, socket
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import orjson
from gunicorn import glogging
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.ggevent import GeventWorker

from hakem.errors import MEDIA_TYPE, Code, HakemError, internal_error, too_large
from hakem.messages import Message
from hakem.server import caller, logs, metrics_folder, request_head
from hakem.server.connection import Connection
from hakem.server.pacing import TimeSlice
from hakem.settings import read_settings

_SPARE_FILES = 1_000


class Logger(glogging.Logger):  # type: ignore[misc]  # gunicorn has no type annotations
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        if handler := self._get_gunicorn_handler(self.error_log):
            handler.setFormatter(logs.JsonFormatter())


class Worker(GeventWorker):  # type: ignore[misc]
    number: int
    """Among the workers that are alive. The master sets it."""

    def load_wsgi(self) -> None:
        settings = read_settings()
        self._client_seconds = settings.client_timeout_ms / 1000
        self._held, self._turns = caller.HeldBytes(settings.max_held_bytes), TimeSlice()
        self._idle: set[socket] = set()
        self._last: socket | None = None
        logger = logging.getLogger("hakem")
        logger.handlers = self.log.error_log.handlers
        logger.setLevel(self.log.error_log.level)
        # The logging module's own advice for speed. Our lines have none of these.
        logging.logThreads = logging.logMultiprocessing = False
        logging._srcfile = None
        for handler in logger.handlers:
            # Writing to a file never turns to another greenlet, so it needs no slow gevent lock.
            if isinstance(handler, logging.StreamHandler):
                handler.lock = _thread.RLock()
        _allow_open_files(self.worker_connections + _SPARE_FILES)
        request_head.limit_headers()
        metrics_folder.count_as(self.number)
        super().load_wsgi()
        self._app, self.wsgi = self.wsgi, self._answer  # type: ignore[has-type]
        # What is loaded stays for good, so the collector need not stop requests to walk it.
        gc.freeze()
        # A full collection cannot pause, and by default each long request would bring on several.
        gc.set_threshold(5_000, 5, 30)

    def run(self) -> None:
        gevent.spawn(self._close_idle_connections_at_shutdown)
        super().run()

    def _close_idle_connections_at_shutdown(self) -> None:
        """gunicorn would wait until --keep-alive ends. A request on its way is given a second."""
        while True:
            were_idle = set() if self.alive else set(self._idle)
            gevent.sleep(1 if were_idle else 0.25)
            for client in were_idle & self._idle:
                # Through a copy: gevent's own shutdown would raise in the greenlet that reads.
                with suppress(OSError), socket(fileno=os.dup(client.fileno())) as copy:
                    copy.shutdown(SHUT_RD)

    def handle(self, listener: Any, client: socket, addr: Any) -> None:
        self._idle.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._idle.discard(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket, addr: Any) -> None:
        self._idle.discard(sock)
        if sock is not self._last:
            self._last, self._turns = sock, TimeSlice()
        connection = Connection(sock, req, self._client_seconds, self._held, self._turns)
        req.unreader.sock = connection
        try:
            super().handle_request(listener_name, req, connection, addr)
        except TimeoutError:
            raise StopIteration from None  # gunicorn's word for closing the connection
        finally:
            req.unreader.sock = sock
            connection.finish()
        self._idle.add(sock)
        self._turns.give_way()

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        connection = environ["gunicorn.socket"]
        # HTTP/2 has its own way with bodies and replies.
        if not isinstance(connection, Connection):
            return self._app(environ, start_response)
        environ["wsgi.input"] = connection
        caller.CALLER.set(connection)
        reply = self._app(environ, start_response)
        connection.close_if_a_body_is_left(environ.get("CONTENT_LENGTH"))
        return reply

    def handle_error(self, req: Any, client: socket, addr: Any, exc: BaseException) -> None:
        """Answers what never reached Flask with a problem document, in place of an HTML page."""
        if isinstance(exc, LimitRequestLine):
            problem: HakemError = too_large(
                Message("url_too_long", limit=self.cfg.limit_request_line)
            )
        elif isinstance(exc, LimitRequestHeaders):
            problem = too_large(Message("headers_too_large", most=request_head.MOST_HEADER_BYTES))
        elif isinstance(exc, ParseException):
            problem = HakemError(Message("not_http", cause=str(exc)), code=Code.MALFORMED_REQUEST)
        else:
            self.log.exception("A request failed outside the application")
            problem = internal_error()
        document = problem.to_dict()
        request_id = logs.request_id()
        facts = logs.facts(request_id=request_id, status=document["status"], problem=problem.code)
        self.log.info("unreadable request", extra=facts)
        body = orjson.dumps(document)
        head = (
            f"HTTP/1.1 {document['status']} {document['title']}\r\nConnection: close\r\n"
            f"{logs.REQUEST_ID_HEADER}: {request_id}\r\n"
            f"Content-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)


def _allow_open_files(wanted: int) -> None:
    """The usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
