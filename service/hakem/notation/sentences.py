"""A violation as words that a director could read aloud to the mover."""

from collections.abc import Sequence
from typing import assert_never

from hakem.notation import play_text
from hakem.rules.dice import Dice
from hakem.rules.moves import Move
from hakem.rules.position import BAR, OFF
from hakem.rules.turn import Turn
from hakem.rules.violation import Broken, Mismatch, Violation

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
    return f"{move} leads to no legal play" if violation.example else f"{move} is not possible"


def _reason(violation: Violation, turn: Turn) -> str:
    point = violation.point or OFF
    example = play_text.write(violation.example.steps) if violation.example else ""
    match violation.code:
        case Broken.NO_CHECKER:
            left = " left" if turn.position.mover.checkers[point] else ""
            return f"you have no checker{left} on {_place(point)}"
        case Broken.WRONG_DIRECTION:
            return "it moves backwards, and your checkers go from 24 down to 1"
        case Broken.WRONG_DISTANCE:
            assert violation.move
            return _wrong_distance(violation.move, violation.dice, turn)
        case Broken.TOO_MANY_MOVES:
            dice = _dice_count(len(turn.roll.dice), turn)
            return f"the rest of the play already uses {dice}"
        case Broken.BAR_FIRST if violation.stop:
            return "you have another checker on the bar, which must enter before this one moves on"
        case Broken.BAR_FIRST:
            return "you have a checker on the bar, and nothing else may move until it has entered"
        case Broken.POINT_BLOCKED:
            return _blocked(violation, point, turn)
        case Broken.NOT_ALL_HOME:
            return f"{_ALL_HOME}, and you still have one on {_place(point)}"
        case Broken.HIGHER_CHECKER_FIRST:
            return _higher_checker(violation, point)
        case Broken.DICE_UNUSED:
            assert violation.example
            playable = _dice_count(len(violation.example.steps), turn)
            return (
                f"you must play as many dice as you can, and {example} plays {playable}, "
                f"where this plays {_NUMBERS[len(violation.dice)] if violation.dice else 'none'}"
            )
        case Broken.LARGER_DIE_REQUIRED:
            return (
                f"only one die can be played, so it must be the larger, the {violation.die}, "
                f"as in {example}"
            )
        case Broken.HIT_AND_RUN:
            return (
                f"hit-and-run is banned, so after hitting on {_place(point)} you must keep "
                f"a checker there; {example} is legal"
            )
        case Broken.UNREACHABLE_POSITION:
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
    have = f"you rolled {turn.roll.high}-{turn.roll.low}"
    if not whole_roll:
        have = f"the rest of the play leaves only {_dice(dice)}"
    return (
        f"it is said to use a {move.die}, but {have}" if move.die else f"it is {pips}, but {have}"
    )


def _blocked(violation: Violation, point: int, turn: Turn) -> str:
    def held(blocked: int) -> str:
        count = turn.variant.opposing(turn.position, blocked)
        return f"{_NUMBERS[count]} {'checker' if count == 1 else 'checkers'} on {_place(blocked)}"

    assert violation.move
    if violation.also_blocked:
        return (
            f"the opponent has {held(point)} and {held(violation.also_blocked)}, "
            "and it must touch down on one of them"
        )
    on_the_way = "" if point == violation.move.destination else ", where it must touch down"
    return f"the opponent has {held(point)}{on_the_way}"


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
        case Mismatch.OPPONENT_MOVED:
            return "the opponent's checkers have changed in a way that no hit explains"
        case Mismatch.CHECKER_RETURNED:
            return "you have more checkers in play than before"
        case Mismatch.TOO_DIFFERENT:
            return f"far more has moved than a {turn.roll.high}-{turn.roll.low} could move"
        case _:
            assert_never(mismatch)
