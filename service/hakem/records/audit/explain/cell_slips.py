"""Makes edits for slips that put a turn in the wrong cell, repeat it, or misstate the cube."""

from collections.abc import Iterator
from itertools import islice

from hakem.messages import Message
from hakem.records.audit.columns import in_other_column
from hakem.records.audit.explain.case import FURTHEST, Case, Edit
from hakem.records.audit.findings import Slip
from hakem.records.audit.replay.faults import Topic
from hakem.records.record import Entry, GameEnd, RecordedAction, RepeatedRow, WrittenTurn, player_of
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.doubling import value_offered
from hakem.rules.match.permission import CUBE_RAISES
from hakem.rules.match.state import other

_NEIGHBOURS = 2
"""The turn in the next cell, and the one in the next row."""


def repeated_turns(case: Case) -> Iterator[Edit]:
    """Yields edits that remove a cell or a row that is there twice."""
    comment = Message("repeat_removed")
    if isinstance(case.entry, RepeatedRow):
        row = [
            place for place in islice(case.cells_after(case.index), 2) if _same_line(case, place)
        ]
        yield Edit(Slip.REPEATED_TURN, case.index, max(row, default=case.index) + 1, [], comment)
    for index in _cells_backwards(case):
        for run in ([index], [index, *islice(case.cells_after(index), 1)]):
            before = sorted(islice(case.cells_before(index), len(run)))
            after = list(islice(case.cells_after(run[-1]), len(run)))
            # Only the second copy has the leeway of a game's end, so the first may be refused.
            is_the_first = case.index in run and _are_copies(case, run, after)
            is_the_first = is_the_first and _in_one_column(case, index, after[0])
            if is_the_first or _are_copies(case, run, before):
                yield Edit(Slip.REPEATED_TURN, index, run[-1] + 1, [], comment)


def _in_one_column(case: Case, first: int, second: int) -> bool:
    return player_of(case.entries[first]) == player_of(case.entries[second])


def repeats_a_row(case: Case, first: int, second: int) -> bool:
    """Whether these two cells are copies of the two before them."""
    return _are_copies(case, [first, second], sorted(islice(case.cells_before(first), 2)))


def _are_copies(case: Case, places: list[int], others: list[int]) -> bool:
    pairs = zip(places, others, strict=False)
    is_alike = all(is_a_copy(case.entries[one], case.entries[another]) for one, another in pairs)
    return is_alike and len(places) == len(others)


def is_a_copy(first: Entry, second: Entry) -> bool:
    """Whether two cells have the same text, in whichever column."""
    match first, second:
        case WrittenTurn(), WrittenTurn():
            return (first.roll, first.stated) == (second.roll, second.stated)
        case RecordedAction(action=one), RecordedAction(action=another):
            is_same_word = one.type is another.type or {one.type, another.type} <= CUBE_RAISES
            return is_same_word and first.cube_value == second.cube_value
    return False


def swapped_dice(case: Case) -> Iterator[Edit]:
    """Yields edits that exchange the refused turn's roll with that of a neighbouring turn."""
    if not isinstance(case.entry, WrittenTurn):
        return
    for turns in (case.turns_after(case.index), case.turns_before(case.index)):
        for neighbour in islice(turns, _NEIGHBOURS):
            start, stop = min(case.index, neighbour), max(case.index, neighbour) + 1
            first, *between, last = case.entries[start:stop]
            assert isinstance(first, WrittenTurn)
            assert isinstance(last, WrittenTurn)
            if start >= case.earliest and first.roll != last.roll:
                entries = [first._replace(roll=last.roll), *between, last._replace(roll=first.roll)]
                comment = Message("dice_swapped_back", first=first.roll, second=last.roll)
                yield Edit(Slip.SWAPPED_DICE, start, stop, entries, comment)


