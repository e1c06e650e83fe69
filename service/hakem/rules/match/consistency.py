"""Whether a match from outside could be, and if not, which of its fields say so."""

from collections.abc import Iterator

from hakem.errors import FieldCode, FieldError
from hakem.messages import Message
from hakem.rules.match.actions import ActionType, Call, Resign
from hakem.rules.match.doubling import cube_foul
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.permission import foul
from hakem.rules.match.state import (
    MONEY_PLAY,
    Crawford,
    MatchState,
    OfferType,
    PendingOffer,
    other,
    seat,
)
from hakem.rules.rule_fields import MONEY_RULES
from hakem.rules.turn.plays import Generator

Found = Iterator[tuple[str, Message]]
"""Each field at fault, by its path, and why."""


def conflict(field: str, message: Message) -> FieldError:
    return FieldError(f"/{field}", FieldCode.CONFLICT, message)


def contradictions(match: MatchState, legal_plays: Generator) -> list[FieldError]:
    """How the cube came to its value is not asked: a director may have put it there."""
    checks = (_rules, _ending, _crawford, _opening, _cube)
    found = [conflict(field, message) for check in checks for field, message in check(match)]
    # An offer is judged by the rules of play, which expect the rest to be valid.
    if match.offer and not found and (message := _offer(match, match.offer, legal_plays)):
        return [conflict("offer", message)]
    return found


def _rules(match: MatchState) -> Found:
    rules, length = match.rules, match.length
    for name in MONEY_RULES:
        if getattr(rules, name) and length != MONEY_PLAY:
            yield f"rules/{name}", Message("money_rule", rule=name, length=length)
        elif getattr(rules, name) and not rules.use_cube:
            yield f"rules/{name}", Message("rule_needs_cube", rule=name)
    if rules.holland and not rules.use_cube:
        yield "rules/holland", Message("rule_needs_cube", rule="holland")
    elif rules.holland and length == MONEY_PLAY:
        yield "rules/holland", Message("holland_for_money")
    elif rules.holland and not rules.crawford_rule:
        yield "rules/holland", Message("holland_without_crawford")


def _ending(match: MatchState) -> Found:
    for player in match.reached_length:
        if player != match.winner:
            score, length = match.score[player], match.length
            yield "score", Message("already_won", player=player, score=score, length=length)
    if finish := match.variant.finish(match.position):
        winner = seat(finish.winner, match.mover) if finish.winner else None
        if winner not in match.reached_length:
            yield "position", finish.explain(winner)
    for name in ("roll", "offer"):
        if match.winner is not None and getattr(match, name):
            yield name, Message("null_after_the_end")


def _crawford(match: MatchState) -> Found:
    before, now, after = Crawford.BEFORE, Crawford.NOW, Crawford.AFTER
    if match.length == 1:
        possible, reason = [after], Message("one_point_match")
    elif match.length == MONEY_PLAY:
        possible, reason = [before], Message("money_has_no_crawford")
    elif not (match.at_match_point or match.reached_length):
        possible, reason = [before], Message("nobody_at_match_point")
    elif not match.has_crawford_game:
        possible, reason = [before, after], Message("crawford_rule_off")
    elif len(match.at_match_point) > 1:
        possible, reason = [after], Message("both_at_match_point")
    # Even against 0, since a director may have changed the score after the Crawford game.
    elif match.at_match_point:
        possible, reason = [now, after], Message("one_at_match_point")
    else:
        return
    if (stated := match.crawford) not in possible:
        yield "crawford", Message("wrong_crawford", possible=possible, stated=stated) + reason


def _opening(match: MatchState) -> Found:
    if match.turn is not None:
        return
    if match.position != match.variant.start:
        yield "turn", Message("turn_after_moves")
    elif match.roll:
        yield "turn", Message("turn_after_roll")
    elif match.cube.owner is not None:
        yield "turn", Message("turn_after_double")
    elif match.turns_played:
        yield "turn", Message("turn_after_turns")


def _cube(match: MatchState) -> Found:
    if found := cube_foul(match, match.cube):
        yield "cube", cube_reason(found, match)


def cube_reason(found: MatchRule, match: MatchState) -> Message:
    """Why the cube cannot be turned, or stand as stated."""
    return {
        MatchRule.CUBE_NOT_IN_USE: Message("cube_not_in_use"),
        MatchRule.CRAWFORD_GAME: Message("crawford_game"),
        MatchRule.CUBE_AT_LIMIT: Message("cube_at_limit", most=match.rules.max_cube),
        MatchRule.IMPOSSIBLE_CUBE: Message("impossible_cube"),
    }[found]


def _offer(match: MatchState, offer: PendingOffer, legal_plays: Generator) -> Message | None:
    if offer.redoubles:
        return Message("resignation_redoubled") if offer.kind else _redouble(match, offer)
    player = offer.player
    action = Resign(player, offer.kind) if offer.kind else Call(ActionType.DOUBLE, player)
    if not (found := foul(match._replace(offer=None), action, legal_plays)):
        return None
    return Message("impossible_offer", player=player, offer=offer.type, code=found)


def _redouble(match: MatchState, offer: PendingOffer) -> Message | None:
    cube, rules, taker = match.cube, match.rules, other(match.mover)
    if offer.redoubles > rules.beavers:
        return Message("too_many_redoubles", count=offer.redoubles, most=rules.beavers)
    if match.turn is None or match.roll:
        return Message("redouble_without_double", offer=offer.type)
    if offer.player != (taker if offer.type is OfferType.BEAVER else match.turn):
        return Message("redouble_by_the_other")
    if cube.value < (least := 1 << offer.redoubles) or cube.owner != taker:
        return Message("redouble_cube", offer=offer.type, taker=taker, least=least)
    if cube.value * 2 > rules.max_cube:
        return Message("redouble_above_limit", most=rules.max_cube)
    return None
