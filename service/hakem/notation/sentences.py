"""A violation as words that a director could read aloud to the mover."""

from collections.abc import Sequence
from typing import assert_never

from hakem.notation import play_text
from hakem.notation.words import listed
from hakem.rules.board.dice import Dice
from hakem.rules.board.moves import Move
from hakem.rules.board.position import BAR, OFF
from hakem.rules.games.fevga import PAST_THEIR_HEAD
from hakem.rules.games.long_nardy import head_allowance
from hakem.rules.turn import Turn
from hakem.rules.violation import Block, Mismatch, PlayRule, Violation

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
_ALL_HOME = "you may bear off only when all your checkers are home"


def explain(violation: Violation, turn: Turn) -> str:
    verdict = f"{_subject(violation)}: {_reason(violation, turn)}."
    if len(violation.moves_seen) < 2:
        return verdict
    return f"The board shows {play_text.write_moves(violation.moves_seen)}. {verdict}"


def _subject(violation: Violation) -> str:
    if violation.mismatch:
        return "No play leaves this board"
    if violation.move is None:
        return "This play is not legal"
    move = play_text.write_move(violation.move)
    if not violation.example:
        return f"{move} is not possible"
    # The example may well have this move, after other steps than those played.
    return f"{'After the steps so far, ' * bool(violation.step_index)}{move} leads to no legal play"


def _reason(violation: Violation, turn: Turn) -> str:
    point = violation.point or OFF
    example = play_text.write(violation.example.steps) if violation.example else ""
    match violation.code:
        case PlayRule.NO_CHECKER:
            left = " left" if turn.position.mover.checkers[point] else ""
            return f"you have no checker{left} on {_place(point)}"
        case PlayRule.WRONG_DIRECTION:
            return "it moves backwards, and your checkers go from 24 down to 1"
        case PlayRule.WRONG_DISTANCE:
            assert violation.move
            return _wrong_distance(violation.move, violation.dice, turn)
        case PlayRule.TOO_MANY_MOVES:
            dice = _dice_count(len(turn.roll.dice), turn)
            return f"the rest of the play already uses {dice}"
        case PlayRule.BAR_FIRST if violation.stop:
            return "you have another checker on the bar, which must enter before this one moves on"
        case PlayRule.BAR_FIRST:
            return "you have a checker on the bar, and nothing else may move until it has entered"
        case PlayRule.POINT_BLOCKED:
            return _blocked(violation, point, turn)
        case PlayRule.NOT_ALL_HOME:
            return f"{_ALL_HOME}, and you still have one on {_place(point)}"
        case PlayRule.HIGHER_CHECKER_FIRST:
            return _higher_checker(violation, point)
        case PlayRule.DICE_UNUSED:
            assert violation.example
            playable = _dice_count(len(violation.example.steps), turn)
            return (
                f"you must play as many dice as you can, and {example} plays {playable}, "
                f"where this plays {_NUMBERS[len(violation.dice)] if violation.dice else 'none'}"
            )
        case PlayRule.LARGER_DIE_REQUIRED:
            return (
                f"only one die can be played, so it must be the larger, the {violation.die}, "
                f"as in {example}"
            )
        case PlayRule.HIT_AND_RUN:
            return (
                f"hit-and-run is banned, so after hitting on {_place(point)} you must keep "
                f"a checker there; {example} is legal"
            )
        case PlayRule.CHECKER_PINNED:
            return _pinned(violation, point)
        case PlayRule.FIRST_CHECKER:
            return (
                "no other checker may leave your 24-point until your first, now on "
                f"{_place(point)}, has passed the opponent's start by reaching "
                f"{PAST_THEIR_HEAD} or lower"
            )
        case PlayRule.HEAD_LIMIT:
            return _head_limit(turn)
        case PlayRule.ILLEGAL_BLOCK:
            return _illegal_block(violation, point, turn) + (example and f"; {example} is legal")
        case PlayRule.UNREACHABLE_POSITION:
            assert violation.mismatch
            return _mismatch(violation.mismatch, point, turn)
        case _:
            assert_never(violation.code)


def _place(place: int) -> str:
    return "the bar" if place == BAR else f"your {place}-point"


def _dice_count(count: int, turn: Turn) -> str:
    if turn.roll.is_double:
        every = "all " if count == len(turn.roll.dice) else ""
        return f"{every}{_NUMBERS[count]} of the {turn.roll.high}s"
    return "both dice" if count == len(turn.roll.dice) else "one die"


def _dice(dice: Sequence[int]) -> str:
    if len(set(dice)) > 1:
        return f"a {max(dice)} and a {min(dice)}"
    return f"a {dice[0]}" if len(dice) == 1 else f"{_NUMBERS[len(dice)]} {dice[0]}s"


