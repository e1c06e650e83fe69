"""`make translations` runs this to update each catalogue from the English, or to start one."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from hakem.messages.catalogues import FOLDER, LANGUAGES, SENTENCES, Sentence


def update(language: str, folder: Path) -> None:
    """Rewrites the language's file with every English sentence, and keeps its translations."""
    path = folder / f"{language}.po"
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
            flags = ["fuzzy"] if needs_review else []
            kept = new.add(english, entry.string, flags=flags, context=code)
            # With this flag, msgfmt refuses a translation that writes a fact in its own way,
            # such as {game:game} for {game}. Hakem's tests check the placeholders of every entry.
            if _has_own_placeholders(entry.string or "", english):
                kept.flags.discard("python-brace-format")
        else:
            blank = "" if isinstance(english, str) else ("",) * new.num_plurals
            new.add(english, blank, context=code)
    with path.open("wb") as file:
        # Babel's own header has dates, and stand-ins for people and addresses.
        file.write(_header(new, comment).encode())
        write_po(file, new, width=0, omit_header=True)


def _has_own_placeholders(translation: str | Sequence[str], english: Sentence) -> bool:
    expected = _placeholders(english if isinstance(english, str) else english[-1])
    forms = [translation] if isinstance(translation, str) else translation
    return any(_placeholders(form) != expected for form in forms if form)


def _placeholders(template: str) -> set[str]:
    return set(re.findall(r"\{.*?\}", template))


def _header(catalogue: Catalog, comment: str) -> str:
    fields = {
        "Project-Id-Version": "Hakem",
        "Language": catalogue.locale_identifier,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = [*comment.splitlines(), 'msgid ""', 'msgstr ""']
    for name, value in fields.items():
        lines.append(f'"{name}: {value}\\n"')
    return "\n".join(lines) + "\n\n"


if __name__ == "__main__":
    for language_code in sys.argv[1:] or LANGUAGES[1:]:
        update(language_code, Path(str(FOLDER)))
