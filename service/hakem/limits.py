"""How large a match file or an event may be."""

from dataclasses import dataclass

_MIB = 2**20


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """Past any of these but `max_findings`, a call raises `TooLargeError`."""

    max_record_bytes: int = 16 * _MIB
    max_unpacked_bytes: int = 64 * _MIB
    """What one .xg file may unpack to."""
    max_turns: int = 100_000
    max_frames: int | None = None
    """How many frames a replay may have. With None, only `max_turns` bounds it."""
    max_findings: int = 1_000
    """A report with more findings is cut here, and marked `truncated`."""
    max_event_bytes: int = 128 * _MIB
    max_event_unpacked_bytes: int = 1024 * _MIB
    max_event_files: int = 5_000


DEFAULT_LIMITS = Limits()
