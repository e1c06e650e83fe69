"""Reads an .xg file's records into games. Plays are taken from its boards, not from its steps."""

from array import array
from datetime import date, timedelta
from typing import Any

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.notation import signed
from hakem.notation.fields import SCORES
from hakem.records.budget import Budget
from hakem.records.formats.xg import layout
from hakem.records.formats.xg.archive import game_file
from hakem.records.formats.xg.layout import RecordType
from hakem.records.record import (
    NO_LIMIT,
    Correction,
    Detail,
    Format,
    Game,
    Record,
    RecordedAction,
    Result,
    Unreadable,
    written_turn,
)
from hakem.records.stated_rules import cube_limit
from hakem.records.text import decode
from hakem.rules.board.dice import FACES
from hakem.rules.board.setup import Setup
from hakem.rules.games import BACKGAMMON, HYPERGAMMON, LONGGAMMON, NACKGAMMON
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.state import MONEY_PLAY, Crawford, other
from hakem.rules.scoring import CUBE_VALUES, DOUBLINGS
from hakem.rules.variant import Variant

# This table for `bytes.translate` changes the sign of each count.
_NEGATED = bytes(-count % 256 for count in range(256))
_SEATS = {1: 0, -1: 1}
_VARIATIONS = dict(enumerate((BACKGAMMON, NACKGAMMON, HYPERGAMMON, LONGGAMMON)))
_UNLIMITED = 99_999
# The first version of the format that has each of these.
_WITH_CUBE_LIMIT = 8
_WITH_UNICODE = 24
_WITH_AUTOMATIC_DOUBLES = 26
_WITH_TRANSCRIBER = 30

_ANSWERS = {0: ActionType.PASS, 1: ActionType.TAKE, 2: ActionType.DOUBLE}
# Values of a game's `ending`. Every value from `_SETTLED` up is a settlement.
_MATCH_RESIGNED = 104
_SETTLED = 1000

_DAY_ZERO = date(1899, 12, 30)


def read(data: bytes, budget: Budget, variant: Variant | None, encoding: str | None) -> Record:
    """Reads the file. If `variant` is given, the file's own is not looked at."""
    records = game_file(data, budget)
    if not records or len(records) % layout.SIZE or records[layout.TYPE_AT] != RecordType.MATCH:
        raise UnreadableRecordError(Message("xg_no_match"))
    header = layout.MatchHeader(*layout.MATCH.unpack_from(records))
    length = MONEY_PLAY if header.length == _UNLIMITED else header.length
    if length not in SCORES:
        raise UnreadableRecordError(Message("xg_length", length=length))
    variant = variant or _VARIATIONS.get(header.variation)
    if variant is None:
        raise UnreadableRecordError(Message("xg_variation", variation=header.variation))
    reader = _GamesReader(header.version, budget)
    for offset in range(layout.SIZE, len(records), layout.SIZE):
        budget.count_part()
        reader.read(records[offset : offset + layout.SIZE])
    if not reader.games:
        raise UnreadableRecordError(Message("no_game"))
    players, encoding = _players(header, encoding)
    return Record(
        format=Format.XG,
        players=players,
        variant=variant,
        length=length,
        games=reader.games,
        rules=_rules(header, length),
        crawford=reader.crawford,
        details=_details(header),
        encoding=encoding,
    )


def _players(header: layout.MatchHeader, stated: str | None) -> tuple[tuple[str, str], str | None]:
    """Gives the names, and also their encoding if the file is from before Unicode."""
    first, second = _wide(header, header.wide_first_name), _wide(header, header.wide_second_name)
    if (first or not header.first_name) and (second or not header.second_name):
        return (first, second), None
    text, encoding = decode(header.first_name + b"\n" + header.second_name, stated)
    old_first, _, old_second = text.partition("\n")
    return (first or old_first, second or old_second), encoding


