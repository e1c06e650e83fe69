"""Tells the position notations apart by their content."""

import re
from dataclasses import replace

from hakem.errors import FieldError, InvalidPositionError
from hakem.messages import Message
from hakem.notation import fibs, native, pasted
from hakem.notation.fields import unreadable
from hakem.notation.pasted import Id
from hakem.notation.quoting import unwrapped
from hakem.notation.reading import StatedPosition
from hakem.rules.board.setup import SetupCode, setup_of
from hakem.rules.board.tracks import FACING
from hakem.rules.variant import Variant

LONGEST = 512
LONGEST_PAGE = 20_000
START = "start"

_NATIVE_LETTERS = re.compile(r"(?:bar|[-0-9xp,/\s])++", re.IGNORECASE)
_LIKE_NATIVE = re.compile(r"[^/]*/|(?:bar|[0-9]+)(?:x[0-9]+)?p? *,", re.IGNORECASE)
_LIKE_GNU = re.compile(r"(?![A-Za-z][a-z ]*(?::|$))[A-Za-z0-9+/ ]{10,18}(?::[^:]{0,20})?")
_LIKE_AN_XGID = re.compile(r"XGID=.*|(?=.*-)[-A-Z]{20,32}(?::.*)?", re.IGNORECASE | re.DOTALL)
_NATIVE_FORMS = Message("native_forms")
_ANY_FORM = Message("any_form")


def ids_hold(variant: Variant) -> bool:
    """Whether other programs' IDs can hold a position of this game.

    They have backgammon's track, a bar, and one colour to a point.
    """
    return variant.track == FACING and variant.landing.has_bar and not variant.landing.has_pins


def read(text: str, variant: Variant) -> StatedPosition:
    """Reads a position in any notation, without checking that it is possible.

    Raises InvalidPositionError if nothing can be made of the text.
    """
    if len(text) > LONGEST_PAGE:
        raise unreadable(Message("page_too_long", most=LONGEST_PAGE, count=len(text)))
    bare = unwrapped(text)
    if not bare:
        raise unreadable(Message("empty_position"))
    if bare.lower() == START:
        return StatedPosition(setup_of(variant.start))
    # No Position ID is spelt in our letters alone: its last character is A, Q, g or w.
    is_native = "/" in bare and _NATIVE_LETTERS.fullmatch(bare) is not None
    if not is_native:
        ids = pasted.ids_in(bare) or _damaged_id(text, bare)
        if ids:
            _check_id_fits_game(ids[0], variant)
            reading = pasted.read(ids)
            if reading.found_id in (text, text.strip()):
                return replace(reading, found_id=None)
            return reading
    if is_native or (_LIKE_NATIVE.match(bare) and ":" not in bare):
        if len(bare) > LONGEST:
            raise unreadable(Message("position_too_long", most=LONGEST, count=len(bare)))
        return StatedPosition(native.read(bare))
    advice = _ANY_FORM if ids_hold(variant) else _NATIVE_FORMS
    raise unreadable(Message("not_a_position", text=bare, advice=advice))


def _damaged_id(text: str, bare: str) -> list[Id]:
    """Takes the whole text as an ID if it looks like one, so that its reader names the fault."""
    if bare.lower().startswith(fibs.PREFIX):
        return [Id(pasted.FIBS, bare)]
    if _LIKE_AN_XGID.fullmatch(bare):
        return [Id(pasted.XGID, bare)]
    if _LIKE_GNU.fullmatch(bare):
        # A space may stand for a +, even at the start.
        return [Id(pasted.GNU, text if bare == text.strip() else bare)]
    return []


def _check_id_fits_game(stated_id: Id, variant: Variant) -> None:
    if not ids_hold(variant):
        message = Message(
            "wrong_notation",
            text=stated_id.text,
            notation=stated_id.notation.name,
            game=variant.name,
            advice=_NATIVE_FORMS,
        )
        raise InvalidPositionError(FieldError("", SetupCode.WRONG_NOTATION, message))
