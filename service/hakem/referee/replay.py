"""A match file's replay: its frames, with the report of the audit that they come from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Unpack, overload

import orjson

from hakem.documents.schema import Json
from hakem.errors import too_large
from hakem.messages import Message
from hakem.records.budget import Budget
from hakem.referee import arguments
from hakem.referee.fixes import TypedFixes, as_a_query
from hakem.referee.frames import Frame, frames_of
from hakem.referee.records import AUDIT, LIMITS, Pause, ReadingOptions, Source, bytes_of, judged
from hakem.referee.report import Report, report_of
from hakem.settings import Settings


@dataclass(frozen=True)
class Replay(Sequence[Frame]):
    """A sequence of frames, in the order of play."""

    report: Report
    frames: tuple[Frame, ...] = field(repr=False)

    def __len__(self) -> int:
        return len(self.frames)

    @overload
    def __getitem__(self, index: int) -> Frame: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Frame]: ...
    def __getitem__(self, index: int | slice) -> Frame | Sequence[Frame]:
        return self.frames[index]

    def __iter__(self) -> Iterator[Frame]:
        return iter(self.frames)

    def to_dict(self) -> Json:
        """The reply of `/v1/records/replay`."""
        return {"report": self.report.to_dict(), "frames": [each.to_dict() for each in self]}


def replay(
    source: Source,
    *,
    expect: Mapping[str, Any] | None = None,
    fixes: TypedFixes | None = None,
    **reading: Unpack[ReadingOptions],
) -> Replay:
    """A match turn by turn, with the board before and after each. It takes what `audit` takes."""
    options = AUDIT.read(arguments.given(expect=expect, fix=as_a_query(fixes), **reading))
    match = judged(bytes_of(source), options, Budget(LIMITS), keeps_steps=True)
    return Replay(report_of(match), tuple(frames_of(match)))


def replay_as_json(data: bytes, options: Json, limits: Settings, pause: Pause) -> tuple[str, bytes]:
    """The verdict and the encoded reply, whose size is bounded by the number of its frames."""
    # Each turn is a frame, so the reader can refuse a record that has too many.
    limits = replace(limits, max_turns=min(limits.max_turns, limits.max_frames))
    match = judged(data, options, Budget(limits, pause), keeps_steps=True)
    report, frames = report_of(match), list[bytes]()
    for frame in frames_of(match):
        pause()
        if len(frames) == limits.max_frames:
            raise too_large(Message("too_many_frames", most=limits.max_frames))
        frames.append(orjson.dumps(frame.to_dict()))
    encoded = b'{"report":%b,"frames":[%b]}' % (orjson.dumps(report.to_dict()), b",".join(frames))
    return report.verdict, encoded
