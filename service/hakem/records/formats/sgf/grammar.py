"""Parses SGF's syntax: trees of nodes of properties. Only the main line of each tree is kept.

sgfmill is not used, since it gives no line numbers and passes over a damaged game in silence.
Here junk, which is text that is no SGF, becomes a node of its own, and the reading goes on.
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

# The start of a tree: `(;FF[`, `(;;`, `(;(`, or `((` at the start of the file.
START = re.compile(r"\(\s*+;\s*+(?:[A-Za-z]++\s*+\[|[(;])|^\s*+\(\s*+\(")
# `[text]`, in which a backslash escapes the next character.
_VALUE = r"\[((?:[^\\\]]++|\\.)*+)\]"
_VALUES = re.compile(_VALUE, re.DOTALL)
# A bracket or a semicolon, or a property with its values, such as `AW[a][b]`.
_TOKEN = re.compile(
    rf"\s*+(?:(?P<mark>[();])|(?P<name>[A-Za-z]++)(?P<values>(?:\s*+{_VALUE})++))", re.DOTALL
)
_ESCAPE = re.compile(r"\\\n|\\(.)", re.DOTALL)
_BLANK = re.compile(r"\s*+")
# What is left of a property at the very end of the file, such as `B[31`.
_CUT_SHORT = re.compile(r"([A-Za-z]*+\s*+(\[(?:[^\\\]]++|\\.?)*+)?)\Z", re.DOTALL)
_GAME_PROPERTY = re.compile(r";\s*+[BW]\s*+\[|\bGM\s*+\[")
_NEW_GAME = re.compile(r"\(\s*+;\s*+(?:FF|GM)\s*+\[")
# Where SGF goes on: at a new game, at a node such as `;B[`, or at the `)` that ends a game.
_AFTER_JUNK = re.compile(rf"{_NEW_GAME.pattern}|;\s*+[A-Z]{{1,2}}\s*+\[|\)(?=\s*+(?:\(\s*+;|\Z))")
_LONGEST_JUNK = 50


class Node(NamedTuple):
    """A node is a group of properties after a semicolon, such as one turn or a game's header."""

    line: int
    properties: dict[str, str]
    """The values by name, as they are written. Most hold analysis, and are never taken apart."""
    junk: str = ""
    """Text that is no SGF. Whatever it was written over is lost."""

    def values(self, name: str) -> list[str]:
        written = self.properties.get(name)
        if not written:
            return []
        if len(written) > _LONGEST:
            raise UnreadableRecordError(
                Message("sgf_too_long", name=name, longest=_LONGEST), line=self.line
            )
        values = _VALUES.findall(written)
        if len(values) > _MOST_VALUES:
            raise UnreadableRecordError(
                Message("sgf_too_many_values", name=name, most_values=_MOST_VALUES), line=self.line
            )
        return [_ESCAPE.sub(r"\1", value) for value in values] if "\\" in written else values

    def value(self, name: str) -> str | None:
        return next(iter(self.values(name)), None)


def escaped(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text)


def main_lines(text: str, budget: Budget) -> Iterator[list[Node]]:
    """Yields the nodes of each game's main line."""
    lines = Lines(text)
    cursor = 0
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
    """Reads one tree, and gives its nodes and the offset after it.

    If `nodes` is not empty, it holds the junk that stands in place of the opening bracket.
    """
    is_damaged = bool(nodes)
    depth = 1 if is_damaged else 0
    on_main_line = True
    in_node = False
    while True:
        budget.count_part()
        token = _TOKEN.match(text, cursor)
        if not token or (token["name"] and not in_node):
            blank = _BLANK.match(text, cursor)
            assert blank
            if _CUT_SHORT.match(text, blank.end()):
                raise _cut_short(text, blank.end(), lines)
            junk, cursor = _junk(text, blank.end(), blank.end(), lines)
            nodes.append(junk)
            is_damaged = True
            in_node = False
            if cursor == len(text):
                return nodes, cursor
            continue
        mark, name, values = token.group("mark", "name", "values")
        if mark == ";":
            if on_main_line:
                nodes.append(Node(lines.at(token.start("mark")), {}))
        elif mark == "(":
            offset = token.start("mark")
            if depth and _NEW_GAME.match(text, offset):
                return _without_its_end(nodes, lines.at(offset), is_damaged), offset
            depth += 1
            if depth > DEEPEST:
                reason = Message("sgf_too_deep", deepest=DEEPEST)
                raise UnreadableRecordError(reason, line=lines.at(offset))
        elif mark == ")":
            # The main line takes each first branch, so it is whole once any branch closes.
            depth -= 1
            on_main_line = False
        elif on_main_line:
            _add(nodes[-1], name, values)
        cursor = token.end()
        in_node = mark in (None, ";")
        if not depth:
            return nodes, cursor


def _junk(text: str, start: int, at_least_to: int, lines: Lines) -> tuple[Node, int]:
    """Gives a node for the junk that begins at `start`, and the offset where the SGF goes on."""
    next_sgf = _AFTER_JUNK.search(text, at_least_to)
    end = next_sgf.start() if next_sgf else len(text)
    junk = text[start : min(end, start + _LONGEST_JUNK)].strip()
    return Node(lines.at(start), {}, junk or text[end : end + _LONGEST_JUNK]), end


def _without_its_end(nodes: list[Node], line: int, is_damaged: bool) -> list[Node]:
    """Marks a game as damaged, when the next one begins before its bracket is closed."""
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
