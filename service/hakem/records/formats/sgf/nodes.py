"""Reads what the nodes of one game say: plays, cube actions and set-ups."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.budget import Budget
from hakem.records.formats.sgf.grammar import Node
from hakem.records.record import (
    Correction,
    Entry,
    RecordedAction,
    Remark,
    Result,
    Suspect,
    Unreadable,
    WrittenTurn,
    is_an_action,
    rejected_resignation,
    written_turn,
)
from hakem.rules.board.moves import MOST_MOVES, Move
from hakem.rules.board.position import BAR, OFF, POINTS
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.permission import CUBE_RAISES
from hakem.rules.match.state import SEATS, other
from hakem.rules.scoring import CUBE_VALUES

COLOURS = ("W", "B")
_POINT_LETTERS = ascii_lowercase[: len(POINTS)]
LETTERS = (f"z{_POINT_LETTERS}y", f"z{_POINT_LETTERS[::-1]}y")
"""For each player, the letter of each place from OFF to BAR. A point has one letter for both."""

CALLS = {"double": ActionType.DOUBLE, "take": ActionType.TAKE, "drop": ActionType.PASS}
_OTHER_CALLS = {"beaver": ActionType.BEAVER, "raccoon": ActionType.RACCOON}
# Two dice, and then two letters for each move, as in `31hefe`.
_PLAY = re.compile(rf"([1-6])([1-6])((?:[a-y][a-z]){{0,{MOST_MOVES}}})")
_RESIGNATION = re.compile(r"resign(?::([0-9]{1,9}))?")
_OWNERS = {"w": 0, "b": 1, "c": None, "n": None}
_SETTING_UP = {"PL", "AE", "AW", "AB", "CV", "CP", "CO", "DI"}
_OWN_PROPERTIES = {"D": ActionType.DOUBLE, "T": ActionType.TAKE, "P": ActionType.PASS}
# The specification has these, for a game's facts and for remarks, marks and times.
_FACTS = "AN AP BR BT CA DT EV FF GC GM GN MI ON OT PB PC PW RE RO RU SO ST SZ TM US WR WT"
_MARKS = "AR BL BM C CR DD DM DO FG GB GW HO IT KO LB LN MA MN N OB OW PM SL SQ TE TR UC V VW WL"
_GNU_ANALYSIS = "A BC DA DC GS IC LU MR"
_HAKEMS = "HW HB HR"
_KNOWN = {
    *COLOURS,
    *_SETTING_UP,
    *_OWN_PROPERTIES,
    *f"{_FACTS} {_MARKS} {_GNU_ANALYSIS} {_HAKEMS}".split(),
}
_LONGEST_QUOTE = 50
_ALL_POINTS = set(LETTERS[0][OFF + 1 : BAR])


class _UnreadableNodeError(ValueError):
    """A property cannot be read. `entry` is the damage that takes its node's place."""

    def __init__(self, node: Node, name: str, reason: Message, player: int | None = None) -> None:
        self.entry = Unreadable(node.line, player, name + node.properties[name].strip(), reason)


