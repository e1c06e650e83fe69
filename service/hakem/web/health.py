"""/healthz, /readyz and /metrics."""

from typing import Annotated, TypedDict

from flask import Response

import hakem
from hakem.cache.redis_cache import RedisStatus
from hakem.server import metrics
from hakem.server.service import Service
from hakem.shapes import Json, Known, reply
from hakem.web.routing import TEXT, Resource

resource = Resource("service", "Health checks, metrics, and the contract itself.")


@reply("Health")
class Health(TypedDict):
    """The process is alive."""

    status: Annotated[str, "", Known(["ok"])]


@reply("MemoryCacheHealth")
class MemoryCacheReply(TypedDict):
    """The memory cache of the worker that answered."""

    bytes: Annotated[int, "How much it holds."]
    max_bytes: Annotated[int, "Its bound, or 0 when it is off."]


@reply("RedisHealth")
class RedisReply(TypedDict):
    """The shared cache. Answers are the same whatever this says."""

    status: Annotated[str, "`off` means that no Redis is set.", Known(RedisStatus)]
    damaged_entries: Annotated[int, "Found by any replica. Back to 0 an hour after the last."]


@reply("Readiness")
class Readiness(TypedDict):
    """The service can answer."""

    status: Annotated[str, "", Known(["ready"])]
    version: Annotated[str, "Hakem's release."]
    generator: Annotated[
        str, "What lists the plays. Answers are the same.", Known(["compiled", "general"])
    ]
    memory_cache: Annotated[MemoryCacheReply, "The first tier."]
    redis: Annotated[RedisReply, "The second tier."]


@resource.route(
    "GET /healthz", "Check that the process is alive", reply="Health", examples={"alive": {}}
)
def check_health(_fields: None, _service: Service) -> Json:
    return {**Health(status="ok")}


@resource.route(
    "GET /readyz",
    "Check that the service can answer, and how its caches are",
    reply="Readiness",
    examples={"without_redis": {}},
    fixed_in_examples={"generator": "compiled", "memory_cache.bytes": 0},
)
def check_readiness(_fields: None, service: Service) -> Json:
    """It is always ready: without Redis the answers are the same."""
    memory, redis = service.cache.memory, service.cache.redis_health()
    readiness = Readiness(
        status="ready",
        version=hakem.__version__,
        generator=hakem.generator(),
        memory_cache=MemoryCacheReply(bytes=memory.used_bytes, max_bytes=memory.max_bytes),
        redis=RedisReply(status=redis.status, damaged_entries=redis.damaged_entries),
    )
    return {**readiness}


@resource.route(
    "GET /metrics", "Fetch the metrics of all of this server's workers", reply={"text/plain": TEXT}
)
def get_metrics(_fields: None, service: Service) -> Response:
    """For Prometheus."""
    return Response(service.metrics.text(), content_type=metrics.MEDIA_TYPE)
