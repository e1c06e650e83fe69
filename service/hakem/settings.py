"""The HAKEM_ environment variables, read once at start-up."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlsplit

from hakem.limits import DEFAULT_LIMITS, Limits

PREFIX = "HAKEM_"
_MIB = 2**20
# For each service whose name begins with hakem.
_SET_BY_KUBERNETES = re.compile("_PORT(_|$)|_SERVICE_HOST$")
_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_HOST = r"(?:\[[0-9A-Fa-f:.]+\]|[A-Za-z0-9._-]+)"
_ORIGIN = re.compile(rf"\*|[a-z][a-z0-9+.-]*://{_HOST}(:[0-9]{{1,5}})?")
_USUAL_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")


class SettingsError(ValueError):
    pass


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if re.fullmatch("[0-9]{1,15}", text) and lowest <= int(text) <= highest:
            return int(text)
        raise ValueError(f"must be a whole number from {lowest} to {highest}, not {text!r}")

    return parse


def _address(text: str) -> str:
    address = re.fullmatch(rf"{_HOST}:([0-9]{{1,5}})", text)
    if not address or int(address[1]) > 65535:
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


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError(f"must be true or false, not {text!r}")
    return _FLAGS[text.lower()]


def _listed(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _keys(text: str) -> tuple[str, ...]:
    # A lone comma must not leave the service open, and the message never repeats a key.
    keys = _listed(text)
    if not (keys and all(re.fullmatch(r"[!#-&(-~]+", key) for key in keys)):
        raise ValueError("must be keys in printable ASCII without quotes, with commas between")
    return keys


def _origins(text: str) -> tuple[str, ...]:
    """As a browser sends them: in lower case, and with no path or usual port."""
    origins = tuple(origin.removesuffix("/") for origin in _listed(text.lower()))
    if not (origins and all(map(_ORIGIN.fullmatch, origins))):
        raise ValueError(f"must be * or origins such as https://club.example, not {text!r}")
    return tuple(_USUAL_PORT.sub(r"\1\2", origin) for origin in origins)


def _setting(default: Any, parse: Callable[[str], Any], *, is_secret: bool = False) -> Any:
    return field(default=default, repr=not is_secret, metadata={"parse": parse})


@dataclass(frozen=True, slots=True)
class Settings:
    bind: str = _setting("127.0.0.1:8000", _address)
    workers: int = _setting(2, _whole_number(1, 256))
    fast_path: bool = _setting(True, _flag)
    api_keys: tuple[str, ...] = _setting((), _keys, is_secret=True)
    cors_origins: tuple[str, ...] = _setting((), _origins)
    log_requests: bool = _setting(True, _flag)
    max_body_bytes: int = _setting(_MIB, _whole_number(1, 1024 * _MIB))
    max_batch_items: int = _setting(1_000, _whole_number(1, 1_000_000))
    max_batch_plays: int = _setting(50_000, _whole_number(1, 10_000_000))
    max_actions: int = _setting(5_000, _whole_number(1, 1_000_000))
    max_judging_ms: int = _setting(10_000, _whole_number(1, 3_600_000))
    max_record_bytes: int = _setting(DEFAULT_LIMITS.max_record_bytes, _whole_number(1, 1024 * _MIB))
    max_unpacked_bytes: int = _setting(
        DEFAULT_LIMITS.max_unpacked_bytes, _whole_number(1, 4096 * _MIB)
    )
    max_turns: int = _setting(DEFAULT_LIMITS.max_turns, _whole_number(1, 10_000_000))
    max_frames: int = _setting(20_000, _whole_number(1, 10_000_000))
    max_findings: int = _setting(DEFAULT_LIMITS.max_findings, _whole_number(1, 1_000_000))
    max_event_bytes: int = _setting(DEFAULT_LIMITS.max_event_bytes, _whole_number(1, 4096 * _MIB))
    max_event_unpacked_bytes: int = _setting(
        DEFAULT_LIMITS.max_event_unpacked_bytes, _whole_number(1, 2**40)
    )
    max_event_files: int = _setting(DEFAULT_LIMITS.max_event_files, _whole_number(1, 1_000_000))
    max_audit_ms: int = _setting(180_000, _whole_number(1, 3_600_000))
    max_long_requests: int = _setting(4, _whole_number(1, 1_000))
    max_large_records: int = _setting(2, _whole_number(1, 1_000))
    max_wait_ms: int = _setting(5_000, _whole_number(0, 3_600_000))
    max_held_bytes: int = _setting(64 * _MIB, _whole_number(1, 2**40))
    client_timeout_ms: int = _setting(10_000, _whole_number(1, 3_600_000))
    cache_bytes: int = _setting(32 * _MIB, _whole_number(0, 2**40))
    redis_url: str | None = _setting(None, _redis_url, is_secret=True)
    redis_timeout_ms: int = _setting(100, _whole_number(1, 60_000))
    redis_slow_ms: int = _setting(25, _whole_number(1, 60_000))
    redis_ttl_seconds: int = _setting(7 * 86_400, _whole_number(1, 365 * 86_400))

    @property
    def limits(self) -> Limits:
        """The settings that the library takes, as it reads none itself."""
        return Limits(**{limit.name: getattr(self, limit.name) for limit in fields(Limits)})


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
