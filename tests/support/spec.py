"""Holds replies to the committed spec, more strictly than the spec holds clients."""

from functools import cache

import yaml
from jsonschema import Draft202012Validator

from tests.support.boards import ROOT

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text(encoding="utf-8"))


def _closed(node):
    """No field and no value that the spec doesn't list."""
    if isinstance(node, list):
        return [_closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    closed = {key: _closed(value) for key, value in node.items()}
    if "properties" in node:
        closed["additionalProperties"] = False
    if "x-extensible-enum" in node:
        closed["enum"] = [*node["x-extensible-enum"], None]
    return closed


@cache
def validator(reference):
    return Draft202012Validator({"$ref": reference, "components": _closed(SPEC["components"])})


def check_reply(method, path, response):
    operation = SPEC["paths"].get(path, {}).get(method.lower())
    if operation is None:
        assert response.mimetype == "application/problem+json"
        validator("#/components/schemas/Problem").validate(response.json)
    elif response.is_json:
        content = operation["responses"][str(response.status_code)]["content"][response.mimetype]
        validator(content["schema"]["$ref"]).validate(response.json)
