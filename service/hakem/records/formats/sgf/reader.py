"""Reads an SGF collection. Each game is a tree, and its root node has the match's facts."""

import re
from collections.abc import Sequence
from typing import Any

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.records import names
from hakem.records.budget import Budget
from hakem.records.formats.sgf.grammar import Node, main_lines
from hakem.records.formats.sgf.nodes import COLOURS, SgfGameReader
from hakem.records.record import (
    NO_LIMIT,
    Correction,
    Detail,
    Format,
    Game,
    Record,
    Remark,
    Result,
    Unreadable,
)
from hakem.records.stated_rules import cube_limit, house_rules, match_length, variant_named
from hakem.rules.games import BACKGAMMON, VARIANTS
from hakem.rules.match.state import MONEY_PLAY, Crawford
from hakem.rules.variant import Variant
from hakem.text import is_a_character_set

DETAIL_PROPERTIES = {
    Detail.EVENT: "EV",
    Detail.ROUND: "RO",
    Detail.SITE: "PC",
    Detail.DATE: "DT",
    Detail.TRANSCRIBER: "AN",
}
# These are Hakem's own: three properties, and five tags of MI. Other programs pass over them.
EXACT_NAMES = ("HW", "HB")
HOUSE_RULES = "HR"
CUBE_LIMIT = "cubelimit"
BEAVERS = "beavers"
AUTOMATIC = "automatic"
WINS_MATCH = "winsmatch"
FROM_ZERO = "fromzero"

_BACKGAMMON = "6"
_NUMBERS = ("length", "game", "ws", "bs", CUBE_LIMIT, BEAVERS, AUTOMATIC, WINS_MATCH, FROM_ZERO)
# `w+2`, `b+4r` for a resignation, or `w+f` for a forfeit.
_RESULT = re.compile(
    r"(?P<winner>[wb])\+(?P<points>[0-9]{1,9})?(r|resign|(?P<forfeit>f|forfeit|t|time))?"
)
_CHARSET = re.compile(r"CA\[([-\w]{1,20})\]")
_CLOCKS = ("wtime", "btime", "wtimeouts", "btimeouts")
_RULE_WORDS = ("crawford", "crawfordgame", "jacoby", "nocube")
# One value of MI, such as `length:7`.
_FACT = re.compile(r"\s*+\w++\s*+:[^[]*+")
_NO_RESULT = ("", "?", "*", "void")


def stated_encoding(text: str) -> str | None:
    """Gives what the first `CA` names, unless that is Unicode, which the bytes themselves show."""
    charset = _CHARSET.search(text)
    name = charset[1].lower() if charset else ""
    return name if is_a_character_set(name) and not name.startswith("utf") else None


def read(text: str, budget: Budget, variant: Variant | None = None) -> Record:
    """Reads the text. If `variant` is given, the file's own is not looked at."""
    roots: list[Node | None] = []
    games = []
    for nodes in main_lines(text, budget):
        budget.count_game()
        if nodes:
            roots.append(_header(nodes))
            games.append(_game(roots[-1], nodes, budget))
    headers = [root for root in roots if root]
    if not headers:
        raise _no_header(games)
    first = headers[0]
    length = _length(headers)
    # GNU Backgammon counts games from 0 and the specification from 1. The score shows which.
    if (games[0].number, games[0].score) == (2, (0, 0)) and FROM_ZERO not in _facts(first):
        for game in games:
            if game.number:
                game.number -= 1
    first_words = _rule_words(first)
    own_rules = house_rules(first.value(HOUSE_RULES) or "", first.line)
    named = _variant(first_words, first.line) if variant is None else None
    rules = _rules(headers, first, length) | own_rules
    if length == MONEY_PLAY:
        rules = _money_rules(first, games) | rules
    # RU belongs to its own game.
    for root, game in zip(roots, games, strict=True):
        if root is None:
            continue
        words = _rule_words(root)
        if words != first_words and variant is None:
            own = _variant(words, root.line) or BACKGAMMON
            game.variant = None if own is (named or BACKGAMMON) else own
        stated = _rules([root], first, length) | own_rules
        game.rules = {name: value for name, value in stated.items() if value != rules.get(name)}
    return Record(
        format=Format.SGF,
        players=(_name(first, 0), _name(first, 1)),
        variant=variant or named or BACKGAMMON,
        length=length,
        games=games,
        rules=rules,
        crawford=Crawford.NOW if "crawfordgame" in first_words else Crawford.AFTER,
        details=_details(first),
        states_variant=bool(variant or named),
    )


def _details(root: Node) -> dict[Detail, str]:
    details = {}
    for detail, name in DETAIL_PROPERTIES.items():
        if value := root.value(name):
            details[detail] = value
    return details


def _header(nodes: Sequence[Node]) -> Node | None:
    """Gives the game's root, unless junk may have been written over a part of it."""
    root = nodes[0]
    if root.junk or (len(nodes) > 1 and nodes[1].junk and nodes[1].line == root.line):
        return None
    if _garbled_fact(root):
        return None
    kind = root.value("GM")
    if (kind or "").strip() == _BACKGAMMON or (not kind and "MI" in root.properties):
        return root
    reason = Message("sgf_no_gm") if kind is None else Message("sgf_other_game", kind=kind)
    raise UnreadableRecordError(reason, line=root.line)


