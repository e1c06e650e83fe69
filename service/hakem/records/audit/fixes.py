"""Applies a person's fixes, which are typed turns that replace the file's before the replay."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hakem.errors import FieldCode, HakemError, invalid_field, pointer_to
from hakem.messages import Message
from hakem.records.audit.columns import in_other_column
from hakem.records.audit.report import JudgedMatch
from hakem.records.audit.trail import Replayed
from hakem.records.record import (
    Amendment,
    Entry,
    Leeway,
    Record,
    RecordedAction,
    RepeatedRow,
    Suspect,
    TypedEntry,
    Unreadable,
    WrittenTurn,
    player_of,
)
from hakem.rules.board.dice import Roll
from hakem.rules.board.moves import LegalPlay
from hakem.rules.live import NOT_LIVE
from hakem.rules.match.actions import ActionType, MakePlay
from hakem.rules.match.ladders import is_on_a_rung
from hakem.rules.match.permission import CUBE_RAISES

_CUBE_ACTIONS = {*CUBE_RAISES, ActionType.TAKE, ActionType.PASS}

Fixes = Mapping[tuple[int, int], Sequence[WrittenTurn | RecordedAction]]
"""By game and turn: what was really played there, all as player 0's."""

Replacements = dict[int, list[Entry]]
"""By the `id` of an entry of the record, since two entries may be equal."""


class _FileTurn(NamedTuple):
    """This is one turn of the file, with the entries before it that belong to it."""

    replayed: Replayed
    roll: Roll | None
    before: list[Entry]
    """Its roll in a JSON record. In any other, the signs of a loss just before it."""


def applied(fixes: Fixes, unfixed: JudgedMatch) -> Record:
    """Gives the record with the fixes in it. `unfixed` is its audit, which numbers the turns."""
    record = unfixed.record
    wanted = {game for game, _ in fixes}
    trails = {
        game.number: list(game.trail or ()) for game in unfixed.games if game.number in wanted
    }
    turns = {number: _turns_of(trail) for number, trail in trails.items()}
    replacements: Replacements = {}
    for (game_number, number), typed in fixes.items():
        in_game = turns.get(game_number, {})
        turn = in_game.get(number)
        calls = _calls_before(number, trails.get(game_number, []))
        has_only_calls = bool(typed) and not any(isinstance(each, WrittenTurn) for each in typed)
        if turn is None and not (has_only_calls and calls):
            raise _refusal(game_number, number, _no_such_turn(game_number, in_game))
        if turn and len(rungs := _rungs_of(number, trails[game_number])) > 1 and not has_only_calls:
            replacements |= _new_rungs(rungs, typed, game_number, number)
        elif turn and _keeps_its_roll(turn, typed):
            replacements |= _new_play(turn, typed[0])
        elif record.live != NOT_LIVE:
            raise _refusal(game_number, number, Message("fix_of_live_match"))
        elif has_only_calls:
            replacements |= _new_calls(calls, turn, typed)
        else:
            assert turn
            if typed and isinstance(typed[0], RecordedAction):
                replacements |= {id(call): [] for call in calls}
            replacements |= _new_turns(turn, typed)
            # Turns that were lost may be typed after the turn above the gap, too.
            below = in_game.get(number + 1)
            if below and len(typed) > 1 and not turn.before:
                replacements |= {id(sign): [] for sign in below.before if _marks_a_gap(sign)}
    games = []
    for game in record.games:
        entries: list[Entry] = []
        for entry in game.entries:
            entries += replacements.get(id(entry), [entry])
        games.append(replace(game, entries=entries))
    return replace(record, games=games)


def _turns_of(trail: list[Replayed]) -> dict[int, _FileTurn]:
    """Gives the game's turns by their numbers."""
    turns: dict[int, _FileTurn] = {}
    before: list[Entry] = []
    for replayed in trail:
        entry = replayed.entry
        waiting_roll = replayed.before.match.roll
        if isinstance(entry, WrittenTurn) and _is_a_turn(replayed):
            turns[replayed.turn] = _FileTurn(replayed, entry.roll or waiting_roll, before)
            before = []
        elif isinstance(entry, Unreadable) and entry.text:
            turns[replayed.turn] = _FileTurn(replayed, None, before)
            before = []
        elif isinstance(entry, Unreadable | Suspect | RepeatedRow):
            before.append(entry)
        elif isinstance(entry, RecordedAction) and replayed.step.state.match.roll != waiting_roll:
            before = [entry] if replayed.step.state.match.roll else []
    return turns


def _is_a_turn(replayed: Replayed) -> bool:
    """Whether the play counts. In a JSON record, one that was refused and made again does not."""
    assert isinstance(replayed.entry, WrittenTurn)
    before, after = replayed.before.match, replayed.step.state.match
    is_a_rung = replayed.entry.stated is not None and after.roll != before.roll
    return replayed.entry.action is None or after.turns_played > before.turns_played or is_a_rung


def _rungs_of(number: int, trail: list[Replayed]) -> list[_FileTurn]:
    """Gives the plays of this turn, of which only a ladder has more than one."""
    return [
        _FileTurn(replayed, replayed.before.match.roll, [])
        for replayed in trail
        if replayed.turn == number
        and is_on_a_rung(replayed.before.match)
        and isinstance(replayed.entry, WrittenTurn)
        and _is_a_turn(replayed)
    ]


