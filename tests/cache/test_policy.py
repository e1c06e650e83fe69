from dataclasses import fields
from hashlib import sha256

import pytest

from hakem.cache import policy
from hakem.cache.policy import first_two_turns
from hakem.rules.games import VARIANTS
from hakem.rules.rule_fields import Rules
from tests.support import answers
from tests.support.answers import play_list
from tests.support.boards import KINDS, LARGEST_LIST, seeded_turns, turn, with_rules
from tests.support.outside import real_turns


def test_a_key_does_not_depend_on_spelling():
    restated = with_rules(triple_win=True)
    assert policy.key_for(turn("start", 31)) == policy.key_for(turn("4HPwATDgc/ABMA", 13, restated))


def test_a_key_covers_everything_that_a_reply_may_depend_on(monkeypatch):
    turns = [turn("8/19", 32, variant) for variant in VARIANTS.values()]
    turns += [turn("8/20", 31), turn("20/8", 32)]
    turns += [turn("8/20", 32, with_rules(**{each.name: "other"})) for each in fields(Rules)]
    keys = [policy.key_for(each) for each in turns]
    monkeypatch.setattr(policy, "FORMAT_VERSION", policy.FORMAT_VERSION + 1)
    keys.append(policy.key_for(turns[0]))
    assert len(set(keys)) == len(keys)


def test_the_format_version_goes_up_when_the_bytes_change():
    """An alarm, not a proof of rightness. If it rings, raise the version and add its digest."""
    digests = {1: "d9f61afb52eb6bd9"}
    lists = b"".join(play_list(each) for kind in KINDS for each in seeded_turns(kind, 100))
    assert sha256(lists).hexdigest()[:16] == digests[policy.FORMAT_VERSION]


@pytest.mark.parametrize(
    ("position", "roll", "shared"),
    [
        ("start", 31, True),
        ("24x2,13x5,8x2,6x4,5x2/24x2,13x5,8x2,6x4,5x2", 31, True),
        ("24,23,13x5,8x2,6x4,5x2/24x2,13x5,8x2,6x4,5x2", 31, False),
        (LARGEST_LIST, 11, True),
        (LARGEST_LIST, 21, False),
        ("6x5,5x5/6x5", 11, False),
    ],
)
def test_openings_and_long_lists_are_shared(position, roll, shared):
    assert policy.belongs_in_redis(turn(position, roll)) is shared


@pytest.mark.parametrize("name", VARIANTS)
def test_all_that_is_warmed_will_be_looked_for(name):
    turns = list(first_two_turns(VARIANTS[name]))
    # Under a head rule, rolls of one sum mostly leave one board.
    assert len(turns) > (10 if VARIANTS[name].head_rule else 21) * 21
    assert all(map(policy.belongs_in_redis, turns))


def test_most_real_turns_never_wait_for_redis():
    turns = [answers.turn_to_list({"position": text, "roll": roll}) for text, roll in real_turns()]
    assert 0.05 < sum(map(policy.belongs_in_redis, turns)) / len(turns) < 0.12
