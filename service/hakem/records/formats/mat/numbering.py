"""Finds the damage that a game's row numbers show: a row that is missing, garbled or misplaced."""

import re
from collections.abc import Sequence

from hakem.messages import Message
from hakem.records.formats.mat import cells
from hakem.records.formats.mat.lines import SET_POS, Line
from hakem.records.formats.mat.rows import has_a_cell, is_a_row
from hakem.records.record import RepeatedRow, Suspect, Unreadable

_NUMBER = re.compile(r" *+([0-9]{1,9})\)")
_OPENS_WITH_A_ROLL = re.compile(r" *+[0-9]++\) [1-6]{2}: ")
# A row number with a dot, as in `12. 31: 8/5 6/5`.
_DOTTED = re.compile(r"^( *+[0-9]{1,9})\.(?= |$|[1-6]{2}:)")
# Transcribers note in the first rows that a recording starts late, or who sits where.
_WORDS_ALONE = re.compile(r" *+[0-9]++\)(?: ++[^\W\d_]++)++")
_RESULT = re.compile("wins|loss?es|resign", re.IGNORECASE)
# Backgammon Studio leaves an empty row before it.
_RESULT_ROW = re.compile(rf" *+[0-9]++\) *+(?:{_RESULT.pattern})", re.IGNORECASE)
_A_ROW = Message("row_form")

Damage = dict[int, Unreadable | Suspect | RepeatedRow]
"""By the number of the line that it comes before. Damage with a text takes that line's place."""


def with_brackets(lines: list[Line]) -> list[Line]:
    """Rewrites row numbers such as `1.` as `1)`.

    If any row has a bracket, dotted lines are prose.
    """
    if any(_NUMBER.match(line.text) for line in lines):
        return lines
    return [Line(line.number, _DOTTED.sub(r"\1)", line.text)) for line in lines]


def check(lines: Sequence[Line], carried: int) -> tuple[Damage, int]:
    """Gives the damage, and the row number that would come next.

    `carried` is that number from the game before, as some writers go on counting from game to game.
    """
    labels = [_NUMBER.match(line.text) for line in lines]
    numbers = [int(label[1]) if label else None for label in labels]
    stated_numbers = [number for number in numbers if number is not None]
    later = iter(stated_numbers[1:])
    damage: Damage = {}
    due = 1
    between: list[Line] = []  # The lines since the last numbered row.
    blank: int | None = None  # The line of the first row that has nothing but its number.
    has_begun = False
    above = ""  # The text of the last numbered row.
    for line, number in zip(lines, numbers, strict=True):
        following = None if number is None else next(later, None)
        # Nearly every row is the one that is due, with a roll straight after its number.
        if (
            number == due
            and following == due + 1
            and not blank
            and _OPENS_WITH_A_ROLL.match(line.text)
        ):
            due += 1
            between = []
            has_begun = True
            above = line.text
            continue
        if number is None or not (number == due or has_a_cell(line.text)):
            between.append(line)
            continue
        if line.text == above:
            damage[line.number] = RepeatedRow(line.number)
            continue
        above = line.text
        if number != due and not (due == 1 and number in (0, carried)):
            is_a_typo = following == due + 1
            damage |= _out_of_order(line, number, due, between, is_a_typo=is_a_typo)
            if is_a_typo:
                number = due
        if has_a_cell(line.text):
            has_begun = True
            if blank and not _RESULT_ROW.match(line.text):
                damage[blank] = Suspect(blank, Message("empty_row"))
        elif _NUMBER.fullmatch(line.text):
            blank = blank or line.number
        elif not has_begun and _WORDS_ALONE.fullmatch(line.text):
            damage[line.number] = Suspect(line.number, Message("unreadable_row"))
        elif not cells.can_be_read(line.text.partition(")")[2]):
            damage[line.number] = Unreadable(line.number, None, line.bare, _A_ROW)
        # Two rows can share a line.
        while f" {number + 1})" in line.text and following != number + 1:
            number += 1
        due = number + 1
        between = []
    # No later number can show whether this was the game's last row.
    if between and _is_prose(between[0]) and any(map(_is_a_bare_row, between)):
        damage[between[0].number] = Suspect(between[0].number, Message("unreadable_line"))
    elif has_begun and between and _has_lost_its_start(between[0]):
        damage[between[0].number] = Suspect(between[0].number, Message("unreadable_row"))
    return damage, due


def _out_of_order(
    line: Line, number: int, due: int, between: Sequence[Line], *, is_a_typo: bool
) -> Damage:
    """Gives the damage that a row shows whose number is not the one that is due."""
    skipped = number - due
    # A Set Pos line may take up a row's number.
    set_ups = [earlier for earlier in between if SET_POS.fullmatch(earlier.bare)]
    if 0 < skipped <= len(set_ups):
        return {}
    reason = Message("row_out_of_order", due=due, number=number)
    if is_a_typo or skipped < 0:
        return {line.number: Suspect(line.number, reason)}
    bare = [earlier for earlier in between if _is_a_bare_row(earlier)]
    if skipped <= len(bare):
        # A row that lost its number may have lost its first cell with it.
        return {bare[0].number: Suspect(bare[0].number, reason)}
    for earlier in between:
        if _may_have_been_a_row(earlier):
            return {earlier.number: Unreadable(earlier.number, None, earlier.bare, _A_ROW)}
    if skipped == 1:
        rows = Message("row_missing", due=due)
    else:
        rows = Message("rows_missing", due=due, last=number - 1)
    return {line.number: Unreadable(line.number, None, "", rows)}


def _is_a_bare_row(line: Line) -> bool:
    """Whether a line that has no row number still has cells."""
    return is_a_row(line.text) and has_a_cell(line.text)


def _has_lost_its_start(line: Line) -> bool:
    """Whether the line is a row whose number is cut off.

    Writers leave a result unnumbered, and they indent anything else that has no number.
    """
    return _is_a_bare_row(line) and not (line.text[0] == " " or _RESULT.match(line.text))


def _may_have_been_a_row(line: Line) -> bool:
    return not (line.bare.startswith(";") or is_a_row(line.text))


def _is_prose(line: Line) -> bool:
    return not (line.is_comment or is_a_row(line.text))
