"""A board in plain ASCII, for a terminal."""

from collections.abc import Iterable, Iterator

from hakem.drawing import captions, stacks
from hakem.drawing.scene import Scene
from hakem.drawing.stacks import TALLEST, Checker
from hakem.messages import Message
from hakem.rules.board.position import BAR, OFF, POINTS, Player, Side

_LETTERS = {Player.MOVER: "X", Player.OPPONENT: "O"}
_TOP, _BOTTOM = POINTS[12:], POINTS[11::-1]
_EDGE = f"+{'-' * 24}+---+{'-' * 24}+"


def draw(scene: Scene) -> str:
    mover, opponent = scene.position
    roll = Message("roll", roll=scene.roll) if scene.roll else ""
    # Each player's checkers wait on the bar beside the quarter where they enter.
    lines = [
        _standing(Player.OPPONENT, opponent),
        _row(map(str, _TOP), "", " "),
        _EDGE,
        *_half(scene, _TOP, stacks.pile(Player.MOVER, mover.checkers[BAR])),
        _row([""] * len(_TOP), "bar" * scene.variant.landing.has_bar),
        *[*_half(scene, _BOTTOM, stacks.pile(Player.OPPONENT, opponent.checkers[BAR]))][::-1],
        _EDGE,
        _row(map(str, _BOTTOM), "", " "),
        _standing(Player.MOVER, mover),
        f"{roll} {captions.cube(scene)}".strip(),
        str(Message("pins_in_brackets")) * bool(mover.pinned or opponent.pinned),
        captions.verdict(scene),
    ]
    return "\n".join(line.rstrip() for line in lines if line)


def _standing(player: Player, side: Side) -> str:
    letter, pips, off = _LETTERS[player], side.pips, side.checkers[OFF]
    if off:
        return str(Message("standing_with_off", letter=letter, side=player, pips=pips, off=off))
    return str(Message("standing", letter=letter, side=player, pips=pips))


def _half(scene: Scene, points: range, on_bar: list[Checker]) -> Iterator[str]:
    """From the edge inwards."""
    columns = [stacks.on_point(scene.variant, scene.position, point) for point in points]
    for height in range(TALLEST):
        yield _row((_sign(column, height) for column in columns), _sign(on_bar, height))


def _sign(stack: list[Checker], height: int) -> str:
    if height >= len(stack):
        return ""
    player, is_pinned, count = stack[height]
    return f"({_LETTERS[player]})" if is_pinned else str(count or _LETTERS[player])


def _row(signs: Iterable[str], on_bar: str, wall: str = "|") -> str:
    cells = [f"{sign:^4}" for sign in signs]
    return wall.join(["", "".join(cells[:6]), f"{on_bar:^3}", "".join(cells[6:]), ""])
