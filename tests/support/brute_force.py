"""Each game stated a second time, slowly, sharing no code with the package.

A board is 26 strings, one for each of the mover's places from off to the bar. Each lists the
checkers there from the bottom up: m for the mover's and t for theirs. Their bar is the mover's 0,
and checkers that are borne off are nowhere.
"""

from itertools import permutations


class Backgammon:
    their_route = tuple(range(25))
    """From their bar to their ace point, in the mover's numbering."""

    def board_of(self, position):
        stacks = ["m" * count for count in (0, *position.mover.checkers[1:])]
        for theirs, place in zip(range(25, 0, -1), self.their_route, strict=True):
            pile = "t" * position.opponent.checkers[theirs]
            is_underneath = theirs in position.opponent.pinned
            stacks[place] = pile + stacks[place] if is_underneath else stacks[place] + pile
            # A pin that is marked on no shared point, or the reverse, would be lost from view.
            is_shared = len(set(stacks[place])) == 2
            assert is_underneath + (place in position.mover.pinned) == is_shared
        return tuple(stacks)

    def start(self):
        return self._laid_out({24: 15})

    def _laid_out(self, points):
        stacks = [""] * 26
        for point, count in points.items():
            stacks[point] = "m" * count
            stacks[self.their_route[25 - point]] = "t" * count
        return tuple(stacks)

    def turned(self, board):
        """The board as the other player sees it."""
        swapped = [stack.translate(str.maketrans("mt", "tm")) for stack in board]
        points = [swapped[self.their_route[25 - point]] for point in range(1, 25)]
        return (swapped[25], *points, swapped[0])

    def own(self, board):
        return [place for place, stack in enumerate(board) if "m" in stack]

    def is_closed(self, stack):
        return stack.count("t") > 1

    def moved(self, board, origin, target):
        stacks = list(board)
        stacks[origin] = stacks[origin].replace("m", "", 1)
        if target > 0:
            self.land(stacks, target)
        return tuple(stacks)

    def land(self, stacks, target):
        if stacks[target] == "t":
            stacks[0], stacks[target] = stacks[0] + "t", ""
        stacks[target] += "m"

    def faults(self, board, steps, roll, origin, die):
        """The code of every rule that this step would break, after those steps."""
        own, target = self.own(board), origin - die
        if origin not in own:
            return {"no_checker"}
        broken = {
            "bar_first": 25 in own and origin != 25,
            "point_blocked": target > 0 and self.is_closed(board[target]),
            "not_all_home": target < 1 and max(own) > 6,
            "higher_checker_first": target < 0 and max(own) != origin,
        } | self.own_rules(board, steps, roll, origin, target)
        return {code for code, is_broken in broken.items() if is_broken}

    def own_rules(self, board, steps, roll, origin, target):
        return {}

    def may_end(self, board):
        return True

    def is_struck(self, before, after):
        return False

    def sequences(self, board, roll):
        """Every run of steps that can be taken, of any length, with the board that it leaves."""
        found = {}

        def extend(steps, now, dice):
            found[steps] = now
            for origin in self.own(now) if dice else ():
                if not self.faults(now, steps, roll, origin, dice[0]):
                    target = max(origin - dice[0], 0)
                    after = self.moved(now, origin, target)
                    extend((*steps, (origin, target, dice[0])), after, dice[1:])

        for dice in {tuple(roll) * 2} if roll[0] == roll[1] else permutations(roll):
            extend((), board, dice)
        return found

    def longest(self, runs):
        return max((len(steps) for steps in runs if self.may_end(runs[steps])), default=0)

    def listed(self, runs):
        """The results that the list of plays holds, or the board as it is if there is no play."""
        longest = self.longest(runs)
        if not longest:
            return {runs[()]}
        full = [steps for steps in runs if len(steps) == longest and self.may_end(runs[steps])]
        if longest == 1:
            larger = max(steps[0][2] for steps in full)
            full = [steps for steps in full if steps[0][2] == larger]
        results = {runs[steps] for steps in full}
        return {after for after in results if not self.is_struck(runs[()], after)} or results

    def accepted(self, runs):
        """The listed results, and any that bears off the last checker with a die to spare."""
        longest = self.longest(runs)
        early = {after for steps, after in runs.items() if len(steps) < longest}
        return self.listed(runs) | {after for after in early if not self.own(after)}

    def result(self, board):
        """What the mover's turn has won, as kind and points, where no win counts three."""
        if self.own(board):
            return None
        return ("gammon", 2) if "".join(board).count("t") == 15 else ("single", 1)


