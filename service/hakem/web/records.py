"""/v1/records: a match file, audited, replayed or rewritten."""

from flask import Response

import hakem
from hakem.documents.boards import ExpectationsSchema, rules_field, variant_field
from hakem.documents.fields import Boolean, Encoding, Named, Object, Text
from hakem.documents.fixes import FixesField
from hakem.documents.schema import StrictSchema, reference
from hakem.server import jobs, own_process
from hakem.server.service import Service
from hakem.shapes import Json
from hakem.web.exchange import JSON
from hakem.web.routing import TEXT, Resource
from hakem.web.uploads import uploaded, uploaded_zip

resource = Resource("records", "Match files: audited, replayed, or rewritten in another format.")

_MEDIA_TYPES = {str(each.name): each.media_type for each in hakem.formats() if each.media_type}
MATCH = """\
 1 point match

 Game 1
 Ayla : 0                        Berk : 0
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2) 65: 24/13                   21: 13/11 24/22
  3) 43: 13/9 13/10              Wins 1 point and the match
"""
_NO_SCORE_LINE = MATCH.replace(":", "", 2)
_MEMBER = "Send a zip, and name one file of it as the zip's event report does."


class ReadingQuery(StrictSchema):
    variant = variant_field("Overrides the file's.")
    rules = rules_field("Override the file's rule fields.")
    encoding = Encoding("The file's, such as `windows-1254`. Without it, Hakem detects one.")
    repair = Boolean("Mend what can only be a typo, and go on from there.")


class ExpectingQuery(ReadingQuery):
    expect = Object("A match that was played otherwise gets an error.", ExpectationsSchema)


class AuditQuery(ExpectingQuery):
    fix = FixesField()
    member = Text(_MEMBER)


class ConvertQuery(ReadingQuery):
    to = Named(
        "The format to write.",
        {"type": "string", "enum": list(_MEDIA_TYPES)},
        _MEDIA_TYPES,
        required=True,
    )
    fix = FixesField()
    member = Text(_MEMBER)


def arguments_of(query: Json) -> Json:
    """The library takes a query's fields under the same names, but for the fixes."""
    arguments = dict(query)
    arguments.pop("member", None)
    if "fix" in arguments:
        arguments["fixes"] = FixesField().read(arguments.pop("fix"))
    return arguments


def _match_file(query: Json, service: Service) -> bytes:
    """Gives the file that was sent, or the one that the query names in a zip."""
    if "member" not in query:
        return uploaded(service.settings)
    archive = uploaded_zip(service.settings)
    return own_process.run(jobs.unzip, archive, {"member": query["member"]}, service)


@resource.route(
    "POST /v1/records/audit",
    "Audit a match file",
    request=AuditQuery(),
    takes_a_file=True,
    reply="AuditReport",
    examples={"illegal_play": {"file": MATCH}, "no_score_line": {"file": _NO_SCORE_LINE}},
)
def audit_record(options: Json, service: Service) -> bytes:
    """Checks every play, the turn order, the cube, each game's points, each score line and the
    end of the match. An irregular record is an answer, not an error: 200.
    """
    file = _match_file(options, service)
    verdict, reply = own_process.run(jobs.audit, file, arguments_of(options), service)
    service.metrics.count_verdict("record", verdict)
    return reply


@resource.route(
    "POST /v1/records/replay",
    "Replay a match file turn by turn",
    request=AuditQuery(),
    takes_a_file=True,
    reply="Replay",
    examples={"illegal_play": {"file": MATCH}, "no_score_line": {"file": _NO_SCORE_LINE}},
)
def replay_record(options: Json, service: Service) -> bytes:
    """The frames come from the audit's own pass, so an irregular record has them too. By default,
    a replay has at most 20,000.
    """
    file = _match_file(options, service)
    verdict, reply = own_process.run(jobs.replay, file, arguments_of(options), service)
    service.metrics.count_verdict("record", verdict)
    return reply


@resource.route(
    "POST /v1/records/convert",
    "Rewrite a match file in another format",
    request=ConvertQuery(),
    takes_a_file=True,
    # Generated clients read every reply as the first type, and text suits all three.
    reply=dict.fromkeys(_MEDIA_TYPES.values(), TEXT) | {JSON: reference("JsonRecord")},
    examples={
        **{f"to_{to}": {"file": MATCH, "to": to} for to in _MEDIA_TYPES},
        "no_score_line": {"file": _NO_SCORE_LINE, "to": "mat"},
    },
)
def convert_record(options: Json, service: Service) -> Response:
    """Faults are kept, unless `repair` mends them, so the copy audits as the original does.
    What the format cannot hold is refused by name, as `cannot_hold`. Analysis and comments are not
    copied. The reply is UTF-8.
    """
    file, to = _match_file(options, service), options["to"]
    written = own_process.run(jobs.convert, file, arguments_of(options), service)
    # Names come from a user's file, so no browser may take the reply for a page.
    headers = {
        "Content-Disposition": f'attachment; filename="match.{to}"',
        "X-Content-Type-Options": "nosniff",
    }
    return Response(written, headers=headers, mimetype=_MEDIA_TYPES[to])
