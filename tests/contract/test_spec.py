import os
import subprocess
import sys

import pytest
from openapi_spec_validator import validate

from hakem.errors import Code, FieldCode
from hakem.records.audit.findings import Error, Note
from hakem.rules.board.setup import SetupCode
from hakem.rules.match.fouls import MatchRule
from hakem.rules.violation import PlayRule
from tests.support.boards import ROOT
from tests.support.spec import SPEC, validator

POSTS = {path: item["post"] for path, item in SPEC["paths"].items() if "post" in item}
del POSTS["/v1/dice/seed"]  # It takes nothing, and no two of its replies are alike.
del POSTS["/v1/events/audit"]  # Its request is files, which an example cannot show.
POSTS = {path: POSTS[path] for path in POSTS if not path.startswith("/v1/records/")}


def test_the_committed_spec_is_the_one_served(api):
    committed = (ROOT / "openapi.yaml").read_bytes()
    assert api.get("/openapi.yaml").data == committed, "run: make openapi"


def test_the_spec_is_the_same_on_any_day():
    def made_in(zone):
        command = [sys.executable, "-m", "hakem.web"]
        return subprocess.check_output(command, env=os.environ | {"TZ": zone}).splitlines()

    # These zones are 26 hours apart, so they never have the same date.
    assert made_in("WEST+12") == made_in("EAST-14")


def test_the_spec_is_valid_openapi():
    validate(SPEC)
    assert SPEC["openapi"].startswith("3.1")


def test_the_spec_has_every_route(api):
    routes = {
        (rule.rule, method.lower())
        for rule in api.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule != "/" and not rule.rule.startswith(("/docs/", "/desk/"))
    }
    assert routes == {(path, method) for path, item in SPEC["paths"].items() for method in item}


@pytest.mark.parametrize(
    ("component", "codes"),
    [
        ("ViolationCode", [*PlayRule, *MatchRule]),
        ("ProblemCode", Code),
        ("ErrorCode", [*FieldCode, *SetupCode]),
        ("FindingCode", [*Error, *Note]),
    ],
)
def test_every_code_is_listed_and_explained_but_the_set_stays_open(component, codes):
    schema = SPEC["components"]["schemas"][component]
    assert "enum" not in schema
    for code in codes:
        assert code in schema["x-extensible-enum"]
        assert f"- `{code}`: " in schema["description"]


@pytest.mark.parametrize("path", POSTS)
def test_each_example_fits_the_schema_that_it_stands_under(path):
    """The replies are real answers. The schemas are made from the declarations, apart from them."""
    operation = POSTS[path]
    contents = [
        operation["requestBody"]["content"]["application/json"],
        operation["responses"]["200"]["content"]["application/json"],
        operation["responses"]["422"]["content"]["application/problem+json"],
    ]
    for content in contents:
        assert content["examples"]
        for example in content["examples"].values():
            validator(content["schema"]["$ref"]).validate(example["value"])


def test_an_example_of_a_refusal_is_named_for_its_fault():
    problems = POSTS["/v1/plays"]["responses"]["422"]["content"]["application/problem+json"]
    assert {name: each["value"]["code"] for name, each in problems["examples"].items()} == {
        "impossible_position": "invalid_position",
        "misspelt_rule": "invalid_request",
        "game_over": "game_over",
    }
