"""The one place where an exception becomes a response."""

import logging

import orjson
from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from hakem.api import problems
from hakem.api.observing import PROBLEM_CODE
from hakem.api.problems import Code, ProblemError
from hakem.notation.quoting import quoted

log = logging.getLogger(__name__)


def respond_to(error: Exception) -> Response:
    headers = {}
    match error:
        case ProblemError():
            problem = error
        case NotFound():
            detail = f"There is nothing at {quoted(request.path)}. The routes are listed at /docs."
            problem = ProblemError(Code.NOT_FOUND, detail)
        case MethodNotAllowed():
            headers["Allow"] = allowed = ", ".join(sorted(error.valid_methods or ()))
            problem = ProblemError(Code.METHOD_NOT_ALLOWED, f"This route takes {allowed}.")
        case HTTPException(code=int(status)) if status < 500:
            problem = ProblemError(Code.MALFORMED_REQUEST, f"{error.name}.")
        case _:
            log.error("%s %s failed", request.method, quoted(request.path), exc_info=error)
            problem = problems.internal_error()
    headers |= problems.HEADERS.get(problem.code, {})
    request.environ[PROBLEM_CODE] = problem.code
    return Response(
        orjson.dumps(problem.document()), problem.status, headers, content_type=problems.MEDIA_TYPE
    )
