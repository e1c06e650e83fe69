"""Records of plakoto, fevga and long nardy."""

import json
import random

import pytest
from click.testing import CliRunner

from hakem.cli import main
from tests.support import brute_force, self_play
from tests.support.matches import call, give_up, opening, play, roll
from tests.support.records import (
    audit,
    convert,
    errors,
    fault,
    game,
    json_record,
    mat,
    notes,
    refusal,
    results,
    set_pos,
    substance,
)
from tests.support.scribes import SCRIBES
from tests.support.table_boards import EACH_TABLE_GAME
from tests.support.table_boards import game as seeded_game

ABOUT_TO_DRAW = {"variant": "plakoto", "turn": 1, "position": "24p,4,2x13/24,6x13,1", "roll": "21"}
DRAWING = play(1, "4/1")


def played_out(variant, seeds):
    """Whole games, a player's steps in any order, with their results by the brute force."""
    rules, rng = brute_force.game_of(variant), random.Random(1)
    actions, expected, player = [], [], None
    for seed in seeds:
        if player is None:
            player = 1
            actions.append(opening(2, 4))
        for turn, made in seeded_game(variant, seed):
            steps = [f"{step.origin}/{step.destination}" for step in made.steps] if made else []
            rng.shuffle(steps)
            actions += [call(player, "roll", roll=turn.roll), play(player, " ".join(steps))]
            player = 1 - player
        board = rules.board_of(made.after)
        kind, points = rules.result(board)
        player = None if kind == "draw" else 1 - player
        expected.append((player, points, "mother" if rules.own(board) else "bear_off"))
    return actions, expected


@EACH_TABLE_GAME
def test_seeded_games_are_clean_and_survive_a_copy(api, variant):
    actions, expected = played_out(variant, range(4))
    record = json_record(*actions, variant=variant.name, length=0)
    report = audit(api, record)
    assert (report["findings"], results(report)) == ([], expected)
    for to in ("json", "mat"):
        assert substance(audit(api, convert(api, record, to))) == substance(report)


@EACH_TABLE_GAME
def test_an_illegal_play_is_found_where_it_was_put(api, variant):
    actions, _ = played_out(variant, [0])
    actions[2] = play(1, "23/20")
    found = fault(audit(api, json_record(*actions, variant=variant.name)))
    assert (found["code"], found["action_index"]) == ("illegal_play", 2)


def test_a_drawn_game_has_no_winner_and_the_match_goes_on(api):
    actions = DRAWING, opening(5, 1), roll(0, 65), play(0, "24/13"), *give_up(1)
    record = json_record(*actions, **ABOUT_TO_DRAW, length=1)
    report = audit(api, record)
    assert results(report) == [(None, 0, "mother"), (0, 1, "resignation")]
    assert (errors(report), report["score"], report["winner"]) == ([], [1, 0], 0)
    copy = convert(api, record, "json")
    assert "score_sheet" not in json.loads(copy)
    assert substance(audit(api, copy)) == substance(report)


@pytest.mark.parametrize(("length", "codes"), [(5, ["unfinished"]), (0, [])])
def test_a_record_may_stop_at_a_draw(api, length, codes):
    report = audit(api, json_record(DRAWING, **ABOUT_TO_DRAW, length=length))
    assert ([each["code"] for each in report["findings"]], report["winner"]) == (
        ["position_set", *codes],
        None,
    )


def test_nobody_starts_after_a_draw_without_an_opening_roll(api):
    report = audit(api, json_record(DRAWING, roll(1, 65), play(1, "24/13"), **ABOUT_TO_DRAW))
    assert errors(report) == [("illegal_action", 2)]


def with_a_sheet(record, *lines):
    return json.dumps(json.loads(record) | {"score_sheet": lines})


