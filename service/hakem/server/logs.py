"""The log: a JSON object on each line. The gunicorn master imports this, so it needs no Flask."""

import json
import logging
import re
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from random import getrandbits

import orjson

REQUEST_ID_HEADER = "X-Request-ID"
REQUEST_ID: ContextVar[str | None] = ContextVar("request_id", default=None)

_FIT_TO_ECHO = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}")
_FACTS = "facts"


def request_id(offered: str | None = None) -> str:
    """A caller's or a proxy's own is kept, so that one ID follows a request through every log."""
    return offered if offered and _FIT_TO_ECHO.fullmatch(offered) else f"{getrandbits(128):032x}"


def facts(**fields: object) -> dict[str, object]:
    """For `extra`: further fields of the line."""
    return {_FACTS: fields}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "pid": record.process,
            "request_id": REQUEST_ID.get(),
            **getattr(record, _FACTS, {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        with suppress(orjson.JSONEncodeError):
            if (text := orjson.dumps(line).decode()).isascii() and "\x7f" not in text:
                return text
        # Unlike orjson, this escapes half characters and all that could control a terminal.
        return json.dumps(line, separators=(",", ":"), default=datetime.isoformat)


def write_to_standard_error() -> None:
    """Unless the server or the program around the application has made its own arrangements."""
    logger = logging.getLogger("hakem")
    if not logger.hasHandlers():
        handler = logging.StreamHandler()
        handler.setFormatter(JsonFormatter())
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
