"""/v1/matches: a whole match, whose state the caller holds."""

from flask import Blueprint, Response

from hakem.api.exchange import json_body, json_reply
from hakem.api.matches import answers
from hakem.settings import Settings


def blueprint(settings: Settings) -> Blueprint:
    routes = Blueprint("matches", __name__, url_prefix="/v1/matches")

    @routes.post("/start")
    def start_match() -> Response:
        return json_reply(answers.start(json_body()))

    @routes.post("/act")
    def act_in_match() -> Response:
        return json_reply(answers.act(json_body(), settings))

    return routes
