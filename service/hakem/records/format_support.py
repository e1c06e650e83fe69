"""Refuses a file in a format that has no way to show its variant's board."""

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.notation.positions import ids_hold
from hakem.records.record import Correction, Format, Record, WrittenTurn
from hakem.rules.board.setup import Setup


def require_held(record: Record) -> None:
    """Raises an error unless the record's format can show its variant.

    A text numbers the points from each player's own side, so its moves suit any variant. Its boards
    do not.
    """
    if record.format is Format.JSON or ids_hold(record.variant):
        return
    if record.format is not Format.MAT:
        raise UnreadableRecordError(
            Message("format_lacks_variant", format=record.format, game=record.variant.name)
        )
    for game in record.games:
        for entry in game.entries:
            match entry:
                case Correction(board=Setup()) | WrittenTurn(stated=Setup()):
                    reason = Message("board_lacks_variant", game=record.variant.name)
                    raise UnreadableRecordError(reason, line=entry.line)
