"""What the routes of one worker share."""

from hakem.cache.lists import ListCache
from hakem.server.metrics import Metrics
from hakem.server.pacing import Pool
from hakem.settings import Settings


class Service:
    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self.settings = settings
        self.metrics = metrics
        self.cache = ListCache(settings, self.metrics.count_lookup)
        long, large = settings.max_long_requests, settings.max_large_records
        self.long_requests = Pool(long, 4 * long, settings.max_wait_ms)
        self.large_records = Pool(large, 2 * large, settings.max_wait_ms)
