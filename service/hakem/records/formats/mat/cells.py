"""Reads what one cell of a row says."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeGuard

from hakem.errors import InvalidPositionError, UnreadablePlayError
from hakem.messages import Message
from hakem.notation import play_text, snowie
from hakem.records.formats.mat.rows import ASIDE, DICE, SNOWIE, Cell
from hakem.records.record import (
    Entry,
    RecordedAction,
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
# A cube action, with or without its value: `Doubles => 2`, `redouble to 4`, `Takes`.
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
# `Wins 2 points and the match`, `Wins the game`, `Losses 1 point`.
_RESULT = _pattern(
    r"(?:(?P<wins>wins?)|loss?es)"
    rf"(?: (?:the )?game| (?P<points>{_NUMBER})(?: ?points?(?:\(s\))?)?)?"
    r"(?P<match>(?: and)?(?: the)? match)?[.!]?"
)
# `Resigns`, `Resigned Game`, `resigns a gammon`, `Forfeits the match`.
_RESIGNATION = _pattern(
    r"(?:(?P<forfeits>forfeits?)|(?P<past>resigned)|resigns?)(?: (?:the|a))?"
    rf"(?: (?:(?P<match>match)|game|normal|single|gammon|backgammon|{_NUMBER}(?: points?)?))*+\.?"
)
_NOT_SHOWN = _pattern(r"[? ]*|illegal (play|move)")
# Words in brackets in place of a play, such as `(no move)`.
_NO_MOVE = _pattern(r"[(\[{<] ?(?P<words>[a-z'\N{RIGHT SINGLE QUOTATION MARK} ]++)[)\]}>]")
# Where one numbering serves both players, one of them enters from 0.
_FROM_ZERO = re.compile(r"(?<!\S)0(?=/[1-9])")
# A play that is given as the board it left: `Illegal play (...)`, perhaps with moves after it.
_BY_BOARD = _pattern(rf"{SNOWIE}(?P<moves>.*)")
# A cell and then a remark, in brackets or in bare words: `31: 8/5 6/5 (cocked die)`.
_ASIDE = _pattern(rf"(?P<cell>.+?) ?(?P<aside>{ASIDE}|(?<= )[^/0-9]++)")
# Signs that stray text is a damaged turn: a zero byte, `8/5`, `=>`, `3x:`, `31:` or `8-5`.
_LIKE_A_TURN = _pattern(rf"\x00|[0-9a-z] ?/ ?[0-9a-z]|=>|^.?.?:|^{DICE}|^[0-9]+-[0-9]")
_LONGEST_WITH_ASIDE = 800
_OTHER_COLUMN = " " * 10


class StatedResult(NamedTuple):
    """This is a cell that ends the game, with the word that it uses."""

    word: Word
    result: Result


class _UnreadableCellError(ValueError):
    """The cell cannot be read. It has no `reason` if it does not even begin like a cell."""

    def __init__(self, reason: Message | None = None) -> None:
        self.reason = reason


Content = Entry | StatedResult


def read(line: int, cell: Cell) -> list[Content]:
    """Gives what the cell holds. Text that cannot be read becomes a remark or damage."""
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
    return not all(isinstance(content, Remark) for content in read(0, Cell(0, text.strip())))


def hidden_turn_reason(row: Sequence[tuple[Cell, list[Content]]]) -> Message | None:
    """Gives a reason if the row's stray text may be what is left of a cell, or of a move."""
    stray_texts = []
    players = set()
    for cell, contents in row:
        stray_texts += [content.text for content in contents if _is_bare_text(content)]
        if contents and not isinstance(contents[0], Remark):
            players.add(cell.player)
    if not stray_texts:
        return None
    is_whole = len(players) == len(SEATS) and not any(_is_short(contents) for _, contents in row)
    return None if is_whole else Message("cannot_be_read", text=stray_texts[0])


def _is_bare_text(content: Content) -> TypeGuard[Remark]:
    """Whether this is stray text with no brackets around it."""
    return isinstance(content, Remark) and not re.fullmatch(ASIDE, str(content.text), re.IGNORECASE)


def _is_short(contents: list[Content]) -> bool:
    """Whether this is a play that leaves pips unused, with stray text after it."""
    match contents:
        case [WrittenTurn(roll=Roll() as roll, stated=[*moves]), Remark()]:
            return sum(move.origin - move.destination for move in moves) < sum(roll.dice)
    return False


def stray(line: int, player: int | None, text: str) -> Entry:
    """Makes an entry of stray text: damage if it looks like a turn, and otherwise a remark."""
    if _LIKE_A_TURN.search(text) and not re.fullmatch(ASIDE, text, re.IGNORECASE):
        reason = Message("turn_form")
        return Unreadable(line, player, text, reason)
    return Remark(line, text)


def _splits(cell: Cell) -> list[tuple[str, str, int | None]]:
    """Gives the ways to part a cell from stray text after it, in the other column or beside it.

    Each is the cell's own text, the stray text, and the player in whose column that text stands.
    """
    splits: list[tuple[str, str, int | None]] = []
    known, _, rest = cell.text.partition("   ")
    if rest:
        splits.append((known, rest.strip(), None))
    if len(cell.text) <= _LONGEST_WITH_ASIDE:
        parts = _ASIDE.fullmatch(cell.text)
        # Words in place of a play are no aside.
        if parts and not parts["cell"].endswith(":"):
            splits.append((parts["cell"], parts["aside"], cell.player))
    return splits


def _read_whole(line: int, player: int, written: str) -> list[Content]:
    """Reads text that must be one cell and nothing else."""
    text = " ".join(written.split())
    if turn := _ROLL.fullmatch(text):
        return [*_turn(line, player, rolled=turn[1], text=turn[2])]
    for pattern, action_type in _CALLS.items():
        if call := pattern.fullmatch(text):
            is_an_offer = action_type not in (ActionType.TAKE, ActionType.PASS)
            value = int(call["value"]) if call["value"] and is_an_offer else None
            return [RecordedAction(line, Call(action_type, player), cube_value=value)]
    result = _RESULT.match(text)
    if result and (result[0] == text or "point" in result[0].lower()):
        stated = _win_or_loss(line, player, result)
        aside = text[result.end() :].strip()
        return [stated, Remark(line, aside)] if aside else [stated]
    if resignation := _RESIGNATION.fullmatch(text):
        return [_resignation(line, player, resignation)]
    if any(pattern.match(text) for pattern in (*_CALLS, _RESULT)):
        raise _UnreadableCellError(Message("call_form"))
    raise _UnreadableCellError


def _win_or_loss(line: int, player: int, words: re.Match[str]) -> StatedResult:
    points = int(words["points"]) if words["points"] else None
    wins_match = bool(words["match"])
    if words["wins"]:
        return StatedResult(Word.WINS, Result(line, player, points, wins_match))
    return StatedResult(Word.LOSES, Result(line, other(player), points, wins_match))


def _resignation(line: int, player: int, words: re.Match[str]) -> StatedResult:
    wins_match = bool(words["forfeits"] or words["match"])
    points = 0 if wins_match else None
    # "Resigns" has the player as its subject. "Resigned Game" is usually under the winner.
    if words["past"]:
        return StatedResult(Word.RESIGNED, Result(line, player, points, wins_match))
    return StatedResult(Word.RESIGNS, Result(line, other(player), points, wins_match))


def _turn(line: int, player: int, rolled: str, text: str) -> list[Entry]:
    # `rolled` is `31:` or `3-1:`.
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
