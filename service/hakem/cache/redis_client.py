"""Talks to one Redis, or to a cluster once the first node says that it is part of one."""

from threading import Lock
from typing import Any

from redis import ConnectionPool, Redis, RedisCluster, SSLConnection
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.exceptions import MovedError
from redis.retry import Retry

Command = tuple[Any, ...]
_LONGEST_CAUSE = 300


class RedisClient:
    def __init__(self, url: str, timeout_seconds: float) -> None:
        stated = parse_url(url)
        self._password = stated.get("password")
        options = {"socket_timeout": timeout_seconds, "socket_connect_timeout": timeout_seconds}
        self._options: Any = stated | options | {"decode_responses": False, "protocol": 2}
        # Generating the list is quicker than any retry.
        self._retry, self._changing = Retry(NoBackoff(), 0), Lock()
        self._redis: Any = Redis.from_pool(ConnectionPool(**self._options, retry=self._retry))

    def send(self, commands: list[Command]) -> list[Any]:
        """One round trip to each node. An error is given in place of its command's reply."""
        redis = self._redis
        with redis.pipeline(transaction=False) as pipeline:
            for command in commands:
                pipeline.execute_command(*command)
            replies: list[Any] = pipeline.execute(raise_on_error=False)
        if isinstance(redis, RedisCluster) or not any(isinstance(r, MovedError) for r in replies):
            return replies
        with self._changing:
            if self._redis is redis:
                self._redis = self._cluster()
                redis.connection_pool.disconnect(inuse_connections=False)
        return self.send(commands)

    def _cluster(self) -> RedisCluster:
        options = {name: value for name, value in self._options.items() if name != "db"}
        is_tls = options.pop("connection_class", None) is SSLConnection
        return RedisCluster(**options, ssl=is_tls, retry=self._retry, require_full_coverage=False)

    def cause(self, error: Exception) -> str:
        """For the log. Redis repeats a command that it doesn't know, even one with a password."""
        text = f"{type(error).__name__}: {error}"
        return (text.replace(self._password, "...") if self._password else text)[:_LONGEST_CAUSE]

    def close(self) -> None:
        self._redis.close()