class SgfGameReader:
    """This reads one game's nodes into `entries`."""

    def __init__(self, nodes: Sequence[Node], budget: Budget) -> None:
        self.entries: list[Entry] = []
        self.resigned: Result | None = None
        """The result, if nodes state a resignation and its acceptance. Few writers use those."""
        self._budget = budget
        self._on_turn: int | None = None
        self._offered: Result | None = None
        self._dice: WrittenTurn | None = None
        """A roll that was set, and has no play yet."""
        self._set_up: Correction | None = None
        """What has been set since the last roll or action."""
        self._awaited: int | None = None
        """Who is to answer a double."""
        for node in budget.paced(nodes):
            try:
                self._read(node)
            except _UnreadableNodeError as error:
                self._flush()
                self.entries.append(error.entry)
        self._flush()

    def _read(self, node: Node) -> None:
        if node.junk:
            self._flush()
            self.entries.append(Unreadable(node.line, None, node.junk, Message("not_sgf_text")))
        if not _KNOWN.issuperset(node.properties):
            self._pass_over(node)
        if not _SETTING_UP.isdisjoint(node.properties):
            if (colour := _word(node, "PL")) is not None:
                self._on_turn = {"w": 0, "b": 1}.get(colour[:1])
            self._read_set_up(node)
            if "DI" in node.properties:
                self._read_dice(node)
        for player, colour in enumerate(COLOURS):
            for value in node.values(colour):
                self._read_action(node, player, "".join(value.lower().split()))
        if not node.properties.keys().isdisjoint(_OWN_PROPERTIES):
            self._read_cube_properties(node)

    def _pass_over(self, node: Node) -> None:
        """Makes a remark of an unknown property.

        If the node has no known one, it is a suspect too.
        """
        name = next(name for name in node.properties if name not in _KNOWN)
        text = name + node.properties[name].strip()[:_LONGEST_QUOTE]
        if _KNOWN.isdisjoint(node.properties):
            self.entries.append(Suspect(node.line, Message("cannot_be_read", text=text)))
        self.entries.append(Remark(node.line, text))

    def _read_cube_properties(self, node: Node) -> None:
        """Reads D[], T[] and P[], with which one exporter writes the cube. They name no player."""
        for name in node.properties:
            if name not in _OWN_PROPERTIES:
                continue
            player = self._on_turn if self._awaited is None else self._awaited
            if player is None:
                raise _UnreadableNodeError(node, name, Message("sgf_turn"))
            self._call(node, player, _OWN_PROPERTIES[name])

    def _call(self, node: Node, player: int, action_type: ActionType) -> None:
        self._flush()
        self.entries.append(RecordedAction(node.line, Call(action_type, player)))
        self._awaited = other(player) if action_type in CUBE_RAISES else None

    def _read_set_up(self, node: Node) -> None:
        changes: dict[str, Any] = {}
        if node.properties.keys() & {"AE", "AW", "AB"}:
            changes["board"] = _board(node)
        value = _word(node, "CV")
        if value is not None:
            if value not in map(str, CUBE_VALUES):
                raise _UnreadableNodeError(node, "CV", Message("sgf_cube_value"))
            changes["cube_value"] = int(value)
        for name in sorted(node.properties.keys() & {"CP", "CO"}):
            owner = _word(node, name) or ""
            if owner in _OWNERS:
                changes |= {"cube_owner": _OWNERS[owner], "centres_cube": _OWNERS[owner] is None}
            # In other games, CP is a copyright line.
            elif name == "CO" or len(owner) < 2:
                raise _UnreadableNodeError(node, name, Message("sgf_cube_owner"))
        if changes:
            set_up = self._set_up or Correction(node.line)
            self._set_up = set_up._replace(**changes)

    def _read_dice(self, node: Node) -> None:
        dice = _PLAY.fullmatch(_word(node, "DI") or "")
        if not dice or dice[3] or self._on_turn is None:
            raise _UnreadableNodeError(node, "DI", Message("sgf_dice"))
        self._budget.count_turn()
        self._flush(rolling=self._on_turn)
        self._dice = written_turn(node.line, self._on_turn, (int(dice[1]), int(dice[2])), None)

    def _read_action(self, node: Node, player: int, value: str) -> None:
        if play := _PLAY.fullmatch(value):
            self._budget.count_turn()
            self._flush(rolling=player)
            places = [LETTERS[player].index(letter) for letter in play[3]]
            ends = zip(places[::2], places[1::2], strict=True)
            moves = [Move(origin, destination) for origin, destination in ends]
            text = play_text.write_moves(moves)
            dice = int(play[1]), int(play[2])
            self.entries.append(written_turn(node.line, player, dice, moves or None, text))
            self._on_turn = other(player)
            self._awaited = None
        elif action_type := (CALLS | _OTHER_CALLS).get(value):
            self._call(node, player, action_type)
        elif resignation := _RESIGNATION.fullmatch(value):
            points = int(resignation[1]) if resignation[1] else None
            self._offered = Result(node.line, other(player), points)
        elif value == "accept" and self._offered:
            self.resigned = self._offered
            self._offered = None
        elif value == "reject" and self._offered:
            self.entries.append(rejected_resignation(node.line))
            self._offered = None
        # PlayStrategy gives White an empty turn when Black starts.
        elif value or self._on_turn is not None or self.entries:
            reason = Message("sgf_turn")
            raise _UnreadableNodeError(node, COLOURS[player], reason, player)

    def _flush(self, rolling: int | None = None) -> None:
        """Adds entries for the dice and the set-up that are waiting.

        What they mean depends on who is `rolling` next.
        """
        dice = self._dice
        set_up = self._set_up
        self._dice = None
        self._set_up = None
        if dice and dice.player == rolling:
            dice = None  # The turn that follows has these dice itself.
        board = set_up.board if set_up else None
        if dice and set_up and board and not self._is_a_saved_position(dice):
            # Dice and then a board are how GNU Backgammon keeps an illegal play.
            after = Setup(board.opponent, board.mover) if dice.player else board
            self.entries.append(dice._replace(stated=after))
            dice = None
            set_up = set_up._replace(board=None)
        if set_up and set_up != Correction(set_up.line):
            self.entries.append(set_up)
        if dice:
            self.entries.append(dice)

    def _is_a_saved_position(self, dice: WrittenTurn) -> bool:
        """Whether the dice and the board only set up a position, and are no illegal play.

        Gibbon writes the dice before the board. Then no move comes first, and the turn stays.
        """
        return self._on_turn == dice.player and not any(map(is_an_action, self.entries))


def _word(node: Node, name: str) -> str | None:
    value = node.value(name)
    return None if value is None else value.strip().lower()


def _board(node: Node) -> Setup:
    if "AE" in node.properties and not set(_letters(node, "AE")) >= _ALL_POINTS:
        raise _UnreadableNodeError(node, "AE", Message("sgf_set_up"))
    sides = []
    for player in SEATS:
        places = Counter(map(LETTERS[player].index, _letters(node, f"A{COLOURS[player]}")))
        bar = places.pop(BAR, 0)
        places.pop(OFF, None)
        sides.append(SideSetup(places, bar))
    return Setup(sides[0], sides[1])


def _letters(node: Node, name: str) -> str:
    """Gives a property's letters, with each range such as `a:y` spelt out."""
    letters = ""
    for value in node.values(name):
        span = re.fullmatch("([a-z])(?::([a-z]))?", value.strip().lower())
        if not span:
            raise _UnreadableNodeError(node, name, Message("sgf_point"))
        first = ascii_lowercase.index(span[1])
        last = ascii_lowercase.index(span[2] or span[1])
        letters += ascii_lowercase[first : last + 1]
    return letters
