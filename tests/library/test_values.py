"""What every value of the library promises, and what importing it does."""

import copy
import pickle
import subprocess
import sys

import pytest

import hakem
from tests.support.boards import ROOT
from tests.support.servers import environment

FINAL = ROOT / "docs/examples/final.mat"
VALUES = {
    "Board": lambda: hakem.Board("start", variant="tavla", rules={"hit_and_run": False}),
    "Board after a play": lambda: hakem.Board(variant="plakoto").legal_plays("65")[0].board,
    "Plays": lambda: hakem.Board(variant="fevga").legal_plays("31"),
    "NextSteps": lambda: hakem.Board().next_steps("31", "8/5"),
    "StepTree": lambda: hakem.Board().step_tree("31"),
    "GameScore": lambda: hakem.Board().score(),
    "VariantInfo": lambda: hakem.variants()[0],
    "FormatInfo": lambda: hakem.formats()[0],
    "MatchVerdict": lambda: hakem.Match().judge({"type": "double", "player": 0}),
    "Frame": lambda: hakem.replay(FINAL)[0],
    "Play": lambda: hakem.Board().legal_plays("31")[-1],
    "Step": lambda: hakem.Board().legal_plays("31")[0].steps[0],
    "Verdict": lambda: hakem.Board().judge("31", "8/5 6/5"),
    "Violation": lambda: hakem.Board().judge("31", "8/5").violation,
    "Outcome": lambda: hakem.Board("-/6").outcome,
    "Match": lambda: hakem.Match().opening_roll(3, 1),
    "Match that was stored": lambda: hakem.Match.from_dict(hakem.Match().to_dict()),
    "Match with a clock": lambda: hakem.Match(clock="standard").opening_roll(3, 1, at=0),
    "Outcomes": lambda: hakem.Board("2,1/6").outcomes(),
    "Wins": lambda: hakem.Board("2,1/6").outcomes().mover,
    "Seed": lambda: hakem.Seed("00", "ff"),
    "GameResult": lambda: hakem.Match().forfeit(player=0).result,
    "Report": lambda: hakem.audit(FINAL),
    "Finding": lambda: hakem.audit(FINAL).findings[1],
    "Suggestion": lambda: hakem.audit(FINAL).findings[0].suggestions[0],
    "Details": lambda: hakem.audit(FINAL).details,
    "EventReport": lambda: hakem.audit_event({"a": FINAL.read_bytes(), "b": b""}),
    "AuditedFile": lambda: hakem.audit_event(FINAL).files[0],
    "AuditedGame": lambda: hakem.audit(FINAL).games[0],
}


@pytest.mark.parametrize("name", VALUES)
def test_a_value_is_equal_hashable_picklable_and_immutable(name):
    value, kind = VALUES[name](), name.split()[0]
    assert type(value) is getattr(hakem, kind)
    assert kind in repr(value)
    same = [VALUES[name](), pickle.loads(pickle.dumps(value)), copy.deepcopy(value)]
    assert {value, *same} == {value}
    assert all(value != other() for key, other in VALUES.items() if key not in (name,))
    for attribute in [*(each for each in dir(value) if each[0] != "_"), "other"]:
        with pytest.raises(AttributeError):
            setattr(value, attribute, None)


def test_a_board_prints_as_the_call_that_makes_it():
    board = VALUES["Board"]()
    assert eval(repr(board), {"Board": hakem.Board}) == board != hakem.Board(variant="tavla")


def test_a_match_shares_nothing_with_the_dictionaries_that_pass_through_it():
    state = hakem.Match().to_dict() | {"newer": [1]}
    match = hakem.Match.from_dict(state)
    state["newer"].append(2)
    match.to_dict()["newer"].append(3)
    assert match.opening_roll(3, 1).to_dict()["newer"] == [1]


def test_importing_loads_no_server_and_reads_no_setting():
    program = (
        "import sys, hakem; hakem.audit(sys.argv[1]); hakem.Board().svg();"
        "print(*{'flask', 'werkzeug', 'gevent', 'gunicorn', 'redis', 'numpy'} & {*sys.modules})"
    )
    settings = environment(HAKEM_MAX_TURNS="1", HAKEM_WORKERS="many")
    assert subprocess.check_output([sys.executable, "-c", program, FINAL], env=settings) == b"\n"


ERRORS = [
    (lambda: hakem.Board("6x16/6"), hakem.InvalidPositionError, "invalid_position"),
    (lambda: hakem.Board(variant="chess"), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board(rules={"jacobi": True}), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board(None), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board(object()), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board().legal_plays(), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board().legal_plays((7, 1)), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board().legal_plays((True, 1)), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board().legal_plays((3.5, 1)), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board().legal_plays(([3], 1)), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board("-/6").legal_plays("31"), hakem.HakemError, "game_over"),
    (lambda: hakem.Board().judge("31"), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board().judge("31", [(99, 5)]), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Board().judge("31", "eight"), hakem.UnreadablePlayError, "unreadable_play"),
    (lambda: hakem.Board("24/7,6").play("65", "24/13"), hakem.AmbiguousPlayError, "ambiguous_play"),
    (lambda: hakem.Board().play("31", ""), hakem.IllegalPlayError, "dice_unused"),
    (lambda: hakem.Match().opening_roll(3, 1).play("8/5"), hakem.IllegalPlayError, "dice_unused"),
    (lambda: hakem.Match().double(), hakem.IllegalActionError, "wrong_phase"),
    (lambda: hakem.Match().legal_plays(), hakem.IllegalActionError, "wrong_phase"),
    (lambda: hakem.Match().act("double"), hakem.HakemError, "invalid_request"),
    (lambda: hakem.Match.from_dict({"version": 1}), hakem.HakemError, "invalid_state"),
    (lambda: hakem.audit(b"Dear club"), hakem.UnreadableRecordError, "unreadable_record"),
    (lambda: hakem.audit(FINAL.read_text()), hakem.HakemError, "invalid_request"),
    (lambda: hakem.convert(FINAL, to="xg"), hakem.HakemError, "invalid_request"),
]


@pytest.mark.parametrize(("call", "kind", "code"), ERRORS)
def test_an_error_has_its_class_and_code_even_in_another_process(call, kind, code):
    with pytest.raises(ValueError, match=r"\w+ \w+") as raised:
        call()
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (type(error), error.code, str(error)) == (kind, code, str(raised.value))
