"""/openapi.yaml, and /docs with every asset served from here."""

from functools import cache
from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, abort, redirect, send_file
from werkzeug import Response as Redirect

from hakem.api.spec.document import YAML, as_yaml

_OURS = Path(__file__).parent.parent / "static"
# Only the library's files are used: its own page has an inline script, which the policy forbids.
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_ASSETS = {
    "docs.js": _OURS,
    "swagger-ui-bundle.js": _SWAGGER_UI,
    "swagger-ui.css": _SWAGGER_UI,
    "favicon-32x32.png": _SWAGGER_UI,
}
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"

_spec = cache(as_yaml)


def blueprint() -> Blueprint:
    routes = Blueprint("docs", __name__)

    @routes.get("/openapi.yaml")
    def get_spec() -> Response:
        return Response(_spec(), content_type=f"{YAML}; charset=utf-8")

    @routes.get("/docs")
    def get_docs() -> Response:
        page = (_OURS / "docs.html").read_bytes()
        return Response(page, headers={"Content-Security-Policy": _POLICY}, mimetype="text/html")

    @routes.get("/docs/<name>")
    def get_asset(name: str) -> Response:
        if name not in _ASSETS:
            abort(404)
        return send_file(_ASSETS[name] / name)

    @routes.get("/docs/")
    def go_to_docs() -> Redirect:
        return redirect("/docs")

    return routes
