"""Writers are careless at the end of a game, so its last turns get some leeway."""

from itertools import islice

from hakem.messages import Message
from hakem.records.record import (
    Correction,
    Entry,
    Game,
    Leeway,
    RecordedAction,
    Remark,
    Unreadable,
    WrittenTurn,
)

CUT_SHORT = Message("turn_cut_short")


def is_part_of_the_game(entry: Entry) -> bool:
    return isinstance(entry, WrittenTurn | RecordedAction | Correction | Unreadable)


def give_leeway(game: Game) -> None:
    """Puts a `Leeway` on the game's last turn, and on the one before if the last repeats it."""
    entries = game.entries
    backwards = (
        index for index in reversed(range(len(entries))) if is_part_of_the_game(entries[index])
    )
    places = list(islice(backwards, 2))
    if not places:
        return
    # In a game with only one such entry, these two are the same.
    last_place, place_before = places[0], places[-1]
    last, before = entries[last_place], entries[place_before]
    if not isinstance(last, WrittenTurn):
        if game.may_be_cut:
            entries[last_place] = _as_cut(last)
        return
    leeway = Leeway(game.result, is_last=True, may_be_cut=game.may_be_cut)
    if isinstance(before, WrittenTurn) and _echoes(last, before):
        entries[place_before] = before._replace(leeway=Leeway(game.result, is_last=False))
        leeway = leeway._replace(echoed=before)
    entries[last_place] = last._replace(leeway=leeway)


def _as_cut(entry: Entry) -> Entry:
    """Drops what cannot be trusted in an entry that the file stops in the middle of."""
    match entry:
        case RecordedAction():
            return entry._replace(cube_value=None)
        case Unreadable(text=text) if text:
            return Remark(entry.line, CUT_SHORT)
    return entry


def _echoes(last: WrittenTurn, before: WrittenTurn) -> bool:
    return bool(last.stated) and last.player != before.player and last.stated == before.stated
