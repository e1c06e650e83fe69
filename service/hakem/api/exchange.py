"""Between Flask's requests and responses and the JSON that the answers work with."""

from typing import Any

import orjson
from flask import Response, current_app, request

from hakem.api import documents
from hakem.api.problems import Code, FieldCode, ProblemError
from hakem.api.readers import invalid_request, pointer_to
from hakem.notation.quoting import quoted

JSON = "application/json"
MAX_BODY_BYTES = "HAKEM_MAX_BODY_BYTES"
# A read allocates all that it asks for, however little arrives.
_CHUNK_BYTES = 16 * 1024


def json_body() -> Any:
    if not request.is_json:
        sent = f"is {quoted(request.mimetype)}" if request.mimetype else "is missing"
        raise ProblemError(Code.UNSUPPORTED_MEDIA_TYPE, f"Content-Type {sent}. Send {JSON}.")
    limit = current_app.config[MAX_BODY_BYTES]
    content = body(limit, f"A JSON body may have at most {limit} bytes.")
    for name in request.args:
        message = "A POST takes its fields in the body, not in the query."
        raise invalid_request(pointer_to("", name), FieldCode.UNKNOWN_FIELD, message)
    return documents.from_body(content)


def body(limit: int, too_large: str) -> bytes:
    read = bytearray()
    stated = request.content_length or 0
    try:
        # A chunked body states no length, so it is read until it passes the limit.
        while max(stated, len(read)) <= limit and (chunk := request.stream.read(_CHUNK_BYTES)):
            read += chunk
    except Exception:  # Each WSGI server has its own errors for a broken or stalled body.
        raise ProblemError(Code.MALFORMED_REQUEST, "The body did not arrive whole.") from None
    if max(stated, len(read)) > limit:
        raise ProblemError(Code.TOO_LARGE, too_large)
    return bytes(read)


def json_query() -> dict[str, Any]:
    return documents.from_text(request.args.items(multi=True))


def json_reply(document: object) -> Response:
    return Response(orjson.dumps(document), content_type=JSON)
