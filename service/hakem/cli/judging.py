"""`hakem plays` and `hakem validate`: lists and verdicts, with no server."""

import re
import sys

import click
import orjson

from hakem import Board, Verdict, rolls_named
from hakem.cli.options import (
    ILLEGAL,
    choose_the_generator,
    document_of,
    json_option,
    reporting_problems,
    variant_options,
)
from hakem.messages import Message

# A bare XGID and a finished side both begin with a dash.
_DASHED_ARGUMENTS = {"ignore_unknown_options": True}

_LIKE_A_ROLL = re.compile(r"\d+|\d-\d|\[[\d, ]+\]")


@click.command(context_settings=_DASHED_ARGUMENTS)
@click.argument("position")
@click.argument("roll", required=False)
@variant_options("[default: backgammon]")
@click.option("--no-board", is_flag=True, help="Print the list alone.")
@json_option
def plays(
    position: str,
    roll: str | None,
    variant: str | None,
    rules: tuple[str, ...],
    no_board: bool,
    as_json: bool,
) -> None:
    """List the legal plays, each with the position that it leaves, and draw the board.

    POSITION is in any notation, or start. ROLL is like 31, 3-1 or dubara, and may be left out when
    POSITION is an ID that holds one.
    """
    choose_the_generator()
    with reporting_problems(as_json):
        asked = document_of(rules, position=position, roll=roll, variant=variant)
        dice = asked.pop("roll", None)
        board = Board(**asked)
        listed = board.legal_plays(dice)
    if as_json:
        click.echo(orjson.dumps(listed.to_dict()))
        return
    rolled = "{}-{}".format(*listed.roll)
    if not listed:
        click.echo(Message("no_legal_play", roll=rolled, position=board.flipped()))
    else:
        click.echo(Message("legal_plays", count=len(listed), roll=rolled))
        width = max(len(str(play)) for play in listed)
        click.echo("\n".join(f"{play!s:{width}}  {play.board}" for play in listed))
    # Last, so that it is still on the screen after a long list.
    if not no_board:
        click.echo(f"\n{_with_any_cube(board).diagram(listed.roll)}")


def _with_any_cube(board: Board) -> Board:
    """A list does not depend on the cube, so an ID's cube that the rules forbid is not refused."""
    if not board.cube:
        return board
    if not board.rules.use_cube:
        return Board(board, cube={"value": 1})
    return Board(board, rules={"max_cube": max(board.rules.max_cube, board.cube.value)})


@click.command(context_settings=_DASHED_ARGUMENTS)
@click.argument("position")
@click.argument("words", nargs=-1, metavar="[ROLL] [PLAY]")
@click.option("--after", metavar="POSITION", help="In place of PLAY, the board that it left.")
@click.option("--cube", type=int, metavar="VALUE", help="The cube's value, once it has been taken.")
@variant_options("[default: backgammon]")
@json_option
def validate(
    position: str,
    words: tuple[str, ...],
    after: str | None,
    cube: int | None,
    variant: str | None,
    rules: tuple[str, ...],
    as_json: bool,
) -> None:
    """Judge a play, as in: hakem validate start 31 "8/5 6/5"

    ROLL may be left out when POSITION is an ID that holds one. No play is "". The exit status is
    0 for a legal play, 1 for an illegal one, and 2 if it cannot be judged.
    """
    roll, moves = None, words
    if words and (_LIKE_A_ROLL.fullmatch(words[0]) or rolls_named(words[0])):
        roll, moves = words[0], words[1:]
    play = " ".join(moves) if moves else None
    choose_the_generator()
    with reporting_problems(as_json):
        asked = document_of(
            rules, position=position, roll=roll, play=play, after=after, variant=variant
        )
        turn = {name: asked.pop(name, None) for name in ("roll", "play", "after")}
        # Who took the cube makes no difference to a score.
        board = Board(**asked, cube=None if cube is None else {"value": cube, "owner": "mover"})
        verdict = board.judge(**turn)
    click.echo(orjson.dumps(verdict.to_dict()) if as_json else _in_words(verdict))
    if not verdict.legal:
        sys.exit(ILLEGAL)


def _in_words(verdict: Verdict) -> Message:
    if violation := verdict.violation:
        return Message("verdict_illegal", code=violation.code, message=violation.message)
    assert verdict.play
    play, outcome = str(verdict.play) or Message("no_play"), verdict.outcome
    if not outcome:
        return Message("verdict_legal", play=play, position=verdict.play.board)
    if outcome.winner is None:
        return Message("verdict_draw", play=play)
    return Message("verdict_win", play=play, points=outcome.points, kind=outcome.kind)
