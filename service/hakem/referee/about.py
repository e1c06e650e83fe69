"""What the library knows and how it runs: its variants, formats, languages and generator."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Annotated

from hakem.errors import invalid_field
from hakem.fast import path as fast
from hakem.messages import Message, speaking
from hakem.messages.catalogues import LANGUAGES
from hakem.notation import native, roll_names
from hakem.records.formats.table import BINARY_FORMATS, TEXT_FORMATS
from hakem.referee import arguments
from hakem.rules.board.position import POINTS
from hakem.rules.games import VARIANTS
from hakem.rules.rule_fields import Rules
from hakem.shapes import Json, Known, Ref, as_json, reply

_LANDINGS = dict.fromkeys(variant.landing.name for variant in VARIANTS.values())


@reply("Variant")
@dataclass(frozen=True)
class VariantInfo:
    """A game that Hakem referees."""

    name: Annotated[str, "What requests send as `variant`.", Known(VARIANTS)]
    description: Annotated[str, "One line for people."]
    start: Annotated[str, "The opening position, in Hakem's notation."]
    checkers: Annotated[int, "How many each side has."]
    landing: Annotated[
        str,
        "What a lone opposing checker means: it is hit, it is pinned, or it blocks the point.",
        Known(_LANDINGS),
    ]
    track: Annotated[
        tuple[int, ...], "The opponent's number for each of a player's points 1 to 24."
    ]
    default_length: Annotated[int, "The usual length of a match."]
    rules: Annotated[Rules, "The values that a request's `rules` override.", Ref("Rules")]
    has_ladders: Annotated[bool, "Whether a double may go on to the higher doubles."]

    def to_dict(self) -> Json:
        """Gives one of the `variants` of `/v1/variants`."""
        return dict(as_json(self))


def variants() -> tuple[VariantInfo, ...]:
    """Lists the games that Hakem referees."""
    return tuple(
        VariantInfo(
            name=variant.name,
            description=variant.description,
            start=native.write(variant.start),
            checkers=variant.checkers,
            landing=variant.landing.name,
            track=tuple(variant.track[point] for point in POINTS),
            default_length=variant.default_length,
            rules=variant.rules,
            has_ladders=variant.has_ladders,
        )
        for variant in VARIANTS.values()
    )


@dataclass(frozen=True)
class FormatInfo:
    """A format of match files."""

    name: str
    suffixes: tuple[str, ...]
    media_type: str | None = None
    """A format has one if `convert` can write it."""
    signature: bytes | None = None
    """Every file of a binary format begins with this."""


def formats() -> tuple[FormatInfo, ...]:
    """Lists the formats that Hakem reads."""
    texts = [
        FormatInfo(name, text.suffixes, media_type=text.media_type)
        for name, text in TEXT_FORMATS.items()
    ]
    binaries = [
        FormatInfo(name, binary.suffixes, signature=binary.signature)
        for name, binary in BINARY_FORMATS.items()
    ]
    return (*texts, *binaries)


def rolls_named(name: str) -> tuple[tuple[int, int], ...]:
    """Gives the roll that a Turkish name stands for. There are two where regions differ."""
    if not isinstance(name, str):
        raise arguments.wrong_type("name", Message("must_be_text"), name)
    return tuple((roll.high, roll.low) for roll in roll_names.rolls_named(name))


def language(code: str) -> AbstractContextManager[None]:
    """In its `with` block, messages, pictures and reports are in this language, as "tr"."""
    if code not in LANGUAGES:
        raise invalid_field("/language", Message("must_be_one_of", names=LANGUAGES))
    return speaking(code)


def generator() -> str:
    """Says what finds the plays: "compiled" or "general". Both give the same answers."""
    return fast.generator_in_use()


def use_fast_path(wanted: bool) -> None:
    """With False, the whole process uses the general generator. True is the default."""
    fast.allow(bool(wanted))
