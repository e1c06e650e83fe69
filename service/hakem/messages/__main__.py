"""`make translations`: brings each catalogue in step with the English, or begins a language's."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from hakem.messages.catalogues import FOLDER, LANGUAGES, SENTENCES


def update(language: str) -> None:
    path, new = (
        Path(str(FOLDER)) / f"{language}.po",
        Catalog(language, header_comment="", fuzzy=False),
    )
    old, comment = {}, ""
    if path.exists():
        with path.open("rb") as file:
            read = read_po(file)
        old, comment = {entry.context: entry for entry in read}, read.header_comment
    for code, english in SENTENCES.items():
        was = old.get(code)
        blank = "" if isinstance(english, str) else ("",) * new.num_plurals
        is_kept = was and type(was.id) is type(english)
        flags = ["fuzzy"] * bool(was and is_kept and (was.fuzzy or was.id != english))
        new.add(english, was.string if was and is_kept else blank, flags=flags, context=code)
    with path.open("wb") as file:
        # Babel's own header has dates, and stand-ins for people and addresses.
        file.write(_header(new, comment).encode())
        write_po(file, new, width=0, omit_header=True)


def _header(catalogue: Catalog, comment: str) -> str:
    fields = {
        "Language": catalogue.locale_identifier,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = [*comment.splitlines(), 'msgid ""', 'msgstr ""']
    return "\n".join([*lines, *(f'"{name}: {value}\\n"' for name, value in fields.items()), "", ""])


for each in sys.argv[1:] or LANGUAGES[1:]:
    update(each)
