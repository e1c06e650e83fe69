"""A scene in words: the labels on a board, and all of it for someone who cannot see it."""

from hakem.drawing.scene import Scene
from hakem.messages import Message, term
from hakem.rules.board.position import BAR, OFF, Side


def game(scene: Scene) -> str:
    return term("Game", scene.variant.name)


def title(scene: Scene) -> str:
    name, roll = game(scene), scene.roll
    board = (
        Message("board_with_roll", name=name, roll=roll) if roll else Message("board", name=name)
    )
    return ". ".join(filter(None, [str(board), headline(scene)]))


def headline(scene: Scene) -> str:
    """Short enough for the frame, and empty where there is no play."""
    if scene.fault:
        return str(Message("illegal", rule=scene.fault.code))
    if scene.play is None:
        return ""
    play = scene.play or Message("no_play")
    return str(Message("legal", play=play) if scene.is_complete else Message("so_far", play=play))


def verdict(scene: Scene) -> str:
    if scene.fault:
        play = scene.play or Message("no_play")
        return str(Message("illegal_play", play=play) + scene.fault.message)
    return (said := headline(scene)) and f"{said}."


def cube(scene: Scene) -> str:
    if not scene.cube:
        return ""
    value, side = scene.cube
    return str(
        Message("cube_owned", value=value, side=side)
        if side
        else Message("cube_centred", value=value)
    )


def description(scene: Scene) -> str:
    own, theirs = scene.position
    sides = Message("mover_has", groups=_groups(own), pips=own.pips) + Message(
        "opponent_has", groups=_groups(theirs), pips=theirs.pips
    )
    return " ".join(filter(None, [str(sides), cube(scene), verdict(scene)]))


def _groups(side: Side) -> list[Message]:
    groups = [Message("on_the_bar", count=side.checkers[BAR])] if side.checkers[BAR] else []
    for point, count in side.points().items():
        groups.append(
            Message("pinned_on_point", count=count, point=point)
            if point in side.pinned
            else Message("on_point", count=count, point=point)
        )
    return [*groups, Message("are_off", count=side.checkers[OFF])] if side.checkers[OFF] else groups
