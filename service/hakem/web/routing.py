"""A route is declared once, beside its handler. Flask and the spec both work from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson
from flask import Flask, Response, request

from hakem.documents.parsing import from_text
from hakem.documents.schema import StrictSchema
from hakem.server.caller import CALLER
from hakem.server.service import Service
from hakem.shapes import Json
from hakem.web import exchange

TEXT: Json = {"type": "string"}

Handler = Callable[[Any, Service], Json | bytes | Response]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    summary: str
    handler: Handler
    """Its name is the operation's, and its docstring is the description."""
    reply: str | Mapping[str, Json]
    """The contract's name for a JSON reply, or a JSON Schema for each media type."""
    request: StrictSchema | None = None
    """It checks the JSON body, or else the query: in a GET, and beside a file."""
    examples: Mapping[str, Json] = field(default_factory=dict)
    """Requests. The spec shows each with the reply that it really gets."""
    fixed_in_examples: Mapping[str, object] = field(default_factory=dict)
    """What those replies show for a field that depends on the machine or the day, by its path."""
    takes_a_file: bool = False
    checks_its_request: bool = False
    """The handler gets the request unchecked, and has a quicker way with the usual ones."""
    is_cacheable: bool = False
    headers: Mapping[str, str] = field(default_factory=dict)
    """Those of a reply, each with its description."""

    @property
    def has_query(self) -> bool:
        return bool(self.request) and (self.method == "GET" or self.takes_a_file)

    def answer(self, document: object, service: Service) -> Json | bytes | Response:
        """The handler gets the request's plain values, as the library takes them."""
        if self.request and not self.checks_its_request:
            self.request.read(document)
        return self.handler(document, service)

    def add_to(self, app: Flask, service: Service) -> None:
        def view() -> Response:
            document = None
            if self.has_query:
                document = from_text(request.args.items(multi=True))
            elif self.request:
                document = exchange.json_body(request.environ, service.settings.max_body_bytes)
            reply = self.answer(document, service)
            if not isinstance(reply, Response):
                body = reply if isinstance(reply, bytes) else orjson.dumps(reply)
                reply = exchange.Answer(body, content_type=exchange.JSON)
            CALLER.get().hold(sum(map(len, reply.response)))
            return exchange.cacheable(reply, service.settings) if self.is_cacheable else reply

        app.add_url_rule(self.path, self.handler.__name__, view, methods=[self.method])


class Resource:
    """Routes that the spec lists under one tag."""

    def __init__(self, tag: str, description: str) -> None:
        self.tag, self.description = tag, description
        self.routes: list[Route] = []

    def route(self, line: str, summary: str, **options: Any) -> Callable[[Handler], Route]:
        """`line` is the method and the path, as in "POST /v1/score"."""
        method, path = line.split()

        def declare(handler: Handler) -> Route:
            self.routes.append(Route(method, path, summary, handler, **options))
            return self.routes[-1]

        return declare
