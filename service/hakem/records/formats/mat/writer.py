"""Writes Jellyfish text, laid out as GNU Backgammon and eXtreme Gammon write it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from hakem.errors import HakemError, cannot_hold
from hakem.messages import Message
from hakem.notation import play_text, snowie, xgid
from hakem.notation.positions import ids_hold
from hakem.records import names
from hakem.records.audit.report import JudgedGame, JudgedMatch
from hakem.records.copies import PORTABLE, require_portable
from hakem.records.formats.mat import header
from hakem.records.formats.mat.lines import simplified_name
from hakem.records.formats.mat.rows import RIGHT
from hakem.records.record import NO_LIMIT, Detail, Result
from hakem.records.stated_rules import write_house_rules
from hakem.records.written_turns import CopiedTurn, CubeAction, Item, SetUp, comments, laid_out
from hakem.rules.board.moves import LegalPlay, Step
from hakem.rules.games import VARIANTS
from hakem.rules.match.actions import ActionType
from hakem.rules.match.state import MONEY_PLAY, SEATS, Crawford, other
from hakem.rules.variant import Variant

_TABLE_GAMES = [each for each in VARIANTS.values() if not ids_hold(each) and not each.has_ladders]
"""A text has no boards of these games, but its moves suit them. It cannot write a ladder."""
_HELD = (*PORTABLE, *_TABLE_GAMES)
_VARIATIONS = {"nackgammon": "NackGammon", "hypergammon": "HyperGammon (3)"}
_CUBE_WORDS = {
    ActionType.DOUBLE: " Doubles => {}",
    ActionType.BEAVER: " Beavers => {}",
    ActionType.RACCOON: " Beavers => {}",
    ActionType.TAKE: " Takes",
    ActionType.PASS: " Drops",
}
_REDOUBLES = (ActionType.BEAVER, ActionType.RACCOON)
_ITEMS_AHEAD = 2
_CELL_WIDTH = 32
# GNU Backgammon reads what is beyond this as a line of its own.
_LONGEST_BYTES = 1_000


def write(report: JudgedMatch) -> str:
    require_portable(report, _HELD)
    lines = [_tag(name, value) for name, value in _tags(report)]
    lines += ["", f"{report.record.length} point match"]
    for game in report.games:
        left, right = (
            f"{simplified_name(report.record.players[seat])} : {game.score_before[seat]}"
            for seat in SEATS
        )
        lines += ["", f" Game {game.number}", f" {left:{_CELL_WIDTH + 4}}  {right}"]
        rows = _Rows()
        for item in _with_beavers_worded(laid_out(game, report.start_of(game))):
            rows.add(item, game.number)
        if game.ending and game.ending.as_written:
            column, words = _result(report, game, game.ending.as_written)
            rows.add_result(column, words, game.variant)
        lines += [*rows.lines(), *map(_comment, comments(game))]
    return "".join(f"{line}\n" for line in lines)


def _tag(name: str, value: object) -> str:
    line = f'; [{name} "{value}"]'
    if len(line.encode()) > _LONGEST_BYTES:
        raise cannot_hold(Message("cannot_hold_tag", name=name, most=_LONGEST_BYTES))
    return line


def _tags(report: JudgedMatch) -> Iterator[tuple[str, object]]:
    record = report.record
    rules = report.variant.rules
    for detail, text in record.details.items():
        text = text.replace("-", ".") if detail is Detail.DATE else text
        yield header.DETAIL_TAGS[detail], names.on_one_line(text)
    for seat, name in enumerate(record.players):
        yield f"Player {seat + 1}", simplified_name(name).replace('"', "'")
        if (exact := names.exact_form(name, simplified_name)) is not None:
            yield header.NAME_TAGS[seat], exact
    usual_name = report.variant.name.replace("_", " ").title()
    yield "Variation", _VARIATIONS.get(report.variant.name, usual_name)
    if house_rules := write_house_rules(report.variant):
        yield header.HOUSE_RULES, house_rules
    if record.length == MONEY_PLAY:
        yield "Jacoby", _switch(rules.jacoby)
        yield "Beaver", _switch(rules.beavers)
        if 0 < rules.beavers < NO_LIMIT:
            yield header.BEAVER_LIMIT, rules.beavers
    else:
        yield "Crawford", _switch(rules.crawford_rule)
        first = report.games[0]
        if record.length > 1 and first.crawford is not Crawford.BEFORE:
            yield header.FIRST_GAME, _switch(first.crawford is Crawford.NOW)
    yield "CubeLimit", rules.max_cube if rules.use_cube else 1


def _switch(value: object) -> str:
    return "On" if value else "Off"


def _with_beavers_worded(items: Iterator[Item]) -> Iterator[Item]:
    """Words each beaver so that other programs read it rightly.

    After `Beavers`, readers supply a take before the next roll, even one in a later game. So that
    take is left out, and a beaver that no roll follows is written as a double.
    """
    ahead = list(islice(items, _ITEMS_AHEAD))
    while ahead:
        item = ahead.pop(0)
        ahead += islice(items, _ITEMS_AHEAD - len(ahead))
        if isinstance(item, CubeAction) and item.type in _REDOUBLES:
            match ahead:
                case [CubeAction(type=ActionType.TAKE), CopiedTurn()]:
                    del ahead[0]
                case [CubeAction(type=answer), *_] if answer in _REDOUBLES:
                    pass
                case _:
                    item = item._replace(type=ActionType.DOUBLE)
        yield item


class _Rows:
    """This lays one game's items out in numbered rows of two cells."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._cells: list[str] = []
        self._comments: list[str] = []
        """Comments that follow the row."""
        self._count = 0

    def add(self, item: Item, game: int) -> None:
        if isinstance(item, SetUp):
            self._end_row()
            self._lines.append(_set_pos(item, game))
        elif isinstance(item, CopiedTurn):
            self._put(item.player, f"{item.roll.high}{item.roll.low}: {_play(item)}")
        else:
            self._put(item.player, _CUBE_WORDS[item.type].format(item.value))
        if not isinstance(item, SetUp) and item.comment:
            self._comments.append(_comment(item.comment))

    def add_result(self, player: int, text: str, variant: Variant) -> None:
        if not (self._lines or self._cells) and ids_hold(variant):
            # GNU Backgammon scores no game that hasn't begun, and this begins one.
            self._lines.append(f"; Set Pos={xgid.write_board(*variant.start)}/0")
        if player == RIGHT and len(self._cells) == 1:
            self._cells.append(text)
        else:
            self._end_row()
            cells = ["", text] if player == RIGHT else [text]
            self._lines.append(f"     {_columns(cells)}".rstrip())

    def _put(self, player: int, text: str) -> None:
        if len(self._cells) > player:
            self._end_row()
        if player == RIGHT and not self._cells:
            self._cells.append("")
        self._cells.append(text)

    def _end_row(self) -> None:
        if self._cells:
            self._count += 1
            self._lines += [f"{self._count:3}) {_columns(self._cells)}", *self._comments]
            self._cells = []
            self._comments = []

    def lines(self) -> list[str]:
        self._end_row()
        return self._lines


