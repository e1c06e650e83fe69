"""Gives schemathesis real positions, which random text almost never is."""

import os
from pathlib import Path

import schemathesis

from hakem.notation import gnu_ids, ours
from tests.support.boards import KINDS, seeded_turns

_BOARDS = [each.position for kind in KINDS for each in seeded_turns(kind, 25)]
REAL = [write(board) for board in _BOARDS for write in (ours.write, gnu_ids.write_position_id)]


def _fields(case):
    fields = case.body if case.method == "POST" else case.query
    return fields if isinstance(fields, dict) else {}


@schemathesis.hook
def map_case(context, case):
    fields = _fields(case)
    if case.meta.generation.mode.is_positive and "position" in fields:
        choice = len(repr(fields))
        if choice % 4:
            fields["position"] = REAL[choice % len(REAL)]
            if case.path.startswith("/v1/plays") and not fields.get("roll"):
                fields["roll"] = "31"
    return case


@schemathesis.check
def real_positions_are_judged(context, response, case):
    fields = _fields(case)
    if fields.get("position") not in REAL or fields.get("variant") == "hypergammon":
        return
    if response.status_code == 200:
        with Path(os.environ["JUDGED_LOG"]).open("a") as log:
            log.write(f"{case.method} {case.path}\n")
    elif response.status_code == 422:
        problem = response.json()
        assert problem["code"] != "game_over"
        assert not any(error["pointer"].startswith("/position") for error in problem["errors"])
