"""The lists that `hakem warm` puts in Redis."""

from collections.abc import Sequence

from hakem.cache.lists import Question
from hakem.cache.policy import first_two_turns
from hakem.cache.redis_cache import RedisCache, pack
from hakem.notation.reading import NO_CONTEXT
from hakem.referee.board import board_at
from hakem.rules.games import VARIANTS


def opening_questions(variant_name: str) -> list[Question]:
    turns = first_two_turns(VARIANTS[variant_name])
    return [Question(board_at(turn.variant, turn.position, NO_CONTEXT), turn) for turn in turns]


def store(redis: RedisCache, questions: Sequence[Question]) -> bool:
    """Says whether Redis took them."""
    return redis.write({each.key: pack(each.key, each.answer()) for each in questions})
