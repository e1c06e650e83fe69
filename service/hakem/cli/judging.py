"""`hakem plays` and `hakem validate`: the API's answers, with no server."""

import re
import sys

import click
import orjson

from hakem.api import answers, boards, replies
from hakem.api.replies import Json
from hakem.cli.asking import ILLEGAL, document_of, json_option, reporting_problems, variant_options
from hakem.notation.words import counted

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

    POSITION is in any notation, or start. ROLL is like 31 or 3-1, and may be left out when
    POSITION is an ID that holds one.
    """
    with reporting_problems(as_json):
        document = document_of(rules, position=position, roll=roll, variant=variant)
        body = replies.play_list(answers.turn_to_list(document))
    click.echo(body if as_json else _listing(orjson.loads(body)))
    # Last, so that it is still on the screen after a long list.
    if not (as_json or no_board):
        click.echo(f"\n{boards.beside_a_list(document)}")


def _listing(reply: Json) -> str:
    count, roll = reply["count"], "{}-{}".format(*reply["roll"])
    if not count:
        return f"No legal play for {roll}. The opponent has {reply['position_if_no_play']}"
    width = max(len(play["notation"]) for play in reply["plays"])
    lines = [f"{play['notation']:{width}}  {play['position']}" for play in reply["plays"]]
    return "\n".join([f"{counted(count, 'legal play')} for {roll}:", *lines])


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
    roll = words[0] if words and _LIKE_A_ROLL.fullmatch(words[0]) else None
    moves = words if roll is None else words[1:]
    play = " ".join(moves) if moves else None
    with reporting_problems(as_json):
        document = document_of(
            rules, position=position, roll=roll, play=play, after=after, variant=variant
        )
        if cube is not None:
            # Who took it makes no difference to a score.
            document["cube"] = {"value": cube, "owner": "mover"}
        reply = answers.validate_play(document)
    click.echo(orjson.dumps(reply) if as_json else _verdict(reply))
    if not reply["legal"]:
        sys.exit(ILLEGAL)


def _verdict(reply: Json) -> str:
    if violation := reply["violation"]:
        return f"Illegal ({violation['code']}). {violation['message']}"
    play, outcome = reply["play"], reply["outcome"]
    verdict = f"Legal: {play['notation'] or 'no play'}."
    if not outcome:
        return f"{verdict} The opponent has {play['position']}"
    if outcome["winner"] is None:
        return f"{verdict} The game is drawn."
    return f"{verdict} The mover wins {counted(outcome['points'])} ({outcome['kind']})."
