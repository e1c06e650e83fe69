"""The desk at /, the reference at /docs, and /openapi.yaml. Every file is served from here."""

from functools import cache
from pathlib import Path

import flask_swagger_ui
import orjson
from flask import Flask, Response, abort, redirect, send_file, send_from_directory

from hakem.messages import LANGUAGE
from hakem.messages.catalogues import LANGUAGES, catalogue
from hakem.server.service import Service
from hakem.web import spec
from hakem.web.health import resource
from hakem.web.routing import TEXT

_DESK, _STATIC = Path(__file__).parent.parent / "desk", Path(__file__).parent / "static"
# Only the library's files are used: its own page has an inline script, which the policy forbids.
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_ASSETS = {
    "docs.js": _STATIC,
    "swagger-ui-bundle.js": _SWAGGER_UI,
    "swagger-ui.css": _SWAGGER_UI,
    "favicon-32x32.png": _SWAGGER_UI,
}
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"
# Stated, as a machine's own table may not know them, and a browser runs no module of another type.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_DESK_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    # The address holds a case.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

contract = cache(spec.as_yaml)


@resource.route("GET /openapi.yaml", "Fetch this contract", reply={})
def get_spec(_fields: None, _service: Service) -> Response:
    """As `application/yaml`."""
    return Response(contract(), content_type="application/yaml; charset=utf-8")


@resource.route("GET /docs", "Browse this contract", reply={"text/html": TEXT})
def get_docs(_fields: None, _service: Service) -> Response:
    page = (_STATIC / "docs.html").read_bytes()
    return Response(page, headers={"Content-Security-Policy": _POLICY}, mimetype="text/html")


def add_files(app: Flask) -> None:
    """These are no part of the contract."""

    @app.get("/")
    @app.get("/desk/<name>")
    def get_desk_file(name: str = "index.html") -> Response:
        response = send_from_directory(_DESK, name, mimetype=_MEDIA_TYPES.get(Path(name).suffix))
        response.headers.update(_DESK_HEADERS)
        return response

    @app.get("/desk/words.json")
    def get_words() -> Response:
        """Each count from 200 up takes the form of 100 and its last two digits."""
        in_use = catalogue(language := LANGUAGE.get())
        words = {
            "language": language,
            "names": {each: catalogue(each).sentences["language_name"] for each in LANGUAGES},
            "sentences": in_use.sentences,
            "untranslated": sorted(in_use.untranslated),
            "forms": [*map(in_use.form_for, range(200))],
        }
        headers = _DESK_HEADERS | {"Cache-Control": "no-cache"}
        return Response(orjson.dumps(words), headers=headers, mimetype="application/json")

    @app.get("/docs/<name>")
    def get_docs_file(name: str) -> Response:
        return send_file(_ASSETS[name] / name) if name in _ASSETS else abort(404)

    app.add_url_rule("/docs/", "go_to_docs", lambda: redirect("../docs"))
