"""Bounds the search. Work is counted in turns tried, so every machine gives the same report."""

from hakem.records.budget import Budget

_FOR_A_RECORD = 40_000
_FOR_EACH_TURN = 20
_FOR_A_FAULT = 25_000
_FOR_A_WAY = 30


class OutOfWorkError(Exception):
    """The search has used up its allowance, and must stop with what it has found."""


class Work:
    """This is a record's allowance of work for the search. All its faults share it."""

    def __init__(self, budget: Budget) -> None:
        self._pause = budget.pause
        self._left = _FOR_A_RECORD + _FOR_EACH_TURN * budget.turns
        self._kept_back = 0

    def begin_a_fault(self) -> None:
        """Limits what the next search may spend, so that some work is left for later faults."""
        self._kept_back = max(self._left - _FOR_A_FAULT, 0)

    def allow_more(self, ways: int) -> None:
        """Makes sure of enough work to choose between the ways to take an entry.

        A hit that the file does not show must be settled, whatever the faults have used up.
        """
        self._left = max(self._left, ways * _FOR_A_WAY)

    def spend(self, turns: int = 1) -> None:
        self._pause()
        self._left -= turns
        if self._left < self._kept_back:
            raise OutOfWorkError
