"""`make translations` runs this to update each catalogue from the English, or to start one."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from hakem.messages.catalogues import FOLDER, LANGUAGES, SENTENCES


def update(language: str) -> None:
    """Rewrites the language's file with every English sentence, and keeps its translations."""
    path = Path(str(FOLDER)) / f"{language}.po"
    old_entries = {}
    comment = ""
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
        old_entries = {entry.context: entry for entry in old}
        comment = old.header_comment
    new = Catalog(language, header_comment="", fuzzy=False)
    for code, english in SENTENCES.items():
        entry = old_entries.get(code)
        # A translation is of no use once its sentence has gained or lost plural forms.
        if entry and type(entry.id) is type(english):
            needs_review = entry.fuzzy or entry.id != english
            new.add(english, entry.string, flags=["fuzzy"] if needs_review else [], context=code)
        else:
            blank = "" if isinstance(english, str) else ("",) * new.num_plurals
            new.add(english, blank, context=code)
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
    for name, value in fields.items():
        lines.append(f'"{name}: {value}\\n"')
    return "\n".join(lines) + "\n\n"


for language_code in sys.argv[1:] or LANGUAGES[1:]:
    update(language_code)
