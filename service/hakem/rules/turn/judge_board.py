"""The verdict on a play that is given as the board it left, seen from the mover's side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from hakem.errors import FieldError, InvalidPositionError
from hakem.rules.board.moves import Move, Progress
from hakem.rules.board.position import OFF, POINTS, Position, Side
from hakem.rules.board.setup import Setup, SetupCode, find_faults, lay_out
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays, stages
from hakem.rules.turn.routes import first_dice
from hakem.rules.turn.steps import captured
from hakem.rules.turn.verdict import Verdict, carry_out
from hakem.rules.variant import Variant
from hakem.rules.violation import Mismatch, PlayFault, PlayRule

# Beyond these, a board is another position rather than a misplayed roll.
_SPARE_MOVES = 2
_PAIRINGS_JUDGED = 12


def judge_after(legal: LegalPlays, stated: Setup) -> Verdict:
    """Returns the legal play that leaves this board, or the rule that was broken.

    Raises InvalidPositionError for a board that cannot exist. But if the player made it so, by
    landing on a closed point or by not lifting a blot, that is a broken rule and not an error.
    """
    variant = legal.turn.variant
    faults = check_stated_board(stated, variant)
    after = lay_out(stated, variant)
    if play := legal.leaving(after):
        return play
    if legal.leaving(after.flipped):
        return _unreachable(Mismatch.OTHER_SIDE)
    violation = _explain(legal, after)
    collided = violation.code is PlayRule.POINT_BLOCKED or violation.mismatch is Mismatch.MISSED_HIT
    for fault in faults:
        is_explained = collided and (
            fault.code is SetupCode.SHARED_POINT or _is_at_a_pin(legal.turn, stated, violation)
        )
        if not is_explained:
            raise InvalidPositionError(*faults)
    return violation


def _is_at_a_pin(turn: Turn, stated: Setup, violation: PlayFault) -> bool:
    """Says if the checker joined its own side's pinned one, or was put on two as if to pin them."""
    if violation.point is None:
        return False
    theirs = turn.variant.track[violation.point]
    return violation.point in turn.position.mover.pinned or theirs in stated.opponent.pinned


def check_stated_board(stated: Setup, variant: Variant) -> list[FieldError]:
    """Raises for faults that no play could explain, and returns those that one might."""
    faults = find_faults(stated, variant)
    explicable = {SetupCode.SHARED_POINT}
    if variant.landing.has_pins:
        # A checker may have been put on top of its own side's pinned one, or of a closed point.
        explicable.add(SetupCode.IMPOSSIBLE_PIN)
    if any(fault.code not in explicable for fault in faults):
        raise InvalidPositionError(*faults)
    return faults


def _explain(legal: LegalPlays, after: Position) -> PlayFault:
    """Finds the likeliest reason why no legal play leaves this board."""
    turn = legal.turn
    hits = _points_hit(turn, after)
    if hits is None:
        return _unreachable(Mismatch.OPPONENT_MOVED)
    if after.mover.checkers[OFF] < turn.position.mover.checkers[OFF]:
        return _unreachable(Mismatch.CHECKER_RETURNED)

    # These routes put the mover's checkers where the board has them, whatever they hit or pin.
    alike = [
        progress
        for stage in reversed(stages(turn.variant, turn.start, after.mover))
        for progress in stage
        if progress.position.mover.checkers == after.mover.checkers
    ]
    for progress in alike:
        if progress.position == after:
            return legal.shortfall(progress)
    if alike and turn.variant.landing.has_pins:
        return _wrong_pins(legal, alike[0].position, after)

    likeliest = _likeliest_misplay(turn, after, hits)
    closed = {point for point in hits if turn.variant.opposing(turn.position, point) > 1}
    if closed:
        if likeliest and likeliest.code is PlayRule.POINT_BLOCKED and likeliest.point in closed:
            return likeliest
        return _unreachable(Mismatch.OPPONENT_MOVED)
    if not alike:
        return likeliest or _unreachable(Mismatch.TOO_DIFFERENT)
    # A route that fits the dice and makes these hits says more than that the hits are wrong.
    if likeliest and hits and not any(_unlikeliness(turn, likeliest)):
        return likeliest
    return _wrong_hits(legal, alike, hits)


