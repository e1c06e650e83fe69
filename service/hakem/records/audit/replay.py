"""Takes one game's entries to the table in turn. A fault is reported once, and the game goes on."""

from typing import Any

from hakem.explain.actions import refusal
from hakem.fast import path as fast
from hakem.messages import Message
from hakem.records.audit import corrections, habits, repairs
from hakem.records.audit.findings import Error, Note
from hakem.records.audit.judging import judge_play
from hakem.records.audit.live import Watcher
from hakem.records.audit.mending import NO_MENDING, Mending
from hakem.records.audit.miswritten import CUT_SHORT, ECHO
from hakem.records.audit.script import Script, unplayed
from hakem.records.audit.table import Board, Table
from hakem.records.record import Correction, Entry, Recorded, Remark, Suspect, Unreadable
from hakem.rules.board.position import Position
from hakem.rules.match.actions import (
    Action,
    ActionType,
    Award,
    Call,
    MakePlay,
    OpeningRoll,
    Resign,
    RollDice,
    Said,
    SetPosition,
)
from hakem.rules.match.concessions import points_for
from hakem.rules.match.doubling import value_offered
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.machine import turn_of
from hakem.rules.match.permission import RAISES, foul
from hakem.rules.match.state import MatchState, Phase, other

_CUBE_ACTIONS = (*RAISES, ActionType.TAKE, ActionType.PASS)


