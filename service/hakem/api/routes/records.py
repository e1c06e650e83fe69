"""/v1/records: a match file, audited or rewritten."""

from flask import Blueprint, Response

from hakem.api.exchange import json_query, json_reply
from hakem.api.pacing import Pace
from hakem.api.records import answers, apart
from hakem.api.records.uploads import uploaded
from hakem.api.service import Service


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("records", __name__, url_prefix="/v1/records")

    def done(work: apart.Work[apart.Result]) -> apart.Result:
        settings = service.settings
        data, query = uploaded(settings), json_query()
        if apart.is_large(data):
            with service.large_records.place():
                return apart.run(work, data, query, settings)
        with Pace(settings.max_audit_ms, service.long_requests) as pace:
            return work(data, query, settings, pace.pause)

    @routes.post("/audit")
    def audit_record() -> Response:
        report = done(answers.audit)
        service.metrics.count_verdict("record", report["verdict"])
        return json_reply(report)

    @routes.post("/convert")
    def convert_record() -> Response:
        to, written = done(answers.convert)
        # Names come from a user's file, so no browser may take the reply for a page.
        headers = {
            "Content-Disposition": f'attachment; filename="match.{to}"',
            "X-Content-Type-Options": "nosniff",
        }
        return Response(written, headers=headers, mimetype=answers.WRITERS[to].media_type)

    return routes
