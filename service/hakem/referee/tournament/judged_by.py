"""What the caller told the audit of an event, which a committee must know to weigh its report."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from hakem.messages import Message
from hakem.referee.record_options import CheckedOptions
from hakem.rules.games import VARIANTS
from hakem.shapes import Json, Known, reply


@reply("JudgedBy")
@dataclass(frozen=True)
class JudgedBy:
    """What an event was judged by."""

    variant: Annotated[str | None, "Null if each file's own was taken.", Known(VARIANTS)]
    rules: Annotated[Json, "The rule fields that were given in place of the files'."]
    expect: Annotated[Json, "The conditions that every match was to meet."]
    repair: Annotated[bool, "Whether typos were mended."]
    date: Annotated[str, "The day of the audit, as 2026-01-13."]


def judged_by(options: CheckedOptions) -> JudgedBy:
    return JudgedBy(
        variant=options.variant.name if options.variant else None,
        rules=dict(sorted(options.rules.items())),
        expect=dict(sorted(options.expect.items())),
        repair=options.repair,
        date=datetime.date.today().isoformat(),
    )


def in_words(terms: JudgedBy) -> Iterator[tuple[Message, Message | str]]:
    """Gives each of the terms, with its heading."""
    own = Message("judged_as_files_say")
    expected = dict(terms.expect)
    length = expected.pop("length", None)
    game = Message("a_game", game=terms.variant) if terms.variant else own
    yield Message("judged_variant"), game
    yield Message("judged_rules"), _fields(terms.rules) or own
    if length is None:
        yield Message("judged_length"), Message("judged_any_length")
    else:
        yield Message("judged_length"), str(length) if length else Message("money_play")
    if expected:
        yield Message("judged_expected"), _fields(expected)
    yield (
        Message("judged_typos"),
        Message("judged_mended") if terms.repair else Message("judged_not_mended"),
    )
    yield Message("judged_date"), terms.date


def _fields(fields: Json) -> str:
    return ", ".join(f"{name}={str(value).lower()}" for name, value in fields.items())
