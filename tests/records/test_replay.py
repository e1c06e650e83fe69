"""A match turn by turn. The oracle's own boards say what each frame must hold."""

import json
import pickle

import pytest

import hakem
from tests.records.test_blame import changed
from tests.support import self_play
from tests.support.matches import call, give_up, opening, play, roll
from tests.support.records import OPENING, audit, game, json_record, mat, passed, set_pos
from tests.support.scribes import SCRIBES

REPLAY = "/v1/records/replay"


def frames(api, file, **query):
    response = api.send("POST", REPLAY, data=file, query_string=query)
    assert response.status_code == 200, response.text
    assert response.json["report"] == audit(api, file, **query)
    return response.json["frames"]


@pytest.mark.parametrize("write", SCRIBES.values(), ids=SCRIBES)
@pytest.mark.parametrize("seed", range(3))
def test_each_frame_is_what_was_played(api, write, seed):
    match = self_play.match(seed)
    replay = hakem.replay(file := write(match))
    shown = iter(each for each in replay if each.type not in ("resign", "accept"))
    for number, played in enumerate(match.games, 1):
        turn = 1
        for event, frame in zip(played.events, shown, strict=False):
            assert (frame.game, frame.turn, frame.player) == (number, turn, event.player)
            assert frame.score == played.score
            if isinstance(event, self_play.CubeAction):
                assert (frame.type, frame.play, frame.roll) == (event.word, None, None)
                assert event.word != "take" or frame.cube == (event.value, event.player)
                continue
            turn += 1
            assert (frame.before.opponent[1:], frame.before.mover[1:]) == event.before
            assert (frame.play.board.mover[1:], frame.play.board.opponent[1:]) == event.after
            assert frame.board[event.player][1:] == event.after[1]
            assert frame.before.play(frame.roll, frame.play_text) == frame.play.board
        result = next(shown)
        assert (result.type, result.player, result.cube.value) == (
            "result",
            played.winner,
            played.cube,
        )
    assert (replay[-1].score, next(shown, None)) == (match.score, None)
    assert replay.to_dict()["frames"] == frames(api, file)


def test_a_frame_has_all_its_facts(api):
    file = mat(game("62: 24/18 13/11 | Doubles => 2", "Takes | 61: 13/7 8/7"))
    *_, hit = frames(api, file)
    assert hit == {
        "type": "play",
        "game": 1,
        "turn": 2,
        "line": 6,
        "action_index": None,
        "player": 1,
        "variant": "backgammon",
        "position": "24x2,13x5,8x3,6x5/24,18,13x4,11,8x3,6x5",
        "roll": [6, 1],
        "play": "13/7* 8/7",
        "steps": [
            {"from": 13, "to": 7, "die": 6, "hit": True},
            {"from": 8, "to": 7, "die": 1, "hit": False},
        ],
        "board": [
            {
                "points": {"24": 1, "13": 4, "11": 1, "8": 3, "6": 5},
                "bar": 1,
                "off": 0,
                "pinned": [],
            },
            {
                "points": {"24": 2, "13": 4, "8": 2, "7": 2, "6": 5},
                "bar": 0,
                "off": 0,
                "pinned": [],
            },
        ],
        "cube": {"value": 2, "owner": 0},
        "score": [0, 0],
        "findings": [],
    }
    before = hakem.replay(file.encode())[-1].before
    assert before.to_dict()["cube"] == {"value": 2, "owner": "opponent"}


def test_a_foul_stands_and_its_frame_names_its_finding(api):
    file = changed(row_2="62: 13/9 13/10 | 52: 14/9 13/11")
    shown = frames(api, file)
    assert [each["turn"] for each in shown if each["findings"]] == [3]
    assert (shown[2]["findings"], shown[2]["play"]) == ([0], "13/9 13/10")
    assert all(each["position"] and each["board"] for each in shown)
    assert hakem.replay(file.encode())[2].play is None


@pytest.mark.parametrize(
    ("rows", "known"),
    [({"row_2": "43: 13/9 13/11 | 52: 14/9 13/11"}, 3), ({"row_1": "64: 24/14 | 65: 24/13"}, 1)],
)
def test_after_a_typo_no_board_is_given_unless_it_is_mended(api, rows, known):
    shown = frames(api, changed(**rows))
    assert [bool(each["position"]) for each in shown] == [True] * known + [False] * (9 - known)
    assert [bool(each["board"]) for each in shown].count(True) == known - 1
    mended = frames(api, changed(**rows), repair="true")
    assert [each["board"] for each in mended] == [each["board"] for each in frames(api, changed())]
    assert [each["turn"] for each in mended if each["findings"]] == [known]


def test_the_score_is_the_audits_where_the_file_is_irregular(api):
    file = mat(passed(0, points=3), passed(1, (3, 0)), passed(1, (5, 5)))
    results = [each for each in frames(api, file) if each["type"] == "result"]
    assert [each["score"] for each in results] == [[1, 0], [3, 1], [5, 6]]
    assert results[0]["findings"] == [0]


def test_a_set_up_a_garbled_turn_and_an_unplayed_roll_each_have_a_frame(api):
    rows = OPENING, "43: 13/x", set_pos({6: 2}, {4: 2}), "| 21: 4/1", "65: ???", "| Wins 1 point"
    shown = [(e["type"], e["play"], bool(e["board"])) for e in frames(api, mat(game(*rows)))[2:]]
    assert shown == [
        ("play", None, False),
        ("set_position", None, True),
        ("play", "4/1", True),
        ("play", None, True),
        ("result", None, True),
    ]


def test_a_json_records_roll_and_play_are_one_frame(api):
    actions = opening(2, 2), opening(1, 3), play(1, "8/5 6/5"), roll(0, 21), *give_up(0)
    shown = frames(api, json_record(*actions, call(0, "award", points=7)))
    assert [(each["type"], each["action_index"], each["roll"]) for each in shown] == [
        ("opening_roll", 0, [2, 2]),
        ("play", 2, [3, 1]),
        ("play", 3, [2, 1]),
        ("resign", 4, None),
        ("accept", 5, None),
        ("result", None, None),
        ("award", 6, None),
    ]
    assert (shown[-1]["score"], shown[-1]["findings"]) == ([7, 1], [0])


def test_a_replay_is_a_value():
    replay = hakem.replay(mat(passed(0)).encode())
    assert pickle.loads(pickle.dumps(replay)) == replay
    assert (len({*replay}), json.dumps(replay.to_dict())[:10]) == (5, '{"report":')


@pytest.mark.parametrize("rows", [[OPENING] * 3, [OPENING, "Doubles | Takes", "Wins 2 points"]])
def test_a_replay_has_a_limit(make_api, rows):
    response = make_api(max_frames=4).send("POST", REPLAY, data=mat(game(*rows)))
    assert (response.status_code, "at most 4" in response.json["detail"]) == (413, True)
