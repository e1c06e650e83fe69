"""`hakem plays` and `hakem validate`: the API's answers, with no server."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click
import orjson

from hakem.api import answers, documents, replies
from hakem.api.problems import ProblemError
from hakem.api.replies import Json
from hakem.rules.variants import VARIANTS

_ILLEGAL, _CANNOT_JUDGE = 1, 2
# A bare XGID and a finished side both begin with a dash.
_DASHED_ARGUMENTS = {"ignore_unknown_options": True}

_LIKE_A_ROLL = re.compile(r"\d+|\d-\d|\[[\d, ]+\]")

Command = TypeVar("Command", bound=Callable[..., None])


def _common_options(command: Command) -> Command:
    for option in (
        click.option("--json", "as_json", is_flag=True, help="Print the API's reply."),
        click.option(
            "--rule",
            "rules",
            metavar="NAME=VALUE",
            multiple=True,
            help="Override a rule field, as in hit_and_run=false. May be repeated.",
        ),
        click.option("--variant", type=click.Choice(list(VARIANTS)), help="[default: backgammon]"),
    ):
        command = option(command)
    return command


def _document(rules: tuple[str, ...], **fields: str | None) -> Json:
    pairs = [(name, text) for name, text in fields.items() if text is not None]
    for _, text in pairs:
        if misspelt := re.search("(?:^| )(--[a-z]+)(?:[= ]|$)", text):
            raise click.NoSuchOption(misspelt[1])
    for rule in rules:
        name, _, value = rule.partition("=")
        pairs.append((f"rules[{name}]", value))
    # Bytes that are not text reach Python as lone surrogates, which JSON cannot hold.
    return documents.from_text((_mended(name), _mended(text)) for name, text in pairs)


def _mended(text: str) -> str:
    return text.encode(errors="replace").decode()


@contextmanager
def _reporting_problems(as_json: bool) -> Iterator[None]:
    try:
        yield
    except ProblemError as problem:
        if as_json:
            click.echo(orjson.dumps(problem.document()))
        else:
            click.echo(f"Cannot judge this ({problem.code}).", err=True)
            click.echo("\n".join(map(str, problem.causes)) or problem.detail, err=True)
        sys.exit(_CANNOT_JUDGE)


@click.command(context_settings=_DASHED_ARGUMENTS)
@click.argument("position")
@click.argument("roll", required=False)
@_common_options
def plays(
    position: str, roll: str | None, variant: str | None, rules: tuple[str, ...], as_json: bool
) -> None:
    """List the legal plays, each with the position that it leaves.

    POSITION is in any notation, or start. ROLL is like 31 or 3-1, and may be left out when
    POSITION is an ID that holds one.
    """
    with _reporting_problems(as_json):
        document = _document(rules, position=position, roll=roll, variant=variant)
        body = replies.play_list(answers.turn_to_list(document))
    click.echo(body if as_json else _listing(orjson.loads(body)))


def _listing(reply: Json) -> str:
    count, roll = reply["count"], "{}-{}".format(*reply["roll"])
    if not count:
        return f"No legal play for {roll}. The opponent has {reply['position_if_no_play']}"
    width = max(len(play["notation"]) for play in reply["plays"])
    lines = [f"{play['notation']:{width}}  {play['position']}" for play in reply["plays"]]
    return "\n".join([f"{count} legal {'play' if count == 1 else 'plays'} for {roll}:", *lines])


@click.command(context_settings=_DASHED_ARGUMENTS)
@click.argument("position")
@click.argument("words", nargs=-1, metavar="[ROLL] [PLAY]")
@click.option("--after", metavar="POSITION", help="In place of PLAY, the board that it left.")
@click.option("--cube", type=int, metavar="VALUE", help="The cube's value, once it has been taken.")
@_common_options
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
    with _reporting_problems(as_json):
        document = _document(
            rules, position=position, roll=roll, play=play, after=after, variant=variant
        )
        if cube is not None:
            # Who took it makes no difference to a score.
            document["cube"] = {"value": cube, "owner": "mover"}
        reply = answers.validate_play(document)
    click.echo(orjson.dumps(reply) if as_json else _verdict(reply))
    if not reply["legal"]:
        sys.exit(_ILLEGAL)


def _verdict(reply: Json) -> str:
    if violation := reply["violation"]:
        return f"Illegal ({violation['code']}). {violation['message']}"
    play, outcome = reply["play"], reply["outcome"]
    verdict = f"Legal: {play['notation'] or 'no play'}."
    if not outcome:
        return f"{verdict} The opponent has {play['position']}"
    points = "1 point" if outcome["points"] == 1 else f"{outcome['points']} points"
    return f"{verdict} The mover wins {points} ({outcome['kind']})."
