"""The shapes of the health checks' replies, for the spec alone."""

from hakem.api.spec.shapes import NUMBER, TEXT, Reply, always, one_of_known
from hakem.cache.shared import RedisStatus
from hakem.fast.path import Generator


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
    generator = one_of_known("What lists backgammon's plays. Answers are the same.", Generator)
    memory_cache = always("The first tier.", MemoryCacheHealthSchema)
    redis = always("The second tier.", RedisHealthSchema)
