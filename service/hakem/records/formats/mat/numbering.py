"""What a game's row numbers show: a row that is missing, garbled, or out of its place."""

import re
from collections.abc import Sequence

from hakem.messages import Message
from hakem.records.formats.mat import cells
from hakem.records.formats.mat.lines import SET_POS, Line
from hakem.records.formats.mat.rows import has_a_cell, is_a_row
from hakem.records.record import RepeatedRow, Suspect, Unreadable

_NUMBER = re.compile(r" *+([0-9]{1,9})\)")
_OPENS_WITH_A_ROLL = re.compile(r" *+[0-9]++\) [1-6]{2}: ")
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
    """Rows may be numbered `1.`, but among rows numbered `1)` such a line is prose."""
    if any(_NUMBER.match(line.text) for line in lines):
        return lines
    return [Line(line.number, _DOTTED.sub(r"\1)", line.text)) for line in lines]


def check(lines: Sequence[Line], carried: int) -> tuple[Damage, int]:
    """Also the number that would come next. `carried` is that of the game before."""
    numbers = [int(found[1]) if (found := _NUMBER.match(line.text)) else None for line in lines]
    later = iter([*(number for number in numbers if number is not None), None][1:])
    damage: Damage = {}
    due, between, blank, has_begun, above = 1, list[Line](), None, False, ""
    for line, number in zip(lines, numbers, strict=True):
        following = None if number is None else next(later)
        # Nearly every row is the one that is due, with a roll straight after its number.
        if (
            number == due
            and following == due + 1
            and not blank
            and _OPENS_WITH_A_ROLL.match(line.text)
        ):
            due, between, has_begun, above = following, [], True, line.text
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
            number = due if is_a_typo else number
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
        due, between = number + 1, []
    # No later number can show whether this was the game's last row.
    if between and _is_prose(between[0]) and any(map(_is_a_bare_row, between)):
        damage[between[0].number] = Suspect(between[0].number, Message("unreadable_line"))
    elif has_begun and between and _has_lost_its_start(between[0]):
        damage[between[0].number] = Suspect(between[0].number, Message("unreadable_row"))
    return damage, due


def _out_of_order(
    line: Line, number: int, due: int, between: Sequence[Line], *, is_a_typo: bool
) -> Damage:
    skipped = number - due
    if 0 < skipped <= sum(bool(SET_POS.fullmatch(each.bare)) for each in between):
        return {}
    reason = Message("row_out_of_order", due=due, number=number)
    if is_a_typo or skipped < 0:
        return {line.number: Suspect(line.number, reason)}
    if skipped <= len(bare := [*filter(_is_a_bare_row, between)]):
        # A row that lost its number may have lost its first cell with it.
        return {bare[0].number: Suspect(bare[0].number, reason)}
    if garbled := next(filter(_may_have_been_a_row, between), None):
        return {garbled.number: Unreadable(garbled.number, None, garbled.bare, _A_ROW)}
    rows = (
        Message("row_missing", due=due)
        if skipped == 1
        else Message("rows_missing", due=due, last=number - 1)
    )
    return {line.number: Unreadable(line.number, None, "", rows)}


def _is_a_bare_row(line: Line) -> bool:
    return is_a_row(line.text) and has_a_cell(line.text)


def _has_lost_its_start(line: Line) -> bool:
    """Writers leave a result unnumbered, and they indent anything else that has no number."""
    return _is_a_bare_row(line) and not (line.text[0] == " " or _RESULT.match(line.text))


def _may_have_been_a_row(line: Line) -> bool:
    return not (line.bare.startswith(";") or is_a_row(line.text))


def _is_prose(line: Line) -> bool:
    return not (line.is_comment or is_a_row(line.text))
