"""Reads the turns that a person types in place of a file's, as in `43: 13/10 13/9`."""

from collections.abc import Mapping

from hakem.documents.fixes import FixesField
from hakem.errors import FieldCode, FieldError, HakemError, invalid_field, pointer_to
from hakem.messages import Message
from hakem.records.audit.fixes import Fixes
from hakem.records.formats.mat import cells
from hakem.records.formats.mat.rows import LEFT, Cell
from hakem.records.record import RecordedAction, Unreadable, WrittenTurn
from hakem.referee import arguments

TypedFixes = Mapping[tuple[int, int], str]
"""Each text stands under its game and turn, as in {(2, 5): "43: 13/10 13/9"}."""

_FIXES = FixesField()


def read_fixes(typed: TypedFixes) -> Fixes:
    is_by_pairs = isinstance(typed, Mapping) and all(map(_is_a_pair, typed))
    if not is_by_pairs:
        raise invalid_field("/fix", Message("must_be_fixes"))
    by_place = {f"{game}.{turn}": text for (game, turn), text in typed.items()}
    fixes, errors = {}, []
    for (game, turn), text in arguments.read("fix", _FIXES, by_place).items():
        try:
            fixes[game, turn] = _turns(text)
        except HakemError as error:
            pointer = "/fix" + pointer_to(f"{game}.{turn}")
            errors.append(FieldError(pointer, FieldCode.INVALID_VALUE, error.reason))
    if errors:
        raise HakemError(*errors)
    return fixes


def _is_a_pair(key: object) -> bool:
    return isinstance(key, tuple) and len(key) == 2


def _turns(text: str) -> list[WrittenTurn | RecordedAction]:
    typed_cells = [" ".join(part.split()) for part in text.split(";")]
    return [_turn(cell) for cell in typed_cells if cell]


def _turn(text: str) -> WrittenTurn | RecordedAction:
    """A turn is typed as a cell of a .mat is."""
    match cells.read(0, Cell(LEFT, text)):
        case [WrittenTurn() | RecordedAction() as entry]:
            return entry
        case [Unreadable(reason=reason)]:
            raise HakemError(Message("cannot_be_read", text=text) + reason)
    raise HakemError(Message("cannot_be_read", text=text) + Message("turn_form"))
