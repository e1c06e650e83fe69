"""The FIBS board. It is addressed to one player, who need not be the one on roll."""

from hakem.messages import Message
from hakem.notation import signed
from hakem.notation.fields import DIE_OR_ZERO, FLAG, SCORES, FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, Offer, StatedPosition
from hakem.rules.board.position import BAR, OFF, POINTS, Player, Position
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.finish import by_bearing_off
from hakem.rules.match.state import SEATS, OfferType, other
from hakem.rules.scoring import CUBE_VALUES, Cube

PREFIX = "board:"
_FIELDS = 53
_UNLIMITED = 9999
_COUNTS = range(100)
_SIGNED = range(-99, 100)

# Where each field is. A pair of fields has the addressed player's first, then the other player's.
_NAMES = 1
_LENGTH = 3
_SCORES = 4
_PLACES = 6
_TURN = 32
_DICE = 33
_CUBE = 37
_MAY_DOUBLE = 38
_JUST_DOUBLED = 40
_COLOUR = 41
_DIRECTION = 42
_OFF = 45
_ON_BAR = 47
_PAST_CRAWFORD = 51

# The values of the fields for a colour and a direction.
_COLOUR_O = 1
_COLOUR_X = -1
_NOBODY = 0
_DOWNWARDS = -1
_UPWARDS = 1

_DOUBLED = Offer(OfferType.DOUBLE, Player.MOVER)


def write(position: Position, context: Context) -> str:
    """Writes the board for the player who must decide, who is O and moves from 24 to 1."""
    cube = context.cube or Cube()
    match = context.match or MatchContext()
    is_doubled = match.offer == _DOUBLED
    if is_doubled:
        you, they = Player.OPPONENT, Player.MOVER
        your_score, their_score = match.opponent_score, match.mover_score
        your_view = position.flipped
        turn = _COLOUR_X
    else:
        you, they = Player.MOVER, Player.OPPONENT
        your_score, their_score = match.mover_score, match.opponent_score
        your_view = position
        turn = _COLOUR_O
    their_bar, *places = signed.write(your_view)
    first_die, second_die = context.roll or (0, 0)
    is_past_crawford = match.length - 1 in (your_score, their_score) and (
        match.crawford_game is False or cube.value > 1 or is_doubled or your_score == their_score
    )
    fields = (
        you,
        they,
        match.length or _UNLIMITED,
        your_score,
        their_score,
        -their_bar,
        *places,
        _NOBODY if by_bearing_off(position) else turn,
        first_die,
        second_die,
        0,  # These two are the other player's dice.
        0,
        cube.value,
        # Not 0 and 0 in the Crawford game, which GNU Backgammon reads as a pending double.
        1 if cube.owner in (None, you) else 0,
        1 if cube.owner in (None, they) else 0,
        1 if is_doubled else 0,
        _COLOUR_O,
        _DOWNWARDS,
        OFF,
        BAR,
        your_view.mover.checkers[OFF],
        your_view.opponent.checkers[OFF],
        your_view.mover.checkers[BAR],
        your_view.opponent.checkers[BAR],
        0,  # How many checkers can move.
        0,  # Whether the move is forced.
        1 if is_past_crawford else 0,
        0,  # How many redoubles are allowed.
    )
    return PREFIX + ":".join(map(str, fields))


def read(text: str) -> StatedPosition:
    parts = [part.strip() for part in text.removesuffix(":").split(":")]
    if len(parts) != _FIELDS:
        raise unreadable(Message("fibs_fields", fields=_FIELDS, count=len(parts)))
    fields = FieldChecker("FIBS board")

    def number(index: int, allowed: range | tuple[int, ...]) -> int:
        return fields.number(index, parts[index], allowed)

    def pair(index: int, allowed: range) -> list[int]:
        return [number(index + seat, allowed) for seat in SEATS]

    colour = number(_COLOUR, (_COLOUR_O, _COLOUR_X))
    direction = number(_DIRECTION, (_DOWNWARDS, _UPWARDS))
    # From here on the places are in the player's numbering, and the player's checkers positive.
    places = [colour * number(_PLACES + place, _SIGNED) for place in range(BAR + 1)]
    if direction == _UPWARDS:
        places.reverse()
    off = pair(_OFF, _COUNTS)
    on_bar = pair(_ON_BAR, _COUNTS)
    sides = [
        _side(places, off[0], on_bar[0], fields),
        _side([-count for count in reversed(places)], off[1], on_bar[1], fields),
    ]

    # The addressed player has seat 0, and is the mover unless the turn is the other colour's.
    turn = number(_TURN, (_NOBODY, _COLOUR_O, _COLOUR_X))
    mover = 1 if turn == -colour else 0
    opponent = other(mover)
    seats = {mover: Player.MOVER, opponent: Player.OPPONENT}
    may_double = pair(_MAY_DOUBLE, FLAG)
    owner = seats[may_double.index(1)] if sum(may_double) == 1 else None
    length = number(_LENGTH, SCORES)
    scores = pair(_SCORES, SCORES)
    just_doubled = number(_JUST_DOUBLED, (0, 1, -1))
    # Not every writer sets this field, so 0 there states nothing unless the board is our own.
    is_past_crawford = parts[_PAST_CRAWFORD] == "1"
    is_stated = is_past_crawford or set(parts[_NAMES : _NAMES + 2]) == set(Player)
    crawford_game = None
    if is_stated and length - 1 in scores:
        crawford_game = not is_past_crawford
    first_die, second_die = pair(_DICE + 2 * mover, DIE_OR_ZERO)
    context = Context(
        roll=fields.roll(first_die, second_die),
        cube=Cube(number(_CUBE, CUBE_VALUES), owner),
        match=MatchContext(
            length=0 if length == _UNLIMITED else length,
            mover_score=scores[mover],
            opponent_score=scores[opponent],
            crawford_game=crawford_game,
            offer=_DOUBLED if just_doubled else None,
        ),
    )
    return StatedPosition(Setup(sides[mover], sides[opponent], tuple(fields.faults)), context)


def _side(places: list[int], off: int, on_bar: int, fields: FieldChecker) -> SideSetup:
    """Reads one side. Some writers leave `off` and `on_bar` at 0, so 0 there states nothing."""
    bar = abs(places[BAR])
    if bar and on_bar and bar != on_bar:
        fields.refuse(Message("fibs_bar", bar=bar, on_bar=on_bar))
    points = {point: max(places[point], 0) for point in POINTS}
    return SideSetup(points, bar=bar or on_bar, off=off or None)
