"""Round trips to Redis.

The client's own pipeline costs more than the round trip, and quotes entries in errors. Its pool
probes a connection at every use, which under gevent costs nearly as much again.
"""

import os
from collections.abc import Sequence
from contextlib import suppress

import redis
from redis.backoff import NoBackoff
from redis.connection import Connection, parse_url
from redis.retry import Retry

Command = tuple[str | bytes | int, ...]


class Line:
    def __init__(self, url: str, timeout_seconds: float) -> None:
        options = parse_url(url) | {
            "socket_timeout": timeout_seconds,
            "socket_connect_timeout": timeout_seconds,
            # Generating the list is quicker than any retry.
            "retry": Retry(NoBackoff(), 0),
            "decode_responses": False,
            "protocol": 2,
        }
        self._pool = redis.ConnectionPool(**options)
        self._idle: list[Connection] = []

    def exchange(self, commands: Sequence[Command]) -> list[object]:
        """A refused command's reply is its error."""
        if connection := self._used_before():
            # Redis may have closed it since. A timeout is not caught, so none is waited out twice.
            with suppress(redis.ConnectionError):
                return self._over(connection, commands)
        return self._over(self._pool.get_connection(), commands)

    def close(self) -> None:
        self._pool.disconnect()

    def _used_before(self) -> Connection | None:
        try:
            connection = self._idle.pop()
        except IndexError:
            return None
        # After a fork, the socket is the parent's too.
        return connection if connection.pid == os.getpid() else None

    def _over(self, connection: Connection, commands: Sequence[Command]) -> list[object]:
        replies = list[object]()
        try:
            connection.send_packed_command(connection.pack_commands(commands))
            for _ in commands:
                try:
                    replies.append(connection.read_response())
                except redis.ResponseError as error:
                    replies.append(error)
        except BaseException:
            # Replies left unread would be taken for the next request's.
            connection.disconnect()
            self._pool.release(connection)
            raise
        self._idle.append(connection)
        return replies
