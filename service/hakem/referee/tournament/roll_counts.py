"""Counts the rolls of a match for the dice statistics.

Whether a turn counts depends only on the board before its roll. Some writers put 66 for every roll
that did not enter, so the dice of a player on the bar say only whether a checker entered.
"""

from collections import Counter
from dataclasses import dataclass, field

from hakem.records.audit.findings import AuditFinding, FindingKind, Severity, Slip
from hakem.records.audit.replay.state import BoardIs
from hakem.records.audit.report import JudgedMatch
from hakem.rules.board.dice import FACES, Roll
from hakem.rules.board.position import BAR, Position
from hakem.rules.match.actions import RollDice
from hakem.rules.variant import Variant

_SLIPS_OF_THE_PLAY = (Slip.WRONG_POINT, Slip.MISSING_MOVE)


@dataclass
class RollCounts:
    """What one player has rolled, or several together."""

    faces: Counter[int] = field(default_factory=Counter)
    doubles: int = 0
    tries: Counter[int] = field(default_factory=Counter)
    """The turns on the bar, by how many of the six points were closed."""
    entered: int = 0

    @property
    def rolls(self) -> int:
        return self.faces.total() // 2

    def add(self, more: "RollCounts") -> None:
        self.faces += more.faces
        self.doubles += more.doubles
        self.tries += more.tries
        self.entered += more.entered

    def count(self, variant: Variant, position: Position, roll: Roll) -> None:
        if not position.mover.checkers[BAR]:
            self.faces[roll.high] += 1
            self.faces[roll.low] += 1
            if roll.is_double:
                self.doubles += 1
            return
        closed_by = variant.landing.closed_by
        closed = [die for die in FACES if variant.opposing(position, BAR - die) >= closed_by]
        if 0 < len(closed) < len(FACES):
            self.tries[len(closed)] += 1
            if roll.high not in closed or roll.low not in closed:
                self.entered += 1


def counted(match: JudgedMatch) -> tuple[RollCounts, RollCounts]:
    """Gives each player's counts. An opening roll is no `RollDice`, and so is left out."""
    counts = RollCounts(), RollCounts()
    findings = match.findings.listed()
    in_doubt = {(each.game, each.turn) for each in findings if _puts_the_roll_in_doubt(each)}
    for game in match.games:
        for replayed in game.trail or ():
            is_sure = replayed.before.board is BoardIs.KNOWN
            if not is_sure or (game.number, replayed.turn) in in_doubt:
                continue
            for moment in replayed.moments:
                if isinstance(action := moment.action, RollDice):
                    position = moment.before.seen_by(action.player)
                    counts[action.player].count(game.variant, position, action.roll)
    return counts


def _puts_the_roll_in_doubt(finding: AuditFinding) -> bool:
    if finding.severity is not Severity.ERROR:
        return False
    kind, slip = finding.blame.kind, finding.blame.slip
    is_about_the_play = kind is FindingKind.TYPO and slip in _SLIPS_OF_THE_PLAY
    return not (is_about_the_play or (kind is FindingKind.FOUL and finding.play_text))
