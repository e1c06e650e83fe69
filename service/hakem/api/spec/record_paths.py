"""The spec's paths that take a match file."""

import orjson

from hakem.api.exchange import JSON
from hakem.api.problems import ProblemError
from hakem.api.records import answers, uploads
from hakem.api.records.schemas import ConvertQuerySchema, JsonRecordSchema
from hakem.api.replies import Json
from hakem.api.spec import parts
from hakem.api.spec.record_schemas import AuditReportSchema
from hakem.api.spec.shapes import TEXT
from hakem.records.record import Format
from hakem.settings import Settings

_FILE = {"type": "string", "format": "binary"}
_MATCH = """\
 1 point match

 Game 1
 Ayla : 0                        Berk : 0
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2) 65: 24/13                   21: 13/11 24/22
  3) 43: 13/9 13/10              Wins 1 point and the match
"""
_NO_SCORE_LINE = _MATCH.replace(":", "", 2)


def record_paths() -> dict[str, Json]:
    report = answers.audit(_MATCH.encode(), {}, Settings())
    converted = {
        to: answers.convert(_MATCH.encode(), {"to": to}, Settings())[1] for to in answers.WRITERS
    }
    record = orjson.loads(converted.pop(Format.JSON))
    # Generated clients read every reply as the first type, and text suits all three.
    files = {
        answers.WRITERS[to].media_type: {"schema": TEXT, "example": written.decode()}
        for to, written in converted.items()
    } | parts.content_of(JSON, JsonRecordSchema, {"illegal_play": record})
    audit = _operation(
        "audit_record",
        "Audit a match file",
        "Checks every play, the turn order, the cube, each game's points, each score line and "
        "the end of the match. An irregular record is an answer, not an error: 200.",
        parts.reply_of(AuditReportSchema, {"illegal_play": report}),
    )
    convert = _operation(
        "convert_record",
        "Rewrite a match file in another format",
        "Faults are kept, so the copy audits as the original does. What the format cannot hold "
        "is refused by name, as `cannot_hold`. Analysis and comments are not copied.",
        {"description": "The record, in UTF-8.", "content": files},
    )
    convert["parameters"].insert(0, parts.in_query("to", ConvertQuerySchema().fields["to"]))
    return {"/v1/records/audit": {"post": audit}, "/v1/records/convert": {"post": convert}}


def _operation(name: str, summary: str, description: str, ok: Json) -> Json:
    query = ConvertQuerySchema().fields
    form = {"type": "object", "properties": {uploads.FIELD: _FILE}, "required": [uploads.FIELD]}
    return {
        "operationId": name,
        "tags": ["records"],
        "summary": summary,
        "description": description,
        "parameters": [
            *parts.variant_parameters(query["variant"]),
            parts.in_query("encoding", query["encoding"]),
        ],
        "requestBody": {
            "description": "Jellyfish text, SGF, `.xg`, OGXM or a JSON record, told apart by "
            "content. Any content type but a multipart form's means that the body is the file.",
            "required": True,
            "content": {
                "application/octet-stream": {"schema": _FILE, "example": _MATCH},
                uploads.MULTIPART: {"schema": form},
            },
        },
        "responses": parts.responses_of(ok, 422) | {"422": parts.problem_reply(422, _refusals())},
    }


def _refusals() -> dict[str, Json]:
    try:
        answers.audit(_NO_SCORE_LINE.encode(), {}, Settings())
    except ProblemError as problem:
        return {"no_score_line": problem.document()}
    raise AssertionError("The example of a refusal was read.")
