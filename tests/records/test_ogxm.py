"""OGXM files and OGIDs, against their makers' package."""

import json
import sys

import pytest

from tests.support import scribes, self_play
from tests.support.outside import ogxm_package
from tests.support.records import audit, convert, errors, notes, refusal, results, substance

VERSION_2 = {"ogxm": {"major": 2, "minor": 0}}
START = [0, 2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2, 0]


@pytest.fixture
def ogxm():
    return ogxm_package()


def roll_21(colour, *moves):
    steps = [{"from": origin, "pips": pips} for origin, pips in moves]
    return {"color": colour, "action_id": 1, "d1": 1, "d2": 2, "moves": steps}


WHITE_OPENS, BLACK_REPLIES = roll_21(1, (1, 1), (12, 2)), roll_21(0, (24, 1), (13, 2))


def one_game(ogxm, *plies, game=(), version=2, **match):
    games = [{"winner": 255, "plies": plies, **dict(game)}]
    return ogxm.json_to_binary(
        (VERSION_2 if version == 2 else {}) | {"match_length": 5, "games": games} | match
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_match_audits_and_converts_as_its_text_does(api, ogxm, seed):
    match = self_play.match(seed, length=5)
    file = ogxm.json_to_binary(scribes.ogxm_document(match))
    report, expected = audit(api, file), substance(audit(api, scribes.as_mat(match)))
    assert (report["format"], report["complete"], substance(report)) == ("ogxm", True, expected)
    assert substance(audit(api, convert(api, file, "sgf"))) == expected


def test_an_illegal_play_is_found_whether_it_is_given_as_moves_or_as_a_board(api, ogxm):
    after = [0, 1, 0, 0, 0, 1, *START[6:]]
    as_board = {"color": 1, "action_id": 31, "d1": 1, "d2": 2, "illegal": True}
    # Only version 1 of the format takes moves that are illegal.
    for ply, version in ((roll_21(1, (1, 1)), 1), (as_board | {"set_position": after}, 2)):
        report = audit(
            api,
            one_game(
                ogxm, ply, game={"plies": [ply, BLACK_REPLIES][: 3 - version]}, version=version
            ),
        )
        assert errors(report) == [("illegal_play", 1)]
        assert (report["findings"][0]["player"], report["games"][0]["judged"]) == (0, True)


def test_a_set_board_a_set_cube_and_a_starting_score_are_followed(api, ogxm):
    board = [0, -15, *[0] * 22, 1, 0]
    game = {"initial_board": board, "initial_cube_value": 2, "initial_cube_owner": "black"}
    game |= {"winner": 0, "points_won": 4}
    file = one_game(ogxm, roll_21(1, (24, 2)), game=game, match_length=9, black_score_start=3)
    report = audit(api, file)
    assert (errors(report), set(notes(report))) == ([], {"position_set"})
    assert (results(report), report["score"]) == ([(0, 4, "bear_off")], [4, 3])


def test_a_beaver_needs_no_take_and_the_details_are_kept(api, ogxm):
    cube = {"color": 0, "action_id": 21}, {"color": 1, "action_id": 32}
    details = {"event": "Club final", "started_at": 1_768_300_000_000}
    file = one_game(
        ogxm, WHITE_OPENS, *cube, BLACK_REPLIES, match_length=0, beavers=True, **details
    )
    report = audit(api, file)
    assert (errors(report), report["games"][0]["cube_value"]) == ([], 4)
    copied = json.loads(convert(api, file, "json"))["details"]
    assert copied == {"event": "Club final", "date": "2026-01-13"}


@pytest.mark.parametrize(("amount", "points", "said"), [(-5.0, 5, []), (2.75, 3, ["stray_text"])])
def test_a_settlement_is_worth_its_amount(api, ogxm, amount, points, said):
    settles = {"color": 0, "action_id": 34, "settle_value": amount}
    game = {"winner": 0, "termination": "settled"}
    report = audit(api, one_game(ogxm, WHITE_OPENS, settles, game=game, match_length=0))
    assert (errors(report), notes(report), report["score"]) == ([], said, [points, 0])


@pytest.mark.parametrize("game", [{}, {"winner": 0, "points_won": 1}])
@pytest.mark.parametrize("winner", [0, 1])
def test_a_match_may_be_awarded_to_either_player(api, ogxm, game, winner):
    report = audit(api, one_game(ogxm, WHITE_OPENS, game=game, result=winner + 1))
    assert (errors(report), notes(report), report["winner"]) == ([], ["award"], winner)


@pytest.mark.parametrize(
    ("rules", "most"),
    [
        ({}, 15),
        ({"jacoby": True}, 0),
        ({"beavers": True}, 1),
        ({"beavers": True, "raccoons": True}, 15),
    ],
)
def test_beavers_are_off_where_a_file_states_rules_but_not_those(api, ogxm, rules, most):
    assert (
        audit(api, one_game(ogxm, WHITE_OPENS, match_length=0, **rules))["rules"]["beavers"] == most
    )


@pytest.mark.parametrize(
    ("precision", "date"), [("year", "2026"), ("month", "2026-01"), ("day", "2026-01-01")]
)
def test_a_date_is_given_as_far_as_it_is_known(api, ogxm, precision, date):
    facts = {
        "started_at": 1_767_225_600_000,
        "date_precision": precision,
        "stage": "Swiss",
        "round": 3,
    }
    details = audit(api, one_game(ogxm, WHITE_OPENS, **facts))["details"]
    assert details == {"date": date, "round": "Swiss 3"}


def test_a_damaged_file_is_refused_by_name(api, ogxm):
    file = one_game(ogxm, WHITE_OPENS)
    for end in range(4, len(file)):
        assert "OGXM" in refusal(api, file[:end])["detail"]


def test_without_the_package_the_refusal_names_the_format(api, monkeypatch):
    monkeypatch.setitem(sys.modules, "ogxm", None)
    assert "OGXM. To read it, install" in refusal(api, b"OGXM\2\0\0\0")["detail"]


def test_bgblitzs_format_is_refused_by_name(api):
    file = b'{"version":"1.0","format":"BGF","compress":true}\n\x1f\x8b\x08\0\0\0\0'
    assert "BGBlitz" in refusal(api, file)["detail"]


def test_ogids_are_read_and_written_as_the_package_does(api, ogxm):
    seen = set()
    for seed in (0, 2, 3):
        match = self_play.match(seed, length=5)
        document = ogxm.binary_to_json(ogxm.json_to_binary(scribes.ogxm_document(match)))
        for game, plies in zip(match.games, document["games"], strict=True):
            owner, value = None, 1
            for event, ply in zip(game.events, plies["plies"], strict=True):
                theirs = ply["ogid_before"]
                report = api.answer("/v1/positions", position=theirs)
                seen |= _check_ogid(report, theirs, game, event, owner, value)
                if getattr(event, "word", "") == "take":
                    owner, value = event.player, event.value
    assert seen >= {"W", "B", "bar", "doubled", "mover", "opponent", "crawford"}


def _check_ogid(report, theirs, game, event, owner, value):
    is_doubled = getattr(event, "word", "") in ("take", "pass")
    mover = event.player ^ is_doubled
    side = None if owner is None else "mover" if owner == mover else "opponent"
    assert report["cube"] == {"value": value, "owner": side}
    assert bool(report["match"]["offer"]) == is_doubled
    assert report["match"]["score"]["mover"] == game.score[mover]
    assert report["match"]["crawford_game"] == (game.crawford == "now")
    if isinstance(event, self_play.Turn):
        assert report["roll"] == sorted(event.dice, reverse=True)
        for name, counts in zip(("opponent", "mover"), event.before, strict=True):
            board = report["board"][name]
            read = [*(board["points"].get(str(point), 0) for point in range(1, 25)), board["bar"]]
            assert tuple(read) == counts
    # Ours has the mover as White, and knows neither the move's number nor what came before.
    ours, theirs = report["ogid"].split(":"), theirs.replace("T", "N").split(":")
    if mover == 0 and theirs[5] in ("R", "C", "D"):
        assert ours[:9] == theirs[:9]
    marks = {"bar": "bar" in report["position"], "doubled": is_doubled}
    marks["crawford"] = game.crawford == "now"
    return {"WB"[mover], side, *(name for name, holds in marks.items() if holds)}
