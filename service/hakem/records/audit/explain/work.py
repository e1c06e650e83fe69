"""Bounds the search. Work is counted in turns tried, so every machine gives the same report."""

from hakem.records.budget import Budget

_FOR_A_RECORD, _FOR_EACH_TURN, _FOR_A_FAULT = 40_000, 20, 25_000
_FOR_A_WAY = 30


class OutOfWorkError(Exception):
    pass


class Work:
    """One for a record, whose faults share it."""

    def __init__(self, budget: Budget) -> None:
        self._pause = budget.pause
        self._left = _FOR_A_RECORD + _FOR_EACH_TURN * budget.turns
        self._kept_back = 0

    def begin_a_fault(self) -> None:
        self._kept_back = max(self._left - _FOR_A_FAULT, 0)

    def allow_more(self, ways: int) -> None:
        """A clean file's doubtful hits must be settled, whatever its faults have used up."""
        self._left = max(self._left, ways * _FOR_A_WAY)

    def spend(self, turns: int = 1) -> None:
        self._pause()
        self._left -= turns
        if self._left < self._kept_back:
            raise OutOfWorkError
