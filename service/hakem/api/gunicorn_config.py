"""How gunicorn runs Hakem: `gunicorn -c python:hakem.api.gunicorn_config`."""

import os
import shutil
import tempfile

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

wsgi_app = "hakem:create_app()"
worker_class = "hakem.api.worker.Worker"
logger_class = "hakem.api.worker.Logger"
proc_name = "hakem"
# It would be written to the home folder, which may be read-only or shared by several servers.
control_socket_disable = True
# An idle connection costs little, and with the default of 1,000 a few clients could take them all.
worker_connections = 10_000
# Enough for the largest record.
graceful_timeout = 60
# A file would pass the headers that `connection.Outlet` holds back.
sendfile = False


def on_starting(_server: object) -> None:
    # A new folder each time, as files left by an earlier server would be added in.
    parent = os.environ.get(METRICS_FOLDER) or None
    os.environ[METRICS_FOLDER] = tempfile.mkdtemp(prefix="hakem-metrics-", dir=parent)


def on_exit(_server: object) -> None:
    shutil.rmtree(os.environ[METRICS_FOLDER], ignore_errors=True)
