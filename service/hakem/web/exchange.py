"""What is HTTP's own in a request and a reply: the body, caching, and problem documents."""

import logging
import re
from collections.abc import Iterable
from hashlib import blake2b
from io import BytesIO
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response, request
from werkzeug.exceptions import (
    HTTPException,
    MethodNotAllowed,
    NotFound,
)
from werkzeug.wsgi import get_content_length

from hakem.documents import parsing
from hakem.errors import (
    MEDIA_TYPE,
    Code,
    FieldCode,
    HakemError,
    internal_error,
    invalid_field,
    pointer_to,
    too_large,
)
from hakem.messages import Message
from hakem.server.caller import CALLER
from hakem.server.observing import PROBLEM_CODE
from hakem.server.refusals import HttpError
from hakem.settings import Settings

log = logging.getLogger(__name__)

JSON = "application/json"
_GZIP = b"\x1f\x8b"
_PACKING = re.compile("gzip|deflate|compress|zstd|\\bbr\\b", re.IGNORECASE)


class Answer(Response):
    """The usual reply, sent without the copying of headers that Werkzeug needs for other kinds."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST" or self.status_code != 200 or self._on_close:
            return super().__call__(environ, start_response)
        start_response(self.status, self.headers.to_wsgi_list())
        return cast(Iterable[bytes], self.response)


def json_body(environ: WSGIEnvironment, limit: int) -> Any:
    if environ.get("CONTENT_TYPE") != JSON and not request.is_json:
        sent = request.mimetype
        message = Message("wrong_media_type", sent=sent) if sent else Message("no_media_type")
        raise HakemError(message, code=Code.UNSUPPORTED_MEDIA_TYPE)
    if (content := body(environ, limit)) is None:
        raise too_large(Message("body_too_large", limit=limit))
    if environ.get("QUERY_STRING") and request.args:
        name = next(iter(request.args))
        raise invalid_field(pointer_to(name), Message("fields_in_query"), FieldCode.UNKNOWN_FIELD)
    if content.startswith(_GZIP):
        raise _packed("gzip")
    return parsing.from_body(content)


def body(environ: WSGIEnvironment, limit: int) -> bytes | None:
    """Gives None if the body is over the limit. Werkzeug would silently cut a chunked one there."""
    if packing := _PACKING.search(environ.get("HTTP_CONTENT_ENCODING", "")):
        raise _packed(packing[0])
    length = get_content_length(environ)
    if length and length > limit:
        return None
    CALLER.get().announce(length or 0)
    # WSGI forbids reading past the length, unless the server says that it ends the stream itself.
    most = length or 0
    if length is None and environ.get("wsgi.input_terminated"):
        most = limit + 1
    content = BytesIO()
    try:
        while (left := most - content.tell()) and (piece := environ["wsgi.input"].read(left)):
            content.write(piece)
        if length and left:
            raise EOFError
    except HakemError:
        raise
    except Exception:  # Each WSGI server has its own errors for a broken or stalled body.
        raise HakemError(Message("body_cut_short"), code=Code.MALFORMED_REQUEST) from None
    return content.getvalue() if content.tell() <= limit else None


def _packed(coding: str) -> HakemError:
    return HttpError(
        Message("body_is_packed", coding=coding),
        code=Code.UNSUPPORTED_MEDIA_TYPE,
        headers={"Accept-Encoding": "identity"},
    )


def cacheable(response: Response, settings: Settings) -> Response:
    """For a GET. Its reply never changes within a release, but a later one may correct it."""
    response.set_etag(blake2b(response.get_data(), digest_size=16).hexdigest())
    # A shared cache would hand the reply to callers who have no key.
    keeper = "private" if settings.api_keys else "public"
    response.headers["Cache-Control"] = f"{keeper}, max-age=86400"
    # The contract has this one condition, and no 412.
    response.make_conditional(request.environ | {"HTTP_IF_MATCH": ""})
    return response


def respond_to(error: Exception) -> Response:
    """The one place where an exception becomes a response."""
    headers = {}
    match error:
        case HakemError():
            problem = error
        case NotFound():
            problem = HakemError(Message("not_found", path=request.path), code=Code.NOT_FOUND)
        case MethodNotAllowed():
            headers["Allow"] = allowed = ", ".join(sorted(error.valid_methods or ()))
            problem = HakemError(
                Message("wrong_method", allowed=allowed), code=Code.METHOD_NOT_ALLOWED
            )
        case HTTPException(code=int(status)) if status < 500:
            problem = HakemError(Message("not_http", cause=error.name), code=Code.MALFORMED_REQUEST)
        case _:
            log.error("%s %.60r failed", request.method, request.path, exc_info=error)
            problem = internal_error()
    if isinstance(problem, HttpError):
        headers |= problem.headers
    request.environ[PROBLEM_CODE] = problem.code
    document = problem.to_dict()
    return Response(orjson.dumps(document), document["status"], headers, content_type=MEDIA_TYPE)
