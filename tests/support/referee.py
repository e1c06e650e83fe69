"""One-line questions to the rules of one variant. Boards stay on the mover's side."""

from hakem.explain.plays import explain
from hakem.notation import native, play_text
from hakem.rules.turn.judge_board import judge_after
from hakem.rules.turn.next_steps import follow
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.verdict import judge_moves
from tests.support.boards import turn


class Referee:
    def __init__(self, variant):
        self.variant = variant

    def _legal(self, position, roll):
        return LegalPlays(turn(position, roll, self.variant))

    def plays(self, position, roll):
        return [play_text.write(play.steps) for play in self._legal(position, roll)]

    def results(self, position, roll):
        return [native.write(play.after) for play in self._legal(position, roll)]

    def verdict(self, position, roll, play):
        return judge_moves(self._legal(position, roll), play_text.read(play))

    def after(self, position, roll, play):
        return native.write(self.verdict(position, roll, play).after)

    def fault(self, position, roll, play):
        found = self.verdict(position, roll, play)
        return found.code, found.step_index, found.point

    def says(self, position, roll, play):
        found = self.verdict(position, roll, play)
        return str(explain(found, turn(position, roll, self.variant)))

    def board(self, position, roll, after):
        return judge_after(self._legal(position, roll), native.read(after))

    def follow(self, position, roll, play):
        return follow(self._legal(position, roll), play_text.read(play))
