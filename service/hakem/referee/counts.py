"""Boards as 26 counts a side: read from any sequence, and given as NumPy arrays."""

from types import ModuleType
from typing import TYPE_CHECKING, Any, cast

from hakem.documents.fields import as_integer
from hakem.errors import FieldError, InvalidPositionError, invalid_field
from hakem.fast import rows
from hakem.messages import Message
from hakem.referee import arguments
from hakem.rules.board.setup import SetupCode, SideSetup

if TYPE_CHECKING:
    from numpy import int8
    from numpy.typing import NDArray

    Boards = NDArray[int8]
else:
    Boards = Any


def side(name: str, value: object) -> SideSetup:
    counts = arguments.plain(value)
    if not (isinstance(counts, list) and len(counts) == rows.PLACES):
        raise invalid_field(f"/{name}", Message("must_be_26_counts"))
    numbers = [number for count in counts if (number := as_integer(count)) is not None]
    if len(numbers) != rows.PLACES:
        raise invalid_field(f"/{name}", Message("must_be_26_counts"))
    if rows.has_an_impossible_count(numbers):
        fault = FieldError(f"/{name}", SetupCode.BAD_FIELD, Message("negative_count"))
        raise InvalidPositionError(fault)
    return rows.side_setup(numbers)


def numpy() -> ModuleType:
    """NumPy is imported only here, and only when an array is asked for."""
    try:
        import numpy
    except ImportError as error:
        raise ImportError(Message("numpy_is_missing")) from error
    return numpy


def as_array(written: bytearray, *length: int) -> Boards:
    """Gives the rows of one board, or of so many, without copying them."""
    return cast(Boards, numpy().ndarray((*length, 2, rows.PLACES), "int8", written))
