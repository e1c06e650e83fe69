"""A JSON record has no habits. It only needs a mark where a roll is left with no play."""

from hakem.records.record import Entry, Game, RecordedAction, WrittenTurn
from hakem.rules.match.actions import (
    Action,
    ActionNote,
    ActionType,
    MakePlay,
    OpeningRoll,
    RollDice,
    SetPosition,
)
from hakem.rules.match.state import MatchState, other

_BEGIN_A_TURN = (ActionType.ROLL, ActionType.DOUBLE)


def mark_unplayed_rolls(game: Game, start: MatchState | None) -> None:
    """Adds a turn with no play after each roll that has none.

    The replay counts such a mark only if that player's dice really wait to be played.
    """
    entries: list[Entry] = []
    rolled: RecordedAction | None = None
    roller: int | None = None
    if start and start.roll:
        roller = start.mover
        rolled = RecordedAction(None, RollDice(roller, start.roll))
    for entry, following in zip(game.entries, [*game.entries[1:], None], strict=False):
        if not isinstance(entry, RecordedAction):
            roller = None
        elif rolled and roller is not None and _begins_another_turn(entry.action, roller):
            # If the play comes next after all, it is this action that is out of place.
            if not (isinstance(following, WrittenTurn) and following.player == roller):
                entries.append(_mark(roller, rolled))
                rolled = entry
                roller = _roller(entry.action)
        elif (player := _roller(entry.action)) is not None:
            rolled = entry
            roller = player
        entries.append(entry)
    game.entries = entries


def mark_unplayed_rungs(game: Game) -> None:
    """Adds such a mark for each player wherever a turn ends, since a rung may still wait there."""
    entries: list[Entry] = []
    for entry in game.entries:
        last = entries[-1] if entries else None
        begins_a_turn = isinstance(entry, RecordedAction) and entry.action.type in _BEGIN_A_TURN
        if begins_a_turn and isinstance(last, WrittenTurn):
            entries += [_mark(last.player, last), _mark(other(last.player), last)]
        entries.append(entry)
    game.entries = entries


def _mark(player: int, rolled: RecordedAction | WrittenTurn) -> WrittenTurn:
    assert rolled.action
    no_moves = MakePlay(player, (), said=ActionNote(rolled.action.said.at, rolled.action.said.note))
    return WrittenTurn(
        line=None,
        player=player,
        roll=None,
        stated=None,
        action=no_moves,
        action_index=rolled.action_index,
    )


def _begins_another_turn(action: Action, roller: int) -> bool:
    if action.type is ActionType.DOUBLE:
        return action.player != roller
    return action.type is ActionType.ROLL


def _roller(action: Action) -> int | None:
    """Gives the player whom this action may leave with dice to play."""
    if action.type is ActionType.ROLL:
        return action.player
    match action:
        case OpeningRoll((first, second)):
            return 1 if second > first else 0
        case SetPosition(player, roll=roll) if roll:
            return player
    return None
