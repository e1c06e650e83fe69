import json

import pytest
from click.testing import CliRunner

from hakem.cli import main
from hakem.fast import path as fast
from tests.support.servers import free_port

BARE_XGID = "-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"


def hakem(*arguments, **variables):
    environment = {"HAKEM_REDIS_URL": None, **variables}
    return CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["plays", "start", "3-1"], 0, "16 legal plays for 3-1:"),
        (["plays", BARE_XGID], 0, "16 legal plays for 3-1:"),
        (["plays", "8,1x2/20", "32", "--rule", "hit_and_run=false"], 0, "1 legal play for 3-2:"),
        (["plays", "bar/6x2", "66"], 0, "No legal play for 6-6. The opponent has 6x2/bar"),
        (["plays", "start"], 2, "roll: A roll is required"),
        (["plays", "-/6", "31"], 2, "The game is over"),
        (["plays", "6x16/19", "31"], 2, "16 checkers"),
        (["plays", "start", "31", "--rule", "jacobi=true"], 2, "rules/jacobi: Unknown field"),
        (["validate", "start", "31", "8/5 6/5"], 0, "Legal: 8/5 6/5."),
        (["validate", "start", "31", "8/5", "6/5"], 0, "Legal: 8/5 6/5."),
        (["validate", BARE_XGID, "8-5, 6-5"], 0, "Legal: 8/5 6/5."),
        (["validate", "bar/6x2", "66", ""], 0, "Legal: no play."),
        (
            ["validate", "2/6x15", "65", "--after", "-/6x15", "--cube", "2"],
            0,
            "wins 4 points (gammon)",
        ),
        (["validate", "start", "31", "13/12 8/5"], 1, "Illegal (point_blocked). 13/12 is not"),
        (["validate", BARE_XGID, "8/5", "6/5"], 0, "Legal: 8/5 6/5."),
        (["validate", "start", "3-1"], 2, "Give play or after"),
        (["validate", "start", "31", "8/5", "6/5", "--jsn"], 2, "No such option"),
        (["validate", "start", "31", "\x1b[2J\udcff"], 2, r"'\x1b[2j?'"),
        (["serve", "--bind", "8000"], 2, "'--bind': must be HOST:PORT"),
        (["serve", "--workers", "0"], 2, "'--workers': must be a whole number"),
        (["warm"], 1, "HAKEM_REDIS_URL is not set"),
    ],
)
def test_what_is_printed_and_the_exit_status(arguments, status, words):
    result = hakem(*arguments)
    assert words in result.output
    assert result.exit_code == status


def test_json_is_the_apis_reply(api):
    request = {"position": "start", "roll": "31", "variant": "tavla"}
    arguments = ["start", "31", "--variant", "tavla", "--json"]
    assert json.loads(hakem("plays", *arguments).stdout) == api.answer("/v1/plays", **request)
    for play in ("8/5", "eight"):
        expected = api.post("/v1/plays/validate", **request, play=play).json
        assert json.loads(hakem("validate", *arguments, play).stdout) == expected


def test_warm_fails_when_redis_does():
    result = hakem("warm", HAKEM_REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    assert result.exit_code == 1
    assert "did not take the lists" in result.stderr


def test_plays_ends_with_the_board_unless_it_is_not_wanted():
    bare = hakem("plays", "5,2/6x2", "42", "--no-board").stdout
    assert bare == "2 legal plays for 4-2:\n5/1 2/off  6x2/1\n5/off      6x2/2\n"
    listing, board = hakem("plays", "5,2/6x2", "42").stdout.split("\n\n")
    assert listing == bare.rstrip()
    assert board.endswith("X, the mover: 7 pips, 13 off\nRoll 4-2. The cube is on 1, centred.\n")


def test_the_board_has_an_ids_cube_unless_the_variant_has_none():
    doubled = BARE_XGID.replace(":0:0:1:", ":1:1:1:")
    assert hakem("plays", doubled).stdout.endswith("on 2, and the mover owns it.\n")
    assert hakem("plays", doubled, "--variant", "tavla").stdout.endswith("\nRoll 3-1.\n")


@pytest.mark.parametrize("command", [["plays", "start", "31"], ["validate", "start", "31", "8/4"]])
def test_the_fast_path_can_be_turned_off_for_a_command(command):
    try:
        assert hakem(*command, HAKEM_FAST_PATH="false", HAKEM_WORKERS="many").exit_code == 0
        assert fast.generator_in_use() == "general"
    finally:
        fast.allow(True)
