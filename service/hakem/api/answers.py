"""A function for each question: JSON in, JSON out. The routes and the command line share them."""

from typing import NamedTuple

from hakem.api import readers, replies
from hakem.api.questions import Question, plain_turn
from hakem.api.replies import Json
from hakem.api.request_schemas import (
    NextRequestSchema,
    PlaysRequestSchema,
    PositionRequestSchema,
    ScoreRequestSchema,
    ValidateRequestSchema,
)
from hakem.fast import path as fast
from hakem.notation import native
from hakem.rules.board.moves import Play
from hakem.rules.board.setup import Setup
from hakem.rules.games import VARIANTS
from hakem.rules.scoring import Cube, score
from hakem.rules.turn import Turn
from hakem.rules.turn.after import judge_after
from hakem.rules.turn.next_steps import follow
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import AmbiguousPlayError, Verdict, judge_moves
from hakem.rules.violation import Violation

_PLAYS = PlaysRequestSchema()
_VALIDATE = ValidateRequestSchema()
_NEXT = NextRequestSchema()
_SCORE = ScoreRequestSchema()
_POSITION = PositionRequestSchema()


def turn_to_list(document: object) -> Turn:
    """Stops short of the list itself, which a cache may have."""
    return plain_turn(document) or Question(_PLAYS, document).turn()


def validate_play(document: object) -> Json:
    return judged(document).reply


class Judged(NamedTuple):
    reply: Json
    legal: LegalPlays


def judged(document: object) -> Judged:
    question = Question(_VALIDATE, document)
    readers.require_play_or_after(question.fields)
    turn, cube = question.turn(), question.cube()
    legal = fast.legal_plays(turn)
    if "after" in question.fields:
        verdict = _judge_board(legal, question.fields["after"])
    else:
        moves = readers.moves_of(question.fields["play"], "/play", turn.roll)
        try:  # Not `refusing_ambiguity`: a context manager would slow every verdict.
            verdict = judge_moves(legal, moves)
        except AmbiguousPlayError as error:
            raise readers.ambiguous(error, "/play") from None
    if isinstance(verdict, Violation):
        return Judged(_verdict(turn, cube, None, verdict), legal)
    return Judged(_verdict(turn, cube, verdict, None), legal)


def _judge_board(legal: LegalPlays, stated: str | Setup) -> Verdict:
    variant = legal.turn.variant
    after = fast.read_position(stated, variant)
    if after and (play := legal.leaving(after)):
        return play
    with readers.reading(stated, variant, "/after") as reading:
        return judge_after(legal, reading.setup)


def next_steps(document: object) -> Json:
    question = Question(_NEXT, document)
    turn, cube = question.turn(), question.cube()
    with readers.refusing_ambiguity("/steps"):
        so_far = follow(fast.legal_plays(turn), question.fields.get("steps", []))
    return _verdict(turn, cube, so_far.play, so_far.violation) | {
        "next": [replies.step(step) for step in so_far.next_steps],
        "dice_left": list(so_far.progress.dice),
        "position_so_far": native.write(so_far.progress.position),
        "complete": so_far.play is not None,
    }


def score_game(document: object) -> Json:
    question = Question(_SCORE, document)
    return replies.score(score(question.variant, question.position, question.cube()))


def describe_position(document: object) -> Json:
    question = Question(_POSITION, document)
    return replies.position(
        question.variant, question.position, question.context, question.found_id
    )


def list_variants() -> Json:
    return {"variants": [replies.variant(variant) for variant in VARIANTS.values()]}


def _verdict(turn: Turn, cube: Cube, play: Play | None, violation: Violation | None) -> Json:
    result = score(turn.variant, play.after, cube) if play else None
    return {
        "legal": violation is None,
        "play": replies.play(turn.variant, play) if play else None,
        "violation": replies.violation(violation, turn) if violation else None,
        "outcome": replies.score(result) if result else None,
    }
