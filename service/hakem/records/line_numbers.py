"""Finds the line of a file that an offset is on."""


class Lines:
    """Numbers the lines of a text that is read forwards, without counting any twice."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._line = 1

    def at(self, offset: int) -> int:
        self._line += self._text.count("\n", self._offset, offset)
        self._offset = offset
        return self._line
