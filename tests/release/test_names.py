"""A later release may add names and parameters to those of the last, and no more."""

import json

import hakem
from tests.release.names import FILE, public_names

RELEASED = json.loads(FILE.read_text())


def test_every_released_name_is_still_there():
    assert RELEASED.keys() - public_names(hakem).keys() == set()


def test_each_can_be_called_and_unpacked_as_it_was():
    today = public_names(hakem)
    for name, released in RELEASED.items():
        assert today[name].get("fields") == released.get("fields"), name
        by_place, by_name = today[name].get("by_place", []), today[name].get("by_name", [])
        assert by_place[: len(released.get("by_place", []))] == released.get("by_place", []), name
        assert {*by_place, *by_name} >= {*released.get("by_name", [])}, name
