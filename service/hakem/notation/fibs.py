"""The FIBS board. It is addressed to one player, who need not be the one on roll."""

from hakem.messages import Message
from hakem.notation import signed
from hakem.notation.fields import SCORES, FieldChecker, unreadable
from hakem.notation.reading import Context, MatchContext, Offer, StatedPosition
from hakem.rules.board.position import BAR, OFF, POINTS, Player, Position
from hakem.rules.board.setup import Setup, SideSetup
from hakem.rules.finish import by_bearing_off
from hakem.rules.match.state import OfferType
from hakem.rules.scoring import CUBE_VALUES, Cube

PREFIX = "board:"
_FIELDS = 53
_UNLIMITED = 9999
_COUNTS = range(100)
_SIGNED = range(-99, 100)

# Each pair of fields has the player's first, then the opponent's.
_NAMES, _LENGTH, _SCORES, _PLACES, _TURN, _DICE = 1, 3, 4, 6, 32, 33
_CUBE, _MAY_DOUBLE, _JUST_DOUBLED, _COLOUR, _DIRECTION = 37, 38, 40, 41, 42
_OFF, _ON_BAR, _PAST_CRAWFORD = 45, 47, 51
_DOUBLED = Offer(OfferType.DOUBLE, Player.MOVER)


def write(position: Position, context: Context) -> str:
    """Addressed to the player who must decide, as O, moving from 24 to 1."""
    cube, match = context.cube or Cube(), context.match or MatchContext()
    is_doubled = match.offer == _DOUBLED
    order = -1 if is_doubled else 1
    players, seen = list(Player)[::order], position.flipped if is_doubled else position
    their_bar, *places = signed.write(seen)
    scores = (match.mover_score, match.opponent_score)[::order]
    is_past_crawford = match.length - 1 in scores and (
        match.crawford_game is False or cube.value > 1 or is_doubled or len({*scores}) == 1
    )
    fields = (
        *(*players, match.length or _UNLIMITED, *scores),
        *(-their_bar, *places),
        0 if by_bearing_off(position) else order,
        *(*(context.roll or (0, 0)), 0, 0),
        # Not 0 and 0 in the Crawford game, which GNU Backgammon reads as a pending double.
        *(cube.value, *(int(cube.owner in (None, each)) for each in players), int(is_doubled)),
        *(1, -1, OFF, BAR),
        *(side.checkers[place] for place in (OFF, BAR) for side in seen),
        *(0, 0, int(is_past_crawford), 0),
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
        return [number(index + seat, allowed) for seat in (0, 1)]

    colour = number(_COLOUR, (1, -1))
    direction = number(_DIRECTION, (-1, 1))
    # From here on the places are in the player's numbering, and the player's checkers positive.
    places = [colour * number(_PLACES + place, _SIGNED) for place in range(BAR + 1)]
    places = places[::-direction]
    off, on_bar = pair(_OFF, _COUNTS), pair(_ON_BAR, _COUNTS)
    sides = [
        _side(places, off[0], on_bar[0], fields),
        _side([-count for count in reversed(places)], off[1], on_bar[1], fields),
    ]

    mover = int(number(_TURN, (0, 1, -1)) == -colour)
    seats = {mover: Player.MOVER, 1 - mover: Player.OPPONENT}
    may_double = pair(_MAY_DOUBLE, range(2))
    owner = seats[may_double.index(1)] if sum(may_double) == 1 else None
    length = number(_LENGTH, SCORES)
    scores = pair(_SCORES, SCORES)
    just_doubled = number(_JUST_DOUBLED, (0, 1, -1))
    # Not every writer sets this field, so 0 there states nothing unless the board is our own.
    is_past_crawford = parts[_PAST_CRAWFORD] == "1"
    is_stated = is_past_crawford or {*parts[_NAMES : _NAMES + 2]} == {*Player}
    context = Context(
        roll=fields.roll(*pair(_DICE + 2 * mover, range(7))),
        cube=Cube(number(_CUBE, CUBE_VALUES), owner),
        match=MatchContext(
            length=0 if length == _UNLIMITED else length,
            mover_score=scores[mover],
            opponent_score=scores[1 - mover],
            crawford_game=not is_past_crawford if is_stated and length - 1 in scores else None,
            offer=_DOUBLED if just_doubled else None,
        ),
    )
    return StatedPosition(Setup(sides[mover], sides[1 - mover], tuple(fields.faults)), context)


def _side(places: list[int], off: int, on_bar: int, fields: FieldChecker) -> SideSetup:
    """Some writers leave the counts for off and the bar at 0, so 0 there states nothing."""
    bar = abs(places[BAR])
    if bar and on_bar and bar != on_bar:
        fields.refuse(Message("fibs_bar", bar=bar, on_bar=on_bar))
    points = {point: max(places[point], 0) for point in POINTS}
    return SideSetup(points, bar=bar or on_bar, off=off or None)
