"""One game under audit: where it stands, how far that can be trusted, and what has been done."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from hakem.fast import path as fast
from hakem.messages import Message
from hakem.records.audit.findings import Error, Finding, Findings, Note
from hakem.records.audit.mending import Mender
from hakem.records.audit.report import Moment
from hakem.records.record import Entry, Recorded, Result, Suspect
from hakem.rules.board.moves import Play
from hakem.rules.board.position import OFF, Position
from hakem.rules.board.setup import Setup
from hakem.rules.finish import Kind
from hakem.rules.match import machine
from hakem.rules.match.actions import Action, ActionType, Call, MakePlay, RollDice
from hakem.rules.match.concessions import prospects
from hakem.rules.match.fouls import MatchRule
from hakem.rules.match.games import GameResult
from hakem.rules.match.permission import ANSWERS, OUT_OF_TURN, foul, resignable
from hakem.rules.match.state import MatchState, other
from hakem.rules.scoring import CUBE_VALUES, Cube, worth
from hakem.rules.turn.standing import IllegalPlay

UNJUDGED = Message("rest_not_judged")
_BY_THE_SCORE = (MatchRule.CRAWFORD_GAME, MatchRule.HOLLAND_RULE, MatchRule.DEAD_CUBE)


class Board(Enum):
    KNOWN = auto()
    IN_DOUBT = auto()
    """A turn is missing. Only faults that no board could excuse are reported."""
    LOST = auto()
    """The cube is still followed, but nothing is judged."""


class Table:
    def __init__(
        self, match: MatchState, findings: Findings, mender: Mender, *, knows_score: bool
    ) -> None:
        self.match = match
        """It stays within this game, even once that has ended."""
        self.ended: GameResult | None = None
        self.board = Board.KNOWN
        self.knows_cube = True
        self.is_damaged = False
        """Something of the game is lost, so that no later fault can be laid on a player."""
        self.suspect: Suspect | None = None
        self.moments: list[Moment] = []
        self.findings, self.mender = findings, mender
        self.doubts: list[range] = []
        """The entries at which a typo may be all that makes a play look illegal."""
        self._knows_score = knows_score
        self._errors_before = findings.errors
        self._has_skipped_plays = False

    @property
    def is_flawless(self) -> bool:
        return self.findings.errors == self._errors_before

    @property
    def is_judged(self) -> bool:
        return self.board is Board.KNOWN and not self._has_skipped_plays

    def doubts_the_board_at(self, entry: int) -> bool:
        return any(entry in doubt for doubt in self.doubts)

    def cube_seen_by(self, player: int) -> Cube | None:
        return self.match.cube.seen_by(player) if self.match.rules.use_cube else None

    def foul(self, action: Action) -> MatchRule | None:
        found = foul(self.match, action, fast.legal_plays)
        return None if found in _BY_THE_SCORE and not self._knows_score else found

    def would_take(self, action: Action | None) -> bool:
        return action is not None and self.foul(action) is None

    def take(self, action: Action, cube_value: int | None = None) -> None:
        """Does anything but a play, allowed or not, as far as it can be done at all."""
        self.mention(action, cube_value)
        if self._can_do(action):
            self._apply(action)

    def roll(self, action: RollDice) -> None:
        """One that is allowed."""
        self.moments.append(Moment(self.match, action))
        self.match = self.match.rolled(action.roll)

    def presume(self, answer: ActionType) -> None:
        """For an offer that the record leaves unanswered."""
        self._apply(Call(answer, self.match.mover))

    def _apply(self, action: Action) -> None:
        offer = self.match.offer
        # An answer in the wrong column is still the answer.
        if offer and isinstance(action, Call) and action.type not in OUT_OF_TURN:
            action = Call(action.type, other(offer.player))
        taken = machine.apply(self.match, action)
        assert isinstance(taken, machine.Taken)
        self._go_on(taken)
        # Illegal doubles are followed, but only as far as any cube can go.
        if self.match.cube.value > CUBE_VALUES[-1]:
            self.match = self.match._replace(cube=self.match.cube._replace(value=CUBE_VALUES[-1]))
            self.knows_cube = False

    def _can_do(self, action: Action) -> bool:
        if any(action.type in answers for answers in ANSWERS.values()):
            return action.type in ANSWERS.get(self.match.phase, ())
        if action.type in (ActionType.DOUBLE, ActionType.RESIGN):
            return not self.match.offer
        return action.type is not ActionType.OPENING_ROLL or self.match.turn is None

    def play(
        self, action: MakePlay, play: Play | IllegalPlay, repair: Message | None = None
    ) -> None:
        self.moments.append(Moment(self.match, action, play, None, repair))
        self._go_on(machine.played(self.match, action.player, play))

    def _go_on(self, taken: machine.Taken) -> None:
        self.ended = taken.result
        if not taken.result:
            self.match = taken.match

    def play_unjudged(self, action: MakePlay) -> None:
        self.board, self._has_skipped_plays = Board.LOST, True
        self.mention(action)
        self.give_turn(other(action.player), after_a_play=True)

    def mention(self, action: Action, cube_value: int | None = None) -> None:
        """Keeps an action without doing it."""
        self.moments.append(Moment(self.match, action, None, cube_value))

    def follow_double(self, double: Call, offered: int | None) -> None:
        """A double that was lost with the damage shows in the value of the next."""
        cube = self.match.cube
        if offered in CUBE_VALUES[1:] and offered:
            cube = cube._replace(value=offered // 2)
        self.match = self.match._replace(cube=cube, offer=None)
        self.give_turn(double.player)

    def take_back_roll(self) -> None:
        self.match = self.moments.pop().before

    def give_turn(self, player: int, *, after_a_play: bool = False) -> None:
        self.match = self.match.going_on(self.match.seen_by(player), player, None, after_a_play)

    def doubt_board(self) -> None:
        if self.board is Board.KNOWN:
            self.board = Board.IN_DOUBT

    def resignation_values(self, winner: int) -> dict[int, Kind]:
        """What a resignation could be worth, from the least up."""
        match, values = self.match, dict[int, Kind]()
        for kind in resignable(match, other(winner)) if self.board is Board.KNOWN else Kind:
            values.setdefault(worth(match.rules, kind, match.cube.seen_by(winner))[1], kind)
        return values

    def remark_on_conceding(self, loser: int, points: int) -> tuple[Note, Message] | None:
        if self.board is not Board.KNOWN or not self.knows_cube:
            return None
        ahead = prospects(self.match, loser, fast.legal_plays)
        if ahead.must_lose_more_than(points):
            return Note.UNDER_CONCEDED, Message("under_conceded", player=loser, points=points)
        if ahead.cannot_lose(points):
            return Note.OVER_CONCEDED, Message("over_conceded", player=loser, points=points)
        return None

    def bore_off_last(self, player: int) -> bool:
        """With the board unknown, this is the one sign that the game was played out."""
        last = self.moments[-1].action if self.moments else None
        if not isinstance(last, MakePlay) or last.player != player:
            return False
        if isinstance(last.stated, Setup):
            return not last.stated.mover.in_play
        return any(move.destination == OFF for move in last.stated)

    def report_damage(self, reason: Message, entry: Entry, **facts: Any) -> None:
        message = reason if self.ended else reason + UNJUDGED
        self.report(Error.UNREADABLE_TURN, message, entry, **facts)
        self.is_damaged, self.suspect, self.knows_cube = True, None, False
        if not self.ended:
            self.board, self._has_skipped_plays = Board.LOST, True

    def _excuses(self, code: Error | Note) -> bool:
        """Whether damage to the file may be all that is behind a fault."""
        if isinstance(code, Note) or code is Error.UNREADABLE_TURN:
            return False
        if self.suspect:
            self.report_damage(self.suspect.reason + Message("rest_does_not_fit"), self.suspect)
        return self.is_damaged

    def report_result(
        self, code: Error | Note, message: Message, result: Result, **facts: Any
    ) -> None:
        """With the board as the game ended, where that is known."""
        if self._excuses(code):
            return
        player = facts.pop("player", result.winner)
        finding = Finding(code, message, self.match.game, result.line, player=player, **facts)
        if self.board is Board.KNOWN:
            board = Position(*(self.ended.board if self.ended else self.match.board))
            position = board.flipped if player else board
            finding = replace(finding, position=position, cube=self.cube_seen_by(player))
        self.findings.add(finding)

    def report(
        self,
        code: Error | Note,
        message: Message,
        entry: Entry,
        *,
        certain: bool = False,
        **facts: Any,
    ) -> None:
        """With the turn, and the board and the dice as the entry's player had them.

        A fault is `certain` if no lost turn could be behind it.
        """
        if not certain and self._excuses(code):
            return
        match = self.match
        recorded = entry if isinstance(entry, Recorded) else None
        player = facts.pop("player", recorded.action.player if recorded else None)
        if player is not None and self.board is not Board.LOST and not self.ended:
            facts.setdefault("position", match.seen_by(player))
            facts["cube"] = self.cube_seen_by(player)
            facts.setdefault("roll", match.roll if player == match.turn else None)
        if recorded:
            facts.setdefault("play_text", recorded.text)
            facts["note"] = recorded.action.said.note
        turn = match.turns_played + 1 + bool(self.ended and self.moments[-1].play)
        index = recorded.action_index if recorded else None
        self.findings.add(
            Finding(code, message, match.game, entry.line, turn, player, index, **facts)
        )