def _wrong_distance(move: Move, dice: Dice, turn: Turn) -> str:
    distance = move.origin - move.destination
    if distance == 0:
        return "it ends where it began"
    pips = "one pip" if distance == 1 else f"{distance} pips"
    if move.die in dice:
        return f"it is {pips}, but is said to use the {move.die}"
    whole_roll = len(dice) == len(turn.roll.dice)
    have = f"you rolled {turn.roll}"
    if not whole_roll:
        have = f"the rest of the play leaves only {_dice(dice)}"
    return (
        f"it is said to use a {move.die}, but {have}" if move.die else f"it is {pips}, but {have}"
    )


def _blocked(violation: Violation, point: int, turn: Turn) -> str:
    assert violation.move
    if violation.also_blocked:
        return (
            f"the opponent has {_held(point, turn)} and {_held(violation.also_blocked, turn)}, "
            "and it must touch down on one of them"
        )
    on_the_way = "" if point == violation.move.destination else ", where it must touch down"
    return f"the opponent has {_held(point, turn)}{on_the_way}"


def _held(point: int, turn: Turn) -> str:
    count = turn.variant.opposing(turn.position, point)
    pinning = " pinning yours" if point in turn.position.mover.pinned else ""
    checkers = "checker" if count == 1 else "checkers"
    return f"{_NUMBERS[count]} {checkers}{pinning} on {_place(point)}"


def _pinned(violation: Violation, point: int) -> str:
    assert violation.move
    if point == violation.move.origin:
        return f"your checker on {_place(point)} is pinned, and cannot move until it is freed"
    return f"you may not bear off while your checker on {_place(point)} is pinned"


def _head_limit(turn: Turn) -> str:
    if head_allowance(turn.start) == 1:
        return "only one checker a turn may leave the head, your 24-point"
    die = turn.roll.high
    return f"even a first {die}-{die} lets only two checkers leave the head, your 24-point"


def _illegal_block(violation: Violation, first: int, turn: Turn) -> str:
    row = listed(turn.variant.block_from(first), "and")
    assert violation.block
    match violation.block:
        case Block.STARTING_QUARTER:
            passes = "" if violation.example else ", so this roll has no play"
            return f"you may not end a turn holding all six of your first points, {row}{passes}"
        case Block.SHUT_IN:
            return (
                f"it leaves six points in a row, {row}, directly in front of the point "
                "that holds all the opponent's checkers"
            )
        case Block.NONE_PAST:
            return (
                f"{_step_meant(violation)} leaves six points in a row, {row}, with no opposing "
                f"checker past them{_other_way(violation, turn)}"
            )
        case _:
            assert_never(violation.block)


def _step_meant(violation: Violation) -> str:
    move = violation.move
    assert move
    assert violation.die
    rest = Move(violation.stop or move.origin, move.destination).after(violation.die)
    return "it" if rest.is_done else f"touching down on {_place(rest.origin)}"


def _other_way(violation: Violation, turn: Turn) -> str:
    closed = violation.also_blocked
    return f", and the other way round the opponent has {_held(closed, turn)}" if closed else ""


def _higher_checker(violation: Violation, point: int) -> str:
    assert violation.move
    origin, stop = violation.move.origin, violation.stop
    so_far = f"after {play_text.write_move(Move(origin, stop))}, " if stop else ""
    return (
        f"{so_far}a {violation.die} cannot bear off from {_place(stop or origin)} "
        f"while you have a checker higher up, on {_place(point)}"
    )


def _mismatch(mismatch: Mismatch, point: int, turn: Turn) -> str:
    match mismatch:
        case Mismatch.OTHER_SIDE:
            return (
                "it would be legal if read from the other side, "
                "but it must be given from the same side as the position"
            )
        case Mismatch.MISSED_HIT:
            return f"your moves hit the blot on {_place(point)}, but it is not on the bar"
        case Mismatch.FALSE_HIT:
            return f"the blot from {_place(point)} is on the bar, but your moves don't hit it"
        case Mismatch.WRONG_PIN:
            return f"it has the wrong checker on top on {_place(point)}"
        case Mismatch.OPPONENT_MOVED if turn.variant.landing.has_bar:
            return "the opponent's checkers have changed in a way that no hit explains"
        case Mismatch.OPPONENT_MOVED:
            return f"the opponent's checkers have moved, and nothing is hit in {turn.variant.name}"
        case Mismatch.CHECKER_RETURNED:
            return "you have more checkers in play than before"
        case Mismatch.TOO_DIFFERENT:
            return f"far more has moved than a {turn.roll} could move"
        case _:
            assert_never(mismatch)
