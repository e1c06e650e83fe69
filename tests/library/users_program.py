"""A program that a user of the library might write. `test_wheel` runs strict mypy on it."""

import random
from typing import TYPE_CHECKING

import hakem


def best(plays: hakem.Plays) -> hakem.Play:
    def points_made(play: hakem.Play) -> int:
        return sum(count > 1 for count in play.board.opponent)

    return max(plays, key=points_made)


def winner_of(match: hakem.Match, dice: random.Random) -> int:
    while match.winner is None:
        first, second = dice.randint(1, 6), dice.randint(1, 6)
        if match.phase == "opening_roll":
            match = match.opening_roll(first, second)
        elif match.phase == "roll":
            match = match.roll(first, second)
        else:
            plays = match.legal_plays()
            match = match.play(best(plays) if plays else "")
    return match.winner


def reason(board: hakem.Board, play: str) -> str:
    try:
        return str(board.play((3, 1), play))
    except hakem.IllegalPlayError as error:
        return error.violation.message
    except hakem.HakemError as error:
        return error.code


def lines_at_fault(file: bytes) -> list[int | None]:
    return [finding.line for finding in hakem.audit(hakem.convert(file, to="mat")).findings]


def on_time(clock: str) -> str | None:
    seed, commitment = hakem.new_seed()
    match = hakem.Match(dice={"commitment": commitment}, clock=clock)
    match = match.act(seed=seed, at=0, auto=["roll"])
    result = match.claim_time(at=(match.deadline or 0) + 1).result
    return result and result.ended_by


assert on_time("standard") == "time"
assert hakem.Board().outcomes("31").mover.single is None
assert winner_of(hakem.Match(variant="tavla", length=1), random.Random(1)) in (0, 1)
assert reason(hakem.Board(), "eight") == "unreadable_play"

if TYPE_CHECKING:
    hakem.Board().legal_plays(31)  # type: ignore[arg-type]
    hakem.Board().judge("31", "8/5").violation.code  # type: ignore[union-attr]  # noqa: B018
    hakem.Match().phase = "over"  # type: ignore[misc]
