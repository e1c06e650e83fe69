"""What a Board and a Match tell, what they keep of a Board, and how a wrong argument is told."""

import ast
import inspect
import io
import json
import typing
from collections import Counter

import numpy as np
import pytest

import hakem
from hakem import Board, Match
from tests.support.boards import ROOT

FINAL = ROOT / "docs/examples/final.mat"
SOURCE = ROOT / "service/hakem"
XGID = "XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:2:4:0:7:10"
MONEY = Board(XGID, rules={"jacoby": True, "hit_and_run": False})


def test_a_board_tells_its_pips_its_contact_and_what_it_carries():
    assert (Board().pips, Board().has_contact, Board("3/6,2").has_contact) == (
        (167, 167),
        True,
        False,
    )
    assert (Board().cube, Board().roll, Board().rules.jacoby) == (None, None, False)
    assert (MONEY.pips, MONEY.cube, MONEY.roll) == ((159, 163), (2, "mover"), (5, 2))


def test_a_board_prints_its_cube_and_its_roll():
    again = eval(repr(MONEY), {"Board": Board})
    assert (again, again.cube, again.roll) == (MONEY, MONEY.cube, MONEY.roll)
    assert "cube" not in repr(Board())


def test_the_other_player_sees_the_sides_and_the_cube_turned_round():
    flipped = MONEY.flipped()
    assert (flipped.mover, flipped.opponent) == (MONEY.opponent, MONEY.mover)
    assert (flipped.cube, flipped.roll, flipped.flipped()) == ((2, "opponent"), None, MONEY)


@pytest.mark.parametrize("kind", [tuple, list, bytes, iter, np.array, np.uint8, np.float32])
def test_a_board_is_rebuilt_from_its_counts(kind):
    board = Board("bar,13x2/6x3", variant="tavla")
    assert Board.from_counts(kind(board.mover), kind(board.opponent), variant="tavla") == board


def test_a_board_keeps_what_another_carries_unless_it_is_stated():
    copy = Board(MONEY)
    assert (copy, copy.cube, copy.roll, copy.xgid) == (MONEY, MONEY.cube, MONEY.roll, MONEY.xgid)
    other = Board(MONEY, rules={"jacoby": False}, cube={"value": 4}, roll="31")
    assert (other.rules.jacoby, other.rules.hit_and_run) == (False, False)
    assert (other.cube, other.roll) == ((4, None), (3, 1))
    tavla = Board(MONEY, "tavla")
    assert (tavla.cube, tavla.rules.jacoby, tavla.rules.hit_and_run) == (None, False, False)
    assert Board(Board(variant="fevga")).variant == "fevga"
    assert Board(XGID, rules=MONEY.rules, cube=MONEY.cube) == MONEY


def test_a_match_keeps_what_a_board_carries_unless_it_is_stated():
    match = Match(position=MONEY, turn=1, length=0)
    assert (match.board, match.cube, match.dice) == (MONEY, (2, 1), (5, 2))
    to_seven = Match(position=MONEY, turn=0, roll="31", cube={"value": 1})
    assert (to_seven.rules.jacoby, to_seven.rules.hit_and_run) == (False, False)
    assert (to_seven.cube, to_seven.dice) == ((1, None), (3, 1))
    assert Match(position=Board(variant="plakoto")).variant == "plakoto"
    assert Match("tavla", position=MONEY, turn=0).cube == (1, None)
    assert Match(position=Board(roll="31")).phase == "play"


def test_a_match_tells_where_it_stands(api):
    setup = {"length": 5, "score": [4, 2], "crawford": "after", "game": 4, "turn": 1}
    setup |= {"position": "6x2/3x2", "turns_played": 40}
    match = Match(**setup).double()
    assert (match.variant, match.game, match.crawford) == ("backgammon", 4, "after")
    assert (match.offer.type, match.offer.player, Match().offer) == ("double", 1, None)
    assert Match(**setup).xgid == api.answer("/v1/matches/start", **setup)["xgid"]
    assert (Match("fevga").xgid, Match("tavla").rules.use_cube) == (None, False)


