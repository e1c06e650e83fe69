"""/v1/matches: a whole match, whose state the caller holds."""

from flask import Blueprint, Response

from hakem.api.exchange import json_body, json_reply
from hakem.api.matches import answers
from hakem.api.metrics import verdict_of
from hakem.api.pacing import Pace
from hakem.api.service import Service


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("matches", __name__, url_prefix="/v1/matches")

    @routes.post("/start")
    def start_match() -> Response:
        return json_reply(answers.start(json_body()))

    @routes.post("/act")
    def act_in_match() -> Response:
        document, settings = json_body(), service.settings
        with Pace(settings.max_judging_ms, service.long_requests) as pace:
            reply = answers.act(document, settings, pace.pause)
        service.metrics.count_verdict("action", "legal", len(reply["events"]))
        if not reply["legal"]:
            service.metrics.count_verdict("action", verdict_of(reply))
        return json_reply(reply)

    return routes
