"""Takes a faulty turn to the mender, and goes on from its best suggestion where that is asked."""

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit import habits
from hakem.records.audit.findings import Error
from hakem.records.audit.mending import NO_MENDING, Mending
from hakem.records.audit.script import Script, Written, garbled
from hakem.records.audit.table import Board, Table
from hakem.records.record import Entry, Unreadable
from hakem.rules.board.moves import Move
from hakem.rules.board.position import Position
from hakem.rules.match.actions import MakePlay, RollDice, Said
from hakem.rules.match.machine import turn_of
from hakem.rules.match.state import Phase, other
from hakem.rules.turn.plays import is_shut_out


def mending_of(
    table: Table, script: Script, fault: Written, as_written: Position | None
) -> Mending:
    if table.board is not Board.KNOWN or table.is_damaged:
        return NO_MENDING
    is_sure = not table.doubts_the_board_at(fault.entry)
    mending = table.mender.mend(table.match, script, fault, as_written, knows_board=is_sure)
    # Each later fault asks these, so only the last few are kept.
    table.doubts = [*table.doubts[-8:], mending.doubt]
    return mending


def apply(table: Table, mending: Mending, was: str | None, said: Said | None = None) -> None:
    """To the roll that waits to be played."""
    (roll, play), *others = mending.suggestions
    text = play_text.write(play.steps) or Message("no_play")
    mark = Message("repaired", roll=roll, play=text, was=was or "")
    if others:
        mark += Message("others_fit")
    moves = [Move(*step[:2]) for step in play.steps]
    table.play(MakePlay(table.match.mover, moves, said=said or Said()), play, mark)


def report_unreadable(table: Table, script: Script, reason: Message, damage: Unreadable) -> None:
    fault, player = garbled(script.entry, damage), _next_to_roll(table, damage.player)
    if not fault or player is None:
        table.report_damage(reason, damage, player=damage.player)
        return
    mending = mending_of(table, script, fault._replace(player=player), None)
    if mending.is_applied:
        table.take(habits.lead_up_to(table, RollDice(player, mending.suggestions[0].roll)))
    facts: dict[str, object] = {"player": player, "roll": fault.roll, "play_text": fault.text}
    if mending.suggestions:
        report_garbled(table, reason, damage, mending, damage.text, facts)
    else:
        table.report_damage(reason, damage, player=damage.player)


def report_garbled(
    table: Table,
    reason: Message,
    entry: Entry,
    mending: Mending,
    was: str | None,
    facts: dict[str, object],
) -> None:
    if mending.is_applied:
        table.report(Error.UNREADABLE_TURN, reason, entry, certain=True, mending=mending, **facts)
        table.suspect = None
        apply(table, mending, was)
    else:
        table.report_damage(reason, entry, mending=mending, **facts)


def _next_to_roll(table: Table, named: int | None) -> int | None:
    """None where no turn can come now, or not the named player's."""
    match = table.match
    if table.ended or (match.offer and not match.offer.redoubles):
        return None
    if match.turn is None:
        return named
    if match.phase is Phase.PLAY:
        due = None if fast.legal_plays(turn_of(match)) else other(match.turn)
    elif named == other(match.turn) and is_shut_out(match.variant, match.position):
        due = named
    else:
        due = match.turn
    return due if named in (None, due) else None
