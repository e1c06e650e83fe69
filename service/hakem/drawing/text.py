"""A board in plain ASCII, for a terminal."""

from collections.abc import Iterable

from hakem.drawing import captions, stacks
from hakem.drawing.scene import Scene
from hakem.drawing.stacks import TALLEST, Checker
from hakem.messages import Message
from hakem.rules.board.position import BAR, HOME, OFF, Player, Side

_LETTERS = {Player.MOVER: "X", Player.OPPONENT: "O"}
_TOP = range(13, 25)
_BOTTOM = range(12, 0, -1)
_EDGE = f"+{'-' * 24}+---+{'-' * 24}+"


def draw(scene: Scene) -> str:
    mover, opponent = scene.position
    roll = Message("roll", roll=scene.roll) if scene.roll else ""
    # Each player's checkers wait on the bar beside the quarter where they enter.
    top_half = _half(scene, _TOP, stacks.pile(Player.MOVER, mover.checkers[BAR]))
    bottom_half = _half(scene, _BOTTOM, stacks.pile(Player.OPPONENT, opponent.checkers[BAR]))
    lines = [
        _summary(Player.OPPONENT, opponent),
        _row(map(str, _TOP), on_bar="", wall=" "),
        _EDGE,
        *top_half,
        _row([""] * len(_TOP), on_bar="bar" if scene.variant.landing.has_bar else ""),
        *reversed(bottom_half),
        _EDGE,
        _row(map(str, _BOTTOM), on_bar="", wall=" "),
        _summary(Player.MOVER, mover),
        f"{roll} {captions.cube(scene)}".strip(),
        str(Message("pins_in_brackets")) if mover.pinned or opponent.pinned else "",
        captions.verdict(scene),
    ]
    return "\n".join(line.rstrip() for line in lines if line)


def _summary(player: Player, side: Side) -> str:
    """Returns the line that gives a player's letter, pip count and checkers off."""
    letter = _LETTERS[player]
    pips = side.pips
    off = side.checkers[OFF]
    if off:
        return str(Message("standing_with_off", letter=letter, side=player, pips=pips, off=off))
    return str(Message("standing", letter=letter, side=player, pips=pips))


def _half(scene: Scene, points: range, on_bar: list[Checker]) -> list[str]:
    """Returns the rows of one half of the board, from the edge inwards."""
    columns = [stacks.on_point(scene.variant, scene.position, point) for point in points]
    rows = []
    for height in range(TALLEST):
        signs = [_sign(column, height) for column in columns]
        rows.append(_row(signs, _sign(on_bar, height)))
    return rows


def _sign(stack: list[Checker], height: int) -> str:
    if height >= len(stack):
        return ""
    player, is_pinned, count = stack[height]
    return f"({_LETTERS[player]})" if is_pinned else str(count or _LETTERS[player])


def _row(signs: Iterable[str], on_bar: str, wall: str = "|") -> str:
    cells = [f"{sign:^4}" for sign in signs]
    left = "".join(cells[:HOME])
    right = "".join(cells[HOME:])
    return f"{wall}{left}{wall}{on_bar:^3}{wall}{right}{wall}"
