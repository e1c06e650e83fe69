"""Audits each of an event's files by itself, and finds those that hold one match."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from hashlib import blake2b

from hakem.documents.schema import Json
from hakem.errors import HakemError
from hakem.fast import path as fast
from hakem.messages import LANGUAGE
from hakem.records.audit.replay.state import Moment
from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.record import Detail
from hakem.referee.records import Pause, judged
from hakem.referee.report import CLEAN, IRREGULAR, UNREADABLE, Report, report_of
from hakem.referee.tournament.files import File
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import MakePlay
from hakem.settings import Settings

_ROLLS_THAT_TELL = 10
"""Two matches share so many by chance less than once in a million million times."""
_FILES_A_WORKER, _WAITING_A_WORKER = 10, 4


@dataclass(frozen=True)
class AuditedFile:
    """It has a report or a problem."""

    name: str
    report: Report | None = field(repr=False)
    problem: HakemError | None = field(compare=False)
    _fingerprint: bytes | None = field(default=None, repr=False)

    @property
    def verdict(self) -> str:
        return self.report.verdict if self.report else UNREADABLE

    def to_dict(self) -> Json:
        report, problem = (each.to_dict() if each else None for each in (self.report, self.problem))
        return {"name": self.name, "report": report, "problem": problem}


def audit_file(
    file: File, options: Json, limits: Settings, pause: Pause = lambda: None
) -> AuditedFile:
    try:
        report = judged(file.read(), options, Budget(limits, pause), keeps_steps=True)
    except HakemError as problem:
        # Its traceback would keep the whole file in memory.
        problem.__traceback__ = problem.__context__ = None
        return AuditedFile(file.name, None, problem)
    return AuditedFile(file.name, report_of(report), None, _fingerprint(report))


def audit_each(
    files: Sequence[File], options: Json, limits: Settings, workers: int
) -> Iterator[AuditedFile]:
    """In their order."""
    workers = min(workers, len(files) // _FILES_A_WORKER)
    if workers <= 1:
        yield from (audit_file(file, options, limits) for file in files)
        return
    is_fast = fast.generator_in_use() is fast.Generator.COMPILED
    waiting = deque[Future[AuditedFile]]()
    with ProcessPoolExecutor(
        workers, initializer=_begin, initargs=(is_fast, LANGUAGE.get())
    ) as pool:
        for file in files:
            waiting.append(pool.submit(audit_file, file.in_memory(), options, limits))
            if len(waiting) > workers * _WAITING_A_WORKER:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _begin(is_fast: bool, language: str) -> None:
    fast.allow(is_fast)
    LANGUAGE.set(language)


def _fingerprint(report: JudgedMatch) -> bytes:
    """The rolls that moved a checker: no format, seat, spelling or mistyped point changes them."""
    games = [[each for each in game.moments if _moves(each)] for game in report.games]
    told: list[object] = [[each.before.roll for each in game] for game in games if game]
    if sum(map(len, games)) < _ROLLS_THAT_TELL:
        told += [
            sorted(report.record.players),
            report.record.details.get(Detail.ROUND),
            sorted(report.score),
        ]
        told += [each.before.position.mover.checkers for game in games for each in game]
    return blake2b(repr(told).encode(), digest_size=16).digest()


def _moves(moment: Moment) -> bool:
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
