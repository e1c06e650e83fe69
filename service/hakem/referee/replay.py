"""A match file's replay: its frames, with the report of the audit that they come from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypedDict, Unpack, overload

from hakem.errors import too_large
from hakem.messages import Message
from hakem.referee.fixes import TypedFixes
from hakem.referee.frames import Frame, frames_of
from hakem.referee.record_options import ReadingOptions, read_options
from hakem.referee.records import Source, judged
from hakem.referee.report import Report, report_of
from hakem.shapes import Json, Ref, reply


@reply("Replay")
class ReplayReply(TypedDict):
    """A match turn by turn, with its audit."""

    report: Annotated[Json, "What `/v1/records/audit` answers.", Ref("AuditReport")]
    frames: Annotated[list[Json], "In the order of play.", Ref("Frame")]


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
        """Gives the reply of `/v1/records/replay`."""
        frames = [frame.to_dict() for frame in self.frames]
        return {**ReplayReply(report=self.report.to_dict(), frames=frames)}


def replay(
    source: Source,
    *,
    expect: Mapping[str, Any] | None = None,
    fixes: TypedFixes | None = None,
    **reading: Unpack[ReadingOptions],
) -> Replay:
    """Gives a match turn by turn, with the board before and after each."""
    options = read_options(reading, expect, fixes)
    most = options.limits.max_frames
    if most is not None and most < options.limits.max_turns:
        # Each turn is a frame, so the reader can refuse a record that has too many.
        options = options._replace(limits=replace(options.limits, max_turns=most))
    match = judged(source, options, keeps_steps=True)
    frames: list[Frame] = []
    for frame in frames_of(match):
        options.checkpoint()
        if len(frames) == most:
            raise too_large(Message("too_many_frames", most=most), "max_frames")
        frames.append(frame)
    return Replay(report_of(match), tuple(frames))
