"""What one cell of a row says."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeGuard

from hakem.errors import InvalidPositionError, UnreadablePlayError
from hakem.messages import Message
from hakem.notation import play_text, snowie
from hakem.records.formats.mat.rows import ASIDE, DICE, SNOWIE, Cell
from hakem.records.record import (
    Entry,
    Recorded,
    Remark,
    Result,
    Unreadable,
    Word,
    WrittenTurn,
    written_turn,
)
from hakem.rules.board.dice import FACES, Roll
from hakem.rules.board.moves import Move
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.state import SEATS, other


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_NUMBER = "[0-9]{1,9}"
_CALLS = {
    _pattern(rf"(?:{words})\b(?: ?(?:[-=]+ ?>|to)? ?(?P<value>{_NUMBER}))?"): action_type
    for words, action_type in {
        "(?:re)?doubles?": ActionType.DOUBLE,
        "beavers?": ActionType.BEAVER,
        "raccoons?": ActionType.RACCOON,
        "takes?|accepts?": ActionType.TAKE,
        "drops?|pass|passes|rejects?": ActionType.PASS,
    }.items()
}
_ROLL = _pattern(rf"({DICE}) ?(.*)")
_RESULT = _pattern(
    r"(?:(?P<wins>wins?)|loss?es)"
    rf"(?: (?:the )?game| (?P<points>{_NUMBER})(?: ?points?(?:\(s\))?)?)?"
    r"(?P<match>(?: and)?(?: the)? match)?[.!]?"
)
_RESIGNATION = _pattern(
    r"(?:(?P<forfeits>forfeits?)|(?P<past>resigned)|resigns?)(?: (?:the|a))?"
    rf"(?: (?:(?P<match>match)|game|normal|single|gammon|backgammon|{_NUMBER}(?: points?)?))*+\.?"
)
_NOT_SHOWN = _pattern(r"[? ]*|illegal (play|move)")
_NO_MOVE = _pattern(r"[(\[{<] ?(?P<words>[a-z'\N{RIGHT SINGLE QUOTATION MARK} ]++)[)\]}>]")
# Where one numbering serves both players, one of them enters from 0.
_FROM_ZERO = re.compile(r"(?<!\S)0(?=/[1-9])")
_BY_BOARD = _pattern(rf"{SNOWIE}(?P<moves>.*)")
_ASIDE = _pattern(rf"(?P<cell>.+?) ?(?P<aside>{ASIDE}|(?<= )[^/0-9]++)")
_LIKE_A_TURN = _pattern(rf"\x00|[0-9a-z] ?/ ?[0-9a-z]|=>|^.?.?:|^{DICE}|^[0-9]+-[0-9]")
_LONGEST = 800
_OTHER_COLUMN = " " * 10


class Told(NamedTuple):
    word: Word
    result: Result


class _UnreadableCellError(ValueError):
    def __init__(self, reason: Message | None = None) -> None:
        self.reason = reason


Said = Entry | Told


def read(line: int, cell: Cell) -> list[Said]:
    player, text, _ = cell
    # No writer spaces moves so widely: what follows is a cell that has lost its roll.
    known, _, rest = text.partition(_OTHER_COLUMN)
    if _ROLL.match(known) and not known.endswith(":") and _LIKE_A_TURN.search(rest):
        return [*read(line, Cell(player, known)), stray(line, None, rest.strip())]
    try:
        return _read_whole(line, player, text)
    except _UnreadableCellError as error:
        reason = error.reason
    for known, rest, its_player in _splits(cell):
        try:
            return [*_read_whole(line, player, known), stray(line, its_player, rest)]
        except _UnreadableCellError:
            continue
    if reason:
        return [Unreadable(line, player, text, reason)]
    return [stray(line, player, text)]


def can_be_read(text: str) -> bool:
    return not all(isinstance(each, Remark) for each in read(0, Cell(0, text.strip())))


def hiding_a_turn(row: Sequence[tuple[Cell, list[Said]]]) -> Message | None:
    """Why a row's stray text may be what is left of a cell, or of a move."""
    stray = [each.text for _, said in row for each in said if _is_bare_text(each)]
    if not stray:
        return None
    players = {cell.player for cell, said in row if said and not isinstance(said[0], Remark)}
    is_whole = len(players) == len(SEATS) and not any(_is_short(said) for _, said in row)
    return None if is_whole else Message("cannot_be_read", text=stray[0])


