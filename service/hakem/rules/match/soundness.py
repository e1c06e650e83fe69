"""Whether a match from outside could be, and if not, which of its fields say so."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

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


class Contradiction(NamedTuple):
    field: str
    """Its path, such as `score` or `rules/jacoby`."""
    message: str


def contradictions(match: MatchState) -> list[Contradiction]:
    """How the cube came to its value is not asked: a director may have put it there."""
    checks = (_rules, _ending, _crawford, _opening, _cube)
    found = [contradiction for check in checks for contradiction in check(match)]
    # An offer is judged by the rules of play, which expect the rest to be sound.
    if match.offer and not found and (message := _offer(match, match.offer)):
        return [Contradiction("offer", message)]
    return found


def _rules(match: MatchState) -> Iterator[Contradiction]:
    rules, is_money = match.rules, match.length == MONEY_PLAY
    for name in MONEY_RULES:
        if getattr(rules, name) and not is_money:
            message = f"{name} is for money play (length 0), but this is a match to {match.length}."
            yield Contradiction(f"rules/{name}", message)
        elif name in rules.needing_a_cube():
            yield Contradiction(f"rules/{name}", f"{name} needs the cube, but use_cube is false.")
    lacking = {
        "use_cube is false": not rules.use_cube,
        "money play has none": is_money,
        "crawford_rule is false": not rules.crawford_rule,
    }
    if rules.holland and any(lacking.values()):
        lack = next(filter(lacking.get, lacking))
        yield Contradiction(
            "rules/holland", f"holland delays doubles after a Crawford game, but {lack}."
        )


def _ending(match: MatchState) -> Iterator[Contradiction]:
    for player in match.reached_length:
        if player != match.winner:
            message = (
                f"Player {player} has {match.score[player]} points, "
                f"so has already won a match to {match.length}."
            )
            yield Contradiction("score", message)
    if finish := match.variant.finish(match.position):
        winner = seat(finish.winner, match.mover) if finish.winner else None
        if winner not in match.reached_length:
            message = f"This game is over: {finish.told(f'player {winner}')}."
            yield Contradiction("position", message)
    if match.winner is not None:
        for name in ("roll", "offer"):
            if getattr(match, name):
                yield Contradiction(name, "Must be null, as the match has a winner.")


def _crawford(match: MatchState) -> Iterator[Contradiction]:
    possible, reason = _possible_crawford(match)
    if match.crawford not in possible:
        wanted = " or ".join(each for each in Crawford if each in possible)
        yield Contradiction("crawford", f"Must be {wanted}, not {match.crawford}: {reason}.")


def _possible_crawford(match: MatchState) -> tuple[set[Crawford], str]:
    if match.length == 1:
        return {Crawford.AFTER}, "a 1-point match has no Crawford game"
    if match.length == MONEY_PLAY:
        return {Crawford.BEFORE}, "money play has no Crawford game"
    if not (match.at_match_point or match.reached_length):
        return {Crawford.BEFORE}, "nobody is one point from winning"
    if not match.has_crawford_game:
        return {Crawford.BEFORE, Crawford.AFTER}, "crawford_rule is false"
    if len(match.at_match_point) > 1:
        return {Crawford.AFTER}, "both players are one point from winning"
    # Even against 0, since a director may have changed the score after the Crawford game.
    if match.at_match_point:
        return {Crawford.NOW, Crawford.AFTER}, "a player is one point from winning"
    return set(Crawford), "any game can end a match"


def _opening(match: MatchState) -> Iterator[Contradiction]:
    if match.turn is not None:
        return
    signs_of_play = {
        "the checkers have left the start": match.position != match.variant.start,
        "there is a roll": match.roll,
        "the cube has an owner": match.cube.owner is not None,
        "turns have been played": match.turns_played,
    }
    if sign := next(filter(signs_of_play.get, signs_of_play), None):
        yield Contradiction("turn", f"Must name the player on roll, as {sign}.")


def _cube(match: MatchState) -> Iterator[Contradiction]:
    if found := cube_foul(match, match.cube):
        yield Contradiction("cube", f"Cannot be so: {cube_reason(found, match)}.")


def cube_reason(found: MatchRule, match: MatchState) -> str:
    """Why the cube cannot be turned, or stand as stated."""
    return {
        MatchRule.CUBE_NOT_IN_USE: "the cube is not in use",
        MatchRule.CRAWFORD_GAME: "this is the Crawford game, which is played without the cube",
        MatchRule.CUBE_AT_LIMIT: f"the cube may not go above {match.rules.max_cube}",
        MatchRule.IMPOSSIBLE_CUBE: (
            "a cube on 1 is centred, and a higher one has an owner "
            "unless automatic doubles raised it"
        ),
    }[found]


def _offer(match: MatchState, offer: PendingOffer) -> str | None:
    if offer.kind and offer.redoubles:
        return "A resignation has no redoubles."
    if offer.redoubles:
        return _redouble(match, offer)
    action = (
        Resign(offer.player, offer.kind) if offer.kind else Call(ActionType.DOUBLE, offer.player)
    )
    found = foul(replace(match, offer=None), action)
    return found and f"Player {offer.player} could not have offered this {offer.type} ({found})."


def _redouble(match: MatchState, offer: PendingOffer) -> str | None:
    cube, rules, taker = match.cube, match.rules, other(match.mover)
    if offer.redoubles > rules.beavers:
        return f"This is redouble {offer.redoubles}, but rules.beavers is {rules.beavers}."
    if match.turn is None or match.roll:
        return f"A {offer.type} follows a double, made by the player on turn before rolling."
    if offer.player != (taker if offer.type is OfferType.BEAVER else match.turn):
        return "The player on turn doubles and raccoons, and the other one beavers."
    if cube.owner != taker or cube.value < 1 << offer.redoubles:
        return (
            f"By this {offer.type}, player {taker} owns the cube on {1 << offer.redoubles} or more."
        )
    if cube.value * 2 > rules.max_cube:
        return f"It would take the cube above rules.max_cube, which is {rules.max_cube}."
    return None