class _GamesReader:
    """This takes the file's records one by one, and collects them in `games`."""

    def __init__(self, version: int, budget: Budget) -> None:
        self.games: list[Game] = []
        self.crawford: Crawford | None = None
        self._version = version
        self._budget = budget
        self._board: Setup | None = None
        """The board as the last record left it, from player 0's side."""
        self._counts = b""
        """That board in the file's own bytes, which are quicker to compare."""

    def read(self, record: bytes) -> None:
        kind = record[layout.TYPE_AT]
        if kind == RecordType.GAME:
            self._begin(layout.GameHeader(*layout.GAME.unpack_from(record)))
        elif kind in (RecordType.MATCH_END, RecordType.COMMENT, RecordType.MISSING):
            pass
        elif kind not in (RecordType.CUBE, RecordType.MOVE, RecordType.GAME_END) or not self.games:
            raise UnreadableRecordError(Message("xg_record", kind=kind))
        elif kind == RecordType.CUBE:
            self._cube(layout.CubeRecord(*layout.CUBE.unpack_from(record)))
        elif kind == RecordType.MOVE:
            self._move(layout.MoveRecord(*layout.MOVE.unpack_from(record)))
        else:
            self._end(layout.GameFooter(*layout.GAME_END.unpack_from(record)))

    def _begin(self, header: layout.GameHeader) -> None:
        score = header.first_score, header.second_score
        if min(score) < 0:
            raise UnreadableRecordError(Message("xg_score"))
        if not self.games:
            self.crawford = Crawford.NOW if header.is_crawford else Crawford.AFTER
        self.games.append(Game(number=header.number, score=score))
        self._board = None
        self._counts = b""
        if self._version >= _WITH_AUTOMATIC_DOUBLES and header.automatic_doubles > 0:
            value = _cube_value(header.automatic_doubles)
            self.games[-1].entries.append(Correction(None, cube_value=value))

    def _cube(self, record: layout.CubeRecord) -> None:
        self._expect(record.board, record.cube)
        if record.double != 1:
            return
        player = _seat(record.player)
        entries = self.games[-1].entries
        entries.append(RecordedAction(None, Call(ActionType.DOUBLE, player)))
        for answer in (record.answer, record.answer_to_beaver, record.answer_to_raccoon):
            player = other(player)
            if action_type := _ANSWERS.get(answer):
                entries.append(RecordedAction(None, Call(action_type, player)))
            if action_type is not ActionType.DOUBLE:
                break

    def _move(self, record: layout.MoveRecord) -> None:
        self._budget.count_turn()
        player = _seat(record.player)
        dice = record.first_die, record.second_die
        entries = self.games[-1].entries
        after = _board(record.after)
        if not all(die in FACES for die in dice):
            if after:
                text = f"{record.first_die}-{record.second_die}"
                entries.append(Unreadable(None, player, text, Message("die_faces")))
            return
        self._expect(record.before)
        entries.append(written_turn(None, player, dice, after))
        if after:
            self._board = Setup(after.opponent, after.mover) if player else after
            self._counts = record.after[::-1].translate(_NEGATED) if player else record.after

    def _expect(self, stated: bytes, cube: int = 0) -> None:
        """Adds a correction if the stated board is not the last one, as it was then set by hand.

        A game's first board always gives one, since it may be a set-up too.
        """
        board = None if stated == self._counts else _board(stated)
        if board and board != self._board:
            correction = Correction(None, board)
            if cube:
                owner = 0 if cube > 0 else 1
                correction = correction._replace(cube_value=_cube_value(cube), cube_owner=owner)
            self.games[-1].entries.append(correction)
            self._board = board
            self._counts = stated

    def _end(self, footer: layout.GameFooter) -> None:
        if footer.winner in _SEATS and footer.points >= 0:
            self.games[-1].result = Result(
                line=None,
                winner=_SEATS[footer.winner],
                points=footer.points,
                wins_match=footer.ending == _MATCH_RESIGNED,
                settled=footer.ending >= _SETTLED,
            )


def _seat(player: int) -> int:
    if player not in _SEATS:
        raise UnreadableRecordError(Message("xg_player", seat=player))
    return _SEATS[player]


def _cube_value(doublings: int) -> int:
    if abs(doublings) not in DOUBLINGS:
        raise UnreadableRecordError(Message("xg_cube", count=abs(doublings)))
    return 1 << abs(doublings)


def _board(counts: bytes) -> Setup | None:
    """Reads a board. It gives None for the zeros that stand where nothing was played."""
    return signed.read(array("b", counts)) if any(counts) else None


def _wide(header: layout.MatchHeader, text: bytes) -> str:
    """Decodes a UTF-16 field of the header, which older versions lack."""
    if header.version < _WITH_UNICODE:
        return ""
    return text.decode("utf-16-le", "replace").partition("\0")[0]


def _rules(header: layout.MatchHeader, length: int) -> dict[str, Any]:
    is_limited = header.version >= _WITH_CUBE_LIMIT and header.cube_limit in DOUBLINGS[1:]
    rules = cube_limit(CUBE_VALUES[header.cube_limit]) if is_limited else {}
    if length != MONEY_PLAY:
        return rules | {"crawford_rule": header.crawford}
    return rules | {
        "jacoby": header.jacoby,
        "beavers": NO_LIMIT if header.beaver else 0,
        "automatic_doubles": NO_LIMIT if header.automatic_doubles else 0,
    }


def _details(header: layout.MatchHeader) -> dict[Detail, str]:
    details = {
        Detail.EVENT: _wide(header, header.wide_event),
        Detail.ROUND: _wide(header, header.wide_round),
        Detail.SITE: _wide(header, header.wide_site),
    }
    if header.version >= _WITH_TRANSCRIBER:
        details[Detail.TRANSCRIBER] = _wide(header, header.wide_transcriber)
    if 0 < header.days < (date.max - _DAY_ZERO).days:
        details[Detail.DATE] = (_DAY_ZERO + timedelta(int(header.days))).isoformat()
    return {detail: text for detail, text in details.items() if text}
