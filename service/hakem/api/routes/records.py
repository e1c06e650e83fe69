"""/v1/records: a match file, audited or rewritten."""

from flask import Blueprint, Response

from hakem.api.exchange import json_query, json_reply
from hakem.api.pacing import Pace
from hakem.api.records import answers
from hakem.api.records.uploads import uploaded
from hakem.settings import Settings


def blueprint(settings: Settings) -> Blueprint:
    routes = Blueprint("records", __name__, url_prefix="/v1/records")

    @routes.post("/audit")
    def audit_record() -> Response:
        data, pace = uploaded(settings), Pace(settings.max_audit_ms)
        return json_reply(answers.audit(data, json_query(), settings, pace.pause))

    @routes.post("/convert")
    def convert_record() -> Response:
        data, pace = uploaded(settings), Pace(settings.max_audit_ms)
        to, written = answers.convert(data, json_query(), settings, pace.pause)
        # Names come from a user's file, so no browser may take the reply for a page.
        headers = {
            "Content-Disposition": f'attachment; filename="match.{to}"',
            "X-Content-Type-Options": "nosniff",
        }
        return Response(written, headers=headers, mimetype=answers.WRITERS[to].media_type)

    return routes