def _comment(message: Message) -> str:
    # GNU Backgammon takes any line with these letters for the start of a game.
    return f"; {message}".replace("Game ", "Game_")


def _columns(cells: Iterable[str]) -> str:
    """Joins a row's cells. A lone left one is padded, or GNU Backgammon reads past its end."""
    left, *right = cells
    return "".join([left.ljust(_CELL_WIDTH), "  ", *right])


def _play(turn: CopiedTurn) -> str:
    if isinstance(turn.play, LegalPlay):
        return " ".join(map(_step, turn.play.steps))
    moves = play_text.write_moves(turn.moves or ())
    after = turn.play.after if turn.play else turn.board
    if after is None:
        return moves
    if not ids_hold(turn.before.variant):
        if turn.moves is None and not (turn.play and turn.play.steps):
            raise _cannot_hold_a_board(turn.before.variant)
        return moves or play_text.write_each(turn.play.steps if turn.play else ()) or "Cannot Move"
    # Written as moves alone, an illegal play is skipped by GNU Backgammon, which loses the game.
    left = turn.before._replace(position=after.flipped, turn=other(turn.player), roll=None)
    return f"Illegal play ({snowie.write(left)}) {moves}"


def _cannot_hold_a_board(variant: Variant) -> HakemError:
    return cannot_hold(Message("board_lacks_variant", game=variant.name))


def _step(step: Step) -> str:
    star = "*" if step.hit else ""
    return f"{step.origin}/{step.destination}{star}"


def _set_pos(set_up: SetUp, game: int) -> str:
    value, owner = set_up.cube
    if not ids_hold(set_up.before.variant):
        raise _cannot_hold_a_board(set_up.before.variant)
    if owner is None and value > 1:
        raise cannot_hold(Message("cannot_hold_automatic_double", game=game))
    doublings = value.bit_length() - 1
    if owner != RIGHT:
        doublings = -doublings
    left, right = set_up.board or set_up.before.seen_by(0)
    return f"; Set Pos={xgid.write_board(left, right)}/{doublings}"


def _result(report: JudgedMatch, game: JudgedGame, written: Result) -> tuple[int, str]:
    """Gives the column and the words of the result's cell."""
    if written.is_bare_forfeit:
        return other(written.winner), " Resigns the match"
    ending = " and the match" if report.is_won_by(game) else ""
    unit = "point" if written.points == 1 else "points"
    return written.winner, f" Wins {written.points or 0} {unit}{ending}"
