"""A foul as words that a director could read aloud, with what may be done instead."""

from typing import assert_never

from hakem.notation.words import counted, listed
from hakem.rules.board.position import OFF
from hakem.rules.match.actions import Action, ActionType, Resign
from hakem.rules.match.doubling import HOLLAND_TURNS, redouble
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import turn_of
from hakem.rules.match.permission import ANSWERS, OUT_OF_TURN, allowed, resignable
from hakem.rules.match.soundness import cube_reason
from hakem.rules.match.state import MONEY_PLAY, MatchState, OfferType, Phase
from hakem.rules.turn.plays import LegalPlays

CANNOT_STAND = "Not even a ruling can make it stand. Correct the board with set_position."


def explain(foul: MatchRule, match: MatchState, action: Action) -> str:
    return f"{refusal(foul, match, action)} {_instead(match)}".rstrip()


def refusal(foul: MatchRule, match: MatchState, action: Action) -> str:
    return f"{_subject(action)}: {_reason(foul, match, action)}."


def _subject(action: Action) -> str:
    if action.type is ActionType.OPENING_ROLL:
        return "There can be no opening roll now"
    if action.type is ActionType.SET_POSITION:
        return "This correction cannot be made"
    kind = f" a {action.kind}" if isinstance(action, Resign) else ""
    return f"Player {action.player} may not {action.type}{kind}"


def _reason(foul: MatchRule, match: MatchState, action: Action) -> str:
    match foul:
        case MatchRule.MATCH_OVER:
            return f"player {match.winner} has won the match"
        case MatchRule.NOT_YOUR_TURN:
            return _pending(match) if match.offer else f"it is player {match.turn}'s turn"
        case MatchRule.WRONG_PHASE:
            return _wrong_phase(match, action.type)
        case MatchRule.CUBE_NOT_OWNED:
            return f"player {match.cube.owner} owns the cube"
        case MatchRule.HOLLAND_RULE:
            return (
                "under the Holland rule, each side first plays two rolls, "
                f"and {match.turns_played} of those {HOLLAND_TURNS} have been played"
            )
        case MatchRule.DEAD_CUBE:
            return (
                f"the cube is dead, as their score of {match.score[match.mover]} and the cube's "
                f"{match.cube.value} already reach the {match.length} that wins the match"
            )
        case MatchRule.BEAVER_NOT_ALLOWED:
            return _no_redouble(match)
        case MatchRule.IMPOSSIBLE_RESIGNATION:
            assert action.player is not None
            return _out_of_reach(match, action.player)
        case (
            MatchRule.CUBE_NOT_IN_USE
            | MatchRule.CRAWFORD_GAME
            | MatchRule.CUBE_AT_LIMIT
            | MatchRule.IMPOSSIBLE_CUBE
        ):
            return cube_reason(foul, match)
        case _:
            assert_never(foul)


def _pending(match: MatchState) -> str:
    assert match.offer
    return f"player {match.offer.player}'s {match.offer.type} has yet to be answered"


def _wrong_phase(match: MatchState, tried: ActionType) -> str:
    if match.offer:
        return _pending(match)
    if tried in ANSWERS[Phase.DOUBLE_OFFERED]:
        return "no double has been offered"
    if tried in ANSWERS[Phase.RESIGNATION_OFFERED]:
        return "no resignation has been offered"
    if match.phase is Phase.OPENING_ROLL:
        return "nobody has won the opening roll yet"
    if tried is ActionType.OPENING_ROLL:
        return f"it is already player {match.turn}'s turn"
    if tried is ActionType.DOUBLE and match.before_opening_play:
        return "no double may come before the opening play"
    if match.roll:
        return f"the {match.roll} is rolled and must be played"
    return "the dice have not been rolled"


def _no_redouble(match: MatchState) -> str:
    assert match.offer
    most = match.rules.beavers
    if match.length != MONEY_PLAY:
        return "beavers and raccoons are for money play only"
    if not most:
        return "beavers are not allowed in this session"
    if match.offer.redoubles >= most:
        return f"this session allows only {counted(most, 'immediate redouble')}"
    if redouble(match.offer, match.mover).type is OfferType.BEAVER:
        return "the doubled player's redouble is a beaver"
    return "the doubler's redouble is a raccoon"


def _out_of_reach(match: MatchState, player: int) -> str:
    if match.board[player].checkers[OFF]:
        cause = "they have borne off a checker"
    elif not match.rules.triple_win:
        cause = "there is no triple win"
    else:
        cause = "their checkers have left the opponent's home and cannot be hit"
    return f"{cause}, so they can lose at most a {resignable(match, player)[-1]}"


def _instead(match: MatchState) -> str:
    if match.phase is Phase.OVER:
        return ""
    if match.phase is Phase.OPENING_ROLL:
        return "The opening roll comes next."
    if match.phase is Phase.PLAY and not LegalPlays(turn_of(match)).plays:
        return f"Player {match.turn} cannot move, and is to end the turn with an empty play."
    types = [each.type for each in allowed(match) if each.type not in OUT_OF_TURN]
    return f"Player {match.awaited} is to {listed(types, 'or')}."
