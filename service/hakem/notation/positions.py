"""Tells the position notations apart by their content."""

import re
from dataclasses import replace

from hakem.notation import fibs, native, pasted
from hakem.notation.fields import unreadable
from hakem.notation.pasted import Id
from hakem.notation.quoting import quoted, unwrapped
from hakem.notation.reading import Reading
from hakem.rules.board.setup import Fault, InvalidPositionError, SetupCode, setup_of
from hakem.rules.board.tracks import FACING
from hakem.rules.variant import Variant

LONGEST, LONGEST_PAGE = 512, 20_000
START = "start"

_OUR_LETTERS = re.compile(r"(?:bar|[-0-9xp,/\s])++", re.IGNORECASE)
_LIKE_OURS = re.compile(r"[^/]*/|(?:bar|[0-9]+)(?:x[0-9]+)?p? *,", re.IGNORECASE)
_LIKE_GNU = re.compile(r"(?![A-Za-z][a-z ]*(?::|$))[A-Za-z0-9+/ ]{10,18}(?::[^:]{0,20})?")
_LIKE_AN_XGID = re.compile(r"XGID=.*|(?=.*-)[-A-Z]{20,32}(?::.*)?", re.IGNORECASE | re.DOTALL)
_OUR_FORMS = "Send start, two sides as in 24x14,18/24x15, or the position as an object."
_ANY_FORM = (
    "Send start, two sides as in 24x2,13x5/6x3, or an ID from a backgammon program, "
    "such as 4HPwATDgc/ABMA."
)


def ids_hold(variant: Variant) -> bool:
    """Other programs' notations have backgammon's track, a bar, and one colour to a point."""
    return variant.track == FACING and variant.landing.has_bar and not variant.landing.has_pins


def read(text: str, variant: Variant) -> Reading:
    """Raises InvalidPositionError if nothing can be made of it. The result is still unchecked."""
    _require_length(text, LONGEST_PAGE, "Text with a position in it")
    bare = unwrapped(text)
    if not bare:
        raise unreadable("The position is empty. For the opening position, send start.")
    if bare.lower() == START:
        return Reading(setup_of(variant.start))
    # No Position ID is spelt in our letters alone: its last character is A, Q, g or w.
    is_ours = "/" in bare and _OUR_LETTERS.fullmatch(bare)
    if ids := not is_ours and (pasted.ids_in(bare) or _damaged_id(text, bare)):
        _require_held(ids[0], variant)
        reading = pasted.read(ids)
        return (
            reading
            if reading.found_id not in (text, text.strip())
            else replace(reading, found_id=None)
        )
    if is_ours or (_LIKE_OURS.match(bare) and ":" not in bare):
        _require_length(bare, LONGEST, "A position")
        return Reading(native.read(bare))
    advice = _ANY_FORM if ids_hold(variant) else _OUR_FORMS
    raise unreadable(f"{quoted(bare)} is not a position. {advice}")


def _damaged_id(text: str, bare: str) -> list[Id]:
    """Text that is nothing but an ID gets its reader's own words on what is wrong."""
    if bare.lower().startswith(fibs.PREFIX):
        return [Id(pasted.FIBS, bare)]
    if _LIKE_AN_XGID.fullmatch(bare):
        return [Id(pasted.XGID, bare)]
    # A space may stand for a +, even at the start.
    return (
        [Id(pasted.GNU, text if bare == text.strip() else bare)]
        if _LIKE_GNU.fullmatch(bare)
        else []
    )


def _require_length(text: str, longest: int, subject: str) -> None:
    if len(text) > longest:
        raise unreadable(f"{subject} has at most {longest} characters, not {len(text)}.")


def _require_held(found: Id, variant: Variant) -> None:
    if not ids_hold(variant):
        message = (
            f"{quoted(found.text)} reads as {found.notation.name}, "
            f"which cannot hold {variant.name}. {_OUR_FORMS}"
        )
        raise InvalidPositionError(Fault(SetupCode.WRONG_NOTATION, message))
