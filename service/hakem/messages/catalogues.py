"""The sentences of each language: English from `en.toml`, and the others from gettext files."""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

ENGLISH = "en"
FOLDER = files(__package__)
LANGUAGES = (ENGLISH, *sorted(e.name[:-3] for e in FOLDER.iterdir() if e.name.endswith(".po")))
"""Their codes, such as `tr`."""

Sentence = str | tuple[str, ...]
"""With several forms, the fact `count` chooses one."""


class Catalogue(NamedTuple):
    sentences: dict[str, Sentence]
    form_for: Callable[[int], int]


def _english() -> Iterator[tuple[str, Sentence]]:
    for code, entry in tomllib.loads(FOLDER.joinpath("en.toml").read_text("utf-8")).items():
        if isinstance(entry, str):
            yield code, entry
        elif entry.keys() == {"one", "other"}:
            yield code, (entry["one"], entry["other"])
        else:
            yield from ((f"{code}.{value}", words) for value, words in entry.items())


SENTENCES = dict(_english())


@cache
def catalogue(language: str) -> Catalogue:
    """What is not translated, or was translated from older English, stays English."""
    if language == ENGLISH:
        return Catalogue(SENTENCES, lambda count: int(count != 1))
    # Imported late, so that a program in English does not wait for them.
    from gettext import c2py

    from babel.messages.pofile import read_po

    with FOLDER.joinpath(f"{language}.po").open("rb") as file:
        translated = read_po(file)
    sentences = dict(SENTENCES)
    for entry in translated:
        words = entry.string if isinstance(entry.string, str) else tuple(entry.string or ())
        is_current = entry.context and SENTENCES.get(entry.context) == entry.id and not entry.fuzzy
        if entry.context and is_current and words and all(words):
            sentences[entry.context] = words
    return Catalogue(sentences, c2py(translated.plural_expr))
