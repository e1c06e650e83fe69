"""Why a record cannot be read or written."""


class UnreadableRecordError(ValueError):
    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {reason}" if line else reason)
        self.line = line


class RecordTooLargeError(ValueError):
    pass


class CannotHoldError(ValueError):
    """Its text names what the format has no way to say."""
