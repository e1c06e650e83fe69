"""Finds the matches that need a decision of the committee, and counts faults by player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import auto
from itertools import combinations
from operator import attrgetter, itemgetter
from typing import Annotated, NamedTuple

from hakem.messages import Message, Name
from hakem.records.audit.findings import Error, FindingKind
from hakem.referee.report import Finding, Report
from hakem.referee.tournament.auditing import AuditedFile, duplicates_in
from hakem.shapes import Known, reply
from hakem.text import folded

_OF_THE_RESULT = (Error.WRONG_WINNER, Error.WRONG_POINTS, Error.WRONG_SCORE, Error.WRONG_MATCH_END)


class Reason(Name):
    """Why a match needs a decision, the most pressing first."""

    RESULT = auto()
    FOUL = auto()
    DOUBT = auto()


class _Question(NamedTuple):
    """What is to be decided. A lower rank is more pressing."""

    rank: int
    reason: Reason | None
    message: Message | None


_COPIES = _Question(0, Reason.RESULT, Message("decide_copies"))
_RESULT = _Question(0, Reason.RESULT, Message("decide_result"))
_CONDITIONS = _Question(1, Reason.RESULT, Message("decide_conditions"))
_FOUL = _Question(2, Reason.FOUL, Message("decide_foul"))
_DOUBT = _Question(3, Reason.DOUBT, Message("decide_doubt"))
_NOTHING = _Question(4, None, None)


@reply("Decision")
@dataclass(frozen=True)
class Decision:
    """A match that needs a decision."""

    file: Annotated[str, "Its file. Of several copies, this has the most pressing findings."]
    reason: Annotated[
        str, "`result` if its winner, score or conditions are in question.", Known(Reason)
    ]
    message: Annotated[str, "The reason, for people."]
    copies: Annotated[tuple[str, ...], "The other files that hold this match."]


@reply("PlayerSummary")
@dataclass(frozen=True)
class PlayerSummary:
    """One player's part in an event. A duplicate counts once."""

    name: Annotated[str, "As the first file spells it. Case and spacing make no other player."]
    matches: Annotated[int, "How many the player has played."]
    won: Annotated[int, "How many of them the files give to the player."]
    fouls: Annotated[int, "The player's findings of the kind `foul`."]
    doubts: Annotated[int, "Those of the kind `doubt`. They accuse nobody."]


class PlayedMatch(NamedTuple):
    """A match of the event, once, however many files hold it."""

    file: AuditedFile
    report: Report
    copies: tuple[AuditedFile, ...]


def matches_in(files: Sequence[AuditedFile]) -> list[PlayedMatch]:
    by_name = {file.name: file for file in files}
    groups = {names[0]: names for names in duplicates_in(files)}
    later_copies = {name for names in groups.values() for name in names[1:]}
    matches = []
    for file in files:
        if file.report and file.name not in later_copies:
            copies = [by_name[name] for name in groups.get(file.name, ())] or [file]
            gravest = min(copies, key=lambda copy: _question_in(copy).rank)
            assert gravest.report
            others = tuple(copy for copy in copies if copy is not gravest)
            matches.append(PlayedMatch(gravest, gravest.report, others))
    return matches


def decisions_in(matches: Iterable[PlayedMatch]) -> tuple[Decision, ...]:
    """Matches of the same rank keep their order."""
    asked = []
    for file, _, copies in matches:
        question = _COPIES if _disagree_on_the_winner([file, *copies]) else _question_in(file)
        if question.reason:
            names = tuple(copy.name for copy in copies)
            asked.append(
                (question.rank, Decision(file.name, question.reason, str(question.message), names))
            )
    return tuple(decision for _, decision in sorted(asked, key=itemgetter(0)))


def _question_in(file: AuditedFile) -> _Question:
    assert file.report
    return min(map(_question_of, file.report.findings), key=attrgetter("rank"), default=_NOTHING)


def _question_of(finding: Finding) -> _Question:
    if finding.repaired or finding.ruled:
        return _NOTHING
    if finding.code in _OF_THE_RESULT:
        return _RESULT
    if finding.kind == FindingKind.SCORE:
        return _CONDITIONS
    if finding.kind == FindingKind.FOUL:
        return _FOUL
    return _DOUBT if finding.kind == FindingKind.DOUBT else _NOTHING


class _Winner(NamedTuple):
    """Who one copy says has won, in two ways, as copies may differ in their seats and names."""

    players: frozenset[str]
    name: str
    moved_first: bool


def _disagree_on_the_winner(copies: Iterable[AuditedFile]) -> bool:
    winners = set()
    for copy in copies:
        if copy.report and (seat := copy.report.winner) is not None:
            names = [folded(name) for name in copy.report.players]
            winners.add(_Winner(frozenset(names), names[seat], seat == copy._first_mover))
    return any(_differ(one, another) for one, another in combinations(winners, 2))


def _differ(one: _Winner, another: _Winner) -> bool:
    if one.players == another.players and len(one.players) == 2:
        return one.name != another.name
    return one.moved_first != another.moved_first


def players_in(matches: Iterable[PlayedMatch]) -> tuple[PlayerSummary, ...]:
    """Gives those who have a name, in the order of their names."""
    spellings: dict[str, str] = {}
    counts: dict[str, Counter[str]] = {}
    for _, report, _ in matches:
        for seat, name in enumerate(report.players):
            if key := folded(name):
                spellings.setdefault(key, name)
                own = counts.setdefault(key, Counter())
                own.update(each.kind for each in report.findings if each.player == seat)
                own["matches"] += 1
                if report.winner == seat:
                    own["won"] += 1
    return tuple(
        PlayerSummary(spellings[key], own["matches"], own["won"], own["foul"], own["doubt"])
        for key, own in sorted(counts.items())
    )
