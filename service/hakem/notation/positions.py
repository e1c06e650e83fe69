"""Tells the position notations apart by their content."""

import re

from hakem.notation import fibs, gnu_ids, ours, xgid
from hakem.notation.fields import unreadable
from hakem.notation.quoting import quoted
from hakem.notation.reading import Reading
from hakem.rules.setup import Fault, Flaw, InvalidPositionError, setup_of
from hakem.rules.tracks import FACING
from hakem.rules.variant import Variant

LONGEST = 512
START = "start"

_OUR_LETTERS = re.compile(r"(?:bar|[-0-9xp,/\s])+", re.IGNORECASE)
_ID_LETTERS = re.compile(r"[A-Za-z0-9+/ ]{10,18}")
_XGID_BOARD = re.compile(r"[-A-Za-z]{20,}")
_OUR_FORMS = "Send start, two sides as in 24x14,18/24x15, or the position as an object."
_ANY_FORM = (
    "Send start, two sides as in 24x2,13x5/6x3, "
    "a GNU Backgammon Position ID, an XGID or a FIBS board."
)


def ids_hold(variant: Variant) -> bool:
    """Other programs' notations have backgammon's track, a bar, and one colour to a point."""
    return variant.track == FACING and variant.landing.has_bar and not variant.landing.has_pins


def read(text: str, variant: Variant) -> Reading:
    """Raises InvalidPositionError if nothing can be made of it. The result is still unchecked."""
    bare = text.strip()
    if not bare:
        raise unreadable("The position is empty. For the opening position, send start.")
    if len(bare) > LONGEST:
        raise unreadable(f"A position has at most {LONGEST} characters, not {len(bare)}.")
    if bare.lower() == START:
        return Reading(setup_of(variant.start))
    if bare.lower().startswith(fibs.PREFIX):
        _require_held("a FIBS board", bare, variant)
        return fibs.read(bare)
    if bare.upper().startswith(xgid.PREFIX) or bare.count(":") > 1 or _XGID_BOARD.fullmatch(bare):
        _require_held("an XGID", bare, variant)
        return xgid.read(bare)
    # No Position ID is spelt in our letters alone: its last character is A, Q, g or w.
    if "/" in bare and _OUR_LETTERS.fullmatch(bare):
        return Reading(ours.read(bare))
    if ":" in bare or _ID_LETTERS.fullmatch(bare):
        _require_held("a GNU Backgammon Position ID", bare, variant)
        return gnu_ids.read(text)
    if "/" in bare or "," in bare:
        return Reading(ours.read(bare))
    advice = _ANY_FORM if ids_hold(variant) else _OUR_FORMS
    raise unreadable(f"{quoted(bare)} is not a position. {advice}")


def _require_held(notation: str, text: str, variant: Variant) -> None:
    if not ids_hold(variant):
        message = (
            f"{quoted(text)} reads as {notation}, which cannot hold {variant.name}. {_OUR_FORMS}"
        )
        raise InvalidPositionError(Fault(Flaw.WRONG_NOTATION, message))
