"""/v1/positions and its picture, /v1/score and /v1/variants."""

from flask import Blueprint, Response

from hakem.api import answers, boards
from hakem.api.exchange import cacheable, json_body, json_query, json_reply
from hakem.api.service import Service

# Opened by itself, an SVG is a document.
_INERT = {"Content-Security-Policy": "default-src 'none'", "X-Content-Type-Options": "nosniff"}


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("positions", __name__, url_prefix="/v1")

    @routes.post("/positions")
    def describe_position() -> Response:
        return json_reply(answers.describe_position(json_body()))

    @routes.get("/positions/board.svg")
    def draw_board() -> Response:
        board, media_type = boards.draw(json_query())
        return cacheable(Response(board, headers=_INERT, mimetype=media_type), service.settings)

    @routes.post("/score")
    def score_game() -> Response:
        return json_reply(answers.score_game(json_body()))

    @routes.get("/variants")
    def list_variants() -> Response:
        return json_reply(answers.list_variants())

    return routes
