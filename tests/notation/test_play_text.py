import re

import pytest

from hakem.notation import gnu_ids, play_text
from hakem.rules.turn.plays import LegalPlays
from tests.support.boards import KINDS, seeded_turns
from tests.support.outside import ask_gnubg


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("8/5 6/5", [(8, 5), (6, 5)]),
        ("8-5,6-5", [(8, 5), (6, 5)]),
        ("8 \N{EN DASH} 5;\N{NO-BREAK SPACE}6 / 5\r\n", [(8, 5), (6, 5)]),
        ("8/5*6/5", [(8, 5), (6, 5)]),
        ("BAR/22* 25/22 b-22", [(25, 22)] * 3),
        ("6/Off 6/0 6-o", [(6, 0)] * 3),
        ("08/05", [(8, 5)]),
        ("13/7(2)", [(13, 7)] * 2),
        ("13/7* (2)", [(13, 7)] * 2),
        ("13/7(2)*", [(13, 7)] * 2),
        ("24/18*/13", [(24, 18), (18, 13)]),
        ("24/20*/16(2)", [(24, 20), (20, 16)] * 2),
        (" ", []),
        ("8/5 6/5?!", [(8, 5), (6, 5)]),
        ("8/5*! 6/5 ??", [(8, 5), (6, 5)]),
        ("31: 8/5 6/5", [(8, 5), (6, 5)]),
        (" 1-3:8/5 6/5", [(8, 5), (6, 5)]),
        ("8\N{EM DASH}5 6\N{MINUS SIGN}5", [(8, 5), (6, 5)]),
        ("Bar/24 Pass", [(25, 24)]),
        ("2/0 0/0", [(2, 0)]),
        ("k\u0131r\u0131k/22* KIRIK-20", [(25, 22), (25, 20)]),
        ("kirik/24 gele", [(25, 24)]),
        ("6/topla 5/Toplama", [(6, 0), (5, 0)]),
        ("66: Gele", []),
        ("hamle yok", []),
        *(
            (text, [])
            for text in ("Cannot Move", "fan", "Pass", "66: Fans", "66:", "can\u2019t move")
        ),
    ],
)
def test_plays_as_players_type_them(text, moves):
    assert [move[:2] for move in play_text.read(text)] == moves


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("eight to five", "Cannot read 'eight to five'"),
        ("8/5 6", "Cannot read '6'"),
        ("8/5 6/", "Cannot read '6/'"),
        ("71: 8/1 6/5", "Cannot read '71: 8/1 6/5'"),
        ("8/5 31: 6/5", "Cannot read '31: 6/5'"),
        ("8/5 ???", "Cannot read '?'"),
        ("fancy", "Cannot read 'fancy'"),
        ("8/5(2", "Cannot read '(2'"),
        ("8/56/5", "'56' is not a point"),
        ("26/20", "'26' is not a point"),
        ("off/6", "already off"),
        ("8/5(0)", "0 times"),
        ("8/5(" + "9" * 200 + ")", "more than 16 moves"),
        ("8/5 " * 17, "more than 16 moves"),
        ("8/5 " * 100_000, "at most 256 characters"),
        ("\x1b[2j", r"'\x1b[2j'"),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(play_text.UnreadablePlayError, match=re.escape(cause)):
        play_text.read(text)


@pytest.mark.slow
def test_plays_are_written_as_gnubg_writes_them():
    turns = [each for kind in KINDS for each in seeded_turns(kind, 150)]
    groups = [
        [
            f"set board {gnu_ids.write_position_id(each.position)}",
            f"set dice {each.roll.high} {each.roll.low}",
            "hint 3000",
        ]
        for each in turns
    ]
    for each, printed in zip(turns, ask_gnubg(groups), strict=True):
        written = [play_text.write(play.steps) for play in LegalPlays(each)]
        assert sorted(written) == sorted(re.findall(r"\d\. Cube\S+ 0-ply +(.*?) +Eq", printed))
