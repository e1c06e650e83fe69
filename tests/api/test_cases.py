"""tests/data/cases.json, over HTTP."""

import pytest

from tests.support.boards import CASES


@pytest.mark.parametrize("case", CASES["validate"], ids=lambda case: f"{case['play']}")
def test_validate(api, case):
    request = {name: case[name] for name in ("position", "roll", "play")}
    if "problem" in case:
        assert api.problem("/v1/plays/validate", **request)["code"] == case["problem"]
        return
    verdict = api.answer("/v1/plays/validate", **request)
    if "violation" in case:
        assert (verdict["legal"], verdict["play"]) == (False, None)
        assert verdict["violation"]["code"] == case["violation"]
    else:
        assert (verdict["legal"], verdict["violation"]) == (True, None)
        assert verdict["play"]["position"] == case["result"]


@pytest.mark.parametrize("case", CASES["score"], ids=lambda case: case["position"])
def test_score(api, case):
    request = {name: value for name, value in case.items() if name not in ("kind", "points")}
    expected = {"over": True, "winner": "opponent", "kind": case["kind"], "points": case["points"]}
    assert api.answer("/v1/score", **request) == expected


@pytest.mark.parametrize("case", CASES["positions"], ids=lambda case: case["given"][:20])
def test_positions(api, case):
    report = api.answer("/v1/positions", position=case["given"])
    assert (report["position"], report["position_id"]) == (case["position"], case["position_id"])


@pytest.mark.parametrize("text", CASES["invalid_positions"])
def test_invalid_positions(api, text):
    problem = api.problem("/v1/positions", position=text)
    assert problem["code"] == "invalid_position"
    assert {error["pointer"] for error in problem["errors"]} == {"/position"}
