"""The spec's paths that take a position in the query, and whose replies can be cached."""

from collections.abc import Iterable

from hakem.api import boards
from hakem.api.fields import ROLL_TEXT
from hakem.api.replies import Json
from hakem.api.request_schemas import PlaysRequestSchema
from hakem.api.spec.operations import LIST_PLAYS
from hakem.api.spec.parts import get_of, headers_of, in_query, reply_of, variant_parameters
from hakem.api.spec.shapes import TEXT
from hakem.api.strict import StrictSchema

CACHE_STATUS = {
    "Cache-Status": "RFC 9211. A cached reply has `hit`, and `detail=memory` or `detail=redis`."
}
_CACHING = {
    "ETag": "The same for every spelling of a position and roll.",
    "Cache-Control": "The reply may be kept for a day: by any cache, unless the service has keys.",
}
_EXAMPLE = {"position": "5,2/6x2", "roll": "42"}
_ROLL = TEXT | {"pattern": rf"^({ROLL_TEXT}|\[.*\])$"}


def get_plays() -> Json:
    ok = reply_of(LIST_PLAYS.reply, {"bearing_off": LIST_PLAYS.answer(_EXAMPLE)})
    operation = get_of("get_plays", "plays", "List the legal plays, cacheably", ok, 422)
    operation["description"] = "As the POST, with the fields in the query."
    return _cacheable(operation, PlaysRequestSchema(), (), CACHE_STATUS | _CACHING)


def draw_board() -> Json:
    text, _ = boards.draw(_EXAMPLE | {"format": "text"})
    # Generated clients know no SVG, and read either reply as the text that it is.
    content = {medium.media_type: {"schema": TEXT} for medium in boards.MEDIA.values()}
    content["text/plain"] = {"schema": TEXT, "examples": {"bearing_off": {"value": text}}}
    ok = {"description": "The board, as `format` asks.", "content": content}
    operation = get_of("draw_board", "positions", "Draw a position, and a play on it", ok, 422)
    operation["description"] = (
        "An illegal play is an answer, not an error: 200, with the move at fault marked. "
        "The picture's `title` and `desc` say in words all that it shows."
    )
    schema = boards.BoardQuerySchema()
    fields = schema.fields
    own = [
        *(in_query(name, fields[name], TEXT) for name in ("play", "steps")),
        *(in_query(name, fields[name]) for name in ("cube", "cube_owner", "format")),
    ]
    return _cacheable(operation, schema, own, _CACHING)


def _cacheable(
    operation: Json, schema: StrictSchema, own: Iterable[Json], headers: dict[str, str]
) -> Json:
    fields = schema.fields
    operation["parameters"] = [
        in_query("position", fields["position"], TEXT) | {"example": _EXAMPLE["position"]},
        in_query("roll", fields["roll"], _ROLL) | {"example": _EXAMPLE["roll"]},
        *own,
        *variant_parameters(fields["variant"]),
        {
            "name": "If-None-Match",
            "in": "header",
            "description": "The `ETag` of a reply that the caller already has.",
            "schema": TEXT,
        },
    ]
    responses = operation["responses"]
    responses["304"] = {"description": "The reply has the `If-None-Match` tag."}
    for status in ("200", "304"):
        responses[status]["headers"] = headers_of(headers)
    return operation
