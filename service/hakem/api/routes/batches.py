"""/v1/batch: many lists or verdicts in one request."""

from flask import Blueprint, Response

from hakem.api.batches import Batch
from hakem.api.exchange import JSON, json_body
from hakem.api.pacing import Pace
from hakem.api.service import Service


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("batches", __name__, url_prefix="/v1/batch")
    settings = service.settings

    @routes.post("/plays")
    def list_plays() -> Response:
        document = json_body()
        with Pace(settings.max_judging_ms, service.long_requests) as pace:
            results = Batch(settings, pace).list_plays(document, service.cache)
        return Response(results, content_type=JSON)

    @routes.post("/validate")
    def validate_plays() -> Response:
        document = json_body()
        with Pace(settings.max_judging_ms, service.long_requests) as pace:
            batch = Batch(settings, pace)
            results = batch.validate_plays(document)
        for verdict, count in batch.verdicts.items():
            service.metrics.count_verdict("play", verdict, count)
        return Response(results, content_type=JSON)

    return routes
