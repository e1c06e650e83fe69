"""/v1/events: all the match files of an event, in one report."""

from flask import Response, request

from hakem import UnreadableRecordError
from hakem.documents.fields import Named
from hakem.documents.schema import reference
from hakem.errors import too_large
from hakem.messages import Message
from hakem.server import jobs, own_process
from hakem.server.service import Service
from hakem.shapes import Json
from hakem.web import uploads
from hakem.web.exchange import JSON, body
from hakem.web.records import MATCH, ExpectingQuery
from hakem.web.routing import TEXT, Resource

resource = Resource("events", "All the match files of an event.")

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_MEDIA_TYPES = {"json": JSON, "html": "text/html", "csv": "text/csv", "xlsx": _XLSX}
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
# The page has users' text in it, so it may load nothing and run nothing.
_INERT = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "X-Content-Type-Options": "nosniff",
}


class EventQuery(ExpectingQuery):
    format = Named(
        "`html` is a page for the committee, `xlsx` a workbook, and `csv` a table for programs. "
        "Defaults to `json`.",
        {"type": "string", "enum": list(_MEDIA_TYPES)},
        {name: name for name in _MEDIA_TYPES},
    )


@resource.route(
    "POST /v1/events/audit",
    "Audit many match files",
    request=EventQuery(),
    takes_a_file=True,
    reply={
        JSON: reference("EventReport"),
        "text/html": TEXT,
        "text/csv": TEXT,
        _XLSX: {"type": "string", "format": "binary"},
    },
    examples={"two_copies": {"files": {"final.mat": MATCH, "copy.txt": MATCH}}},
    fixed_in_examples={"judged_by.date": "2026-01-13"},
)
def audit_event(options: Json, service: Service) -> Response:
    """A file that cannot be read gets a `problem` of its own, and spoils no other."""
    settings, boundary = service.settings, uploads.boundary()
    if (sent := body(request.environ, settings.max_event_bytes)) is None:
        raise too_large(Message("event_too_large", most=settings.max_event_bytes))
    if not (boundary or sent.startswith(_ZIP_STARTS)):
        raise UnreadableRecordError(Message("not_an_event"))
    counts, written = own_process.run_in_subprocess(
        jobs.audit_event, sent, options | {"boundary": boundary}, service, settings.max_audit_ms
    )
    for verdict in ("clean", "irregular"):
        if counts[verdict]:
            service.metrics.count_verdict("record", verdict, counts[verdict])
    headers = dict(_INERT)
    if (kind := options.get("format", "json")) in ("csv", "xlsx"):
        headers["Content-Disposition"] = f'attachment; filename="event.{kind}"'
    return Response(written, headers=headers, mimetype=_MEDIA_TYPES[kind])
