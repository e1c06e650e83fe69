import json
import re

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
UPLOADS = {path: POSTS.pop(path) for path in list(POSTS) if path.startswith("/v1/records/")}


def test_the_committed_spec_is_the_one_served(api):
    committed = (ROOT / "openapi.yaml").read_bytes()
    assert api.get("/openapi.yaml").data == committed, "run: make openapi"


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
def test_the_examples_are_real(api, path):
    operation = POSTS[path]
    request = operation["requestBody"]["content"]["application/json"]
    replies = operation["responses"]["200"]["content"]["application/json"]["examples"]
    assert request["examples"].keys() == replies.keys() != set()
    for name, example in request["examples"].items():
        validator(request["schema"]["$ref"]).validate(example["value"])
        assert api.answer(path, **example["value"]) == replies[name]["value"]
    problems = operation["responses"]["422"]["content"]["application/problem+json"]["examples"]
    for example in problems.values():
        sent = json.loads(re.search("`(.*)`", example["description"])[1])
        assert api.problem(path, **sent) == example["value"]


@pytest.mark.parametrize(
    ("path", "query", "media_type"),
    [
        ("/v1/records/audit", "", "application/json"),
        ("/v1/records/convert", "to=json", "application/json"),
        ("/v1/records/convert", "to=mat", "text/plain"),
        ("/v1/records/convert", "to=sgf", "application/x-go-sgf"),
    ],
)
def test_the_examples_of_records_are_real(api, path, query, media_type):
    file = UPLOADS[path]["requestBody"]["content"]["application/octet-stream"]["example"]
    shown = UPLOADS[path]["responses"]["200"]["content"][media_type]
    response = api.send("POST", f"{path}?{query}", data=file)
    real = response.json if response.is_json else response.text
    assert [each["value"] for each in shown["examples"].values()] == [real]