class Tavla(Backgammon):
    def start(self):
        return self._laid_out({24: 2, 13: 5, 8: 3, 6: 5})


class NoHitAndRun(Backgammon):
    def is_struck(self, before, after):
        return any(before[point] == "t" and after[point] == "" for point in range(1, 7))


class Plakoto(Backgammon):
    def __init__(self, is_played_out=False):
        self.is_played_out = is_played_out

    def is_closed(self, stack):
        return stack.endswith("t") and stack != "t"

    def land(self, stacks, target):
        stacks[target] += "m"

    def own_rules(self, board, steps, roll, origin, target):
        pinned = [place for place, stack in enumerate(board) if stack.startswith("mt")]
        return {"checker_pinned": origin in pinned or (target < 1 and pinned != [])}

    def result(self, board):
        if board[1].startswith("tm") and board[24].startswith("mt"):
            return "draw", 0
        if board[1].startswith("tm") and "m" not in board[24] and not self.is_played_out:
            return "gammon", 2
        return super().result(board)


class Tawla31(Backgammon):
    def is_closed(self, stack):
        return "t" in stack

    def own_rules(self, board, steps, roll, origin, target):
        outside = "".join(board[7:]).count("m")
        return {"first_checker": origin == 24 and outside == 15 and len(board[24]) < 15}

    def result(self, board):
        return None if self.own(board) else ("single", "".join(board).count("t"))


class _Blocking(Backgammon):
    their_route = (0, *range(12, 0, -1), *range(24, 12, -1))

    def is_closed(self, stack):
        return "t" in stack

    def along_their_route(self, board):
        """One letter a point, from their start: m, t, or a space."""
        return "".join(board[place][:1] or " " for place in self.their_route[1:])


class Fevga(_Blocking):
    def own_rules(self, board, steps, roll, origin, target):
        behind = "".join(board[12:]).count("m")
        return {"first_checker": origin == 24 and behind == 15 and len(board[24]) < 15}

    def may_end(self, board):
        return not all("m" in stack for stack in board[19:25])

    def is_struck(self, before, after):
        return "t" * 15 in after and "tmmmmmm" in self.along_their_route(after)


class LongNardy(_Blocking):
    def own_rules(self, board, steps, roll, origin, target):
        gone = [step[0] for step in steps].count(24)
        is_first_double = len(board[24]) + gone == 15 and tuple(roll) in [(6, 6), (4, 4), (3, 3)]
        after = self.moved(board, origin, target)
        _, wall, beyond = self.along_their_route(after).rpartition("mmmmmm")
        return {
            "head_limit": origin == 24 and gone == 1 + is_first_double,
            "illegal_block": wall and "t" not in beyond and "".join(after).count("t") == 15,
        }


_OTHER_GAMES = {
    **dict.fromkeys(["plakoto", "mahbusa", "tapa"], Plakoto()),
    **dict.fromkeys(["long_nardy", "sport_nardy"], LongNardy()),
    "fevga": Fevga(),
    "tawla31": Tawla31(),
    "gulbahar": _Blocking(),  # `brute_match` has its ladders.
}


def named(name, mother=None):
    game = _OTHER_GAMES.get(name, Tavla())
    return Plakoto(mother == "played_out") if isinstance(game, Plakoto) else game


def game_of(variant):
    hitting = Backgammon() if variant.rules.hit_and_run else NoHitAndRun()
    return _OTHER_GAMES.get(variant.name, hitting)


def runs_of(turn):
    """The game, and every run of steps in this turn."""
    game = game_of(turn.variant)
    return game, game.sequences(game.board_of(turn.position), turn.roll)
