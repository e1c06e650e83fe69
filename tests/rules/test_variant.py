"""A variant is data: the generator follows a record that it has never met."""

import re
from dataclasses import replace

import pytest

from hakem.fast import path as fast
from hakem.notation import native
from hakem.rules.games import BACKGAMMON, FEVGA, PLAKOTO, VARIANTS
from hakem.rules.movement.landing import PINNING
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.variant import HeadRule
from tests.support.boards import ROOT, position, turn


def results(*arguments):
    return [native.write(play.after) for play in LegalPlays(turn(*arguments))]


def test_a_track_a_landing_rule_and_a_head_rule_can_be_mixed_afresh():
    mixed = replace(FEVGA, name="mixed", landing=PINNING, head_rule=HeadRule.HEAD_LIMIT)
    assert results("24x2/4", 53, mixed) == ["24,16/4p"]
    assert results("24x2,16p/4", 53, mixed) == ["24,19,16p/4"]


def test_no_rule_tests_a_variants_name():
    """That no rule imports a game is a contract in pyproject.toml, which `make lint` checks."""
    names = "|".join(VARIANTS)
    naming = re.compile(rf"""variant\.name\s*(==|!=|in)|["']({names})["']""")
    core = (ROOT / "service/hakem/rules").rglob("*.py")
    named_in = {path.stem for path in core if naming.search(path.read_text())}
    assert named_in == VARIANTS.keys()


def test_the_compiled_path_is_chosen_by_a_variants_rules_and_not_by_its_name():
    with_head_rule = replace(VARIANTS["longgammon"], head_rule=HeadRule.HEAD_LIMIT)
    plays = list(fast.legal_plays(turn("start", 65, with_head_rule)))
    assert [native.write(play.after) for play in plays] == ["24x14,13/24x15"]


@pytest.mark.parametrize(
    ("text", "contact"),
    [
        ("start", True),
        ("13/13", True),
        ("12/12", False),
        ("1/bar", True),
        ("bar/bar", True),
        ("bar/-", False),
    ],
)
def test_contact_lasts_until_the_sides_have_passed(text, contact):
    assert BACKGAMMON.has_contact(position(text)) is contact


@pytest.mark.parametrize(
    ("variant", "text", "contact"),
    [
        (PLAKOTO, "7p/18", True),
        (PLAKOTO, "6/18", False),
        (FEVGA, "start", True),
        (FEVGA, "3/14", True),
        (FEVGA, "3/16", True),
        (FEVGA, "12/12", False),
    ],
)
def test_contact_follows_the_track_and_counts_a_pin(variant, text, contact):
    assert variant.has_contact(position(text, variant)) is contact
