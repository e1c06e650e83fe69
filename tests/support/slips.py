"""Plants a transcriber's slips, and real fouls, in a Jellyfish text. It shares no reader with the
package. The text as it was says what was really played."""

import copy
import re
from dataclasses import dataclass, field

from tests.support import typos

_ROW = re.compile(r"( *\d+\))(.*)")
_CELL = re.compile(r"(?<![\w/])(?:[1-6][1-6]:|Doubles|Takes|Drops|Beavers|Wins|Losses|Resign)")
_SCORE_LINE = re.compile(r"(.*?: *)(\d+)(  +.*: *)(\d+) *")
_TURN = re.compile(r"([1-6][1-6]): *(.*)")
_RIGHT_COLUMN = 25


@dataclass
class Row:
    cells: list
    is_numbered: bool = True


@dataclass
class Game:
    above: list
    """The lines down to its score line."""
    rows: list = field(default_factory=list)

    def places(self, pattern):
        """The row and the column of each cell that begins so."""
        return [
            (row, column)
            for row in self.rows
            for column in (0, 1)
            if re.match(pattern, row.cells[column])
        ]


def _cells(text, offset):
    starts = [found.start() for found in _CELL.finditer(text)]
    cells = [text[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=False)]
    if len(cells) == 1:
        return ["", *cells] if offset + starts[0] > _RIGHT_COLUMN else [*cells, ""]
    return cells or ["", ""]


def parsed(text):
    """None for a text with more than rows of two cells, such as a set-up or a row's stray text."""
    games, above = [], []
    for line in text.expandtabs().split("\n"):
        row = _ROW.fullmatch(line)
        if row and above:
            games.append(Game(above))
            above = []
        if row or (games and not above and _CELL.match(line.strip())):
            rest = row[2] if row else line
            cells = _cells(rest, len(line) - len(rest))
            if len(cells) > 2 or "".join(rest.split()) != "".join("".join(cells).split()):
                return None
            games[-1].rows.append(Row(cells, bool(row)))
        elif line.strip():
            above.append(line)
    return None if above or "Set Pos" in text else games


def written(games):
    """Also the line that each row is on, by the row's `id`."""
    lines, places = [], {}
    for game in games:
        lines += game.above
        count = 0
        for row in game.rows:
            count += row.is_numbered
            label = f"{count:3})" if row.is_numbered else "    "
            lines.append(f"{label} {row.cells[0]:32} {row.cells[1]}".rstrip())
            places[id(row)] = len(lines)
    return "\n".join(lines) + "\n", places


def _a_play(game, rng, pattern=r"[1-6]{2}: *\w+/"):
    places = game.places(pattern)
    return rng.choice(places) if places else (None, None)


def wrong_point(game, rng):
    row, column = _a_play(game, rng)
    if row:
        line = f"1) {row.cells[column]}"
        changed = typos.mistyped(line, next(typos.turns_of(line)), rng)
        row.cells[column] = changed[3:] if changed else row.cells[column]
    return row


def missing_move(game, rng):
    row, column = _a_play(game, rng, r"[1-6]{2}: *\S+/\S+ +\S+/")
    if row:
        roll, *moves = row.cells[column].split()
        del moves[rng.randrange(len(moves))]
        row.cells[column] = " ".join([roll, *moves])
    return row


def wrong_die(game, rng):
    row, column = _a_play(game, rng)
    if row:
        cell, die = row.cells[column], rng.randrange(2)
        face = rng.choice([each for each in "123456" if each != cell[die]])
        row.cells[column] = cell[:die] + face + cell[die + 1 :]
    return row


def swapped_dice(game, rng):
    turns = game.places(_TURN)
    if len(turns) < 2:
        return None
    index = rng.randrange(len(turns) - 1)
    (first, left), (second, right) = turns[index : index + 2]
    one, other = first.cells[left], second.cells[right]
    if sorted(one[:2]) == sorted(other[:2]):
        return None
    first.cells[left], second.cells[right] = other[:2] + one[2:], one[:2] + other[2:]
    return first


def _a_full_row(game, rng):
    rows = [row for row in game.rows if all(row.cells)]
    return rng.choice(rows) if rows else None


def swapped_turns(game, rng):
    if row := _a_full_row(game, rng):
        row.cells.reverse()
    return row


