"""Shortens the names of an event's files for people, who know its zip and its folder."""

from collections.abc import Sequence


def shortened(names: Sequence[str]) -> tuple[str, ...]:
    """The names stay as they are if the short ones would not tell the files apart."""
    paths = [_without_repeats(name.split("/")) for name in names]
    shared = 0
    for folders in zip(*(path[:-1] for path in paths), strict=False):
        if len(set(folders)) > 1:
            break
        shared += 1
    short = tuple("/".join(path[shared:]) for path in paths)
    return short if len(set(short)) == len(short) else tuple(names)


def _without_repeats(path: list[str]) -> list[str]:
    """A zip often holds one folder of its own name."""
    following = [*path[1:], ""]
    return [part for part, inner in zip(path, following, strict=True) if part != f"{inner}.zip"]
