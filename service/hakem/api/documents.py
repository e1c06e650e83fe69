"""A request's JSON document, from a body or from names and values that are all text."""

import json
import re
from collections.abc import Iterable
from typing import Any

import orjson

from hakem.api.problems import Code, FieldCode, ProblemError, invalid_request, pointer_to
from hakem.notation.quoting import quoted

_RULE = re.compile(r"rules\[(.*)\]", re.DOTALL)


def from_body(body: bytes) -> Any:
    if not body:
        raise ProblemError(Code.MALFORMED_JSON, "The body is empty. Send a JSON object.")
    try:
        # Windows tools save JSON with a byte order mark, or as UTF-16.
        return parse(body.decode(json.detect_encoding(body)))
    except UnicodeDecodeError:
        raise ProblemError(Code.MALFORMED_JSON, "The body is not UTF-8 text.") from None
    except ValueError as error:
        raise ProblemError(Code.MALFORMED_JSON, f"The body is not valid JSON: {error}.") from None


def parse(text: str) -> Any:
    # Two passes: orjson refuses NaN and half characters, but lets the last of two equal names win.
    document = orjson.loads(text)
    if _keeps_every_colon(text, document):
        return document
    try:
        _NAME_CHECKER.decode(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    return document


def _keeps_every_colon(text: str, document: object) -> bool:
    """Quick proof that no member was dropped. An escape could stand for a colon, and spoil it."""
    try:
        return "\\u003" not in text and orjson.dumps(document).count(b":") == text.count(":")
    except orjson.JSONEncodeError:
        return False


def _refuse_repeats(members: list[tuple[str, object]]) -> None:
    seen = set()
    for name, _ in members:
        if name in seen:
            raise ValueError(f"an object has {quoted(name)} twice")
        seen.add(name)


_NAME_CHECKER = json.JSONDecoder(object_pairs_hook=_refuse_repeats)


def from_text(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """From a query or a command line, where a rule field is named as `rules[jacoby]`."""
    document: dict[str, Any] = {}
    rules: dict[str, Any] = {}
    for name, text in pairs:
        if name == "rules":
            message = "Name each rule field by itself, as in rules[hit_and_run]=false."
            raise invalid_request("/rules", FieldCode.INVALID_VALUE, message)
        if rule := _RULE.fullmatch(name):
            _set_once(rules, "/rules", rule[1], _rule_value(text))
        else:
            _set_once(document, "", name, _structure(name, text))
    return (document | {"rules": rules}) if rules else document


def _set_once(fields: dict[str, Any], parent: str, name: str, value: object) -> None:
    if name in fields:
        raise invalid_request(pointer_to(parent, name), FieldCode.CONFLICT, "Given more than once.")
    fields[name] = value


def _rule_value(text: str) -> object:
    if re.fullmatch("[0-9]{1,9}", text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _structure(name: str, text: str) -> object:
    """No notation begins with a bracket, but a pasted post may, as in `[code]`."""
    if not re.match(r"\s*(\{|\[(?![A-Za-z/]))", text):
        return text
    try:
        return parse(text)
    except ValueError as error:
        message = f"Begins as JSON, but is not valid: {error}."
        raise invalid_request(pointer_to("", name), FieldCode.INVALID_VALUE, message) from None