def swapped_columns(game, rng, keeps_result=True):
    cells = [(column, row.cells[column]) for row in game.rows for column in (0, 1)]
    game.rows = []
    for column, text in filter(lambda each: each[1], cells):
        is_a_result = bool(re.match("Wins|Losses|Resign", text))
        column = column if is_a_result and keeps_result else 1 - column
        if is_a_result or not (column and game.rows and not game.rows[-1].cells[1]):
            game.rows.append(Row(["", ""], not is_a_result))
        game.rows[-1].cells[column] = text
    return game.rows[0] if game.rows else None


def swapped_game(game, rng):
    """The result goes with the turns. In a match's last game, that may leave no trace."""
    return swapped_columns(game, rng, keeps_result=False)


def row_twice(game, rng):
    if row := _a_full_row(game, rng):
        twin = copy.deepcopy(row)
        game.rows.insert(_place_of(row, game) + 1, twin)
        return twin
    return None


def cell_twice(game, rng):
    """It is written over the next cell."""
    turns = game.places(_TURN)
    if len(turns) < 2:
        return None
    index = rng.randrange(len(turns) - 1)
    (first, left), (second, right) = turns[index : index + 2]
    second.cells[right] = first.cells[left]
    return second


def blank_cell(game, rng):
    row, column = _a_play(game, rng, "[1-6]{2}:|Doubles|Takes")
    if row:
        row.cells[column] = ""
    return row


def lost_row(game, rng):
    """The rows are numbered anew, so no gap shows."""
    row = _a_full_row(game, rng)
    if row is None or row is game.rows[-1]:
        return None
    place = _place_of(row, game)
    del game.rows[place]
    return game.rows[place]


def wrong_cube_value(game, rng):
    row, column = _a_play(game, rng, r"Doubles =+> \d+$")
    if row:
        words, _, value = row.cells[column].rpartition(" ")
        values = [each for each in (int(value) * 2, int(value) // 2) if each > 1]
        row.cells[column] = f"{words} {rng.choice(values)}"
    return row


def missing_double(game, rng):
    cells = game.places(".")
    takes = [at for at, (row, column) in enumerate(cells) if row.cells[column] == "Takes"]
    if not takes:
        return None
    index = rng.choice(takes)
    (first, left), (second, right) = cells[index - 1 : index + 1]
    first.cells[left] = second.cells[right] = ""
    if first is not second:
        first.cells[left] = second.cells[left]
    del game.rows[_place_of(second, game)]
    return game.rows[0]


def wrong_score(game, rng):
    found = _SCORE_LINE.fullmatch(game.above[-1])
    if not (found and game.rows) or not any(map(int, (found[2], found[4]))):
        return None
    parts, side = list(found.groups()), rng.choice((1, 3))
    parts[side] = str(abs(int(parts[side]) + rng.choice((-2, -1, 1, 2))))
    game.above[-1] = "".join(parts)
    return game.rows[0]


def _place_of(row, game):
    return next(at for at, each in enumerate(game.rows) if each is row)


PLANTERS = {
    "wrong_point": (wrong_point, "wrong_point"),
    "missing_move": (missing_move, "missing_move"),
    "wrong_die": (wrong_die, "wrong_die"),
    "swapped_dice": (swapped_dice, "swapped_dice"),
    "swapped_turns": (swapped_turns, "swapped_turns"),
    "swapped_columns": (swapped_columns, "swapped_columns"),
    "swapped_game": (swapped_game, "swapped_columns"),
    "row_twice": (row_twice, "repeated_turn"),
    "cell_twice": (cell_twice, "repeated_turn"),
    "blank_cell": (blank_cell, "missing_turn"),
    "lost_row": (lost_row, "missing_turn"),
    "wrong_cube_value": (wrong_cube_value, "wrong_cube_value"),
    "missing_double": (missing_double, "missing_double"),
    "wrong_score": (wrong_score, "wrong_score"),
}
"""Each with the `slip` that the audit should name."""
MENDED = (
    *("wrong_point", "missing_move", "swapped_dice", "swapped_turns"),
    *("row_twice", "wrong_cube_value", "wrong_score"),
)


@dataclass
class Planted:
    clean: bytes
    spoilt: bytes
    line: int


def planted(name, matches, rng):
    """One slip, in any game of any of the parsed matches."""
    while True:
        original = rng.choice(matches)
        number = rng.randrange(len(original))
        games = [*original[:number], copy.deepcopy(original[number]), *original[number + 1 :]]
        row = PLANTERS[name][0](games[number], rng)
        (clean, _), (spoilt, lines) = written(original), written(games)
        if row and spoilt != clean:
            return Planted(clean.encode(), spoilt.encode(), lines[id(row)])
