"""The HAKEM_ environment variables, read once at start-up."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlsplit

PREFIX = "HAKEM_"
_MIB = 2**20
# For each service whose name begins with hakem.
_SET_BY_KUBERNETES = re.compile("_PORT(_|$)|_SERVICE_HOST$")


class SettingsError(ValueError):
    pass


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if re.fullmatch("[0-9]{1,15}", text) and lowest <= int(text) <= highest:
            return int(text)
        raise ValueError(f"must be a whole number from {lowest} to {highest}, not {text!r}")

    return parse


def _address(text: str) -> str:
    address = re.fullmatch(r"(\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9._-]+):([0-9]{1,5})", text)
    if not address or int(address[2]) > 65535:
        raise ValueError(f"must be HOST:PORT, such as 127.0.0.1:8000, not {text!r}")
    return text


def _redis_url(text: str) -> str:
    # Imported late, so that a gevent worker patches sockets first.
    from redis import ConnectionPool, RedisError

    # The URL may hold a password, so the message never repeats it.
    refusal = ValueError("must be a Redis URL, such as redis://127.0.0.1:6379/0")
    try:
        ConnectionPool.from_url(text).make_connection()
    except (ValueError, TypeError, RedisError):
        raise refusal from None
    url = urlsplit(text)
    # The client would quietly take localhost for a missing host, and 0 for a misspelt database.
    located = (
        url.path if url.scheme == "unix" else url.hostname and re.fullmatch(r"/?\d*", url.path)
    )
    if not located:
        raise refusal
    return text


def _setting(default: Any, parse: Callable[[str], Any]) -> Any:
    return field(default=default, metadata={"parse": parse})


@dataclass(frozen=True, slots=True)
class Settings:
    bind: str = _setting("127.0.0.1:8000", _address)
    workers: int = _setting(2, _whole_number(1, 256))
    max_body_bytes: int = _setting(_MIB, _whole_number(1, 1024 * _MIB))
    max_actions: int = _setting(5_000, _whole_number(1, 1_000_000))
    max_judging_ms: int = _setting(10_000, _whole_number(1, 3_600_000))
    max_record_bytes: int = _setting(16 * _MIB, _whole_number(1, 1024 * _MIB))
    max_unpacked_bytes: int = _setting(64 * _MIB, _whole_number(1, 4096 * _MIB))
    max_turns: int = _setting(100_000, _whole_number(1, 10_000_000))
    max_findings: int = _setting(1_000, _whole_number(1, 1_000_000))
    max_audit_ms: int = _setting(180_000, _whole_number(1, 3_600_000))
    client_timeout_ms: int = _setting(10_000, _whole_number(1, 3_600_000))
    cache_bytes: int = _setting(32 * _MIB, _whole_number(0, 2**40))
    redis_url: str | None = _setting(None, _redis_url)
    redis_timeout_ms: int = _setting(100, _whole_number(1, 60_000))
    redis_ttl_seconds: int = _setting(7 * 86_400, _whole_number(1, 365 * 86_400))


_FIELDS = {PREFIX + each.name.upper(): each for each in fields(Settings)}


def parse_setting(variable: str, text: str) -> Any:
    """Raises ValueError with what the value must be."""
    return _FIELDS[variable].metadata["parse"](text.strip())


def read_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    """Raises SettingsError, naming each variable that is wrong. A blank one is not set."""
    values, complaints = {}, []
    for variable, setting in _FIELDS.items():
        if text := environ.get(variable, "").strip():
            try:
                values[setting.name] = parse_setting(variable, text)
            except ValueError as error:
                complaints.append(f"{variable} {error}.")
    if complaints:
        raise SettingsError("\n".join(complaints))
    return Settings(**values)


def misspelt_settings(environ: Mapping[str, str] = os.environ) -> list[str]:
    """Warnings rather than errors, so that a release can start with a later one's settings."""
    return [
        f"{variable!r} is not a setting. The nearest is {_nearest(variable)}."
        for variable in environ
        if variable.startswith(PREFIX)
        and variable not in _FIELDS
        and not _SET_BY_KUBERNETES.search(variable)
    ]


def _nearest(variable: str) -> str:
    return get_close_matches(variable, list(_FIELDS), n=1, cutoff=0)[0]
