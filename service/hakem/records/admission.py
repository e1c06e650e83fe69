"""Refuses a record that was read whole, but cannot be audited."""

from hakem.errors import UnreadableRecordError, too_large
from hakem.messages import Message
from hakem.notation.positions import ids_hold
from hakem.records.record import Correction, Format, Record, WrittenTurn
from hakem.rules.board.setup import Setup

LONGEST_TEXT = 10_000


def require_short_texts(record: Record) -> None:
    """Reports repeat the names and the details, so a small file could ask for a huge report."""
    if any(len(name) > LONGEST_TEXT for name in record.players):
        raise too_large(Message("name_too_long", most=LONGEST_TEXT))
    for detail, text in record.details.items():
        if len(text) > LONGEST_TEXT:
            raise too_large(Message("detail_too_long", detail=detail, most=LONGEST_TEXT))


def require_held(record: Record) -> None:
    """Raises an error unless the record's format can show its variant.

    A text numbers the points from each player's own side, so its moves suit any variant. Its boards
    do not, and it has no way to write a ladder.
    """
    if record.format is Format.JSON or ids_hold(record.variant):
        return
    if record.format is not Format.MAT or record.variant.has_ladders:
        raise UnreadableRecordError(
            Message("format_lacks_variant", format=record.format, game=record.variant.name)
        )
    for game in record.games:
        for entry in game.entries:
            match entry:
                case Correction(board=Setup()) | WrittenTurn(stated=Setup()):
                    reason = Message("board_lacks_variant", game=record.variant.name)
                    raise UnreadableRecordError(reason, line=entry.line)
