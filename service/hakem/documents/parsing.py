"""Reads a JSON document from a body, or from names and values that are all text."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

import orjson

from hakem.errors import Code, FieldCode, HakemError, invalid_field, pointer_to
from hakem.messages import Message

_GROUPS = {
    "rules": Message("name_each_rule"),
    "expect": Message("name_each_condition"),
    "fix": Message("name_each_fix"),
}
"""Each is given member by member. Its message is for a caller who gives it whole."""
_MEMBER = re.compile(rf"({'|'.join(_GROUPS)})\[(.*)\]", re.DOTALL)


def from_body(body: bytes) -> Any:
    try:
        # Windows tools save JSON with a byte order mark, or as UTF-16.
        return parse(body.decode(json.detect_encoding(body)))
    except UnicodeDecodeError:
        message = Message("body_not_text")
    except ValueError as error:
        message = Message("body_not_json", cause=str(error)) if body else Message("body_empty")
    raise HakemError(message, code=Code.MALFORMED_JSON)


def parse(text: str) -> Any:
    # Two passes: orjson refuses NaN and half characters, but lets the last of two equal names win.
    try:
        _NAME_CHECKER.decode(text)
    except RecursionError:
        orjson.loads(text)
        raise ValueError(Message("nested_too_deeply")) from None
    except ValueError as error:
        if isinstance(error.args[0], Message):
            raise
    return orjson.loads(text)


def _refuse_repeats(members: list[tuple[str, object]]) -> None:
    if len(dict(members)) < len(members):
        [(name, _)] = Counter(name for name, _ in members).most_common(1)
        raise ValueError(Message("repeated_name", name=name))


_NAME_CHECKER = json.JSONDecoder(object_pairs_hook=_refuse_repeats)


def from_text(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """From a query or a command line, where a rule field is named as `rules[jacoby]`."""
    document: dict[str, Any] = {}
    for name, text in pairs:
        if name in _GROUPS:
            raise invalid_field(pointer_to(name), _GROUPS[name])
        if member := _MEMBER.fullmatch(name):
            group = document.setdefault(member[1], {})
            value = text if member[1] == "fix" else _rule_value(text)
            _set_once(group, pointer_to(member[1]), member[2], value)
        else:
            value = _rule_value(text) if name == "repair" else _structure(name, text)
            _set_once(document, "", name, value)
    return document


def _set_once(fields: dict[str, Any], parent: str, name: str, value: object) -> None:
    if name in fields:
        raise invalid_field(parent + pointer_to(name), Message("given_twice"), FieldCode.CONFLICT)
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
        message = Message("begins_as_json", cause=str(error))
        raise invalid_field(pointer_to(name), message) from None
