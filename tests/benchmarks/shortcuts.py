import re
from unittest.mock import patch

from hakem import Match
from hakem.documents.schema import StrictSchema
from hakem.fast import path as fast
from hakem.notation import play_text
from hakem.records.audit.replay import steps
from hakem.records.formats.mat import rows
from hakem.rules.match.state import MatchState
from hakem.web import plays
from tests.benchmarks import audits, library, workload
from tests.benchmarks.figures import microseconds, over, show
from tests.support import answers, self_play
from tests.support.scribes import as_mat


def _by_replacing(state, position, turn, roll, plays):
    played = state.turns_played + plays
    return state._replace(position=position, turn=turn, roll=roll, turns_played=played)


def _nothing(*_):
    return None


def measure(_folder):
    """the time without each shortcut, against the time with it"""
    audit = audits.auditing([as_mat(self_play.match(seed, length=25)) for seed in range(3)])
    lists = over(workload.list_requests()[:5000], lambda each: plays.question_in(each).answer())
    verdicts = over(workload.legal_requests()[:5000], answers.validate_play)
    cases = {
        "A plain request for a list": (lists, plays, "_USUAL_FIELDS", ()),
        "Valid fields, read without marshmallow": (
            verdicts,
            StrictSchema,
            "_load_if_valid",
            _nothing,
        ),
        "Usual moves, looked up": (verdicts, play_text, "_PLAIN_MOVES", {}),
        "A usual row of a .mat": (audit, rows, "_PLAIN_ROW", re.compile("(?!)")),
        "A routine turn of an audit": (audit, steps, "routine", _nothing),
        "A plainly legal play": (audit, fast, "plainly_legal", _nothing),
        "A plain action on Match": (library.in_a_match(), Match, "_is_plain", _nothing),
        "The next state of a match": (library.in_a_match(), MatchState, "going_on", _by_replacing),
    }
    for name, (run, *replacement) in cases.items():

        def without(run=run, replacement=replacement):
            with patch.object(*replacement):
                return run()

        took = microseconds({"with": run, "without": without}, 9)
        show(name, took["without"], took["with"], "µs", at_least=1.1)
