"""Seeded matches that owe nothing to the package: gnubg-nn moves, and the score is kept here.

A side is 25 counts, from its ace point to its bar.
"""

import random
from dataclasses import dataclass, field

import gnubg_nn

START = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(place, 0) for place in range(1, 26))


@dataclass
class Turn:
    player: int
    dice: tuple
    steps: list
    before: tuple
    """The opponent's side, then the mover's, as the oracle holds a board."""
    after: tuple


@dataclass
class CubeAction:
    player: int
    word: str
    value: int


@dataclass
class Game:
    score: tuple
    crawford: str
    events: list = field(default_factory=list)
    winner: int = 0
    points: int = 0
    ended_by: str = ""
    cube: int = 1

    @property
    def turns(self):
        return [event for event in self.events if isinstance(event, Turn)]


@dataclass
class Match:
    length: int
    games: list
    score: tuple


def legal_plays(board, dice):
    """The steps of each, by the board that it leaves."""
    found = gnubg_nn.moves([list(side) for side in board], *dice, 1)
    plays = {
        tuple(map(tuple, gnubg_nn.board_from_position_key(key))): list(steps)
        for key, steps in found
    }
    return plays or {board: []}


def match(seed, length=5, games=None, foul=None):
    """`games` bounds a money session. `foul` may give another `Turn` in place of a legal one."""
    rng, score, played = random.Random(seed), [0, 0], []
    while len(played) < games if games else max(score) < length:
        was_reached = any(each.crawford != "before" for each in played) or length == 1
        crawford = "after" if was_reached else "now" if length - 1 in score else "before"
        played.append(_game(rng, Game(tuple(score), crawford), length, foul))
        score[played[-1].winner] += played[-1].points
    return Match(length, played, tuple(score))


def _game(rng, game, length, foul):
    player, owner, board = rng.randrange(2), None, (START, START)
    while True:
        is_live = not length or game.score[player] + game.cube < length
        may_double = game.events and game.crawford != "now" and owner in (None, player) and is_live
        if may_double and game.cube < 4 and rng.random() < 0.02:
            game.events.append(CubeAction(player, "double", game.cube * 2))
            if rng.random() < 0.4:
                game.events.append(CubeAction(1 - player, "pass", game.cube))
                return _won(game, player, 1, "pass")
            game.cube, owner = game.cube * 2, 1 - player
            game.events.append(CubeAction(owner, "take", game.cube))
        dice = rng.choices(range(1, 7), k=2) if game.events else rng.sample(range(1, 7), 2)
        after, steps = rng.choice(list(legal_plays(board, dice).items()))
        turn = Turn(player, tuple(dice), steps, board, after)
        game.events.append((foul and foul(game, turn)) or turn)
        theirs, own = game.events[-1].after
        if not any(own):
            kind = 1 if sum(theirs) < 15 else 3 if any(theirs[18:]) else 2
            return _won(game, player, kind, "bear_off")
        if len(game.events) > 8 and rng.random() < 0.012:
            return _won(game, player, 1, "resignation")
        player, board = 1 - player, (own, theirs)


def _won(game, winner, kind, ended_by):
    game.winner, game.points, game.ended_by = winner, kind * game.cube, ended_by
    return game