def _is_bare_text(said: Said) -> TypeGuard[Remark]:
    return isinstance(said, Remark) and not re.fullmatch(ASIDE, str(said.text), re.IGNORECASE)


def _is_short(said: list[Said]) -> bool:
    match said:
        case [WrittenTurn(roll=Roll() as roll, stated=[*moves]), Remark()]:
            return sum(move.origin - move.destination for move in moves) < sum(roll.dice)
    return False


def stray(line: int, player: int | None, text: str) -> Entry:
    if _LIKE_A_TURN.search(text) and not re.fullmatch(ASIDE, text, re.IGNORECASE):
        reason = Message("turn_form")
        return Unreadable(line, player, text, reason)
    return Remark(line, text)


def _splits(cell: Cell) -> list[tuple[str, str, int | None]]:
    """Ways to part a cell from stray text after it: in the other column, or beside it."""
    splits: list[tuple[str, str, int | None]] = []
    known, _, rest = cell.text.partition("   ")
    if rest:
        splits.append((known, rest.strip(), None))
    if len(cell.text) <= _LONGEST and (found := _ASIDE.fullmatch(cell.text)):
        splits.append((found["cell"], found["aside"], cell.player))
    # Words in place of a play are no aside.
    return [split for split in splits if split[2] is None or not split[0].endswith(":")]


def _read_whole(line: int, player: int, written: str) -> list[Said]:
    """The error has no text for a cell that doesn't even begin like one."""
    text = " ".join(written.split())
    if found := _ROLL.fullmatch(text):
        return [*_turn(line, player, found[1], found[2])]
    for pattern, action_type in _CALLS.items():
        if found := pattern.fullmatch(text):
            is_an_offer = action_type not in (ActionType.TAKE, ActionType.PASS)
            value = int(found["value"]) if found["value"] and is_an_offer else None
            return [Recorded(line, Call(action_type, player), cube_value=value)]
    if (found := _RESULT.match(text)) and (found[0] == text or "point" in found[0].lower()):
        points = int(found["points"]) if found["points"] else None
        word, winner = (Word.WINS, player) if found["wins"] else (Word.LOSES, other(player))
        told = Told(word, Result(line, winner, points, bool(found["match"])))
        aside = text[found.end() :].strip()
        return [told, Remark(line, aside)] if aside else [told]
    if found := _RESIGNATION.fullmatch(text):
        whole_match = bool(found["forfeits"] or found["match"])
        # "Resigns" has the player as its subject. "Resigned Game" is usually under the winner.
        word, winner = (Word.RESIGNED, player) if found["past"] else (Word.RESIGNS, other(player))
        return [Told(word, Result(line, winner, 0 if whole_match else None, whole_match))]
    if any(pattern.match(text) for pattern in (*_CALLS, _RESULT)):
        raise _UnreadableCellError(Message("call_form"))
    raise _UnreadableCellError


def _turn(line: int, player: int, rolled: str, text: str) -> list[Entry]:
    dice = int(rolled[0]), int(rolled[-2])
    stated = _play(text)
    if dice == (0, 0) and not stated:
        return []
    if not all(die in FACES for die in dice):
        raise _UnreadableCellError(Message("die_faces"))
    if by_board := _BY_BOARD.fullmatch(text):
        text = by_board["moves"].strip()
    elif not stated and _NO_MOVE.fullmatch(text):
        text = text[1:-1].strip()
    return [written_turn(line, player, dice, stated, text)]


def _play(text: str) -> list[Move] | Setup | None:
    if _NOT_SHOWN.fullmatch(text):
        return None
    if in_brackets := _NO_MOVE.fullmatch(text):
        text = in_brackets["words"]
    try:
        if by_board := _BY_BOARD.fullmatch(text):
            if moves := by_board["moves"].strip():
                return play_text.read(moves)
            seen_by_the_next = snowie.read_board(by_board["snowie"])
            return Setup(seen_by_the_next.opponent, seen_by_the_next.mover)
        return play_text.read(_FROM_ZERO.sub("bar", text))
    except (UnreadablePlayError, InvalidPositionError) as error:
        raise _UnreadableCellError(error.reason) from None
