"""Small jobs on users' text, which several layers need."""

import codecs
import re
import unicodedata
from contextlib import suppress

# UTF-7 and the escapes can spell half a character, which no reply could hold.
_NO_CHARACTER_SETS = (
    "utf-7",
    "unicode-escape",
    "raw-unicode-escape",
    "idna",
    "punycode",
    "undefined",
    "charmap",
)


def is_a_character_set(name: str) -> bool:
    """Python also has codecs that are none, such as `zlib`."""
    if re.fullmatch(r"[-\w]{1,40}", name, re.ASCII):
        with suppress(LookupError):
            if codecs.lookup(name).name not in _NO_CHARACTER_SETS:
                return bool(b"a".decode(name, "replace"))
    return False


def without_half_characters(text: str) -> str:
    """Python gives a path's bytes that are not text as half characters, which JSON cannot hold."""
    return text.encode(errors="replace").decode()


def folded(name: str) -> str:
    """Gives the form in which names are compared. The two kinds of i in Turkish count as one."""
    dotless = "\N{LATIN SMALL LETTER DOTLESS I}"
    lower = unicodedata.normalize("NFKC", name).casefold().replace(dotless, "i")
    return " ".join(lower.replace("\N{COMBINING DOT ABOVE}", "").split()).rstrip(".")


def printable(text: str) -> str:
    """Shows what would control a terminal as escapes."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