PLAYED = [
    {"type": "opening_roll", "dice": [3, 3]},
    {"type": "opening_roll", "dice": [3, 1]},
    {"type": "play", "player": 0, "play": "8/5 6/5", "note": "Good"},
    {"type": "double", "player": 1},
    {"type": "take", "player": 0},
    {"type": "roll", "player": 1, "roll": "65"},
    {"type": "play", "player": 1, "play": "24/14", "stands": True},
    {"type": "set_position", "player": 0, "position": "bar/6x2", "roll": "66"},
    {"type": "play", "player": 0, "play": ""},
    {"type": "resign", "player": 0, "kind": "single"},
    {"type": "accept", "player": 1},
    {"type": "award", "player": 0, "points": 1},
]


def test_an_event_is_an_action_here_and_over_http(api):
    match = Match().act(PLAYED)
    assert (match.score, [each.points for each in match.results]) == ((1, 2), [2])
    again = Match().act(match.events)
    assert (again, again.events) == (match, match.events)
    reply = api.answer("/v1/matches/act", state=Match().to_dict(), actions=match.events)
    assert (reply["state"], reply["events"]) == (match.to_dict(), match.events)


def test_a_verdict_keeps_the_actions_before_an_illegal_one():
    actions = [*PLAYED[:3], {"type": "double", "player": 0}]
    verdict = Match().judge(actions)
    assert (bool(verdict), verdict.action_index, verdict.violation.code) == (
        False,
        3,
        "not_your_turn",
    )
    assert verdict.match == Match().act(PLAYED[:3])
    with pytest.raises(hakem.IllegalActionError):
        Match().act(actions)


def test_next_steps_follow_a_turn():
    turn = Board("13,8/6x2").next_steps("31", [(8, 5)])
    assert (turn.next, turn.dice_left) == (((13, 12, 1, False), (5, 4, 1, False)), (1,))
    assert (turn.complete, turn.play, turn.violation) == (False, None, None)
    whole = Board("13,8/6x2").next_steps("31", "8/5 13/12")
    assert (whole.complete, str(whole.play)) == (True, "13/12 8/5")
    assert Board().next_steps("31", [(13, 12)]).violation.code == "point_blocked"


def test_a_match_file_may_be_open_or_a_dictionary():
    report, record = hakem.audit(FINAL), json.loads(hakem.convert(FINAL, "json"))
    with FINAL.open("rb") as binary, FINAL.open() as text:
        assert hakem.audit(binary) == hakem.audit(text) == report
    turkish = io.StringIO(FINAL.read_text().replace("Ayla", "Ayşe"))
    assert hakem.audit(turkish).players[0] == "Ayşe"
    assert hakem.convert(record, to="mat") == hakem.convert(json.dumps(record).encode(), "mat")


