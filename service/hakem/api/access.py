"""Who may call: bearer keys, and pages on other origins. Both are off until they are set."""

import re
from collections.abc import Sequence
from hashlib import sha256

from flask import Flask, Response, request
from flask_cors import CORS

from hakem.api.logs import REQUEST_ID_HEADER
from hakem.api.problems import Code, ProblemError

OPEN_PATHS = ("/healthz", "/readyz", "/openapi.yaml", "/docs")
"""A browser cannot send a key for a page, and these judge nothing."""
_PREFLIGHT_SECONDS = 7200
_EXPOSED = (
    "Allow",
    "Cache-Status",
    "Content-Disposition",
    "ETag",
    "Retry-After",
    "WWW-Authenticate",
)


def require_keys(app: Flask, keys: Sequence[str]) -> None:
    # Digests are compared, so that the time taken says nothing about a key.
    digests = {_digest(key) for key in keys}

    @app.before_request
    def check_key() -> None:
        path = request.path
        # A browser sends no key with its preflight.
        if path in (*OPEN_PATHS, "/") or path.startswith("/docs/") or request.method == "OPTIONS":
            return
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise ProblemError(Code.UNAUTHORIZED, "Send a key, as Authorization: Bearer KEY.")
        if _digest(key.strip()) not in digests:
            raise ProblemError(Code.UNAUTHORIZED, "This key is not one of the service's.")


def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()


def allow_origins(app: Flask, origins: Sequence[str]) -> None:
    @app.after_request
    def keep_apart_in_caches(response: Response) -> Response:
        # The library says so only to a listed origin, which could then get another's cached reply.
        response.vary.add("Origin")
        return response

    # The library takes some text for a pattern, and matches a pattern only at the start.
    exact = [re.compile(rf"{re.escape(origin)}\Z") for origin in origins]
    CORS(
        app,
        origins="*" if "*" in origins else exact,
        send_wildcard=True,
        methods=["GET", "HEAD", "POST"],
        allow_headers=["Authorization", "Content-Type", "If-None-Match", REQUEST_ID_HEADER],
        expose_headers=[*_EXPOSED, REQUEST_ID_HEADER],
        max_age=_PREFLIGHT_SECONDS,
    )
