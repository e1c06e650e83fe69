"""Replies of the last release. A later one may add fields and reword messages, and no more."""

import json
import lzma

import pytest

from tests.release.recording import FILE, send
from tests.support.tiers import quick_for

PARTS = 4
MAY_BE_CORRECTED = ("kind", "went_on", "message_parts")
"""In a finding. The tests of records hold these to the rules."""


def as_released(new, old):
    """The new reply without the fields that it has gained."""
    if isinstance(old, dict) and "severity" in old:
        old_parts = {name: old[name] for name in MAY_BE_CORRECTED}
        assert new.keys() >= old_parts.keys()
        new = new | old_parts
    # A copy said that a director had let each illegal play stand, although none had.
    if isinstance(old, dict) and old.get("stands") and "stands" not in new:
        new = new | {"stands": True}
    if isinstance(old, dict) and "variants" in old:  # Later ones are added at the end.
        new = new | {"variants": new["variants"][: len(old["variants"])]}
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: as_released(new[name], old[name]) for name in old if name in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [as_released(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("part", quick_for(range(PARTS), 0))
def test_replies_are_those_of_the_last_release(api, part):
    lines = lzma.decompress(FILE.read_bytes()).splitlines()[part::PARTS]
    assert len(lines) > 1000
    for recorded in map(json.loads, lines):
        _, reply = send(api.client, recorded["request"])
        assert as_released(reply, recorded["reply"]) == recorded["reply"], recorded["request"]