def swapped_turns(case: Case) -> Iterator[Edit]:
    """Yields edits that exchange the two cells of a row. One may be empty, or be the result."""
    if not case.record.has_columns:
        return
    rows_tried = set()
    for index in _cells_backwards(case):
        line = case.entries[index].line
        if line in rows_tried:
            continue
        rows_tried.add(line)
        nearby = [*islice(case.cells_before(index), 1), index, *islice(case.cells_after(index), 1)]
        row = [place for place in nearby if case.entries[place].line == line]
        start, stop = row[0], row[-1] + 1
        entries = [in_other_column(entry) for entry in reversed(case.entries[start:stop])]
        entries = _with_leeway_kept(case, row, entries)
        end = case.entries[-1]
        if isinstance(end, GameEnd) and end.line == line:
            entries += [*case.entries[stop:-1], in_other_column(end)]
            stop = len(case.entries)
        if start >= case.earliest:
            yield Edit(Slip.SWAPPED_TURNS, start, stop, entries, Message("cells_swapped_back"))


def _with_leeway_kept(case: Case, row: list[int], swapped: list[Entry]) -> list[Entry]:
    """Leaves each `Leeway` at its place, since it belongs to the game's end and not to a turn."""
    originals = case.entries[row[0] : row[-1] + 1]
    entries: list[Entry] = []
    for entry, original in zip(swapped, originals, strict=True):
        if isinstance(entry, WrittenTurn):
            leeway = original.leeway if isinstance(original, WrittenTurn) else None
            entry = entry._replace(leeway=leeway)
        entries.append(entry)
    return entries


def swapped_columns(case: Case) -> Iterator[Edit]:
    """Yields edits that give every turn to the other player, with the result or without.

    They have no comment, so they are never applied: no repair changes who won.
    """
    if case.fault.topic in (Topic.PLAY, Topic.DAMAGE) or case.fault.is_certain:
        return
    if case.earliest > 0 or len(case.entries) > FURTHEST:
        return
    *entries, end = case.entries
    swapped = [in_other_column(entry) for entry in entries]
    for ending in (end, in_other_column(end)):
        yield Edit(Slip.SWAPPED_COLUMNS, 0, len(case.entries), [*swapped, ending])


def wrong_cube_values(case: Case) -> Iterator[Edit]:
    entry = case.entry
    offered = value_offered(case.state.match)
    if isinstance(entry, RecordedAction) and entry.cube_value not in (None, offered):
        comment = Message("cube_value_repaired", offered=offered, recorded=entry.cube_value)
        entries = [entry._replace(cube_value=offered)]
        yield Edit(Slip.WRONG_CUBE_VALUE, case.index, case.index + 1, entries, comment)


def missing_doubles(case: Case) -> Iterator[Edit]:
    """Yields edits that put a double and its take before an earlier turn."""
    if case.fault.topic not in (Topic.CUBE, Topic.RESULT):
        return
    for index in case.backwards():
        turn = case.entries[index]
        if isinstance(turn, WrittenTurn):
            double = RecordedAction(turn.line, Call(ActionType.DOUBLE, turn.player))
            take = RecordedAction(turn.line, Call(ActionType.TAKE, other(turn.player)))
            yield Edit(Slip.MISSING_DOUBLE, index, index, [double, take])


def blank_cube_cells(case: Case) -> Iterator[Edit]:
    """Yields an edit that puts in the double or the take that was due before the refused entry."""
    match = case.state.match
    if case.fault.topic is Topic.ORDER and match.awaited is not None:
        call = Call(ActionType.TAKE if match.offer else ActionType.DOUBLE, match.awaited)
        yield Edit(
            Slip.MISSING_TURN, case.index, case.index, [RecordedAction(case.entry.line, call)]
        )


def _cells_backwards(case: Case) -> Iterator[int]:
    """Yields the cells at which a slip could be, from the fault back.

    A certain fault in a row's second cell may still be a slip of the whole row.
    """
    places = list(case.backwards())
    if case.fault.is_certain and case.index > case.earliest:
        places.append(case.index - 1)
    return (
        place for place in places if isinstance(case.entries[place], WrittenTurn | RecordedAction)
    )


def _same_line(case: Case, index: int) -> bool:
    return case.entries[index].line == case.entry.line
