"""Makes edits for the slips within one turn: a wrong point, a move left out, or a wrong die."""

from collections.abc import Iterator

from hakem.messages import Message
from hakem.notation import play_text
from hakem.records.audit.explain import similarity
from hakem.records.audit.explain.case import Case, Distance, Edit
from hakem.records.audit.explain.work import Work
from hakem.records.audit.findings import Slip, SuggestedTurn
from hakem.records.audit.replay.faults import Topic
from hakem.records.audit.replay.readings import readings
from hakem.records.audit.replay.state import ReplayState
from hakem.records.record import Unreadable, WrittenTurn
from hakem.rules.board.dice import ROLLS, Roll
from hakem.rules.board.moves import LegalPlay, Move
from hakem.rules.board.position import OFF
from hakem.rules.board.setup import Setup
from hakem.rules.match.ladders import is_on_a_rung
from hakem.rules.rule_fields import Opening
from hakem.rules.turn import Turn

_WRONG_DIE_POINTS = 1.5
"""A wrong die ranks after the plays with one wrong point, and before those with two."""


def other_plays(case: Case, work: Work) -> Iterator[Edit]:
    """Yields an edit for every legal play in the refused one's place, the closest first."""
    turn = _refused_turn(case)
    if turn and case.fault.topic in (Topic.PLAY, Topic.DAMAGE):
        yield from _other_plays(case, case.index, turn, work)


def earlier_plays(case: Case, work: Work) -> Iterator[Edit]:
    """Yields edits of earlier plays that were legal as written, and may still be slips.

    A slip can leave a legal play only where it bears off.
    """
    for index in case.backwards()[1:]:
        turn = case.entries[index]
        if not (isinstance(turn, WrittenTurn) and turn.roll and turn.stated):
            continue
        if isinstance(turn.stated, Setup):
            continue
        if any(move.destination == OFF for move in turn.stated):
            yield from (edit for edit in _other_plays(case, index, turn, work) if edit.slip)


def wrong_dice(case: Case, work: Work) -> Iterator[Edit]:
    """Yields edits that change one die. The player may have misread it, so none is a repair."""
    turn = _refused_turn(case)
    match = case.state.match
    if turn is None or turn.is_hidden or case.record.seed or _is_a_later_rung(case):
        return
    written = turn.roll or match.roll
    opens = match.before_opening_play and match.rules.opening is Opening.PLAY_DICE
    for roll in ROLLS:
        shares_a_die = written is None or (roll != written and set(roll) & set(written))
        if not shares_a_die or (opens and roll.is_double):
            continue
        work.spend()
        to_play = _to_play(case.state, turn, roll)
        for play in readings(to_play, turn.stated or (), needs_stars=False):
            yield Edit(
                slip=Slip.WRONG_DIE,
                start=case.index,
                stop=case.index + 1,
                entries=[with_play(turn._replace(roll=roll), play)],
                suggestion=SuggestedTurn(roll, play),
                # Among wrong dice, the play with the fewest steps comes first.
                distance=Distance(_WRONG_DIE_POINTS, len(play.steps)),
            )


def _is_a_later_rung(case: Case) -> bool:
    """Only a ladder's first rung is rolled, so no other can have a wrong die."""
    if not is_on_a_rung(case.state.match) or case.index == case.game_start:
        return False
    return isinstance(case.entries[case.index - 1], WrittenTurn)


def with_play(turn: WrittenTurn, play: LegalPlay) -> WrittenTurn:
    return turn._replace(stated=[Move(step.origin, step.destination) for step in play.steps])


def _refused_turn(case: Case) -> WrittenTurn | None:
    entry = case.entry
    state = case.state
    if state.ended:
        return None
    if not isinstance(entry, Unreadable):
        return entry if isinstance(entry, WrittenTurn) else None
    player = state.match.turn if entry.player is None else entry.player
    return None if player is None else similarity.what_is_left_of(entry, player)


def _to_play(state: ReplayState, turn: WrittenTurn, roll: Roll) -> Turn:
    return Turn(state.match.variant, state.match.seen_by(turn.player), roll)


def _other_plays(case: Case, index: int, turn: WrittenTurn, work: Work) -> Iterator[Edit]:
    state = case.state_before(index)
    entry = case.entries[index]
    roll = turn.roll or state.match.roll
    if roll is None or state.ended:
        return
    to_play = _to_play(state, turn, roll)
    was = entry.text if isinstance(entry, Unreadable) else turn.text or ""
    for distance, play in similarity.ranked(to_play, turn.stated, turn.text, work):
        slip = None
        comment = None
        if distance.is_near:
            comment = Message("repaired", roll=roll, play=_text_of(play), was=was)
            if turn.stated:
                slip = similarity.slip_behind(to_play, turn.stated, turn.text, play)
            elif entry is turn:
                slip = Slip.MISSING_MOVE
        yield Edit(
            slip=slip,
            start=index,
            stop=index + 1,
            entries=[with_play(turn, play)],
            comment=comment,
            suggestion=SuggestedTurn(roll, play),
            distance=distance,
        )


def _text_of(play: LegalPlay) -> str | Message:
    return play_text.write(play.steps) or Message("no_play")
