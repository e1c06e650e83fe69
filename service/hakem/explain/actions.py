"""The message for an action that breaks a rule of the match, and what may be done instead."""

from hakem.fast import path as fast
from hakem.messages import Message, term
from hakem.rules.board.position import OFF
from hakem.rules.live import is_a_directors
from hakem.rules.live.dice import states_dice
from hakem.rules.match.actions import Action, ActionType, ClockCall, Resign
from hakem.rules.match.consistency import cube_reason
from hakem.rules.match.doubling import HOLLAND_TURNS, redouble
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import turn_of
from hakem.rules.match.permission import ANSWERS, expected, resignable
from hakem.rules.match.state import MONEY_PLAY, MatchState, OfferType, Phase
from hakem.rules.variant import Scoring

_OF_THE_CLOCK = (MatchRule.CLOCK_PAUSED, MatchRule.OUT_OF_TIME, MatchRule.IN_BREAK)
# These actions have their own message for the wrong phase.
_WRONG_PHASE_MESSAGES = {
    ActionType.AWARD: Message("award_between_games"),
    ActionType.CLAIM_TIME: Message("no_clock"),
    ActionType.PAUSE: Message("no_clock_to_pause"),
    ActionType.RESUME: Message("not_paused"),
    ActionType.SET_CLOCK: Message("clock_is_set_in_a_pause"),
    ActionType.FORFEIT: Message("no_game_to_concede"),
}


def refusal(rule: MatchRule, match: MatchState, action: Action) -> Message:
    """Says which action is refused, and why."""
    if action.type is ActionType.OPENING_ROLL:
        refused = Message("no_opening_roll")
    elif action.type is ActionType.SET_POSITION:
        refused = Message("no_correction")
    elif action.type is ActionType.AWARD:
        refused = Message("no_award")
    elif action.type in (ActionType.SET_SCORE, ActionType.SET_CLOCK):
        refused = Message("no_such_correction")
    elif action.type is ActionType.CLAIM_TIME:
        refused = Message("may_not_claim", player=action.player)
    elif isinstance(action, ClockCall):
        refused = Message("no_pause") if action.type is ActionType.PAUSE else Message("no_resuming")
    elif isinstance(action, Resign):
        refused = Message("may_not_resign", player=action.player, kind=action.kind)
    else:
        refused = Message("may_not", player=action.player, action=action.type)
    return refused + _reason(rule, match, action)


def with_advice(rule: MatchRule, match: MatchState, action: Action) -> Message:
    """Gives the refusal, and then says what the match is waiting for."""
    message = refusal(rule, match, action)
    if match.phase is Phase.OVER or rule in _OF_THE_CLOCK:
        return message
    if match.phase is Phase.OPENING_ROLL:
        return message + Message("opening_roll_is_next")
    if match.phase is Phase.PLAY and not fast.legal_plays(turn_of(match)):
        return message + Message("must_pass_the_turn", player=match.turn)
    actions = [term("due", option.type) for option in expected(match)]
    return message + Message("is_to_act", player=match.awaited, actions=actions)


def _reason(rule: MatchRule, match: MatchState, action: Action) -> Message:
    match rule:
        case MatchRule.MATCH_OVER:
            return Message("match_over", winner=match.winner)
        case MatchRule.NOT_PERMITTED:
            return _not_permitted(action)
        case MatchRule.CLOCK_PAUSED:
            return Message("clock_paused")
        case MatchRule.OUT_OF_TIME:
            return Message("out_of_time", player=match.awaited)
        case MatchRule.TIME_REMAINS:
            return Message("time_remains")
        case MatchRule.IN_BREAK:
            return Message("in_break")
        case MatchRule.OFFER_REPEATED:
            return Message("offer_repeated")
        case MatchRule.NOT_CERTAIN:
            return Message("not_certain")
        case MatchRule.DICE_MISMATCH:
            # It never says which they are, or a player could try a roll before doubling.
            return Message("dice_mismatch")
        case MatchRule.WRONG_PHASE if action.type in _WRONG_PHASE_MESSAGES:
            return _WRONG_PHASE_MESSAGES[action.type]
        case MatchRule.NOT_YOUR_TURN | MatchRule.WRONG_PHASE if match.offer:
            return Message("offer_is_pending", player=match.offer.player, offer=match.offer.type)
        case MatchRule.NOT_YOUR_TURN:
            return Message("not_your_turn", player=match.turn)
        case MatchRule.WRONG_PHASE:
            return _wrong_phase(match, action.type)
        case MatchRule.CUBE_NOT_OWNED:
            return Message("cube_not_owned", owner=match.cube.owner)
        case MatchRule.HOLLAND_RULE:
            return Message("holland_rule", played=match.turns_played, due=HOLLAND_TURNS)
        case MatchRule.DEAD_CUBE:
            score = match.score[match.mover]
            return Message("dead_cube", score=score, cube=match.cube.value, length=match.length)
        case MatchRule.BEAVER_NOT_ALLOWED:
            return _no_redouble(match)
        case MatchRule.IMPOSSIBLE_RESIGNATION:
            return _out_of_reach(match, action.player or 0)
    return cube_reason(rule, match)


def _not_permitted(action: Action) -> Message:
    if is_a_directors(action):
        return Message("only_a_director")
    if states_dice(action):
        return Message("own_dice")
    return Message("other_seat") if action.said.at is None else Message("own_time")


def _wrong_phase(match: MatchState, tried: ActionType) -> Message:
    if tried in ANSWERS[Phase.DOUBLE_OFFERED]:
        return Message("no_double_offered")
    if tried in ANSWERS[Phase.RESIGNATION_OFFERED]:
        return Message("no_resignation_offered")
    if match.phase is Phase.OPENING_ROLL:
        return Message("opening_roll_not_won")
    if tried is ActionType.OPENING_ROLL:
        return Message("opening_roll_is_past", player=match.turn)
    if tried is ActionType.DOUBLE and match.before_opening_play:
        return Message("double_before_opening")
    return Message("roll_must_be_played", roll=match.roll) if match.roll else Message("not_rolled")


def _no_redouble(match: MatchState) -> Message:
    assert match.offer
    if match.length != MONEY_PLAY:
        return Message("beavers_for_money")
    count = match.rules.beavers
    if count == 0:
        return Message("no_beavers")
    if match.offer.redoubles >= count:
        return Message("beaver_limit", count=count)
    is_beaver = redouble(match.offer, match.mover).type is OfferType.BEAVER
    return Message("called_a_beaver") if is_beaver else Message("called_a_raccoon")


def _out_of_reach(match: MatchState, player: int) -> Message:
    """Says why the player cannot lose by as much as they offered to resign."""
    highest = resignable(match, player)[-1]
    if match.variant.scoring is Scoring.BY_CHECKERS:
        return Message("always_a_single", game=match.variant.name)
    if match.board[player].checkers[OFF]:
        return Message("gammon_saved", kind=highest)
    if not match.rules.triple_win:
        return Message("no_triple_win", kind=highest)
    return Message("backgammon_saved", kind=highest)
