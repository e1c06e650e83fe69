"""/v1/plays: lists, verdicts and next steps."""

from flask import Blueprint, Response

from hakem.api import answers, replies
from hakem.api.exchange import JSON, cacheable, json_body, json_query, json_reply
from hakem.api.metrics import verdict_of
from hakem.api.service import Service
from hakem.cache.lists import Fetched


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("plays", __name__, url_prefix="/v1/plays")

    def listing(document: object) -> Response:
        fetched = service.cache.fetch(answers.turn_to_list(document), replies.play_list)
        response = Response(fetched.body, content_type=JSON)
        response.headers.add("Cache-Status", _cache_status(fetched))
        return response

    @routes.post("")
    def list_plays() -> Response:
        return listing(json_body())

    @routes.get("")
    def get_plays() -> Response:
        return cacheable(listing(json_query()), service.settings)

    @routes.post("/validate")
    def validate_play() -> Response:
        reply = answers.validate_play(json_body())
        service.metrics.count_verdict("play", verdict_of(reply))
        return json_reply(reply)

    @routes.post("/next")
    def next_steps() -> Response:
        return json_reply(answers.next_steps(json_body()))

    return routes


def _cache_status(fetched: Fetched) -> str:
    """RFC 9211."""
    if fetched.hit:
        return f"hakem; hit; detail={fetched.hit}"
    return "hakem; fwd=miss; stored" if fetched.stored else "hakem; fwd=miss"
