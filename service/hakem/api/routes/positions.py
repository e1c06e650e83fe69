"""/v1/positions, /v1/score and /v1/variants: what needs no roll."""

from flask import Blueprint, Response

from hakem.api import answers
from hakem.api.exchange import json_body, json_reply


def blueprint() -> Blueprint:
    routes = Blueprint("positions", __name__, url_prefix="/v1")

    @routes.post("/positions")
    def describe_position() -> Response:
        return json_reply(answers.describe_position(json_body()))

    @routes.post("/score")
    def score_game() -> Response:
        return json_reply(answers.score_game(json_body()))

    @routes.get("/variants")
    def list_variants() -> Response:
        return json_reply(answers.list_variants())

    return routes
