"""The formats of match files, in one table, and the reading of a file in any of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hakem.records.audit.report import JudgedMatch
from hakem.records.budget import Budget
from hakem.records.formats import detection, ogxm
from hakem.records.formats.json import reader as json_reader
from hakem.records.formats.json import writer as json_writer
from hakem.records.formats.mat import reader as mat_reader
from hakem.records.formats.mat import writer as mat_writer
from hakem.records.formats.sgf import reader as sgf_reader
from hakem.records.formats.sgf import writer as sgf_writer
from hakem.records.formats.xg import reader as xg_reader
from hakem.records.record import Format, Record
from hakem.records.text import decode
from hakem.rules.variant import Variant


@dataclass(frozen=True)
class TextFormat:
    """Hakem reads and writes it. `detection.of_text` knows it by its content."""

    suffixes: tuple[str, ...]
    media_type: str
    read: Callable[[str, Budget, Variant | None], Record]
    write: Callable[[JudgedMatch], str]
    stated_encoding: Callable[[str], str | None] | None = None
    """Finds the encoding that a file names for itself."""


@dataclass(frozen=True)
class BinaryFormat:
    """Hakem only reads it. Each of its files begins with the signature."""

    suffixes: tuple[str, ...]
    signature: bytes
    read: Callable[[bytes, Budget, Variant | None, str | None], Record]


TEXT_FORMATS = {
    Format.MAT: TextFormat(
        (".mat", ".gam", ".txt"), "text/plain", mat_reader.read, mat_writer.write
    ),
    Format.SGF: TextFormat(
        (".sgf",),
        "application/x-go-sgf",
        sgf_reader.read,
        sgf_writer.write,
        sgf_reader.stated_encoding,
    ),
    Format.JSON: TextFormat((".json",), "application/json", json_reader.read, json_writer.write),
}
BINARY_FORMATS = {
    Format.XG: BinaryFormat((".xg", ".xgp"), b"RGMH", xg_reader.read),
    Format.OGXM: BinaryFormat(
        (".ogxm",), b"OGXM", lambda data, budget, variant, _: ogxm.read(data, budget, variant)
    ),
}
_ALL: list[TextFormat | BinaryFormat] = [*TEXT_FORMATS.values(), *BINARY_FORMATS.values()]
SUFFIXES = tuple(suffix for each in _ALL for suffix in each.suffixes)


def binary_format_of(data: bytes) -> BinaryFormat | None:
    for binary in BINARY_FORMATS.values():
        if data.startswith(binary.signature):
            return binary
    return None


def read(data: bytes, budget: Budget, variant: Variant | None, encoding: str | None) -> Record:
    """A variant or an encoding that is given counts for more than the file's own."""
    if binary := binary_format_of(data):
        return binary.read(data, budget, variant, encoding)
    detection.refuse_other_files(data)
    decoded = decode(data, encoding)
    text_format = TEXT_FORMATS[detection.of_text(decoded.text)]
    if text_format.stated_encoding and not (encoding or decoded.is_unicode):
        decoded = decode(data, text_format.stated_encoding(decoded.text) or decoded.encoding)
    return replace(text_format.read(decoded.text, budget, variant), encoding=decoded.encoding)
