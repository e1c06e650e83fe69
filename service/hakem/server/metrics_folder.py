"""The folder in which a server's workers keep their counts. The gunicorn master imports this."""

import fcntl
import logging
import os
import shutil
import tempfile
from pathlib import Path

from gevent.monkey import get_original

log = logging.getLogger(__name__)

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_FILE_BYTES = 256 * 1024
"""Room for every series that there can be."""


def make() -> None:
    """A new one each time, as files left by an earlier server would be added in."""
    parent = os.environ.get(VARIABLE) or None
    os.environ[VARIABLE] = folder = tempfile.mkdtemp(prefix="hakem-metrics-", dir=parent)
    # Held until the server ends. systemd's sweep of old temporary files spares a locked folder.
    fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)


def remove() -> None:
    shutil.rmtree(os.environ[VARIABLE], ignore_errors=True)


def restore() -> None:
    folder = os.environ.get(VARIABLE)
    if folder and not Path(folder).is_dir():
        log.warning("The metrics' folder is gone. Send the server SIGHUP to count afresh.")
        Path(folder).mkdir(mode=0o700, parents=True, exist_ok=True)


def count_as(number: int) -> None:
    """A new worker goes on in the files of the one that it replaces, so that none pile up."""
    # Imported late, as the library looks for the folder when it is first imported.
    from prometheus_client import values

    # Counting never turns to another greenlet, so it needs no slow gevent lock.
    values.Lock = get_original("threading", "Lock")  # type: ignore[attr-defined]
    try:
        restore()
        for kind in ("counter", "histogram"):
            _set_aside(Path(os.environ[VARIABLE], f"{kind}_{number}.db"))
    except OSError as error:
        log.warning("A metric cannot be kept (%s). This worker counts only its own.", error)
        del os.environ[VARIABLE]
        values.ValueClass = values.MutexValue
    else:
        values.ValueClass = values.MultiProcessValue(lambda: number)  # type: ignore[no-untyped-call]


def _set_aside(file: Path) -> None:
    """The library maps a file that has no space yet, and on a full disk a write then kills us."""
    if not file.exists():
        try:
            file.write_bytes(bytes(_FILE_BYTES))
        except OSError:
            file.unlink(missing_ok=True)
            raise
