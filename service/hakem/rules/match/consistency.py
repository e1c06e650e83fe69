"""Checks that a match state from outside is possible, and names the fields that are not."""

from collections.abc import Iterator

from hakem.errors import FieldCode, FieldError
from hakem.messages import Message
from hakem.rules.board.dice import HandedOver
from hakem.rules.match.actions import ActionType, Call, Resign
from hakem.rules.match.doubling import cube_foul
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.ladders import is_on_a_rung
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
from hakem.rules.rule_fields import MONEY_RULES, Concessions, LadderRest
from hakem.rules.turn.plays import PlayFinder
from hakem.rules.variant import Scoring, Variant

_Faults = Iterator[tuple[str, Message]]
"""The path of each field at fault, with the reason."""


def conflict(field: str, message: Message) -> FieldError:
    return FieldError(f"/{field}", FieldCode.CONFLICT, message)


def contradictions(match: MatchState, legal_plays: PlayFinder) -> list[FieldError]:
    """Returns an error for each field that does not fit the rest of the state.

    How the cube came to its value is not checked, as a director may have put it there.
    """
    errors = []
    for check in (
        _rule_faults,
        _ending_faults,
        _crawford_faults,
        _opening_faults,
        _cube_faults,
        _variant_faults,
    ):
        for field, message in check(match):
            errors.append(conflict(field, message))
    # An offer is judged by the rules of play, which expect the rest to be valid.
    if match.offer and not errors:
        reason = _offer_fault(match, match.offer, legal_plays)
        if reason:
            errors.append(conflict("offer", reason))
    return errors


def _rule_faults(match: MatchState) -> _Faults:
    rules = match.rules
    length = match.length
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


def concessions_fault(variant: Variant) -> Message | None:
    """Where each checker scores, the points of a loss are hardly ever certain."""
    if variant.scoring is Scoring.BY_CHECKERS and variant.rules.concessions is Concessions.CERTAIN:
        return Message("never_certain", game=variant.name)
    return None


def _variant_faults(match: MatchState) -> _Faults:
    for variant in match.variants:
        if reason := concessions_fault(variant):
            yield "rules/concessions", reason
    due = match.variant_of(match.game)
    if due.name != match.variant.name:
        yield "variant", Message("other_variant_due", number=match.game, game=due.name)
    may_hand_over = is_on_a_rung(match) and match.rules.ladder_rest is LadderRest.OPPONENT
    if isinstance(match.roll, HandedOver) and not may_hand_over:
        yield "handed_over", Message("nothing_handed_over")


def _ending_faults(match: MatchState) -> _Faults:
    for player in match.reached_length:
        if player != match.winner:
            score = match.score[player]
            yield "score", Message("already_won", player=player, score=score, length=match.length)
    if finish := match.variant.finish(match.position):
        winner = seat(finish.winner, match.mover) if finish.winner else None
        if winner not in match.reached_length:
            yield "position", finish.explain(winner)
    for name in ("roll", "offer"):
        if match.winner is not None and getattr(match, name):
            yield name, Message("null_after_the_end")


def _crawford_faults(match: MatchState) -> _Faults:
    if match.length == 1:
        possible = [Crawford.AFTER]
        reason = Message("one_point_match")
    elif match.length == MONEY_PLAY:
        possible = [Crawford.BEFORE]
        reason = Message("money_has_no_crawford")
    elif not (match.at_match_point or match.reached_length):
        possible = [Crawford.BEFORE]
        reason = Message("nobody_at_match_point")
    elif not match.has_crawford_game:
        possible = [Crawford.BEFORE, Crawford.AFTER]
        reason = Message("crawford_rule_off")
    elif len(match.at_match_point) > 1:
        possible = [Crawford.AFTER]
        reason = Message("both_at_match_point")
    elif match.at_match_point:
        # AFTER is possible even if the trailer has 0, as a director may have changed the score.
        possible = [Crawford.NOW, Crawford.AFTER]
        reason = Message("one_at_match_point")
    else:
        return
    stated = match.crawford
    if stated not in possible:
        yield "crawford", Message("wrong_crawford", possible=possible, stated=stated) + reason


def _opening_faults(match: MatchState) -> _Faults:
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


def _cube_faults(match: MatchState) -> _Faults:
    if broken_rule := cube_foul(match, match.cube):
        yield "cube", cube_reason(broken_rule, match)


def cube_reason(rule: MatchRule, match: MatchState) -> Message:
    """Says why the cube cannot be turned, or cannot stand as stated."""
    return {
        MatchRule.CUBE_NOT_IN_USE: Message("cube_not_in_use"),
        MatchRule.CRAWFORD_GAME: Message("crawford_game"),
        MatchRule.CUBE_AT_LIMIT: Message("cube_at_limit", most=match.rules.max_cube),
        MatchRule.IMPOSSIBLE_CUBE: Message("impossible_cube"),
    }[rule]


def _offer_fault(match: MatchState, offer: PendingOffer, legal_plays: PlayFinder) -> Message | None:
    """Returns why the pending offer could not have been made, if it could not."""
    if offer.redoubles:
        return Message("resignation_redoubled") if offer.kind else _redouble_fault(match, offer)
    player = offer.player
    action = Resign(player, offer.kind) if offer.kind else Call(ActionType.DOUBLE, player)
    if broken_rule := foul(match._replace(offer=None), action, legal_plays):
        return Message("impossible_offer", player=player, offer=offer.type, code=broken_rule)
    return None


def _redouble_fault(match: MatchState, offer: PendingOffer) -> Message | None:
    cube = match.cube
    rules = match.rules
    taker = other(match.mover)
    if offer.redoubles > rules.beavers:
        return Message("too_many_redoubles", count=offer.redoubles, most=rules.beavers)
    if match.turn is None or match.roll:
        return Message("redouble_without_double", offer=offer.type)
    if offer.player != (taker if offer.type is OfferType.BEAVER else match.turn):
        return Message("redouble_by_the_other")
    least = 2**offer.redoubles
    if cube.value < least or cube.owner != taker:
        return Message("redouble_cube", offer=offer.type, taker=taker, least=least)
    if cube.value * 2 > rules.max_cube:
        return Message("redouble_above_limit", most=rules.max_cube)
    return None
