"""Bearer keys. They are off until they are set."""

from collections.abc import Sequence
from hashlib import sha256

from flask import Flask, request

from hakem.errors import Code
from hakem.messages import Message
from hakem.server.refusals import HttpError

OPEN_PATHS = ("/healthz", "/readyz", "/openapi.yaml", "/docs")
"""A browser cannot send a key for a page, and these judge nothing."""
_OPEN_FOLDERS = ("/desk/", "/docs/")
_NO_KEY = {"WWW-Authenticate": 'Bearer realm="hakem"'}
_WRONG_KEY = {"WWW-Authenticate": 'Bearer realm="hakem", error="invalid_token"'}


def require_keys(app: Flask, keys: Sequence[str]) -> None:
    # Digests are compared, so that the time taken says nothing about a key.
    digests = {_digest(key) for key in keys}

    @app.before_request
    def check_key() -> None:
        path = request.path
        is_open = path in (*OPEN_PATHS, "/") or path.startswith(_OPEN_FOLDERS)
        # A browser sends no key with its preflight.
        if is_open or request.method == "OPTIONS":
            return
        # Not `request.authorization`, which takes a key with = in it for a list of parameters.
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise HttpError(Message("no_key"), code=Code.UNAUTHORIZED, headers=_NO_KEY)
        if _digest(key.strip()) not in digests:
            raise HttpError(Message("wrong_key"), code=Code.UNAUTHORIZED, headers=_WRONG_KEY)


def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()
