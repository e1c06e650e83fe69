from hakem.notation import native
from tests.support.boards import KINDS, START, seeded_turns


def test_a_position_is_described_with_what_its_id_carried(api):
    xgid = "XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:2:4:0:7:10"
    report = api.answer("/v1/positions", position=xgid)
    assert report["xgid"] == xgid
    assert report["board"]["mover"] == {
        "points": {"24": 1, "18": 1, "13": 4, "11": 1, "8": 3, "6": 5},
        "bar": 0,
        "off": 0,
        "pinned": [],
    }
    # 167 each at the start, less a 6-2 and a 3-1.
    assert report["pips"] == {"mover": 159, "opponent": 163}
    assert (report["roll"], report["cube"]) == ([5, 2], {"value": 2, "owner": "mover"})
    assert (report["match"]["length"], report["match"]["score"]) == (7, {"mover": 2, "opponent": 4})


def test_every_form_in_a_report_can_be_sent_back(api):
    report = api.answer("/v1/positions", position="bar,13x5,2/barx2,24,6x3")
    assert (report["off"], report["pips"]) == (
        {"mover": 8, "opponent": 9},
        {"mover": 92, "opponent": 92},
    )
    assert (report["roll"], report["cube"], report["match"], report["contact"]) == (
        None,
        None,
        None,
        True,
    )
    forms = [report[name] for name in ("position_id", "xgid", "fibs_board", "board")]
    for form in [*forms, f"{report['position_id']}:{report['match_id']}"]:
        assert api.answer("/v1/positions", position=form)["position"] == "bar,13x5,2/barx2,24,6x3"


def test_the_object_round_trips_on_positions_that_are_not_symmetric(api):
    for each in (each for kind in KINDS for each in seeded_turns(kind, 50)):
        assert each.position != each.position.flipped
        text = native.write(each.position)
        board = api.answer("/v1/positions", position=text)["board"]
        assert api.answer("/v1/positions", position=board)["position"] == text


def test_an_objects_faults_point_at_their_side(api):
    board = {"mover": {"points": {"6": 2, "25": 1}, "off": 3}, "opponent": {"points": {"19": 16}}}
    problem = api.problem("/v1/positions", position=board)
    assert [(error["pointer"], error["code"]) for error in problem["errors"]] == [
        ("/position/mover", "no_such_point"),
        ("/position/mover", "wrong_off"),
        ("/position/opponent", "too_many_checkers"),
        ("/position", "shared_point"),
    ]


def test_a_game_under_way_has_no_score(api):
    expected = {"over": False, "winner": None, "kind": None, "points": 0}
    assert api.answer("/v1/score", position="start") == expected


def test_the_variants_and_their_rules(api):
    variants = {each["name"]: each for each in api.get("/v1/variants").json["variants"]}
    assert {name: each["start"].split("/")[0] for name, each in variants.items()} == {
        "backgammon": START.split("/")[0],
        "tavla": START.split("/")[0],
        "portes": START.split("/")[0],
        "nackgammon": "24x2,23x2,13x4,8x3,6x4",
        "hypergammon": "24,23,22",
        **dict.fromkeys(["longgammon", "plakoto", "fevga", "long_nardy"], "24x15"),
        **dict.fromkeys(["gulbahar", "tawla31", "mahbusa", "tapa", "sport_nardy"], "24x15"),
    }
    backgammon, tavla = variants["backgammon"], variants["tavla"]
    assert dict(tavla["rules"].items() - backgammon["rules"].items()) == {
        "opening": "roll_again",
        "next_starter": "winner",
        "triple_win": False,
        "use_cube": False,
        "crawford_rule": False,
    }
    assert (backgammon["default_length"], tavla["default_length"]) == (7, 5)
    assert variants["portes"]["rules"] == tavla["rules"]
    for name, each in variants.items():
        report = api.answer("/v1/positions", position="start", variant=name, rules=each["rules"])
        assert report["position"] == each["start"]
