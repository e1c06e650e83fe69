"""What the routes of one worker share."""

from hakem.api.metrics import Metrics
from hakem.api.pacing import Pool
from hakem.cache.lists import ListCache
from hakem.settings import Settings


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.cache = ListCache(settings, self.metrics.count_lookup)
        long, large = settings.max_long_requests, settings.max_large_records
        self.long_requests = Pool(long, 4 * long, settings.max_wait_ms, "long requests")
        self.large_records = Pool(large, 2 * large, settings.max_wait_ms, "large records")
