"""What is HTTP's own in a request and a reply: the body, caching, and problem documents."""

import logging
from hashlib import blake2b
from typing import Any

import orjson
from flask import Response, request
from werkzeug.exceptions import (
    ClientDisconnected,
    HTTPException,
    MethodNotAllowed,
    NotFound,
    RequestEntityTooLarge,
)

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
from hakem.server.observing import PROBLEM_CODE
from hakem.settings import Settings

log = logging.getLogger(__name__)

JSON = "application/json"
PROBLEM_HEADERS: dict[str, dict[str, str]] = {
    Code.UNAUTHORIZED: {"WWW-Authenticate": 'Bearer realm="hakem"'},
    Code.BUSY: {"Retry-After": "1"},
}


def json_body(limit: int) -> Any:
    if not request.is_json:
        sent = request.mimetype
        message = Message("wrong_media_type", sent=sent) if sent else Message("no_media_type")
        raise HakemError(message, code=Code.UNSUPPORTED_MEDIA_TYPE)
    if (content := body(limit)) is None:
        raise too_large(Message("body_too_large", limit=limit))
    if request.query_string and request.args:
        name = next(iter(request.args))
        raise invalid_field(pointer_to(name), Message("fields_in_query"), FieldCode.UNKNOWN_FIELD)
    return parsing.from_body(content)


def body(limit: int) -> bytes | None:
    """None if it is over the limit."""
    # Werkzeug cuts a chunked body at the limit without a word, so it may read one byte more.
    request.max_content_length = limit + 1
    try:
        content = request.get_data(cache=False)
        if len(content) < (request.content_length or 0):
            raise ClientDisconnected
    except RequestEntityTooLarge:
        return None
    except Exception:  # Each WSGI server has its own errors for a broken or stalled body.
        raise HakemError(Message("body_cut_short"), code=Code.MALFORMED_REQUEST) from None
    return content if len(content) <= limit else None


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
    headers |= PROBLEM_HEADERS.get(problem.code, {})
    request.environ[PROBLEM_CODE] = problem.code
    document = problem.to_dict()
    return Response(orjson.dumps(document), document["status"], headers, content_type=MEDIA_TYPE)
