"""Replies of release 2e3436e. A later one may add fields and reword messages, and no more."""

import json
import lzma

import pytest

from tests.release.recording import FILE, send

PARTS = 4


def as_released(new, old):
    """The new reply without the fields that it has gained, or that a finding had left null."""
    if isinstance(old, dict) and "severity" in old and old["play_text"] is None:
        new = new | {"play_text": None}
    # A copy said that a director had let each illegal play stand, although none had.
    if isinstance(old, dict) and old.get("stands") and "stands" not in new:
        new = new | {"stands": True}
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: as_released(new[name], old[name]) for name in old if name in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [as_released(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("part", range(PARTS))
def test_replies_are_those_of_the_last_release(api, part):
    lines = lzma.decompress(FILE.read_bytes()).splitlines()[part::PARTS]
    assert len(lines) > 1000
    for recorded in map(json.loads, lines):
        # Text was no valid value for `steps` then.
        if isinstance((asked := recorded["request"].get("json")), dict) and (
            isinstance(asked.get("steps"), str)
        ):
            continue
        _, reply = send(api.client, recorded["request"])
        assert as_released(reply, recorded["reply"]) == recorded["reply"], recorded["request"]
