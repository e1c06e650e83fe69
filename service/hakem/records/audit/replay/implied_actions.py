"""Takes the actions that a file leaves out because the next action implies them."""

from hakem.records.audit.replay.state import BoardIs, ReplayState, ReplayStep
from hakem.rules.match.actions import Action, ActionType, OpeningRoll, RollDice, SetPosition
from hakem.rules.match.state import Phase, other
from hakem.rules.rule_fields import Opening
from hakem.rules.turn.plays import is_shut_out


def lead_up_to(state: ReplayState, action: Action, *, is_loose: bool) -> tuple[ReplayStep, Action]:
    """Prepares for an action to be judged.

    It gives the step up to that point, and the action as the match machine knows it. `is_loose`
    says that the record may leave actions out.
    """
    if isinstance(action, RollDice) and state.either_may_roll and not state.match.offer:
        state = jumping_to(state._replace(either_may_roll=False), action.player)
    if isinstance(action, SetPosition):
        state = state._replace(board=BoardIs.KNOWN, is_damaged=False)
    if is_loose:
        return _with_implied_actions(ReplayStep(state), action)
    return ReplayStep(state), action


def jumping_to(state: ReplayState, player: int) -> ReplayState:
    """Gives the turn to this player. If that skips a turn, the board is then in doubt."""
    if state.match.turn != player and not state.match.before_opening_play:
        state = state.doubting_the_board()
    return state.with_turn(player)


def _with_implied_actions(step: ReplayStep, action: Action) -> tuple[ReplayStep, Action]:
    match = step.state.match
    if action.type not in (ActionType.ROLL, ActionType.DOUBLE):
        return step, action
    is_passed_over = match.phase is Phase.ROLL and action.player != match.turn
    # Against a closed board, players don't bother to roll.
    if is_passed_over and is_shut_out(match.variant, match.position):
        return step.taking(SetPosition(other(match.mover), match.position.flipped)), action
    if not (isinstance(action, RollDice) and match.phase is Phase.OPENING_ROLL):
        return step, action
    if match.rules.opening is Opening.ROLL_AGAIN:
        # The dice that chose the starter are in no file.
        return step.taking(SetPosition(action.player, match.position)), action
    high, low = action.roll
    if high == low:
        return step, action
    return step, OpeningRoll((high, low) if action.player == 0 else (low, high))
