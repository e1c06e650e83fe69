"""/healthz, /readyz and /metrics."""

from flask import Response

from hakem import __version__
from hakem.cache.redis_cache import RedisStatus
from hakem.documents.schema import Json
from hakem.fast import path as fast
from hakem.fast.path import Generator
from hakem.server import metrics
from hakem.server.service import Service
from hakem.web.routing import Resource
from hakem.web.shapes import NUMBER, TEXT, Reply, always, one_of_known

resource = Resource("service", "Health checks, metrics, and the contract itself.")


class HealthSchema(Reply):
    """The process is alive."""

    status = one_of_known("", ["ok"])


class MemoryCacheHealthSchema(Reply):
    """The memory cache of the worker that answered."""

    bytes = always("How much it holds.", NUMBER)
    max_bytes = always("Its bound, or 0 when it is off.", NUMBER)


class RedisHealthSchema(Reply):
    """The shared cache. Answers are the same whatever this says."""

    status = one_of_known("`off` means that no Redis is set.", RedisStatus)
    damaged_entries = always("Found by any replica. Back to 0 an hour after the last.", NUMBER)


class ReadinessSchema(Reply):
    """The service can answer."""

    status = one_of_known("", ["ready"])
    version = always("Hakem's release.", TEXT)
    generator = one_of_known("What lists the plays. Answers are the same.", Generator)
    memory_cache = always("The first tier.", MemoryCacheHealthSchema)
    redis = always("The second tier.", RedisHealthSchema)


@resource.route(
    "GET /healthz", "Check that the process is alive", reply=HealthSchema, examples={"alive": {}}
)
def check_health(_fields: None, _service: Service) -> Json:
    return {"status": "ok"}


@resource.route(
    "GET /readyz",
    "Check that the service can answer, and how its caches are",
    reply=ReadinessSchema,
    examples={"without_redis": {}},
)
def check_readiness(_fields: None, service: Service) -> Json:
    """It is always ready: without Redis the answers are the same."""
    cache = service.cache
    return {
        "status": "ready",
        "version": __version__,
        "generator": fast.generator_in_use(),
        "memory_cache": {"bytes": cache.memory.used_bytes, "max_bytes": cache.memory.max_bytes},
        "redis": cache.redis_health()._asdict(),
    }


@resource.route(
    "GET /metrics", "Fetch the metrics of all of this server's workers", reply={"text/plain": TEXT}
)
def get_metrics(_fields: None, service: Service) -> Response:
    """For Prometheus."""
    return Response(service.metrics.text(), content_type=metrics.MEDIA_TYPE)
