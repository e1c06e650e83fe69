"""How gunicorn runs Hakem: `gunicorn -c python:hakem.server.gunicorn_config`."""

import sys
from typing import Any

from hakem.server import metrics_folder

wsgi_app = "hakem:create_app()"
worker_class = "hakem.server.worker.Worker"
logger_class = "hakem.server.worker.Logger"
proc_name = "hakem"
# It would be written to the home folder, which may be read-only or shared by several servers.
control_socket_disable = True
# An idle connection costs little, and with the default of 1,000 a few clients could take them all.
worker_connections = 10_000
# Enough for the largest record.
graceful_timeout = 60
# A file would pass the headers that `connection.Connection` holds back.
sendfile = False


def on_starting(server: Any) -> None:
    # On SIGUSR2 gunicorn would run its __main__.py as a script, whose folder hides Python's `http`.
    server.START_CTX["args"] = [sys.executable, *sys.orig_argv[1:]]


def pre_fork(server: Any, worker: Any) -> None:
    taken = {each.number for each in server.WORKERS.values()}
    worker.number = min(set(range(len(taken) + 1)) - taken)


def when_ready(server: Any) -> None:
    # Only once it listens: a server that cannot would leave the folder behind.
    try:
        metrics_folder.make()
    except OSError as error:
        advice = f"Set {metrics_folder.VARIABLE} to one that the server can write to"
        server.log.error("There is no folder for the metrics (%s). %s.", error, advice)
        sys.exit(1)


def on_exit(_server: object) -> None:
    metrics_folder.remove()