def test_a_caller_sets_the_limits_and_may_end_the_work():
    with pytest.raises(hakem.TooLargeError) as raised:
        hakem.audit(FINAL, limits=hakem.Limits(max_turns=3))
    assert raised.value.limit == "max_turns"
    with pytest.raises(ZeroDivisionError):
        hakem.audit(FINAL, checkpoint=lambda: 1 / 0)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Board(object()), "position: Must be text, a Board or a dictionary.*object"),
        (lambda: Board([0] * 26), "position: .*list"),
        (lambda: Board(rules="jacoby"), "rules: Must be a dictionary.*str"),
        (lambda: Board(cube=2), "cube: Must be a dictionary.*int"),
        (lambda: Board(variant=["tavla"]), "variant: Must be one of"),
        (lambda: Board().legal_plays(31), "roll: Must be two dice"),
        (lambda: Board().judge("31", 85), "play: Must be text, a Play or a list of steps.*int"),
        (lambda: Board().judge("31", after=Match()), "after: .*Match"),
        (lambda: Board().next_steps("31", [object()]), "steps/0"),
        (lambda: Board().svg(colour="dark"), "colour: Unknown argument"),
        (lambda: Board.from_counts([1, 2], Board().mover), "mover: Must be 26 whole numbers"),
        (lambda: Board.from_counts(Board().mover, [0.5] * 26), "opponent: Must be 26"),
        (lambda: Board.from_counts(None, None), "mover: Must be 26"),
        (lambda: Match(position=5), "position: .*int"),
        (lambda: Match(length=object()), "length: Must be a whole number"),
        (lambda: Match().act(5), "action as a dictionary.*int"),
        (lambda: Match().act([5]), "actions/0"),
        (lambda: Match().opening_roll(3, 1, time=5), "time: Unknown argument"),
        (lambda: Match().act({"type": "pause", "note": "\ud800"}), "half of a character"),
        (lambda: hakem.audit(5), "Give a path.*int"),
        (lambda: hakem.audit(None), "Give a path.*NoneType"),
        (lambda: hakem.audit(FINAL, repare=True), "repare: Unknown argument"),
        (lambda: hakem.audit(FINAL, limits={}), "limits: Must be a hakem.Limits"),
        (lambda: hakem.audit({"version": object()}), "only dictionaries"),
        (lambda: hakem.audit(io.TextIOWrapper(io.BytesIO(b"\xfe"), "utf-8")), "'rb'"),
        (lambda: hakem.audit_event(5), "Give paths.*int"),
        (lambda: hakem.audit_event({"a.mat": "text"}), "Give paths.*str"),
        (lambda: hakem.audit_event(FINAL, workers="4"), "workers: Must be a whole number"),
        (lambda: hakem.audit_each([FINAL]), "find_match_files"),
    ],
)
def test_a_wrong_argument_is_told_in_the_librarys_words(call, words):
    with pytest.raises(hakem.HakemError, match=words) as raised:
        call()
    assert "JSON serializable" not in str(raised.value)


def classes_in(annotation):
    if inspect.isclass(annotation) and annotation.__module__.startswith("hakem"):
        yield annotation
    for part in typing.get_args(annotation):
        yield from classes_in(part)


def test_every_type_that_a_public_name_gives_is_public():
    public = {name: getattr(hakem, name) for name in hakem.__all__ if name != "create_app"}
    given = set()
    for value in filter(callable, public.values()):
        functions = [value]
        if inspect.isclass(value):
            fields = typing.get_type_hints(value, localns=public)
            given |= {kind for n in fields if n[0] != "_" for kind in classes_in(fields[n])}
            members = [vars(value)[name] for name in vars(value) if name[0] != "_"]
            functions = [getattr(member, "fget", member) for member in members]
        for function in filter(inspect.isfunction, functions):
            hints = typing.get_type_hints(function, localns=public)
            given |= set(classes_in(hints.get("return")))
    # A code equals its string, and so does an error's message once it is printed.
    values = {kind for kind in given if not issubclass(kind, str) and kind.__name__ != "Message"}
    assert len(values) > 30
    assert {kind for kind in values if kind not in public.values()} == set()


def nodes_in(*folders):
    for folder in folders:
        for path in (SOURCE / folder).rglob("*.py"):
            yield from ast.walk(ast.parse(path.read_text("utf-8")))


def test_the_service_and_the_command_touch_nothing_private_of_a_value():
    private = [
        ast.unparse(node)
        for node in nodes_in("web", "cli", "server")
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and not node.attr.endswith("__")
        and node.attr not in ("_asdict", "_replace")
        and ast.unparse(node.value) not in ("self", "super()", "logging", "request")
    ]
    assert private == []


def test_one_class_name_has_one_meaning():
    names = Counter(node.name for node in nodes_in(".") if isinstance(node, ast.ClassDef))
    # The second PlayFields is the first one, for an install that has no compiler.
    assert [name for name, count in names.items() if count > 1] == ["PlayFields"]