class Replay:
    def __init__(self, table: Table, script: Script, watcher: Watcher | None) -> None:
        """Only a record that lists every action has a `watcher`."""
        self._table = table
        self._script = script
        self._watcher, self._explicit = watcher, watcher is not None
        self._offered: Recorded | None = None
        self._rolled: Recorded | None = None
        self._may_jump_the_turn = False
        """After a double out of turn, either player may be the one who rolls."""
        self._has_overrun = False

    def run(self) -> None:
        """Up to the end of the entries, or of the game where they run on."""
        table, script = self._table, self._script
        blank = MatchState(table.match.variant, table.match.length, table.match.variant.start)
        corrections.note_changes(table, blank, Correction(None))
        while entry := self._after_routine_turns():
            if script.game.runs_on and self._opens_another_game(entry):
                script.step_back()
                return
            self._read(entry)
            if table.match.winner is not None and script.game.runs_on:
                return
        if script.result and not self._explicit:
            habits.answer_last_double(table, script.result)

    def _after_routine_turns(self) -> Entry | None:
        """Nearly every entry is a roll or a play in turn, to which no habit or doubt applies."""
        table, script = self._table, self._script
        known = None if self._watcher and self._watcher.sees_every_action else Board.KNOWN
        while (entry := script.peek()) and not (table.ended and script.game.runs_on):
            script.advance()
            is_usual = table.board is known and not (table.ended or self._may_jump_the_turn)
            if not (is_usual and type(entry) is Recorded):
                return entry
            action = entry.action
            if type(action) is RollDice and not foul(table.match, action):
                table.roll(action)
                self._rolled = entry
            elif type(action) is MakePlay and not foul(table.match, action):
                judge_play(table, script, entry, explicit=self._explicit)
            else:
                return entry
        return None

    def _opens_another_game(self, entry: Entry) -> bool:
        """An opening roll in mid-game does, unless it was a mistake that the game went on from."""
        table = self._table
        if not (isinstance(entry, Recorded) and entry.action.type is ActionType.OPENING_ROLL):
            return False
        found = table.foul(entry.action)
        if not found or (table.is_flawless and self._is_withdrawn()):
            return False
        # After a fault, the board may just not show the end that the players saw.
        if table.is_flawless:
            self._report_foul(entry, entry.action, found)
        if offer := table.match.offer:
            table.presume(ActionType.ACCEPT if offer.kind else ActionType.PASS)
        return True

    def _read(self, entry: Entry) -> None:
        table = self._table
        is_played_out = table.ended and table.ended.ended_by.is_on_the_board
        if is_played_out and table.board is Board.IN_DOUBT and isinstance(entry, Recorded):
            table.ended, table.board = None, Board.LOST
        match entry:
            case Remark(text=Message() as message):
                table.report(Note.STRAY_TEXT, message, entry)
            case Remark(text=text):
                table.report(Note.STRAY_TEXT, Message("passed_over", text=text), entry)
            case Unreadable(text=text) if text and self._script.may_be_cut_here:
                table.report(Note.STRAY_TEXT, CUT_SHORT, entry)
            case Unreadable(text=text, reason=reason):
                message = Message("cannot_be_read", text=text) + reason if text else reason
                repairs.report_unreadable(table, self._script, message, entry)
            case Suspect() if not table.is_damaged:
                table.suspect = table.suspect or entry
            case Correction() if not table.ended:
                corrections.correct(table, entry, self._script.next_action())
            case Recorded() if table.ended:
                self._after_the_end(entry)
            case Recorded() if self._watcher:
                self._watcher.watch(table, self._script, entry, self._do)
            case Recorded():
                self._do(entry)

    def _do(self, recorded: Recorded) -> None:
        table = self._table
        if not self._explicit and self._goes_on_unplayed(recorded.action):
            habits.make_forced_play(table, self._script, recorded, self._rolled or recorded)
        mending = self._mend_unplayed_roll(recorded.action)
        if table.ended:
            self._after_the_end(recorded)
            return
        before = table.match
        action = recorded.action if self._explicit else habits.lead_up_to(table, recorded.action)
        if isinstance(action, SetPosition):
            table.board, table.is_damaged = Board.KNOWN, False
        elif self._is_a_spare_roll(action):
            return
        elif table.board is not Board.LOST:
            self._close_unplayed_roll(action, mending)
        if table.board is Board.LOST:
            self._follow(recorded, action)
            return
        if isinstance(action, RollDice) and self._may_jump_the_turn and not table.match.offer:
            self._may_jump_the_turn = False
            self._jump_the_turn(action.player)
        if found := table.foul(action):
            self._fouled(recorded, action, found)
        elif isinstance(action, MakePlay):
            judge_play(table, self._script, recorded, explicit=self._explicit)
        else:
            self._check_cube_value(recorded)
            self._remark_on(recorded)
            table.take(action, recorded.cube_value)
        if isinstance(recorded.action, RollDice | OpeningRoll | SetPosition):
            self._rolled = recorded
        if isinstance(recorded.action, SetPosition):
            corrections.note_changes(table, before, recorded)

    def _remark_on(self, recorded: Recorded) -> None:
        table, action, offer = self._table, recorded.action, self._table.match.offer
        if isinstance(action, Award):
            message = Message("points_awarded", player=action.player, points=action.points)
            table.report(Note.AWARD, message, recorded)
        elif isinstance(action, Resign):
            self._offered = recorded
        elif action.type is ActionType.ACCEPT and offer and offer.kind:
            points = points_for(table.match, offer.player, offer.kind)
            if remark := table.remark_on_conceding(offer.player, points):
                table.report(*remark, self._offered or recorded)

    def _is_a_spare_roll(self, action: Action) -> bool:
        """A game's last roll, left unplayed, may be in any cell."""
        is_last = isinstance(action, RollDice) and not self._explicit and self._script.has_ended
        if not (is_last and self._script.result) or self._table.match.offer:
            return False
        return self._table.match.phase is Phase.ROLL and self._table.foul(action) is not None

    def _follow(self, recorded: Recorded, action: Action) -> None:
        table = self._table
        if isinstance(action, MakePlay):
            table.play_unjudged(action)
            return
        if isinstance(action, RollDice):
            if table.match.phase is Phase.DOUBLE_OFFERED:
                table.presume(ActionType.TAKE)
            table.give_turn(action.player, after_a_play=table.match.phase is Phase.PLAY)
        elif isinstance(action, Call) and action.type is ActionType.DOUBLE and table.is_damaged:
            table.follow_double(action, recorded.cube_value)
        table.take(action, recorded.cube_value)

    def _goes_on_unplayed(self, action: Action) -> bool:
        match = self._table.match
        goes_on = isinstance(action, RollDice) or (
            action.type is ActionType.DOUBLE and action.player != match.turn
        )
        return goes_on and match.phase is Phase.PLAY

    def _mend_unplayed_roll(self, action: Action) -> Mending:
        table, script, match, rolled = self._table, self._script, self._table.match, self._rolled
        if not (self._goes_on_unplayed(action) and match.roll and rolled) or table.suspect:
            return NO_MENDING
        if (self._explicit and self._is_withdrawn()) or not fast.legal_plays(turn_of(match)):
            return NO_MENDING
        place = script.place_of(rolled)
        if not rolled.text and table.doubts_the_board_at(place):
            # On the true board, there may have been no play to make.
            table.board = Board.LOST
            return NO_MENDING
        script.step_back()
        fault = unplayed(place, rolled, match.mover, match.roll)
        mending = repairs.mending_of(table, script, fault, None if rolled.text else match.position)
        script.advance()
        if mending.is_applied:
            self._report_unplayed(rolled, mending)
            repairs.apply(table, mending, rolled.text, Said(rolled.action.said.at))
        return mending

    def _report_unplayed(self, rolled: Recorded, mending: Mending) -> None:
        match = self._table.match
        message = Message("missing_play", player=match.turn, roll=match.roll)
        self._table.report(Error.MISSING_PLAY, message, rolled, player=match.turn, mending=mending)

    def _close_unplayed_roll(self, action: Action, mending: Mending) -> None:
        table, match = self._table, self._table.match
        if not (self._goes_on_unplayed(action) and match.roll):
            return
        if self._explicit and self._is_withdrawn():
            return
        if fast.legal_plays(turn_of(match)):
            if table.board is Board.IN_DOUBT:
                table.board = Board.LOST
                return
            table.doubt_board()
        self._report_unplayed(self._rolled or Recorded(None, action), mending)
        table.give_turn(other(match.mover), after_a_play=True)

    def _is_withdrawn(self) -> bool:
        """Whether the game goes on as if the action in hand had never been made."""
        return self._table.would_take(self._script.next_action())

    def _fouled(self, recorded: Recorded, action: Action, found: MatchRule) -> None:
        table, match = self._table, self._table.match
        self._report_foul(recorded, action, found)
        if action.type is ActionType.TAKE and not match.offer:
            table.knows_cube = False
        if self._is_withdrawn() and not isinstance(action, SetPosition):
            table.mention(action, recorded.cube_value)
            # A text has no refused rolls, so the turn before this one may be lost.
            if isinstance(action, RollDice) and not self._explicit:
                table.doubt_board()
        elif isinstance(action, MakePlay):
            table.play_unjudged(action)
        else:
            self._remark_on(recorded)
            self._insist(recorded, action, found)

    def _report_foul(self, recorded: Recorded, action: Action, found: MatchRule) -> None:
        table = self._table
        code, message = self._worded(action, found)
        table.report(
            code, message, recorded, refusal=(found, table.match, action), **self._turn(action)
        )

    def _turn(self, action: Action) -> dict[str, Any]:
        """The roll, and the play that goes with it."""
        if not isinstance(action, RollDice):
            return {}
        played = self._script.peek()
        is_its_play = isinstance(played, Recorded) and played.action.player == action.player
        return {
            "roll": action.roll,
            "play_text": played.text if is_its_play and isinstance(played, Recorded) else None,
        }

    def _worded(self, action: Action, found: MatchRule) -> tuple[Error, Message]:
        match = self._table.match
        if isinstance(action, RollDice) and match.phase is Phase.DOUBLE_OFFERED:
            return Error.ILLEGAL_CUBE_ACTION, Message("double_unanswered")
        if isinstance(action, RollDice) and match.turn is None and action.roll.is_double:
            message = Message("opens_with_a_double")
            return Error.ILLEGAL_ACTION, message
        code = Error.OUT_OF_TURN if found is MatchRule.NOT_YOUR_TURN else Error.ILLEGAL_ACTION
        is_the_cubes = action.type in _CUBE_ACTIONS
        return (
            Error.ILLEGAL_CUBE_ACTION if is_the_cubes else code,
            refusal(found, match, action),
        )

    def _insist(self, recorded: Recorded, action: Action, found: MatchRule) -> None:
        """Goes on as the players did."""
        table = self._table
        if isinstance(action, RollDice):
            if table.match.phase is Phase.DOUBLE_OFFERED:
                table.presume(ActionType.TAKE)
            table.match = table.match._replace(offer=None)
            self._jump_the_turn(action.player)
        elif action.type is ActionType.DOUBLE and found is MatchRule.NOT_YOUR_TURN:
            self._may_jump_the_turn = True
        table.take(action, recorded.cube_value)

    def _jump_the_turn(self, player: int) -> None:
        table = self._table
        if table.match.turn != player and not table.match.before_opening_play:
            table.doubt_board()
        table.give_turn(player)

    def _check_cube_value(self, recorded: Recorded) -> None:
        table, match = self._table, self._table.match
        offered = value_offered(match)
        is_misnamed = (
            recorded.cube_value not in (None, offered) and not self._script.may_be_cut_here
        )
        if is_misnamed and table.knows_cube:
            message = Message("wrong_cube_value", offered=offered, recorded=recorded.cube_value)
            table.report(Error.ILLEGAL_CUBE_ACTION, message, recorded)
            table.knows_cube = False

    def _after_the_end(self, recorded: Recorded) -> None:
        table, action = self._table, recorded.action
        last = table.moments[-1].action
        is_idle = isinstance(action, RollDice) or (
            isinstance(action, MakePlay) and not action.stated
        )
        if isinstance(action, RollDice):
            self._rolled = recorded
        if self._has_overrun or (is_idle and not self._explicit):
            return
        plays = [each.stated for each in (action, last) if isinstance(each, MakePlay)]
        repeats = len(plays) == 2 and plays[0] == plays[1]
        if repeats and not self._explicit:
            table.report(Note.WRITERS_HABIT, ECHO, recorded)
            return
        assert table.ended
        winner = table.ended.winner
        message = (
            Message("goes_on_after_a_draw")
            if winner is None
            else Message("goes_on_after_a_win", winner=winner)
        )
        facts = self._turn(action)
        if (
            isinstance(action, MakePlay)
            and self._rolled
            and isinstance(self._rolled.action, RollDice)
        ):
            facts["roll"] = self._rolled.action.roll
        if table.board is Board.KNOWN and action.player is not None:
            board = Position(*table.ended.board)
            facts["position"] = board.flipped if action.player else board
        table.report(Error.PLAY_AFTER_GAME, message, recorded, **facts)
        self._has_overrun = True
