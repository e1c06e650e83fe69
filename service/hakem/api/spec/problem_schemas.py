"""The shape of a problem document, for the spec alone."""

from hakem.api.json_schemas import reference
from hakem.api.spec.shapes import NUMBER, TEXT, Reply, always, list_of, sometimes


class FieldErrorSchema(Reply):
    """One thing wrong with a request."""

    pointer = always("A JSON Pointer to the field. A query is pointed at as if a body.", TEXT)
    code = always("Stable between releases.", reference("ErrorCode"))
    message = always("For people. Its wording may change.", TEXT)


class ProblemSchema(Reply):
    """An RFC 9457 problem document."""

    type = always("`about:blank`: tell problems apart by `code`.", TEXT)
    title = always("The name of the HTTP status.", TEXT)
    status = always("The HTTP status.", NUMBER)
    code = always("Stable between releases.", reference("ProblemCode"))
    detail = always("For people. Its wording may change.", TEXT)
    errors = always("The fields at fault, where there are any.", list_of(FieldErrorSchema))
    line = sometimes(
        "For `unreadable_record`: where, from 1. Null if no one line is at fault.",
        NUMBER,
        allow_none=True,
    )
    candidates = sometimes(
        "For `ambiguous_play`: each play that may be meant, as text.", list_of(TEXT)
    )
