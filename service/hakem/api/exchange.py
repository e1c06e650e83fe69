"""Between Flask's requests and responses and the JSON that the answers work with."""

from hashlib import blake2b
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Response, current_app, request
from werkzeug.wsgi import get_content_length, get_input_stream

from hakem.api import documents
from hakem.api.problems import Code, FieldCode, ProblemError, invalid_request, pointer_to
from hakem.notation.quoting import quoted
from hakem.settings import Settings

JSON = "application/json"
MAX_BODY_BYTES = "HAKEM_MAX_BODY_BYTES"
# A read allocates all that it asks for, however little arrives.
_CHUNK_BYTES = 16 * 1024


def json_body() -> Any:
    # Flask's parsed headers are asked only where the plain text of them leaves a doubt.
    environ = request.environ
    if environ.get("CONTENT_TYPE") != JSON and not request.is_json:
        sent = f"is {quoted(request.mimetype)}" if request.mimetype else "is missing"
        raise ProblemError(Code.UNSUPPORTED_MEDIA_TYPE, f"Content-Type {sent}. Send {JSON}.")
    limit = current_app.config[MAX_BODY_BYTES]
    content = body(environ, limit)
    if content is None:
        raise ProblemError(Code.TOO_LARGE, f"A JSON body may have at most {limit} bytes.")
    if environ.get("QUERY_STRING") and request.args:
        name = next(iter(request.args))
        message = "A POST takes its fields in the body, not in the query."
        raise invalid_request(pointer_to("", name), FieldCode.UNKNOWN_FIELD, message)
    return documents.from_body(content)


def body(environ: WSGIEnvironment, limit: int) -> bytes | None:
    """None if it is over the limit."""
    stated = get_content_length(environ)
    if (stated or 0) > limit:
        return None
    # A chunked body states no length, so it is read until it passes the limit.
    wanted, read = limit + 1 if stated is None else stated, bytearray()
    try:
        stream = get_input_stream(environ)
        while len(read) < wanted and (chunk := stream.read(min(wanted, _CHUNK_BYTES))):
            read += chunk
        is_whole = stated is None or len(read) == stated
    except Exception:  # Each WSGI server has its own errors for a broken or stalled body.
        is_whole = False
    if not is_whole:
        raise ProblemError(Code.MALFORMED_REQUEST, "The body did not arrive whole, or in time.")
    return bytes(read) if len(read) <= limit else None


def json_query() -> dict[str, Any]:
    return documents.from_text(request.args.items(multi=True))


def json_reply(document: object) -> Response:
    return Response(orjson.dumps(document), content_type=JSON)


def cacheable(response: Response, settings: Settings) -> Response:
    """For a GET. Its reply never changes within a release, but a later one may correct it."""
    tag = blake2b(response.get_data(), digest_size=16).hexdigest()
    response.set_etag(tag)
    # A shared cache would hand the reply to callers who have no key.
    keeper = "private" if settings.api_keys else "public"
    response.headers["Cache-Control"] = f"{keeper}, max-age=86400"
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
    return response