def _garbled_fact(root: Node) -> str | None:
    return next((value for value in root.values("MI") if not _FACT.fullmatch(value)), None)


def _unknown_words(root: Node) -> list[str]:
    tags = [value.partition(":")[0].strip().lower() for value in root.values("MI")]
    words = [word for word in _rule_words(root) if word and not _names_a_variant(word)]
    return [name for name in (*tags, *words) if name not in (*_NUMBERS, *_CLOCKS, *_RULE_WORDS)]


def _no_header(games: Sequence[Game]) -> UnreadableRecordError:
    if not games:
        return UnreadableRecordError(Message("no_game"), line=1)
    return UnreadableRecordError(Message("sgf_no_header"), line=games[0].line)


def _game(root: Node | None, nodes: Sequence[Node], budget: Budget) -> Game:
    reader = SgfGameReader(nodes, budget)
    if root is None:
        if text := _garbled_fact(nodes[0]):
            reader.entries.insert(0, Unreadable(nodes[0].line, None, text, Message("not_sgf_text")))
        return Game(nodes[0].line, entries=reader.entries, result=reader.resigned)
    facts = _facts(root)
    reader.entries += [Remark(root.line, word) for word in _unknown_words(root)]
    result = _result(root) or reader.resigned
    if result and facts.get(WINS_MATCH):
        result = result._replace(wins_match=True)
    return Game(
        line=root.line,
        number=facts["game"] + 1 if "game" in facts else None,
        score=(facts["ws"], facts["bs"]) if facts.keys() >= {"ws", "bs"} else None,
        entries=reader.entries,
        result=result,
        names=(_name(root, 0), _name(root, 1)) if root.properties.keys() >= {"PW", "PB"} else None,
    )


def _facts(root: Node) -> dict[str, int]:
    """Reads the numbers that MI has, such as `MI[length:7][game:0][ws:0][bs:0]`."""
    facts = {}
    for value in root.values("MI"):
        tag, _, number = (part.strip() for part in value.lower().partition(":"))
        if tag in _NUMBERS:
            if not re.fullmatch("[0-9]{1,9}", number):
                reason = Message("sgf_number", tag=tag, number=number)
                raise UnreadableRecordError(reason, line=root.line)
            facts[tag] = int(number)
    return facts


def _result(root: Node) -> Result | None:
    stated = "".join((root.value("RE") or "").lower().split())
    if stated in _NO_RESULT:
        return None
    parts = _RESULT.fullmatch(stated)
    if not parts:
        reason = Message("sgf_result", text=root.value("RE") or "")
        raise UnreadableRecordError(reason, line=root.line)
    is_forfeit = bool(parts["forfeit"])
    points = None
    if parts["points"]:
        points = int(parts["points"])
    elif is_forfeit:
        points = 0
    winner = COLOURS.index(parts["winner"].upper())
    return Result(root.line, winner, points, wins_match=is_forfeit)


def _length(roots: Sequence[Node]) -> int:
    length = match_length(_facts(roots[0]).get("length", MONEY_PLAY), roots[0].line)
    for root in roots:
        if (stated := _facts(root).get("length", length)) != length:
            reason = Message("sgf_other_length", stated=stated, length=length)
            raise UnreadableRecordError(reason, line=root.line)
    return length


def _name(root: Node, player: int) -> str:
    written = (root.value(f"P{COLOURS[player]}") or "").replace("\n", " ")
    return names.restored(written, root.value(EXACT_NAMES[player]), names.on_one_line)


def _rule_words(root: Node) -> list[str]:
    return [word.strip() for value in root.values("RU") for word in value.lower().split(":")]


def _names_a_variant(word: str) -> bool:
    return "gammon" in word or word in VARIANTS


def _variant(words: Sequence[str], line: int) -> Variant | None:
    named = [word for word in words if _names_a_variant(word)]
    return variant_named(named[0], line) if named else None


def _rules(roots: Sequence[Node], first: Node, length: int) -> dict[str, Any]:
    """Gives the rule fields of these games together. A rule is on if any of them has it on."""
    words_by_game = [_rule_words(root) for root in roots]
    facts = _facts(first)
    words = {word for game_words in words_by_game for word in game_words}
    has_cube = any("nocube" not in game_words for game_words in words_by_game)
    rules = cube_limit(facts.get(CUBE_LIMIT, 0) if has_cube else 1)
    if length != MONEY_PLAY:
        return rules | {"crawford_rule": bool(words & {"crawford", "crawfordgame"})}
    return rules | {"jacoby": "jacoby" in words}


def _money_rules(first: Node, games: Sequence[Game]) -> dict[str, Any]:
    facts = _facts(first)
    # A cube value in a game's root is how automatic doubles are kept.
    openings = [game.entries[0] for game in games if game.entries]
    raised = any(
        isinstance(entry, Correction) and entry.raises_a_centred_cube for entry in openings
    )
    return {
        "beavers": min(facts.get(BEAVERS, NO_LIMIT), NO_LIMIT),
        "automatic_doubles": min(facts.get(AUTOMATIC, NO_LIMIT if raised else 0), NO_LIMIT),
    }
