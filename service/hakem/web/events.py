"""/v1/events: all the match files of an event, in one report."""

from flask import Response, request

from hakem.documents.fields import Named
from hakem.documents.schema import Json, reference
from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.referee.records import EventOptions
from hakem.referee.report import UNREADABLE
from hakem.referee.tournament import files
from hakem.referee.tournament.page import POLICY
from hakem.server import event_work, own_process
from hakem.server.service import Service
from hakem.web import uploads
from hakem.web.exchange import JSON, body
from hakem.web.records import MATCH, AuditReportSchema
from hakem.web.routing import Resource
from hakem.web.shapes import NUMBER, TEXT, ProblemSchema, Reply, always, list_of, nullable

resource = Resource("events", "All the match files of an event.")

_MEDIA_TYPES = {"json": JSON, "html": "text/html", "csv": "text/csv"}


class _Options(EventOptions):
    format = Named(
        "`html` is a page for the committee, and `csv` a sheet. Defaults to `json`.",
        {"type": "string", "enum": list(_MEDIA_TYPES)},
        {name: name for name in _MEDIA_TYPES},
    )


class AuditedFileSchema(Reply):
    """One file, with what `/v1/records/audit` would answer for it."""

    name = always("As the form or the zip gives it.", TEXT)
    report = nullable("Null if it has a problem.", AuditReportSchema)
    problem = nullable("Why it could not be audited.", ProblemSchema)


class VerdictCountsSchema(Reply):
    """How many files have each verdict."""

    clean = always("With no error. Some may not be `complete`.", NUMBER)
    irregular = always("With an error.", NUMBER)
    unreadable = always("With a problem.", NUMBER)


class EventReportSchema(Reply):
    """The audit of each of an event's files."""

    files = always("In the form's order, and by name within a zip.", list_of(AuditedFileSchema))
    counts = always("By verdict.", VerdictCountsSchema)
    duplicates = always("Each is the names of files that hold one match.", list_of(list_of(TEXT)))


@resource.route(
    "POST /v1/events/audit",
    "Audit many match files",
    request=_Options(),
    takes_a_file=True,
    reply={JSON: reference("EventReport"), "text/html": TEXT, "text/csv": TEXT},
    examples={"two_copies": {"files": {"final.mat": MATCH, "copy.txt": MATCH}}},
)
def audit_event(options: Json, service: Service) -> Response:
    """A file that cannot be read gets a `problem` of its own, and spoils no other."""
    settings, boundary = service.settings, uploads.boundary()
    if (sent := body(request.environ, settings.max_event_bytes)) is None:
        raise files.event_too_large(settings)
    if not (boundary or files.is_a_zip(sent)):
        raise UnreadableRecordError(Message("not_an_event"))
    counts, written = own_process.run_in_subprocess(
        event_work.reply, sent, options | {"boundary": boundary}, service, settings.max_audit_ms
    )
    for verdict in counts.keys() - {UNREADABLE}:
        for _ in range(counts[verdict]):
            service.metrics.count_verdict("record", verdict)
    headers = {"Content-Security-Policy": POLICY, "X-Content-Type-Options": "nosniff"}
    if (kind := options.get("format", "json")) == "csv":
        headers["Content-Disposition"] = 'attachment; filename="event.csv"'
    return Response(written, headers=headers, mimetype=_MEDIA_TYPES[kind])
