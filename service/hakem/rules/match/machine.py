"""What each action does to a match."""

from typing import NamedTuple, assert_never

from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.setup import Setup
from hakem.rules.finish import EndedBy, Kind
from hakem.rules.match import games, ladders
from hakem.rules.match.actions import (
    Action,
    ActionType,
    Award,
    Call,
    ClockCall,
    Draw,
    MakePlay,
    OpeningRoll,
    Resign,
    RollDice,
    SetClock,
    SetPosition,
    SetScore,
)
from hakem.rules.match.concessions import worst_loss
from hakem.rules.match.doubling import highest_centred, redouble
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.games import FinishedGame
from hakem.rules.match.state import MatchCube, MatchState, PendingOffer, other
from hakem.rules.rule_fields import Opening
from hakem.rules.turn import Turn
from hakem.rules.turn.illegal_play import IllegalPlay, board_as_it_stands, moves_as_they_stand
from hakem.rules.turn.judge_board import judge_after
from hakem.rules.turn.plays import LegalPlays, PlayFinder
from hakem.rules.turn.verdict import judge_moves
from hakem.rules.violation import PlayFault


class Transition(NamedTuple):
    """The result of an action: the new state, any game that it ended, and any play that it made."""

    match: MatchState
    result: FinishedGame | None = None
    play: LegalPlay | IllegalPlay | None = None


Refusal = MatchRule | PlayFault


def turn_of(match: MatchState) -> Turn:
    """Returns the turn that the match waits for. The dice must have been rolled."""
    assert match.roll
    # A match with a roll to play is never in a finished game, which `Turn` would check.
    return tuple.__new__(Turn, (match.variant, match.position, match.roll))


def apply(
    match: MatchState, action: Action, legal_plays: PlayFinder = LegalPlays
) -> Transition | PlayFault:
    """Applies an action, which `permission.foul` should have allowed first.

    For a play, it raises what `judge_moves` and `judge_after` raise.
    """
    match action:
        case RollDice():
            return Transition(match.rolled(action.roll))
        case MakePlay():
            play = _judge(legal_plays(turn_of(match)), action)
            return (
                play
                if isinstance(play, PlayFault)
                else played(match, action.player, play, legal_plays)
            )
        case OpeningRoll((first_die, second_die)):
            return Transition(_opened(match, first_die, second_die))
        case Resign(player, kind):
            return Transition(match._replace(offer=PendingOffer(player, kind)))
        case SetPosition(player, position, cube, roll):
            corrected = match._replace(turn=player, position=position, cube=cube or match.cube)
            return Transition(corrected._replace(roll=roll, offer=None))
        case Call(ActionType.DOUBLE, player):
            return Transition(match._replace(offer=PendingOffer(player)))
        case Call(ActionType.FORFEIT, player, concedes_game=True):
            kind = worst_loss(match, player, legal_plays)
            return _ended(match, games.given_up(match, other(player), kind, EndedBy.FORFEIT))
        case Call(ActionType.FORFEIT, player):
            return _ended(match, games.forfeit(match, player, EndedBy.FORFEIT))
        case Call(ActionType.CLAIM_TIME, player):
            return _ended(match, games.forfeit(match, other(player), EndedBy.TIME))
        case Award(player, points):
            return Transition(games.awarded(match, player, points))
        case SetScore(score, crawford):
            return Transition(games.with_score(match, score, crawford))
        case ClockCall() | SetClock() | Draw():
            return Transition(match)  # `rules.live` deals with these.
        case Call():
            return _answered(match, action)
        case _:
            assert_never(action)


def _opened(match: MatchState, first: int, second: int) -> MatchState:
    """Applies the opening roll. A tie is rolled again, and may be an automatic double."""
    if first == second:
        return match._replace(cube=MatchCube(min(match.cube.value * 2, highest_centred(match))))
    roll = Roll.of(first, second) if match.rules.opening is Opening.PLAY_DICE else None
    return match._replace(turn=0 if first > second else 1, roll=roll)


def _judge(legal: LegalPlays, action: MakePlay) -> LegalPlay | IllegalPlay | PlayFault:
    stated = action.stated
    if isinstance(stated, Setup):
        verdict = judge_after(legal, stated)
    else:
        verdict = judge_moves(legal, stated)
    if isinstance(verdict, LegalPlay) or not action.stands:
        return verdict
    if isinstance(stated, Setup):
        return board_as_it_stands(legal, stated, verdict) or verdict
    return moves_as_they_stand(legal.turn, stated, verdict) or verdict


def after_play(
    match: MatchState, player: int, play: LegalPlay | IllegalPlay, legal_plays: PlayFinder
) -> MatchState:
    """Puts the play on the board, and gives the turn to whoever goes on."""
    if not (match.variant.has_ladders and ladders.is_on_a_rung(match)):
        return match.going_on(play.after.flipped, other(player), roll=None, plays=1)
    if isinstance(play, LegalPlay):
        return ladders.after_a_rung(match, play.after, len(play.steps))
    # A ruling excuses the moves only, so the climb goes by the dice that could be played.
    return ladders.after_a_rung(match, play.after, legal_plays(turn_of(match)).dice_to_play)


def played(
    match: MatchState, player: int, play: LegalPlay | IllegalPlay, legal_plays: PlayFinder
) -> Transition:
    """Applies a play that has been judged, and ends the game if the play does."""
    moved = after_play(match, player, play, legal_plays)
    result = games.ended_on_the_board(moved)
    if result:
        moved = games.following(moved, result)
    return Transition(moved, result, play)


def _answered(match: MatchState, answer: Call) -> Transition:
    """Applies the answer to the pending double, redouble or resignation."""
    offer = match.offer
    assert offer
    match answer.type:
        case ActionType.REJECT:
            return Transition(match._replace(offer=None))
        case ActionType.ACCEPT:
            assert offer.kind
            return _ended(
                match, games.given_up(match, answer.player, offer.kind, EndedBy.RESIGNATION)
            )
        case ActionType.PASS:
            return _ended(match, games.given_up(match, offer.player, Kind.SINGLE, EndedBy.PASS))
    # A beaver or a raccoon takes too. Through them all, the cube stays with the first to take.
    owner = match.cube.owner if offer.redoubles else answer.player
    cube = MatchCube(match.cube.value * 2, owner)
    next_offer = None if answer.type is ActionType.TAKE else redouble(offer, answer.player)
    return Transition(match._replace(cube=cube, offer=next_offer))


def _ended(match: MatchState, result: FinishedGame) -> Transition:
    return Transition(games.following(match, result), result)