@pytest.mark.parametrize("wins_match", [False, True])
def test_a_draw_that_the_sheet_gives_to_a_player_is_found_and_kept_in_a_copy(api, wins_match):
    result = {"winner": 1, "points": 2, "wins_match": wins_match}
    line = {"first_action": 0, "number": 1, "score_before": [0, 0], "result": result}
    record = with_a_sheet(json_record(DRAWING, **ABOUT_TO_DRAW), line)
    report = audit(api, record)
    assert (errors(report), results(report)) == ([("wrong_points", 1)], [(None, 0, "mother")])
    assert substance(audit(api, convert(api, record, "json"))) == substance(report)


def test_playing_on_after_a_draw(api):
    line = {"first_action": 0, "number": 1, "score_before": [0, 0]}
    record = with_a_sheet(json_record(DRAWING, roll(0, 21), **ABOUT_TO_DRAW), line)
    assert "although this game is drawn" in fault(audit(api, record))["message"]


def test_a_roll_left_unplayed_leaves_no_doubt_if_its_every_play_is_banned(api):
    banned = {"variant": "fevga", "turn": 0, "position": "24x10,23,22,21,20,1/6x10,5,4,3,2,1"}
    report = audit(api, json_record(roll(0, 65), roll(1, 21), play(1, "2/off 1/off"), **banned))
    assert (errors(report), report["games"][0]["judged"]) == ([("missing_play", 1)], True)


def test_the_command_line_tells_of_a_draw(tmp_path):
    (tmp_path / "draw.json").write_text(json_record(DRAWING, **ABOUT_TO_DRAW))
    assert (
        "at 0-0: drawn" in CliRunner().invoke(main, ["audit", str(tmp_path / "draw.json")]).output
    )
    words = ["validate", "--variant=plakoto", ABOUT_TO_DRAW["position"], "21", "4/1"]
    assert CliRunner().invoke(main, words).output == "Legal: 4/1. The game is drawn.\n"


def test_a_text_file_holds_the_moves_of_any_variant(api):
    text = mat(game("66: 24/18(2) | 65: 24/18 24/19"), Variation="Long Nardy")
    report = audit(api, text)
    assert (report["variant"], notes(report)) == ("long_nardy", [])
    assert (fault(report)["player"], fault(report)["violation"]["code"]) == (1, "head_limit")
    for to in ("json", "mat"):
        assert substance(audit(api, convert(api, text, to))) == substance(report)


def test_but_not_its_boards(api):
    text = mat(game(set_pos({7: 1}, {7: 1}), "21: 7/4"), Variation="Fevga")
    problem = refusal(api, text)
    assert (problem["code"], problem["line"]) == ("unreadable_record", 6)
    assert "cannot hold fevga" in problem["detail"]


@EACH_TABLE_GAME
def test_the_other_formats_are_refused_by_name(api, variant):
    for name in ("sgf", "xg"):
        file = SCRIBES[name](self_play.match(1, length=1))
        problem = refusal(api, file, variant=variant.name)
        assert f"The {name} format cannot hold {variant.name}" in problem["detail"]
    problem = refusal(api, json_record(opening(3, 1), variant=variant.name), to="sgf")
    assert f"This format cannot hold the variant {variant.name}" in problem["detail"]


def test_a_set_board_cannot_be_written_to_a_text_file(api):
    problem = refusal(api, json_record(DRAWING, **ABOUT_TO_DRAW), to="mat")
    assert "way of writing a board cannot hold plakoto" in problem["detail"]


@pytest.mark.parametrize(
    ("variant", "written"), [("longgammon", "24/9 24/19"), ("fevga", "24/14 24/19 14/9")]
)
def test_a_copy_joins_a_journey_wherever_that_order_could_be_played(api, variant, written):
    setup = {"variant": variant, "turn": 0, "position": "24x14,14/24x15", "roll": "55"}
    copy = convert(api, json_record(play(0, "14/9 24/19 19/14 24/19"), **setup), "json")
    assert json.loads(copy)["actions"][0]["play"] == written
