"""A scene in words: the labels on a board, and all of it for someone who cannot see it."""

from hakem.drawing.scene import Scene
from hakem.notation.words import counted, listed
from hakem.rules.board.position import BAR, OFF, Player, Side


def game(scene: Scene) -> str:
    return scene.variant.name.replace("_", " ").capitalize()


def title(scene: Scene) -> str:
    roll = f", with a roll of {scene.roll}" if scene.roll else ""
    return ". ".join(filter(None, [f"{game(scene)} board{roll}", headline(scene)]))


def headline(scene: Scene) -> str:
    """Short enough for the frame, and empty where there is no play."""
    if scene.fault:
        return f"Illegal: {scene.fault.code.removeprefix('illegal_').replace('_', ' ')}"
    if scene.play is None:
        return ""
    return f"{'Legal' if scene.is_complete else 'So far'}: {scene.play or 'no play'}"


def verdict(scene: Scene) -> str:
    if scene.fault:
        return f"Illegal: {scene.play or 'no play'}. {scene.fault.message}"
    return (said := headline(scene)) and f"{said}."


def cube(scene: Scene) -> str:
    if not scene.cube:
        return ""
    value, owner = scene.cube
    return f"The cube is on {value}, " + (f"and the {owner} owns it." if owner else "centred.")


def description(scene: Scene) -> str:
    mover, opponent = scene.position
    sentences = [
        f"The {Player.MOVER} has {_side(mover)}.",
        f"The {Player.OPPONENT}, in their own numbering, has {_side(opponent)}.",
        cube(scene),
        verdict(scene),
    ]
    return " ".join(filter(None, sentences))


def _side(side: Side) -> str:
    groups = [
        f"{side.checkers[place]}{' pinned' * (place in side.pinned)} on "
        + ("the bar" if place == BAR else f"point {place}")
        for place in side.places()
    ]
    if side.checkers[OFF]:
        groups.append(f"{side.checkers[OFF]} borne off")
    return f"{listed(groups, 'and')}, for {counted(side.pips, 'pip')}"
