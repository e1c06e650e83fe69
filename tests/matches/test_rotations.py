"""Matches in which several variants take turns."""

import pytest
from click.testing import CliRunner

import hakem
from hakem.cli import main
from tests.support.live import LiveTable
from tests.support.matches import ACT, START, call, give_up, opening, play, roll

GREEK = ["portes", "plakoto", "fevga"]
BOTH_PINNED = [
    call(1, "set_position", position="24p,6x13,4/24,6x13,1"),
    roll(1, 21),
    play(1, "4/1"),
]


def test_tavli_goes_round_its_three_games_on_one_score(api):
    table = LiveTable(api, variant="tavli")
    table.has(version=3, rotation=GREEK, length=5)
    played = []
    for loser in (0, 1, 0, 1, 0):
        played.append((table.state["variant"], table.reply["xgid"] is None))
        assert table.state["position"] == str(hakem.Board(variant=table.state["variant"]))
        table.do(*give_up(loser))
    assert played == [(name, name != "portes") for name in (*GREEK, *GREEK[:2])]
    table.has(score=[2, 3], turn=1)


def test_a_drawn_game_moves_on_too(api):
    table = LiveTable(api, variant="tavli")
    # In one request, so the board is read before its game has begun.
    results = table.do(*give_up(0), *BOTH_PINNED)["results"]
    assert results[1]["kind"] == "draw"
    table.has(variant="fevga", game=3, phase="opening_roll")
    report = hakem.audit(table.record())
    assert (report.verdict, [game.variant for game in report.games]) == ("clean", GREEK[:2])


def test_a_board_is_checked_by_the_game_that_it_falls_in(api):
    table = LiveTable(api, variant="tavli")
    assert table.problem(BOTH_PINNED[0])[0] == "/actions/0/position"
    on_the_bar = call(0, "set_position", position="bar,6x14/6x15")
    assert table.problem(*give_up(0), on_the_bar) == ["/actions/2/position"]
    assert table.refuses(BOTH_PINNED[0], as_player=1) == "not_permitted"
    report = hakem.audit(table.record(actions=[*give_up(0), on_the_bar]))
    assert [(each.code, each.game) for each in report.findings if each.severity == "error"] == [
        ("unreadable_turn", 2)
    ]


def test_the_first_variants_rules_hold_for_every_game():
    match = hakem.Match(rotation=["backgammon", "fevga"], rules={"max_cube": 8}, game=2)
    assert (match.variant, match.rotation, match.length) == ("fevga", ("backgammon", "fevga"), 7)
    assert (match.rules.use_cube, match.rules.max_cube) == (True, 8)


def test_a_resumed_match_is_in_the_variant_that_its_game_gives(api):
    table = LiveTable(api, variant="tavli", game=5, score=[2, 2], turn=0, position="7p,3/18,2")
    table.has(variant="plakoto")
    table.do(*give_up(0))
    for file in (table.record(), hakem.convert(table.record(), "json")):
        report = hakem.audit(file)
        assert (report.variant, list(report.rotation)) == ("portes", GREEK)
        assert [(game.number, game.variant) for game in report.games] == [(5, "plakoto")]
    board = hakem.Board("7p,3/18,2", "plakoto")
    assert hakem.Match("tavli", game=2, turn=0, position=board).board == board


@pytest.mark.parametrize(
    ("setup", "pointer"),
    [
        ({"rotation": ["tavla"]}, "/rotation"),
        ({"rotation": ["tavla"] * 6}, "/rotation"),
        ({"rotation": ["tavla", "tavli"]}, "/rotation/1"),
        ({"rotation": GREEK, "variant": "tavla"}, "/variant"),
        ({"rotation": GREEK[:2], "variant": "tavli"}, "/variant"),
        (
            {"rotation": ["tavla", "tawla31"], "rules": {"concessions": "certain"}},
            "/rules/concessions",
        ),
    ],
)
def test_a_rotation_that_cannot_be_is_refused(api, setup, pointer):
    assert [error["pointer"] for error in api.problem(START, **setup)["errors"]] == [pointer]


def test_a_states_variant_must_be_that_of_its_game(api):
    state = api.answer(START, variant="tavli")["state"] | {"game": 2}
    assert (
        "Game 2 of this rotation is plakoto" in api.problem(ACT, state=state, actions=[])["detail"]
    )


def test_what_needs_one_game_refuses_tavli_and_names_the_three(api):
    said = [
        api.problem("/v1/plays", position="start", roll="31", variant="tavli")["detail"],
        CliRunner().invoke(main, ["plays", "start", "31", "--variant", "tavli"]).output,
    ]
    assert all("portes, plakoto or fevga" in each for each in said)


@pytest.mark.parametrize(
    ("setup", "expected", "verdict"),
    [
        ({"variant": "tavli"}, "tavli", "clean"),
        ({"rotation": GREEK}, "tavli", "clean"),
        ({"rotation": GREEK[::-1]}, "tavli", "irregular"),
        ({"variant": "portes"}, "tavli", "irregular"),
        ({"variant": "tavli"}, "portes", "irregular"),
    ],
)
def test_an_event_can_expect_tavli(setup, expected, verdict):
    record = {"version": 3, "players": ["A", "B"], "setup": setup, "actions": [opening(3, 1)]}
    assert hakem.audit(record, expect={"variant": expected}).verdict == verdict


def test_a_finding_is_drawn_in_its_own_game_and_only_json_holds_a_rotation(api):
    table = LiveTable(api, variant="tavli")
    pinned = call(1, "set_position", position="7p,3x14/18,2x14")
    table.do(*give_up(0), pinned, roll(1, 21), play(1, "3/2", stands=True))
    event = hakem.audit_event({"a.json": hakem.convert(table.record(), "json")})
    assert "<svg" in event.to_html()
    assert "tavli, match to 5" in event.files[0].to_text()
    for to in ("mat", "sgf"):
        with pytest.raises(hakem.HakemError, match="cannot hold a rotation"):
            hakem.convert(table.record(), to)


@pytest.mark.parametrize(
    ("setup", "version"),
    [
        ({"variant": "plakoto", "rules": {"mother": "ends", "ladder_after": 6}}, 1),
        ({"variant": "plakoto", "rules": {"mother": "played_out"}}, 3),
        ({"variant": "tapa"}, 3),
    ],
)
def test_only_a_new_game_or_a_new_field_needs_version_3(api, setup, version):
    state = api.answer(START, **setup)["state"]
    assert (state["version"], "mother" in state["rules"]) == (version, version == 3)
