"""/v1/plays: lists, verdicts and next steps."""

from hashlib import blake2b

from flask import Blueprint, Response, request

from hakem.api import answers, replies
from hakem.api.exchange import JSON, json_body, json_query, json_reply
from hakem.api.metrics import verdict_of
from hakem.api.service import Service
from hakem.cache.lists import Fetched

# A list never changes within a release, but a later one may correct it.
_MAX_AGE = "max-age=86400"


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("plays", __name__, url_prefix="/v1/plays")
    # A shared cache would hand the reply to callers who have no key.
    cache_control = f"{'private' if service.settings.api_keys else 'public'}, {_MAX_AGE}"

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
        response = listing(json_query())
        tag = blake2b(response.get_data(), digest_size=16).hexdigest()
        response.set_etag(tag)
        response.headers["Cache-Control"] = cache_control
        if request.if_none_match.contains_weak(tag):
            response.status_code = 304
        return response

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
