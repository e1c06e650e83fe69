"""A scene in words: the labels on a board, and all of it for someone who cannot see it."""

from hakem.drawing.scene import Scene
from hakem.messages import Message, term
from hakem.rules.board.position import BAR, OFF, Side


def game(scene: Scene) -> str:
    return term("Game", scene.variant.name)


def title(scene: Scene) -> str:
    name = game(scene)
    if scene.roll:
        board = Message("board_with_roll", name=name, roll=scene.roll)
    else:
        board = Message("board", name=name)
    short_verdict = headline(scene)
    return f"{board}. {short_verdict}" if short_verdict else str(board)


def headline(scene: Scene) -> str:
    """Returns a verdict that is short enough for the frame, or "" if no play is shown."""
    if scene.fault:
        return str(Message("illegal", rule=scene.fault.code))
    if scene.play is None:
        return ""
    play = scene.play or Message("no_play")
    return str(Message("legal", play=play) if scene.is_complete else Message("so_far", play=play))


def verdict(scene: Scene) -> str:
    """Returns the whole verdict, with the reason for an illegal play, or "" if no play is shown."""
    if scene.fault:
        play = scene.play or Message("no_play")
        return str(Message("illegal_play", play=play) + scene.fault.message)
    short_verdict = headline(scene)
    return f"{short_verdict}." if short_verdict else ""


def cube(scene: Scene) -> str:
    if not scene.cube:
        return ""
    value, owner = scene.cube
    if owner:
        return str(Message("cube_owned", value=value, side=owner))
    return str(Message("cube_centred", value=value))


def description(scene: Scene) -> str:
    """Describes the whole scene, for someone who cannot see it."""
    mover, opponent = scene.position
    mover_has = Message("mover_has", groups=_groups(mover), pips=mover.pips)
    opponent_has = Message("opponent_has", groups=_groups(opponent), pips=opponent.pips)
    sentences = [str(mover_has + opponent_has), cube(scene), verdict(scene)]
    return " ".join(sentence for sentence in sentences if sentence)


def _groups(side: Side) -> list[Message]:
    """Names each group of the side's checkers, from the bar down."""
    groups = []
    if side.checkers[BAR]:
        groups.append(Message("on_the_bar", count=side.checkers[BAR]))
    for point, count in side.points().items():
        if point in side.pinned:
            groups.append(Message("pinned_on_point", count=count, point=point))
        else:
            groups.append(Message("on_point", count=count, point=point))
    if side.checkers[OFF]:
        groups.append(Message("are_off", count=side.checkers[OFF]))
    return groups
