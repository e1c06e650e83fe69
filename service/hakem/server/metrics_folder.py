"""The folder in which a server's workers keep their counts. The gunicorn master imports this."""

import fcntl
import logging
import os
import shutil
import tempfile
from pathlib import Path

log = logging.getLogger(__name__)

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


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
