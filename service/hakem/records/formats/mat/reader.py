"""Reads a Jellyfish text: its header, and then each game."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.records import names
from hakem.records.budget import Budget
from hakem.records.formats.mat.games import MatGameReader
from hakem.records.formats.mat.header import Header
from hakem.records.formats.mat.lines import (
    GAME,
    LENGTH,
    Line,
    lines_of,
    no_score_line,
    read_score_line,
    simplified_name,
)
from hakem.records.formats.mat.rows import Layout, has_a_cell, is_a_row
from hakem.records.record import Format, Record
from hakem.rules.games import BACKGAMMON
from hakem.rules.variant import Variant

_MAY_BEGIN_A_GAME = re.compile(r" *+(?:game|1[).])", re.IGNORECASE)


def read(text: str, budget: Budget, variant: Variant | None = None) -> Record:
    """Reads the text. If `variant` is given, the file's own is not looked at."""
    above, *blocks = _blocks(lines_of(text, budget))
    is_cut = not text.endswith("\n")
    stops_in_a_heading = _take_cut_heading(blocks, is_cut=is_cut)
    if not blocks:
        reason = Message("ends_before_a_game")
        raise UnreadableRecordError(reason, line=text.rstrip().count("\n") + 1)
    is_one_game = len(blocks) == 1 and not GAME.fullmatch(blocks[0][0].bare)
    header = Header(above, blocks[0][0].number, is_one_game=is_one_game)
    layout = Layout.of(text)
    readers: list[MatGameReader] = []
    for block in blocks:
        previous = readers[-1] if readers else None
        readers.append(MatGameReader(block, layout, budget, previous))
    first = readers[0]
    last = readers[-1].game
    if last.names is None and not any(is_a_row(line.text) for line in blocks[-1]):
        raise no_score_line(blocks[-1][-1])
    for reader, later in pairwise(readers):
        if reader.length_line and later.game.number == first.game.number:
            reason = Message("second_match")
            raise UnreadableRecordError(reason, line=reader.length_line)
    last.may_be_cut = last.result is None and is_cut
    variant = variant or header.variant() or first.set_up_for
    left, right = first.names
    return Record(
        format=Format.MAT,
        players=(
            names.restored(left, header.exact_name(0), simplified_name),
            names.restored(right, header.exact_name(1), simplified_name),
        ),
        variant=variant or BACKGAMMON,
        length=header.length,
        games=[reader.game for reader in readers],
        rules=header.rules(),
        crawford=header.crawford(),
        details=header.details(),
        states_variant=variant is not None,
        stops_in_a_heading=stops_in_a_heading,
    )


def _take_cut_heading(blocks: list[list[Line]], *, is_cut: bool) -> bool:
    """Removes a last game that is cut off in its heading or score line, and says if it did."""
    if not blocks:
        return False
    last = blocks[-1]
    if len(last) == 1 or (len(last) == 2 and is_cut and len(blocks) > 1):
        blocks.pop()
        return True
    if is_cut and "game".startswith(last[-1].bare.lower()):
        last.pop()
        return True
    return False


def _blocks(lines: Iterator[Line]) -> list[list[Line]]:
    """Groups the lines into blocks: first the header's, and then one for each game."""
    blocks: list[list[Line]] = [[]]
    for line in lines:
        if _MAY_BEGIN_A_GAME.match(line.text):
            block = blocks[-1]
            if GAME.fullmatch(line.bare):
                blocks.append([])
            elif line.bare.startswith("1") and len(blocks) > 1 and _has_lost_heading(block):
                blocks.append([block.pop()])
        blocks[-1].append(line)
    if len(blocks) == 1:
        return _around_the_names(blocks[0])
    # A title such as "Game 3" can stand above the length.
    if len(blocks) > 2 and _is_a_header(blocks[1]):
        blocks[:2] = [blocks[0] + blocks[1]]
    return blocks


def _around_the_names(lines: list[Line]) -> list[list[Line]]:
    """Splits a file that has no heading. Its one game begins at the line above the first row."""
    for index, line in enumerate(lines):
        if index and line.bare.startswith(("1)", "1.")) and has_a_cell(line.text):
            names = index - 1
            while names and lines[names].is_comment and not read_score_line(lines[names]):
                names -= 1
            return [lines[:names], lines[names:]]
    return [lines]


def _has_lost_heading(block: list[Line]) -> bool:
    """Whether the last line is a score line that comes after another game's rows."""
    # The rows lie between the game's own two first lines and the last line.
    if not any(is_a_row(line.text) for line in reversed(block[2:-1])):
        return False
    return not is_a_row(block[-1].text) and read_score_line(block[-1]) is not None


def _is_a_header(block: list[Line]) -> bool:
    has_length = any(LENGTH.match(line.bare) for line in block)
    return has_length and not any(is_a_row(line.text) for line in block)
