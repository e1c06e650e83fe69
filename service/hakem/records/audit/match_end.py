"""Decides who won the match, also where the score alone does not say so."""

from typing import NamedTuple

from hakem.messages import Message
from hakem.records.audit.findings import THE_SHEET, AuditFinding, Error, Note, Slip
from hakem.records.audit.report import JudgedGame
from hakem.records.record import Record, Result
from hakem.rules.match.state import MONEY_PLAY, MatchState, other

_UPSETS_THE_SCORE = {Error.WRONG_POINTS, Error.WRONG_WINNER, Error.WRONG_SCORE, Note.JACOBY_ASSUMED}
_STOPS_SHORT = Message("match_unfinished")


class MatchEnd(NamedTuple):
    winner: int | None
    finding: AuditFinding | None = None


def match_end(
    record: Record,
    due: MatchState,
    winner: int | None,
    last: JudgedGame | None,
    codes: set[Error | Note],
) -> MatchEnd:
    """Gives the match's winner, with a finding if the end is unusual.

    `due` and `winner` are what the games have led to. `codes` are those of the findings so far.
    """
    number = last.number if last else due.game
    ending = last.ending if last else None
    written = ending.as_written if ending else None
    if written and written.is_bare_forfeit and (winner is not None or due.length == MONEY_PLAY):
        return MatchEnd(written.winner)
    if winner is not None:
        return MatchEnd(winner)
    if record.awarded_to is not None:
        message = Message("match_awarded", player=record.awarded_to)
        return MatchEnd(record.awarded_to, AuditFinding(Note.AWARD, message, number))
    if last is None or ending is None:
        return _unfinished(Message("game_unfinished"), number)
    if due.length == MONEY_PLAY:
        if record.stops_in_a_heading:
            return _unfinished(Message("stops_in_a_heading"), number)
        return MatchEnd(None)
    if written is None or ending.winner is None:
        return _unfinished(_STOPS_SHORT, number)

    needed = due.length - due.score[ending.winner]
    is_reached = _reaches_length(last, written.winner, written, due.length)
    is_the_others = not is_reached and _reaches_length(
        last, other(written.winner), written, due.length
    )
    if written.winner == ending.winner and is_reached:
        return MatchEnd(written.winner)
    # Points that would win the match for the other player look more like swapped columns.
    if written.winner == ending.winner and written.wins_match and ending.was_given_up:
        if not written.points:
            return MatchEnd(written.winner)
        if not (is_the_others and record.has_columns):
            message = Message("match_given_up", player=other(written.winner), needed=needed)
            return MatchEnd(
                written.winner, AuditFinding(Note.FORFEIT, message, number, written.line)
            )
    if written.wins_match and not (codes & _UPSETS_THE_SCORE or ending.is_in_doubt):
        message = Message("match_ended_early", needed=needed)
        blame = THE_SHEET._replace(slip=Slip.SWAPPED_COLUMNS if is_the_others else None)
        error = AuditFinding(Error.WRONG_MATCH_END, message, number, written.line, blame)
        return MatchEnd(None, error)
    return _unfinished(_STOPS_SHORT, number)


def _reaches_length(last: JudgedGame, player: int, written: Result, length: int) -> bool:
    return last.score_before[player] + (written.points or 0) >= length


def _unfinished(message: Message, game: int) -> MatchEnd:
    return MatchEnd(None, AuditFinding(Note.UNFINISHED, message, game))