def _likeliest_misplay(turn: Turn, after: Position, hits: set[int]) -> PlayFault | None:
    """Guesses the moves that led to the board, and returns the fault of the best guess."""
    explanations = []
    for moves in _pairings(turn, after, hits):
        outcome = carry_out(turn.variant, turn.start, moves)
        if isinstance(outcome, PlayFault):
            explanations.append(replace(outcome, step_index=None, moves_seen=moves))
    return min(explanations, key=lambda violation: _unlikeliness(turn, violation), default=None)


def _unreachable(mismatch: Mismatch) -> PlayFault:
    return PlayFault(PlayRule.UNREACHABLE_POSITION, mismatch=mismatch)


def _points_hit(turn: Turn, after: Position) -> set[int] | None:
    """Returns the points where checkers were hit, rightly or not.

    Returns None if the opponent's side changed in any other way.
    """
    variant, before, _ = turn
    hits = [
        point
        for point in POINTS
        for _ in range(variant.opposing(before, point) - variant.opposing(after, point))
    ]
    expected = before.opponent
    for point in hits:
        expected = captured(variant, expected, point)
    return set(hits) if expected.checkers == after.opponent.checkers else None


def _wrong_hits(legal: LegalPlays, alike: Sequence[Progress], hits: set[int]) -> PlayFault:
    """Returns the fault of a board where the mover's checkers are right, but the hits are not."""

    def disputed(progress: Progress) -> set[int]:
        return hits ^ {step.destination for step in progress.steps if step.hit}

    nearest = min(alike, key=lambda progress: len(disputed(progress)))
    point = max(disputed(nearest))
    return PlayFault(
        PlayRule.UNREACHABLE_POSITION,
        point=point,
        mismatch=Mismatch.FALSE_HIT if point in hits else Mismatch.MISSED_HIT,
        example=legal.leaving(nearest.position),
    )


def _wrong_pins(legal: LegalPlays, reached: Position, after: Position) -> PlayFault:
    """Returns the fault of a board where the checkers are right, but the pins are not."""
    track = legal.turn.variant.track
    theirs = {track[point] for point in reached.opponent.pinned ^ after.opponent.pinned}
    return PlayFault(
        PlayRule.UNREACHABLE_POSITION,
        point=max(theirs | (reached.mover.pinned ^ after.mover.pinned)),
        mismatch=Mismatch.WRONG_PIN,
        example=legal.leaving(reached),
    )


def _pairings(turn: Turn, after: Position, hits: set[int]) -> list[tuple[Move, ...]]:
    """Lists the likeliest ways to pair places that lost a checker with those that gained one."""
    stops = [point for point in hits if not after.mover.checkers[point]]
    origins = sorted(_surplus(turn.position.mover, after.mover) + stops, reverse=True)
    destinations = sorted(_surplus(after.mover, turn.position.mover) + stops, reverse=True)
    if len(origins) > len(turn.roll.dice) + _SPARE_MOVES:
        return []
    pairings = []
    for order in dict.fromkeys(permutations(destinations)):
        pairs = list(zip(origins, order, strict=False))
        if all(origin != destination for origin, destination in pairs):
            moves = [Move(origin, destination) for origin, destination in pairs]
            pairings.append(tuple(sorted(moves, reverse=True)))
    distinct = dict.fromkeys(pairings)
    return sorted(distinct, key=lambda moves: _misfits(turn, moves))[:_PAIRINGS_JUDGED]


def _surplus(side: Side, other: Side) -> list[int]:
    """Lists the places where `side` has more checkers than `other`, once for each extra checker."""
    return [
        place
        for place, count in enumerate(side.checkers)
        for _ in range(count - other.checkers[place])
    ]


def _misfits(turn: Turn, moves: Sequence[Move]) -> tuple[int, int]:
    """Counts the moves that go backwards, and the moves that no dice of the roll would make."""
    backwards = [move for move in moves if move.destination > move.origin]
    not_rolled = [move for move in moves if not first_dice(move, turn.roll.dice)]
    return len(backwards), len(not_rolled)


def _unlikeliness(turn: Turn, violation: PlayFault) -> tuple[int, int, int]:
    """Measures how unlikely an explanation is. The likeliest have the dice counted rightly."""
    moves = violation.moves_seen
    backwards, misfits = _misfits(turn, moves)
    # The likelier way to miscount comes first.
    miscounts = [PlayRule.WRONG_DISTANCE, PlayRule.TOO_MANY_MOVES]
    if len(moves) > len(turn.roll.dice):
        miscounts.reverse()
    miscount = miscounts.index(violation.code) + 1 if violation.code in miscounts else 0
    return backwards, miscount, misfits
