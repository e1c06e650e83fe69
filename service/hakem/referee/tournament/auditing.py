"""Audits each of an event's files by itself, and finds those that hold one match."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Annotated

from hakem.errors import Code, HakemError
from hakem.fast import path as fast
from hakem.messages import LANGUAGE, Message
from hakem.records.audit.replay.state import Moment
from hakem.records.audit.report import JudgedMatch
from hakem.records.record import Detail
from hakem.referee import report_text
from hakem.referee.record_options import CheckedOptions, do_nothing
from hakem.referee.records import judged
from hakem.referee.report import CLEAN, IRREGULAR, UNREADABLE, Report, report_of
from hakem.referee.tournament.files import MatchFile
from hakem.referee.tournament.judged_by import JudgedBy, judged_by
from hakem.referee.tournament.roll_counts import RollCounts, counted
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import MakePlay
from hakem.shapes import Json, Ref, as_json, reply

_ROLLS_THAT_TELL = 10
"""Two matches share so many by chance less than once in a million million times."""
_FILES_A_WORKER, _WAITING_A_WORKER = 10, 4


@reply("AuditedFile")
@dataclass(frozen=True)
class AuditedFile:
    """One file, with what `/v1/records/audit` would answer for it."""

    name: Annotated[str, "As the form or the zip gives it."]
    report: Annotated[Report | None, "Null if it has a problem."] = field(repr=False)
    problem: Annotated[HakemError | None, "Why it could not be audited.", Ref("Problem")] = field(
        compare=False
    )
    _fingerprint: bytes | None = field(default=None, repr=False)
    _first_mover: int | None = field(default=None, repr=False, compare=False)
    """Copies of a match agree on who moved first, whatever their seats and names."""
    _rolls: tuple[RollCounts, ...] = field(default=(), repr=False, compare=False)
    _judged_by: JudgedBy | None = field(default=None, repr=False, compare=False)

    @property
    def verdict(self) -> str:
        return self.report.verdict if self.report else UNREADABLE

    def to_dict(self) -> Json:
        """Gives one of the `files` of `/v1/events/audit`."""
        return dict(as_json(self))

    def to_text(self, *, in_full: bool = True) -> str:
        """Gives what `hakem audit` prints. Unless it is `in_full`, games and notes are left out."""
        result = self.report or self.problem
        assert result
        return "\n".join(report_text.lines(self.name, result, in_full=in_full))


def audit_file(file: MatchFile, options: CheckedOptions) -> AuditedFile:
    try:
        match = judged(file.read(), options, keeps_steps=True)
    except HakemError as problem:
        # Its traceback would keep the whole file in memory.
        problem.__context__ = None
        return AuditedFile(
            file.name, None, problem.with_traceback(None), _judged_by=judged_by(options)
        )
    movers = (
        moment.action.player
        for game in match.games
        for moment in game.moments
        if _moves_a_checker(moment)
    )
    return AuditedFile(
        file.name,
        report_of(match),
        problem=None,
        _fingerprint=_fingerprint(match),
        _first_mover=next(movers, 0),
        _rolls=counted(match),
        _judged_by=judged_by(options),
    )


def audit_in_order(
    files: Sequence[MatchFile], options: CheckedOptions, workers: int
) -> Iterator[AuditedFile]:
    workers = min(workers, len(files) // _FILES_A_WORKER)
    if workers <= 1:
        yield from (audit_file(file, options) for file in files)
        return
    try:
        for audited in _audit_in_processes(files, options._replace(checkpoint=do_nothing), workers):
            options.checkpoint()
            yield audited
    except BrokenExecutor:
        raise HakemError(Message("process_was_killed"), code=Code.INTERNAL_ERROR) from None


def _audit_in_processes(
    files: Sequence[MatchFile], options: CheckedOptions, workers: int
) -> Iterator[AuditedFile]:
    # Python's own pool runs the caller's script again in each process, wherever it cannot fork.
    from loky import ProcessPoolExecutor

    is_fast = fast.generator_in_use() is fast.Generator.COMPILED
    waiting = deque[Future[AuditedFile]]()
    with ProcessPoolExecutor(
        workers, initializer=_begin, initargs=(is_fast, LANGUAGE.get())
    ) as pool:
        for file in files:
            waiting.append(pool.submit(audit_file, file.in_memory(), options))
            if len(waiting) > workers * _WAITING_A_WORKER:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _begin(is_fast: bool, language: str) -> None:
    fast.allow(is_fast)
    LANGUAGE.set(language)


def _fingerprint(match: JudgedMatch) -> bytes:
    """Hashes the rolls that moved a checker. No format, seat or mistyped point changes those."""
    games = [
        [moment for moment in game.moments if _moves_a_checker(moment)] for game in match.games
    ]
    facts: list[object] = [[moment.before.roll for moment in game] for game in games if game]
    if sum(map(len, games)) < _ROLLS_THAT_TELL:
        facts += [
            sorted(match.record.players),
            match.record.details.get(Detail.ROUND),
            sorted(match.score),
        ]
        facts += [moment.before.position.mover.checkers for game in games for moment in game]
    return blake2b(repr(facts).encode(), digest_size=16).digest()


def _moves_a_checker(moment: Moment) -> bool:
    if not isinstance(action := moment.action, MakePlay):
        return False
    if isinstance(action.stated, Setup) and moment.play:
        return moment.play.after != moment.before.position
    return bool(action.stated)


def counts_of(files: Iterable[AuditedFile]) -> dict[str, int]:
    counted = Counter(each.verdict for each in files)
    return {verdict: counted[verdict] for verdict in (CLEAN, IRREGULAR, UNREADABLE)}


def duplicates_in(files: Iterable[AuditedFile]) -> tuple[tuple[str, ...], ...]:
    names: dict[bytes, list[str]] = {}
    for each in files:
        if each._fingerprint:
            names.setdefault(each._fingerprint, []).append(each.name)
    return tuple(tuple(group) for group in names.values() if len(group) > 1)
