"""/healthz, /readyz and /metrics."""

from flask import Blueprint, Response

from hakem import __version__
from hakem.api import metrics
from hakem.api.exchange import json_reply
from hakem.api.replies import Json
from hakem.api.service import Service
from hakem.cache.lists import ListCache
from hakem.fast import path as fast


def health() -> Json:
    return {"status": "ok"}


def readiness(cache: ListCache) -> Json:
    """Always ready: without Redis the answers are the same."""
    return {
        "status": "ready",
        "version": __version__,
        "generator": fast.generator_in_use(),
        "memory_cache": {"bytes": cache.memory.used_bytes, "max_bytes": cache.memory.max_bytes},
        "redis": cache.redis_health()._asdict(),
    }


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("health", __name__)

    @routes.get("/healthz")
    def check_health() -> Response:
        return json_reply(health())

    @routes.get("/readyz")
    def check_readiness() -> Response:
        return json_reply(readiness(service.cache))

    @routes.get("/metrics")
    def get_metrics() -> Response:
        return Response(service.metrics.text(), content_type=metrics.MEDIA_TYPE)

    return routes
