"""Gives schemathesis real positions, states and records, which random data almost never is."""

import json
import os
from pathlib import Path

import schemathesis

from hakem.notation import gnu_ids, native
from hakem.notation.positions import ids_hold
from hakem.rules.games import VARIANTS
from tests.support import self_play
from tests.support.boards import KINDS, ROOT, seeded_turns
from tests.support.scribes import SCRIBES
from tests.support.table_boards import game

_BOARDS = [each.position for kind in KINDS for each in seeded_turns(kind, 25)]
REAL = [write(board) for board in _BOARDS for write in (native.write, gnu_ids.write_position_id)]
_TABLE_BOARDS = {
    variant.name: [native.write(turn.position) for turn, _ in game(variant, 0)]
    for variant in VARIANTS.values()
    if not ids_hold(variant)
}
STATES = list(json.loads((ROOT / "tests/data/states/version-1.json").read_text()).values())
_ROLLED = next(state for state in STATES if state["phase"] == "play")
RECORDS = [write(self_play.match(1, length=1)) for write in SCRIBES.values()]


def _real_in(fields):
    if fields.get("rotation") or fields.get("variant") == "tavli":
        return ["start"]  # No other board fits every game.
    return _TABLE_BOARDS.get(str(fields.get("variant")), REAL)


def _fields(case):
    fields = case.body if case.method == "POST" else case.query
    return fields if isinstance(fields, dict) else {}


def _with_a_real_record(case):
    if case.meta.generation.mode.is_positive and case.media_type == "application/octet-stream":
        choice = len(repr(case.query))
        case.body = RECORDS[choice % len(RECORDS)] if choice % 5 else case.body
        if choice % 3:
            # Random rule fields seldom go together.
            case.query = {name: value for name, value in (case.query or {}).items() if name == "to"}
    return case


@schemathesis.hook
def map_case(context, case):
    if case.path.startswith("/v1/records/"):
        return _with_a_real_record(case)
    fields = _fields(case)
    choice = len(repr(fields))
    if not (case.meta.generation.mode.is_positive and choice % 4):
        return case
    if "state" in fields:
        fields["state"] = STATES[choice % len(STATES)]
    if "state" in fields and case.path != "/v1/matches/act":
        # A state stands in place of these, so one or the other goes.
        for name in ("state",) if choice % 3 else ("position", "roll", "variant", "rules", "cube"):
            fields.pop(name, None)
        if "state" in fields:
            fields["state"] = _ROLLED
            return case
    real_here = _real_in(fields)
    for holder in (fields, *fields.get("actions", ())):
        if "position" in holder:
            holder["position"] = real_here[choice % len(real_here)]
    if isinstance(fields.get("requests"), list):
        real = {"position": REAL[choice % len(REAL)], "roll": "31"}
        fields["requests"].append(real | ({"play": ""} if "validate" in case.path else {}))
    if case.path.startswith("/v1/plays") and not fields.get("roll"):
        fields["roll"] = "31"
    if case.path == "/v1/matches/start" and "position" in fields:
        fields["turn"] = choice % 2
    return case


@schemathesis.check
def real_positions_and_states_are_judged(context, response, case):
    fields = _fields(case)
    if response.status_code == 200 and fields.get("requests"):
        last = fields["requests"][-1]
        if isinstance(last, dict) and last.get("position") in REAL:
            assert response.json()["results"][-1]["result"]
            fields = last
    has_real_position = (
        fields.get("position") in _real_in(fields) and fields.get("variant") != "hypergammon"
    )
    if not (has_real_position or fields.get("state") in STATES or case.body in RECORDS):
        return
    if response.status_code == 200:
        with Path(os.environ["JUDGED_LOG"]).open("a") as log:
            log.write(f"{case.method} {case.path}\n")
    elif response.status_code == 422:
        problem = response.json()
        assert problem["code"] not in ("game_over", "invalid_state")
        assert problem["code"] != "unreadable_record" or "variant" in (case.query or {})
        faults = [each["pointer"] for each in problem["errors"] if each["code"] != "conflict"]
        assert not any(pointer.startswith("/position") for pointer in faults)
