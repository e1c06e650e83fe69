import pytest

HOME = "24x2,13x5,8x3,6x5"


@pytest.mark.parametrize(
    ("position", "roll", "given", "words"),
    [
        ("start", "31", "10/7 6/5", "10/7 is not possible: you have no checker on your 10-point."),
        ("start", "11", "24/23(3)", "you have no checker left on your 24-point."),
        (
            "start",
            "31",
            "bar/22",
            "you have no checker on the bar to play.",
        ),
        ("start", "31", "6/9", "6/9 is not possible: it moves backwards"),
        ("start", "31", "13/8", "it is 5 pips, but you rolled 3-1."),
        ("start", "31", "8/5 6/4", "it is 2 pips, but the rest of the play leaves only a 1."),
        (
            "start",
            "22",
            "6/4 24/16",
            "it is 8 pips, but the rest of the play leaves only three 2s.",
        ),
        (
            "start",
            "31",
            [{"from": 8, "to": 5, "die": 1}],
            "it is 3 pips, but is said to use the 1.",
        ),
        ("start", "31", [{"from": 8, "to": 2, "die": 6}], "said to use a 6, but you rolled 3-1."),
        ("start", "31", "24/20 8/5", "8/5 is not possible: the rest of the play already uses both"),
        ("start", "22", "13/11(5)", "already uses all four of the 2s."),
        ("bar,8/6", "31", "8/5", "you have a checker on the bar"),
        ("start", "55", "24/14", "five checkers on your 19-point, where it must touch down."),
        (
            "24/7x2,6x3",
            "65",
            "24/13",
            "holds both your 18-point and your 19-point",
        ),
        ("9,6/6", "62", "6/off", "are home, and you still have one on your 9-point."),
        ("5x2,2/6", "64", "2/off 5/1", "a 6 cannot bear off from your 2-point while you have a"),
        ("6x3/6", "52", "6/off", "once it has reached your 1-point, a 2 cannot bear it off"),
        ("barx2/6", "65", "bar/14", "another checker on the bar, which must enter before"),
        ("13/6", "31", "13/10", "It plays one die, but 13/9 plays two."),
        ("13/24x2", "33", "", "It plays no dice, but 13/4 plays three."),
        ("24/12x2", "65", "24/19", "it must be the larger, the 6, as in 24/18."),
    ],
)
def test_a_director_can_read_the_verdict_aloud(api, position, roll, given, words):
    verdict = api.answer("/v1/plays/validate", position=position, roll=roll, play=given)
    assert words in verdict["violation"]["message"]


@pytest.mark.parametrize(
    ("position", "roll", "after", "words"),
    [
        (
            "start",
            "55",
            f"24,14,13x3,8x5,6x5/{HOME}",
            "The board shows 24/14 13/8 13/8. 24/14 is not",
        ),
        ("start", "31", f"{HOME}/24x2,13x5,8x2,6x4,5x2", "legal if read from the other side"),
        ("24/7,6x2", "65", "13/7,6x2", "hit the blot on your 18-point, but it is not on the bar."),
        ("24/9", "65", "13/bar", "the blot from your 16-point is on the bar, but your moves don't"),
        ("24/9", "65", "13/8", "the opponent's checkers have changed"),
        ("24/9", "65", "13,2/9", "you have more checkers in play than before."),
        ("start", "31", f"3x15/{HOME}", "far more has moved than a 3-1 could move."),
    ],
)
def test_the_verdict_on_a_board_says_what_was_seen(api, position, roll, after, words):
    verdict = api.answer("/v1/plays/validate", position=position, roll=roll, after=after)
    assert words in verdict["violation"]["message"]
