"""The message for an illegal play, addressed to the mover. `Message.about` tells it to others."""

from typing import assert_never

from hakem.messages import Message
from hakem.notation import play_text
from hakem.rules.board.dice import handed_over
from hakem.rules.board.moves import Move
from hakem.rules.board.position import BAR, OFF
from hakem.rules.movement.head_rules import PAST_THEIR_HEAD, head_allowance
from hakem.rules.turn import Turn
from hakem.rules.variant import HeadRule
from hakem.rules.violation import Block, Mismatch, PlayFault, PlayRule


def explain(violation: PlayFault, turn: Turn) -> Message:
    """Returns the message for a broken rule, with any moves that it needs to name first."""
    move = play_text.write_move(violation.move) if violation.move else ""
    message = _reason(violation, turn, move, violation.point or OFF)
    # The example may well have this move, after other steps than those played.
    if move and violation.example and violation.step_index:
        message = Message("later_dead_end", move=move) + message
    elif move and violation.example:
        message = Message("dead_end", move=move) + message
    if len(violation.moves_seen) < 2:
        return message
    return Message("board_shows", moves=play_text.write_moves(violation.moves_seen)) + message


def _reason(violation: PlayFault, turn: Turn, move: str, point: int) -> Message:
    """Chooses the sentence for the rule. `move` is the move at fault as text, or "" if none is."""
    example = play_text.write(violation.example.steps) if violation.example else ""
    stated = violation.move or Move(OFF, OFF)
    die = violation.die
    match violation.code:
        case PlayRule.NO_CHECKER if point == BAR:
            return Message("no_checker_on_bar", move=move)
        case PlayRule.NO_CHECKER if turn.position.mover.checkers[point]:
            return Message("no_checker_left", move=move, point=point)
        case PlayRule.NO_CHECKER:
            return Message("no_checker", move=move, point=point)
        case PlayRule.WRONG_DIRECTION:
            return Message("wrong_direction", move=move)
        case PlayRule.WRONG_DISTANCE:
            return _wrong_distance(violation, turn, move, stated)
        case PlayRule.TOO_MANY_MOVES if left := handed_over(turn.roll):
            return Message("rest_used_up", move=move, die=turn.roll.high, count=left)
        case PlayRule.TOO_MANY_MOVES if turn.roll.is_double:
            return Message("double_used_up", move=move, die=turn.roll.high)
        case PlayRule.TOO_MANY_MOVES:
            return Message("dice_used_up", move=move)
        case PlayRule.BAR_FIRST if violation.stop:
            return Message("another_on_bar", move=move)
        case PlayRule.BAR_FIRST:
            return Message("bar_first", move=move)
        case PlayRule.POINT_BLOCKED:
            return _closed_point(
                violation, turn, move, point, touches_down=point != stated.destination
            )
        case PlayRule.NOT_ALL_HOME:
            return Message("not_all_home", move=move, point=point)
        case PlayRule.HIGHER_CHECKER_FIRST if violation.stop:
            stop = violation.stop
            return Message("higher_checker_later", move=move, stop=stop, die=die, point=point)
        case PlayRule.HIGHER_CHECKER_FIRST:
            return Message("higher_checker", move=move, die=die, origin=stated.origin, point=point)
        case PlayRule.DICE_UNUSED:
            assert violation.example
            most = len(violation.example.steps)
            return Message("dice_unused", count=len(violation.dice), example=example, most=most)
        case PlayRule.LARGER_DIE_REQUIRED:
            return Message("larger_die", die=die, example=example)
        case PlayRule.HIT_AND_RUN:
            return Message("hit_and_run", point=point, example=example)
        case PlayRule.CHECKER_PINNED if point == stated.origin:
            return Message("checker_pinned", move=move, point=point)
        case PlayRule.CHECKER_PINNED:
            return Message("pinned_bearing_off", move=move, point=point)
        case PlayRule.FIRST_CHECKER if turn.variant.head_rule is HeadRule.FIRST_CHECKER_HOME:
            return Message("first_checker_home", move=move, point=point)
        case PlayRule.FIRST_CHECKER:
            return Message("first_checker", move=move, point=point, past=PAST_THEIR_HEAD)
        case PlayRule.HEAD_LIMIT if head_allowance(turn.start) == 1:
            return Message("head_limit", move=move)
        case PlayRule.HEAD_LIMIT:
            return Message("first_head_limit", move=move, roll=turn.roll)
        case PlayRule.ILLEGAL_BLOCK:
            message = _illegal_block(violation, turn, move, stated)
            return message + Message("legal_example", example=example) if example else message
        case PlayRule.UNREACHABLE_POSITION:
            assert violation.mismatch
            return _mismatch(violation.mismatch, turn, point)
        case _:
            assert_never(violation.code)


def _wrong_distance(violation: PlayFault, turn: Turn, move: str, stated: Move) -> Message:
    pips = stated.origin - stated.destination
    die = stated.die
    dice = violation.dice
    roll = turn.roll
    is_whole_roll = len(dice) == len(roll.dice) and not handed_over(roll)
    if pips == 0:
        return Message("no_distance", move=move)
    if die in dice:
        return Message("not_that_die", move=move, pips=pips, die=die)
    if die and is_whole_roll:
        return Message("die_not_rolled", move=move, die=die, roll=roll)
    if is_whole_roll:
        return Message("distance_not_rolled", move=move, pips=pips, roll=roll)
    if die:
        return Message("die_not_left", move=move, die=die, left=dice[0], count=len(dice))
    return Message("distance_not_left", move=move, pips=pips, left=dice[0], count=len(dice))


def _closed_point(
    violation: PlayFault, turn: Turn, move: str, point: int, *, touches_down: bool
) -> Message:
    count = turn.variant.opposing(turn.position, point)
    if other := violation.also_blocked:
        return Message("both_blocked", move=move, point=point, other=other)
    if point in turn.position.mover.pinned:
        return Message("blocked_by_pin", move=move, point=point)
    if touches_down:
        return Message("blocked_on_the_way", move=move, count=count, point=point)
    return Message("blocked", move=move, count=count, point=point)


def _illegal_block(violation: PlayFault, turn: Turn, move: str, stated: Move) -> Message:
    row = turn.variant.block_from(violation.point or OFF)
    if violation.block is Block.STARTING_QUARTER:
        message = Message("starting_quarter", row=row)
        return message if violation.example else message + Message("roll_has_no_play")
    if violation.block is Block.SHUT_IN:
        return Message("shut_in", row=row)
    rest = Move(violation.stop or stated.origin, stated.destination).after(violation.die or 0)
    if rest.is_done:
        message = Message("none_past", move=move, row=row)
    else:
        message = Message("none_past_on_the_way", move=move, point=rest.origin, row=row)
    if violation.also_blocked:
        message += Message("other_way_blocked", point=violation.also_blocked)
    return message


def _mismatch(mismatch: Mismatch, turn: Turn, point: int) -> Message:
    if mismatch is Mismatch.OPPONENT_MOVED and not turn.variant.landing.has_bar:
        return Message("nothing_is_hit", game=turn.variant.name)
    return {
        Mismatch.OTHER_SIDE: Message("other_side"),
        Mismatch.MISSED_HIT: Message("missed_hit", point=point),
        Mismatch.FALSE_HIT: Message("false_hit", point=point),
        Mismatch.WRONG_PIN: Message("wrong_pin", point=point),
        Mismatch.OPPONENT_MOVED: Message("opponent_moved"),
        Mismatch.CHECKER_RETURNED: Message("checker_returned"),
        Mismatch.TOO_DIFFERENT: Message("too_different", roll=turn.roll),
    }[mismatch]
