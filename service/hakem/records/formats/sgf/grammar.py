"""SGF's syntax: trees of nodes of properties. Only the main line of each tree is kept.

Written here since sgfmill gives no line numbers, and passes over a damaged game in silence.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.records.budget import Budget
from hakem.records.line_numbers import Lines

DEEPEST = 100
_MOST_VALUES = 64
_LONGEST = 10_000

START = re.compile(r"\(\s*+;\s*+(?:[A-Za-z]++\s*+\[|[(;])|^\s*+\(\s*+\(")
_VALUE = r"\[((?:[^\\\]]++|\\.)*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
_TOKEN = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)((?:\s*+{_VALUE})++))", re.DOTALL)
_ESCAPE = re.compile(r"\\\n|\\(.)", re.DOTALL)
_BLANK = re.compile(r"\s*+")
_CUT_SHORT = re.compile(r"([A-Za-z]*+\s*+(\[(?:[^\\\]]++|\\.?)*+)?)\Z", re.DOTALL)
_GAME_PROPERTY = re.compile(r";\s*+[BW]\s*+\[|\bGM\s*+\[")


class Node(NamedTuple):
    line: int
    properties: dict[str, str]
    """Each with its values as written. Most hold analysis, and are never taken apart."""

    def values(self, name: str) -> list[str]:
        if not (written := self.properties.get(name)):
            return []
        if len(written) > _LONGEST:
            raise UnreadableRecordError(
                Message("sgf_too_long", name=name, longest=_LONGEST), line=self.line
            )
        found = _VALUES.findall(written)
        if len(found) > _MOST_VALUES:
            raise UnreadableRecordError(
                Message("sgf_too_many_values", name=name, most_values=_MOST_VALUES), line=self.line
            )
        return [_ESCAPE.sub(r"\1", value) for value in found] if "\\" in written else found

    def value(self, name: str) -> str | None:
        return next(iter(self.values(name)), None)


def escaped(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text)


def main_lines(text: str, budget: Budget) -> Iterator[list[Node]]:
    lines, cursor = Lines(text), 0
    while True:
        start = START.search(text, cursor)
        # Text may stand between the trees, but not what is left of a damaged one.
        if lost := _GAME_PROPERTY.search(text, cursor, start.start() if start else len(text)):
            reason = Message("sgf_outside_a_game")
            raise UnreadableRecordError(reason, line=lines.at(lost.start()))
        if not start:
            if text[cursor:].strip().startswith("("):
                raise _broken(text, len(text), lines)
            return
        nodes, cursor = _tree(text, start.start(), lines, budget)
        yield nodes


def _tree(text: str, cursor: int, lines: Lines, budget: Budget) -> tuple[list[Node], int]:
    nodes: list[Node] = []
    depth, on_main_line, in_node = 0, True, False
    while token := _TOKEN.match(text, cursor):
        budget.count_part()
        mark, name, values = token.group(1, 2, 3)
        if mark == ";":
            if on_main_line:
                nodes.append(Node(lines.at(token.start(1)), {}))
        elif mark == "(":
            depth += 1
            if depth > DEEPEST:
                reason = Message("sgf_too_deep", deepest=DEEPEST)
                raise UnreadableRecordError(reason, line=lines.at(token.start(1)))
        elif mark == ")":
            # The main line takes each first branch, so it is whole once any branch closes.
            depth, on_main_line = depth - 1, False
        elif not in_node:
            break
        elif on_main_line:
            _add(nodes[-1], name, values)
        cursor, in_node = token.end(), mark in (None, ";")
        if not depth:
            return nodes, cursor
    raise _broken(text, cursor, lines)


def _add(node: Node, name: str, values: str) -> None:
    # Old files spell a name out, as in AddWhite, and then only its capitals count.
    if not name.isupper():
        name = re.sub("[a-z]", "", name) or name.upper()
    if name in node.properties and name in ("B", "W"):
        raise UnreadableRecordError(Message("sgf_twice", name=name), line=node.line)
    node.properties.setdefault(name, values)


def _broken(text: str, cursor: int, lines: Lines) -> UnreadableRecordError:
    blank = _BLANK.match(text, cursor)
    assert blank
    cursor = blank.end()
    if _CUT_SHORT.match(text, cursor):
        reason = Message("sgf_cut_short")
        return UnreadableRecordError(reason, line=lines.at(min(cursor, len(text.rstrip()))))
    reason = Message("not_sgf", text=text[cursor : cursor + 50])
    return UnreadableRecordError(reason, line=lines.at(cursor))
