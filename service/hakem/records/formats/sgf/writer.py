"""Writes SGF that GNU Backgammon loads."""

from collections.abc import Iterable, Iterator

from hakem.records import names
from hakem.records.audit.report import JudgedGame, JudgedMatch
from hakem.records.copies import PORTABLE, require_portable
from hakem.records.formats.sgf import reader
from hakem.records.formats.sgf.grammar import escaped
from hakem.records.formats.sgf.nodes import CALLS, COLOURS, LETTERS
from hakem.records.record import NO_LIMIT
from hakem.records.stated_rules import write_house_rules
from hakem.records.written_turns import CopiedTurn, CubeAction, Item, comments, laid_out
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.position import Position
from hakem.rules.match.actions import RollDice
from hakem.rules.match.state import MONEY_PLAY, SEATS, Crawford, other

_VARIANT_WORDS = {
    "nackgammon": "Nackgammon",
    "hypergammon": "Hypergammon3",
    "tavla": "Tavla",
    "portes": "Portes",
}
_WORDS = {action_type: word for word, action_type in CALLS.items()}
_MOST_STEPS = 4


def write(report: JudgedMatch) -> str:
    require_portable(report, PORTABLE)
    trees = []
    for game in report.games:
        nodes = ["".join(_root(report, game))]
        for item in laid_out(game, report.start_of(game)):
            nodes += _nodes(item)
        trees.append("(;{})\n".format("\n;".join(nodes)))
    return "".join(trees)


def _property(name: str, *values: object) -> str:
    if not values:
        return ""
    return name + "".join(f"[{escaped(str(value))}]" for value in values)


def _root(report: JudgedMatch, game: JudgedGame) -> Iterator[str]:
    record = report.record
    yield "FF[4]GM[6]CA[UTF-8]AP[Hakem]"
    yield _property("MI", *(f"{tag}:{value}" for tag, value in _facts(report, game).items()))
    for seat, name in enumerate(record.players):
        yield _property(f"P{COLOURS[seat]}", names.on_one_line(name))
        if exact := names.exact_form(name, names.on_one_line):
            yield _property(reader.EXACT_NAMES[seat], exact)
    if game is report.games[0]:
        for detail, text in record.details.items():
            yield _property(reader.DETAIL_PROPERTIES[detail], names.on_one_line(text))
    if words := _rule_words(report, game):
        yield _property("RU", ":".join(words))
    if house_rules := write_house_rules(report.variant):
        yield _property(reader.HOUSE_RULES, house_rules)
    if remarks := comments(game):
        yield _property("GC", " ".join(map(str, remarks)))
    if game.ending and (written := game.ending.as_written):
        if written.is_bare_forfeit:
            outcome = "F"
        elif game.ending.was_given_up:
            outcome = f"{written.points}R"
        else:
            outcome = str(written.points)
        yield _property("RE", f"{COLOURS[written.winner]}+{outcome}")


def _facts(report: JudgedMatch, game: JudgedGame) -> dict[str, int]:
    length = report.record.length
    rules = report.variant.rules
    white, black = game.score_before
    facts = {"length": length, "game": game.number - 1, "ws": white, "bs": black}
    facts[reader.CUBE_LIMIT] = rules.max_cube
    if game is report.games[0] and (game.number, game.score_before) == (2, (0, 0)):
        facts[reader.FROM_ZERO] = 1
    if length == MONEY_PLAY:
        if rules.beavers < NO_LIMIT:
            facts[reader.BEAVERS] = rules.beavers
        if rules.automatic_doubles:
            facts[reader.AUTOMATIC] = rules.automatic_doubles
    elif report.is_won_by(game) and max(report.score) < length:
        facts[reader.WINS_MATCH] = 1
    return facts


def _rule_words(report: JudgedMatch, game: JudgedGame) -> list[str]:
    rules = game.variant.rules
    is_money = report.record.length == MONEY_PLAY
    applies = {
        "NoCube": not rules.use_cube,
        "Crawford": rules.crawford_rule and not is_money,
        "CrawfordGame": game.crawford is Crawford.NOW,
        "Jacoby": rules.jacoby,
        # Without the word, a reader would take such a game for tavla.
        "Backgammon": game.variant.name == "backgammon" and _opens_with_a_double(game),
    }
    words = [word for word, is_on in applies.items() if is_on]
    if game.variant.name in _VARIANT_WORDS:
        words.append(_VARIANT_WORDS[game.variant.name])
    return words


def _opens_with_a_double(game: JudgedGame) -> bool:
    first = game.moments[0].action if game.moments else None
    return isinstance(first, RollDice) and first.roll.is_double


def _nodes(item: Item) -> Iterable[str]:
    if isinstance(item, CopiedTurn):
        return _turn(item)
    if isinstance(item, CubeAction):
        return [_property(COLOURS[item.player], _WORDS.get(item.type, "double")) + _comment(item)]
    nodes = [_board(item.player, item.board)] if item.board else []
    if item.cube != item.before.cube:
        value, owner = item.cube
        owner_letter = "c" if owner is None else COLOURS[owner].lower()
        nodes += [f"CV[{value}]", f"CP[{owner_letter}]"]
    return nodes


def _turn(turn: CopiedTurn) -> list[str]:
    colour = COLOURS[turn.player]
    dice = f"{turn.roll.high}{turn.roll.low}"
    steps = turn.play.steps if turn.play else turn.moves or ()
    moves = [(step.origin, step.destination) for step in steps]
    has_moves = turn.moves and (len(moves) <= _MOST_STEPS or not turn.play)
    if isinstance(turn.play, LegalPlay) or has_moves:
        letters = "".join(LETTERS[turn.player][place] for move in moves for place in move)
        return [f"{colour}[{dice}{letters}]" + _comment(turn)]
    nodes = [f"PL[{colour}]DI[{dice}]" + _comment(turn)]
    after = turn.play.after if turn.play else turn.board
    if after:
        nodes.append(_board(other(turn.player), after.flipped if turn.player else after))
    return nodes


def _comment(item: CopiedTurn | CubeAction) -> str:
    return _property("C", item.comment) if item.comment else ""


def _board(on_turn: int, board: Position) -> str:
    """Writes a node that sets the whole board. `board` is from player 0's side."""
    node = f"PL[{COLOURS[on_turn]}]AE[a:y]"
    for seat, side in zip(SEATS, board, strict=True):
        letters = []
        for place in side.places():
            letters += [LETTERS[seat][place]] * side.checkers[place]
        node += _property(f"A{COLOURS[seat]}", *letters)
    return node
