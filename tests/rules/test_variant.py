"""A variant is data: the generator follows a track and a landing rule that it has never met."""

from dataclasses import replace

import pytest

from hakem.notation import ours
from hakem.rules.plays import LegalPlays
from hakem.rules.setup import InvalidPositionError
from hakem.rules.variant import Landing
from hakem.rules.variants import BACKGAMMON, LONGGAMMON
from tests.support.boards import position, turn


def _pin(side, point):
    return side._replace(pinned=side.pinned | {point})


PINNING = replace(LONGGAMMON, landing=Landing(closed_by=2, capture=_pin, has_pins=True))
BLOCKING = replace(
    LONGGAMMON,
    track=(0, *((point + 11) % 24 + 1 for point in range(1, 25)), 25),
    landing=replace(BACKGAMMON.landing, closed_by=1),
)


def results(*arguments):
    return [ours.write(play.after) for play in LegalPlays(turn(*arguments)).plays]


def test_a_pin_puts_both_colours_on_a_point():
    assert results("24/9,6x2", 53, PINNING) == ["16/9p,6x2"]
    assert ours.write(position("16/9p,6x2", PINNING)) == "16/9p,6x2"


def test_sides_that_run_the_same_way_meet_by_their_own_track():
    assert results("24x15/24x15", 66, BLOCKING) == ["24x11,18x4/24x15"]
    assert results("24/6", 61, BLOCKING) == ["17/6"]
    assert results("24/11,6", 61, BLOCKING) == []
    with pytest.raises(InvalidPositionError, match="mover's 12-point, which is the opponent's 24"):
        position("12/24", BLOCKING)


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
