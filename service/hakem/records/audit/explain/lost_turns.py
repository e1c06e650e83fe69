"""Makes edits for slips that lose a turn or a row. Every legal turn is tried in its place."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from hakem.fast import path as fast
from hakem.records.audit.explain.case import FURTHEST, Case, Edit
from hakem.records.audit.explain.cell_slips import is_a_copy, repeats_a_row
from hakem.records.audit.explain.lookahead import Lookahead
from hakem.records.audit.explain.turn_slips import with_play
from hakem.records.audit.explain.work import Work
from hakem.records.audit.findings import Slip
from hakem.records.audit.replay.faults import Topic
from hakem.records.audit.replay.readings import is_wrong_on_any_board
from hakem.records.audit.replay.state import ReplayState
from hakem.records.audit.replay.steps import follow
from hakem.records.record import Correction, RecordedAction, Unreadable, WrittenTurn, player_of
from hakem.rules.board.dice import ROLLS
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.position import BAR
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.state import other
from hakem.rules.turn import Turn

# Until a loss shows, its moves could nearly always have been made later. So a row that was lost
# at any time can be put in just before the fault.
_PLACES_FOR_A_ROW = 4
_ROUNDS = 4
_DOUBLES_LAST = sorted(ROLLS, key=lambda roll: roll.is_double)
_PLAYS_FOR_A_TURN_OF_WORK = 5
_WORK_OF_A_TURN = 2


class Gap(NamedTuple):
    """A gap is a place where turns may be lost. They would replace entries `start` to `stop`."""

    slip: Slip
    start: int
    stop: int
    turns: int
    is_marked: bool = False
    """The order of the turns shows a loss just here."""


def gaps(case: Case) -> Iterator[Gap]:
    """Yields the places where turns may be lost, the likeliest first."""
    fault = case.fault
    counts_turns = fault.broken is not None and fault.broken.rule is MatchRule.HOLLAND_RULE
    if fault.is_certain or not (fault.topic in (Topic.PLAY, Topic.ORDER) or counts_turns):
        return
    if fault.topic is Topic.ORDER:
        yield Gap(Slip.MISSING_TURN, case.index, case.index, turns=1, is_marked=True)
    if not _has_moves(case, case.index):
        yield from _under_copies(case, [case.index])
    yield from _under_copies(
        case, [place for place in case.backwards()[1:] if _has_moves(case, place)]
    )
    first_cell = next(case.cells_after(case.game_start - 1), case.index)
    if case.earliest <= first_cell < case.index:
        yield Gap(Slip.MISSING_TURN, first_cell, first_cell, turns=1)
    for index in [case.index, *islice(case.cells_before(case.index), _PLACES_FOR_A_ROW - 1)]:
        if index >= case.earliest:
            yield Gap(Slip.MISSING_TURN, index, index, turns=2)


def under_a_copied_play(case: Case) -> Iterator[Gap]:
    """Yields a gap if the refused play repeats a neighbour's, which is hardly ever by chance."""
    return _under_copies(case, [case.index] if _has_moves(case, case.index) else [])


def lost_takes(case: Case) -> Iterator[Edit]:
    """Yields an edit for a beaver that may be a later double, after a lost take and turn."""
    entry, offer = case.entry, case.state.match.offer
    if not (offer and isinstance(entry, RecordedAction) and entry.action.type is ActionType.BEAVER):
        return
    match, taker = case.state.match, other(offer.player)
    # This story fits only where the game ends at once, so any turn will do.
    roll = _DOUBLES_LAST[0]
    turn = WrittenTurn(entry.line, offer.player, roll, None)
    if plays := fast.legal_plays(Turn(match.variant, match.seen_by(offer.player), roll)):
        turn = with_play(turn, plays[0])
    take = RecordedAction(entry.line, Call(ActionType.TAKE, taker))
    double = entry._replace(action=Call(ActionType.DOUBLE, taker))
    yield Edit(Slip.MISSING_TURN, case.index, case.index + 1, [take, turn, double])


def _has_moves(case: Case, index: int) -> bool:
    entry = case.entries[index]
    return isinstance(entry, WrittenTurn) and bool(entry.stated)


def _under_copies(case: Case, places: Iterable[int]) -> Iterator[Gap]:
    """Yields a gap for each cell or row that may be written over with its neighbour's text."""
    for index in places:
        entry = case.entries[index]
        if not isinstance(entry, WrittenTurn):
            continue
        following = next(case.cells_after(index), None)
        neighbours = [*islice(case.turns_before(index), 2), *islice(case.turns_after(index), 2)]
        if following is not None and repeats_a_row(case, index, following):
            yield Gap(Slip.REPEATED_TURN, index, following + 1, turns=2)
        if any(is_a_copy(entry, case.entries[place]) for place in neighbours):
            yield Gap(Slip.REPEATED_TURN, index, index + 1, turns=1)


def filled(case: Case, gap: Gap, lookahead: Lookahead, work: Work) -> Edit | None:
    """Gives an edit that puts legal turns in the gap, if there are any with which the game fits."""
    state = case.state_before(gap.start)
    player = _first_player(case, gap, state)
    if player is None:
        return None
    search = _TurnSearch(case, gap, player, lookahead, work)
    if gap.turns == 1:
        turn = search.one_turn()
        return Edit(gap.slip, gap.start, gap.stop, [turn]) if turn else None
    row = search.row_beginning_with(0) or search.row_beginning_with(1)
    return Edit(gap.slip, gap.start, gap.stop, row) if row else None


