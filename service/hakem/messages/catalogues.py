"""The sentences of each language: English from `en.toml`, and the others from gettext files."""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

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
    untranslated: frozenset[str] = frozenset()
    """The codes whose sentences are still in English. `form_for` does not apply to them."""


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Sentence]]:
    for name, entry in table.items():
        code = prefix + name
        if isinstance(entry, str):
            yield code, entry
        elif entry.keys() == {"one", "other"}:
            yield code, (entry["one"], entry["other"])
        else:
            yield from _flattened(entry, f"{code}.")


SENTENCES = dict(_flattened(tomllib.loads(FOLDER.joinpath("en.toml").read_text("utf-8"))))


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
    sentences: dict[str, Sentence] = {}
    for entry in translated:
        code = entry.context
        if not code or entry.fuzzy or SENTENCES.get(code) != entry.id:
            continue
        words = entry.string if isinstance(entry.string, str) else tuple(entry.string or ())
        if words and all(words):
            sentences[code] = words
    untranslated = frozenset(SENTENCES.keys() - sentences.keys())
    return Catalogue(SENTENCES | sentences, c2py(translated.plural_expr), untranslated)
