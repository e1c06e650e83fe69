"""The sentences of each language: English from `en.toml`, and the others from gettext files."""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

ENGLISH = "en"
FOLDER = files(__package__)
_PO_FILES = [file.name for file in FOLDER.iterdir() if file.name.endswith(".po")]
LANGUAGES = (ENGLISH, *sorted(name.removesuffix(".po") for name in _PO_FILES))
"""The codes of the languages, such as `tr`, with English first."""

Sentence = str | tuple[str, ...]
"""A sentence, or its plural forms, of which the fact `count` chooses one."""


class Catalogue(NamedTuple):
    """One language's sentences by their codes, and its rule for the plural form of a count."""

    sentences: dict[str, Sentence]
    form_for: Callable[[int], int]


def _english() -> Iterator[tuple[str, Sentence]]:
    for code, entry in tomllib.loads(FOLDER.joinpath("en.toml").read_text("utf-8")).items():
        if isinstance(entry, str):
            yield code, entry
        elif entry.keys() == {"one", "other"}:
            yield code, (entry["one"], entry["other"])
        else:
            for value, words in entry.items():
                yield f"{code}.{value}", words


SENTENCES = dict(_english())


@cache
def catalogue(language: str) -> Catalogue:
    """Loads a language.

    What is not translated, or was translated from older English, stays English.
    """
    if language == ENGLISH:
        return Catalogue(SENTENCES, lambda count: 0 if count == 1 else 1)
    # Imported late, so that a program in English does not wait for them.
    from gettext import c2py

    from babel.messages.pofile import read_po

    with FOLDER.joinpath(f"{language}.po").open("rb") as file:
        translated = read_po(file)
    sentences = dict(SENTENCES)
    for entry in translated:
        code = entry.context
        if not code or entry.fuzzy or SENTENCES.get(code) != entry.id:
            continue
        words = entry.string if isinstance(entry.string, str) else tuple(entry.string or ())
        if words and all(words):
            sentences[code] = words
    return Catalogue(sentences, c2py(translated.plural_expr))
