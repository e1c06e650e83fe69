"""The referee's desk at /, and the files that it is made of."""

from pathlib import Path

from flask import Blueprint, Response, send_from_directory

_FOLDER = Path(__file__).parent.parent / "static/desk"
# Stated, as a machine's own table may not know them, and a browser runs no module of another type.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    # The address holds a case.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def blueprint() -> Blueprint:
    routes = Blueprint("desk", __name__)

    @routes.get("/")
    @routes.get("/desk/<name>")
    def get_file(name: str = "index.html") -> Response:
        response = send_from_directory(_FOLDER, name, mimetype=_MEDIA_TYPES.get(Path(name).suffix))
        response.headers.update(_HEADERS)
        return response

    return routes