def _first_player(case: Case, gap: Gap, state: ReplayState) -> int | None:
    if state.ended or state.match.offer:
        return None
    if state.match.turn is not None:
        return state.match.turn
    next_cell = next(case.cells_after(gap.stop - 1), None)
    if next_cell is None:
        return None
    player = player_of(case.entries[next_cell])
    return other(player) if player is not None and gap.turns == 1 else player


def _checkers_needed(case: Case, start: int, player: int) -> dict[int, int]:
    """Gives, by point, the fewest checkers that the player needs now for all their later moves.

    It is far quicker than a replay, and it rules out most turns.
    """
    balance = [0] * (BAR + 1)
    needed: dict[int, int] = {}
    for entry in case.entries[start : case.index + FURTHEST]:
        if isinstance(entry, Correction | Unreadable):
            break
        if not (isinstance(entry, WrittenTurn) and entry.roll and entry.player == player):
            continue
        moves = entry.stated or ()
        if entry.is_hidden or isinstance(moves, Setup) or _may_not_be_as_played(entry):
            break
        if is_wrong_on_any_board(moves, entry.roll.dice):
            break
        for origin, destination, _ in moves:
            balance[origin] -= 1
            balance[destination] += 1
        for origin, _, _ in moves:
            if origin != BAR and -balance[origin] > needed.get(origin, 0):
                needed[origin] = -balance[origin]
    return needed


def _may_not_be_as_played(turn: WrittenTurn) -> bool:
    return bool(turn.leeway and (turn.leeway.echoed or turn.leeway.may_be_cut))


class _TurnSearch:
    """This looks for legal turns to put in a gap. Its cells are numbered 0 and 1."""

    def __init__(self, case: Case, gap: Gap, player: int, lookahead: Lookahead, work: Work) -> None:
        self._case = case
        self._gap = gap
        self._lookahead = lookahead
        self._work = work
        self._players = player, other(player)
        # With one more fault allowed, the later moves need not all have their checkers.
        self._needed = [
            {} if lookahead.may_pass_any_fault else _checkers_needed(case, gap.stop, seat)
            for seat in self._players
        ]

    def one_turn(self) -> WrittenTurn | None:
        turn, _, fits = self._best_for(0, [None])
        return turn if fits else None

    def row_beginning_with(self, cell: int) -> list[WrittenTurn] | None:
        """Finds two turns that fit.

        Pairs are too many to try, so it improves one turn at a time.
        """
        row: list[WrittenTurn | None] = [None, None]
        for _ in range(_ROUNDS):
            row[cell], reached, fits = self._best_for(cell, row)
            if reached <= self._case.index:
                return None
            if fits and row[0] and row[1]:
                return [row[0], row[1]]
            cell = 1 - cell
        return None

    def _best_for(
        self, cell: int, row: list[WrittenTurn | None]
    ) -> tuple[WrittenTurn | None, int, bool]:
        """Finds the turn for this cell with which the game goes on longest.

        It also gives the entry that was reached, and whether the whole game fits.
        """
        best = None
        furthest = 0
        state = self._after(row[:cell], self._case.state_before(self._gap.start), 0)
        if state is None or state.ended:
            return best, furthest, False
        for turn in self._turns(state, cell):
            after = self._after([turn, *row[cell + 1 :]], state, cell)
            if after is None:
                continue
            if self._lookahead.misfit_from(after, self._gap.stop) is not None:
                return turn, self._lookahead.reached, True
            if self._lookahead.reached > furthest:
                best = turn
                furthest = self._lookahead.reached
        return best, furthest, False

    def _turns(self, state: ReplayState, cell: int) -> Iterator[WrittenTurn]:
        """Yields a turn for each board that any roll can leave and that the later moves allow."""
        player = self._players[cell]
        needed = self._needed[cell].items()
        variant = state.match.variant
        position = state.match.seen_by(player)
        seen = set()
        for roll in _DOUBLES_LAST:
            plays = fast.legal_plays(Turn(variant, position, roll))
            self._work.spend(1 + len(plays) // _PLAYS_FOR_A_TURN_OF_WORK)
            for play in plays or [LegalPlay((), position)]:
                checkers = play.after.mover.checkers
                has_enough = all(checkers[point] >= count for point, count in needed)
                if has_enough and play.after not in seen:
                    seen.add(play.after)
                    self._work.spend(_WORK_OF_A_TURN)
                    yield with_play(
                        WrittenTurn(line=None, player=player, roll=roll, stated=None), play
                    )

    def _after(
        self, turns: list[WrittenTurn | None], state: ReplayState, first_cell: int
    ) -> ReplayState | None:
        """Gives the state after these turns. A turn that is not chosen yet moves nothing."""
        for player, turn in zip(self._players[first_cell:], turns, strict=False):
            if turn is None:
                state = state.with_turn(other(player), plays=1)
            elif steps := follow(state, turn):
                state = steps[0].state
            else:
                return None
        return state
