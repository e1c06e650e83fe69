"""SGF's syntax: trees of nodes of properties. Only the main line of each tree is kept.

Written here since sgfmill gives no line numbers, and passes over a damaged game in silence.
Here junk becomes a node of its own, and the reading goes on at the next node.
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
_NEW_GAME = re.compile(r"\(\s*+;\s*+(?:FF|GM)\s*+\[")
_AFTER_JUNK = re.compile(rf"{_NEW_GAME.pattern}|;\s*+[A-Z]{{1,2}}\s*+\[|\)(?=\s*+(?:\(\s*+;|\Z))")
_LONGEST_JUNK = 50


class Node(NamedTuple):
    line: int
    properties: dict[str, str]
    """Each with its values as written. Most hold analysis, and are never taken apart."""
    junk: str = ""
    """Text that is no SGF. Whatever it was written over is lost."""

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
        # Text may stand between the trees. But turns there are a game that has lost its header.
        if lost := _GAME_PROPERTY.search(text, cursor, start.start() if start else len(text)):
            blank = _BLANK.match(text, cursor)
            assert blank
            junk, cursor = _junk(text, blank.end(), lost.start(), lines)
            nodes, cursor = _tree(text, cursor, lines, budget, [junk])
        elif start:
            nodes, cursor = _tree(text, start.start(), lines, budget, [])
        elif text[cursor:].strip().startswith("("):
            raise _cut_short(text, len(text), lines)
        else:
            return
        yield nodes


def _tree(
    text: str, cursor: int, lines: Lines, budget: Budget, nodes: list[Node]
) -> tuple[list[Node], int]:
    """If it has `nodes` already, its opening bracket is lost."""
    depth, on_main_line, in_node, is_damaged = len(nodes), True, False, bool(nodes)
    while True:
        budget.count_part()
        token = _TOKEN.match(text, cursor)
        if not token or (token[2] and not in_node):
            blank = _BLANK.match(text, cursor)
            assert blank
            if _CUT_SHORT.match(text, blank.end()):
                raise _cut_short(text, blank.end(), lines)
            junk, cursor = _junk(text, blank.end(), blank.end(), lines)
            nodes.append(junk)
            is_damaged, in_node = True, False
            if cursor == len(text):
                return nodes, cursor
            continue
        mark, name, values = token.group(1, 2, 3)
        if mark == ";":
            if on_main_line:
                nodes.append(Node(lines.at(token.start(1)), {}))
        elif mark == "(":
            if depth and _NEW_GAME.match(text, token.start(1)):
                return _without_its_end(nodes, lines.at(token.start(1)), is_damaged), token.start(1)
            depth += 1
            if depth > DEEPEST:
                reason = Message("sgf_too_deep", deepest=DEEPEST)
                raise UnreadableRecordError(reason, line=lines.at(token.start(1)))
        elif mark == ")":
            # The main line takes each first branch, so it is whole once any branch closes.
            depth, on_main_line = depth - 1, False
        elif on_main_line:
            _add(nodes[-1], name, values)
        cursor, in_node = token.end(), mark in (None, ";")
        if not depth:
            return nodes, cursor


def _junk(text: str, start: int, at_least_to: int, lines: Lines) -> tuple[Node, int]:
    """Also where the SGF goes on."""
    found = _AFTER_JUNK.search(text, at_least_to)
    end = found.start() if found else len(text)
    junk = text[start : min(end, start + _LONGEST_JUNK)].strip()
    return Node(lines.at(start), {}, junk or text[end : end + _LONGEST_JUNK]), end


def _without_its_end(nodes: list[Node], line: int, is_damaged: bool) -> list[Node]:
    """The next game begins before this one's bracket is closed."""
    return nodes if is_damaged else [*nodes, Node(line, {}, "(")]


def _add(node: Node, name: str, values: str) -> None:
    # Old files spell a name out, as in AddWhite, and then only its capitals count.
    if not name.isupper():
        name = re.sub("[a-z]", "", name) or name.upper()
    if name in node.properties and name in ("B", "W"):
        raise UnreadableRecordError(Message("sgf_twice", name=name), line=node.line)
    node.properties.setdefault(name, values)


def _cut_short(text: str, cursor: int, lines: Lines) -> UnreadableRecordError:
    line = lines.at(min(cursor, len(text.rstrip())))
    return UnreadableRecordError(Message("sgf_cut_short"), line=line)