def _new_rungs(
    rungs: list[_FileTurn], typed: Sequence[WrittenTurn | RecordedAction], game: int, turn: int
) -> Replacements:
    """A typed play names its rung by its dice. If both players had that rung, the faulty counts."""
    replacements: Replacements = {}
    for new in typed:
        named = [rung for rung in rungs if _keeps_its_roll(rung, [new])]
        if not named:
            raise _refusal(game, turn, Message("fix_of_a_ladder"))
        faulty = [rung for rung in named if not _was_legal(rung.replayed)]
        replacements |= _new_play((faulty or named)[0], new)
    if not replacements:
        raise _refusal(game, turn, Message("fix_of_a_ladder"))
    return replacements


def _was_legal(replayed: Replayed) -> bool:
    return any(isinstance(moment.play, LegalPlay) for moment in replayed.moments)


def _calls_before(number: int, trail: list[Replayed]) -> list[RecordedAction]:
    """Gives the cube actions that have this turn's number. They come before its roll."""
    return [
        replayed.entry
        for replayed in trail
        if replayed.turn == number
        and isinstance(replayed.entry, RecordedAction)
        and replayed.entry.action.type in _CUBE_ACTIONS
    ]


def _marks_a_gap(entry: Entry) -> bool:
    return isinstance(entry, Unreadable) and not entry.text


def _no_such_turn(game: int, numbers: Collection[int]) -> Message:
    if not numbers:
        return Message("fix_no_game", game=game)
    return Message("fix_no_turn", game=game, first=min(numbers), last=max(numbers))


def _refusal(game: int, turn: int, message: Message) -> HakemError:
    return invalid_field(
        pointer_to("fix") + pointer_to(f"{game}.{turn}"), message, FieldCode.CONFLICT
    )


def _keeps_its_roll(turn: _FileTurn, typed: Sequence[WrittenTurn | RecordedAction]) -> bool:
    """Whether the fix changes only a play of a JSON record. The roll then keeps its time."""
    entry = turn.replayed.entry
    if not (isinstance(entry, WrittenTurn) and entry.action and len(typed) == 1):
        return False
    new = typed[0]
    return isinstance(new, WrittenTurn) and bool(
        new.roll and turn.roll and new.roll.shows(turn.roll)
    )


def _new_play(turn: _FileTurn, typed: WrittenTurn | RecordedAction) -> Replacements:
    old = turn.replayed.entry
    assert isinstance(old, WrittenTurn)
    assert isinstance(typed, WrittenTurn)
    assert old.action
    stated = typed.stated or []
    action = MakePlay(old.player, stated, said=old.action.said)
    new = old._replace(stated=stated, text=typed.text, action=action)
    return {id(old): [Amendment(None, _comment(turn), is_a_fix=True), new]}


def _new_calls(
    calls: list[RecordedAction],
    turn: _FileTurn | None,
    typed: Sequence[WrittenTurn | RecordedAction],
) -> Replacements:
    """Puts typed cube actions in the place of the file's, one for one. The turn's roll stays."""
    replaced = calls[: len(typed)]
    if replaced:
        first: Entry = replaced[0]
    else:
        assert turn
        first = turn.before[0] if turn.before else turn.replayed.entry
    was = "; ".join(f"{call.action.type} {call.cube_value or ''}".strip() for call in replaced)
    entries: list[Entry] = [Amendment(first.line, Message("fixed", was=was), is_a_fix=True)]
    entries += [TypedEntry(first.line, new._replace(line=first.line)) for new in typed]
    if not replaced:
        entries.append(first)
    return {id(call): [] for call in replaced} | {id(first): entries}


def _new_turns(turn: _FileTurn, typed: Sequence[WrittenTurn | RecordedAction]) -> Replacements:
    old = turn.replayed.entry
    entries: list[Entry] = [Amendment(old.line, _comment(turn), is_a_fix=True)]
    # Before a game's first roll nobody is due. Then the last typed turn is the file's player's.
    is_first_players = (player_of(old) or 0) == (len(typed) - 1) % 2
    for number, new in enumerate(typed, 1):
        new = new._replace(line=old.line)
        if isinstance(new, WrittenTurn) and number == len(typed):
            new = new._replace(leeway=_leeway(old))
        entry = new if is_first_players else in_other_column(new)
        assert isinstance(entry, WrittenTurn | RecordedAction)
        entries.append(TypedEntry(old.line, entry))
        if isinstance(new, WrittenTurn):
            entries.append(Amendment(old.line, None, turns_skipped=-1))
    entries.append(Amendment(old.line, None, turns_skipped=1))
    return {id(removed): [] for removed in turn.before} | {id(old): entries}


def _leeway(old: Entry) -> Leeway | None:
    """Gives a typed turn's leeway. It is whole, but a game's last roll may still be unplayed."""
    if isinstance(old, WrittenTurn) and old.leeway and old.leeway.is_last:
        return Leeway(old.leeway.result, is_last=True)
    return None


def _comment(turn: _FileTurn) -> Message:
    entry = turn.replayed.entry
    assert isinstance(entry, WrittenTurn | Unreadable)
    dice = f"{turn.roll.high}{turn.roll.low}:" if turn.roll else ""
    return Message("fixed", was=f"{dice} {entry.text or ''}".strip())
