"""The service on the lowest versions that it allows, on the newest Python, and under uWSGI."""

import os
import subprocess
import sys

import pytest
import requests

from tests.records.test_events import FILES, zipped
from tests.support.boards import ROOT
from tests.support.outside import program
from tests.support.servers import BIN, environment, eventually, free_port, is_listening
from tests.support.wheel import build_wheel

pytestmark = pytest.mark.slow

NEWEST_PYTHON = "python3.15"
SCRIPT = "import sys, hakem\nprint(hakem.audit_event(sys.argv[1], workers=2).counts['clean'])\n"


def install(folder, python, *options):
    """Makes an environment with Hakem, and gives the folder of its programs."""
    venv = folder / "venv"
    # The project's file is named too, so that its requirements count as direct ones.
    wanted = [build_wheel(folder, python, CFLAGS="-O0"), "-r", ROOT / "pyproject.toml", *options]
    for command in (["venv", "-p", python, venv], ["pip", "install", "-p", venv, *wanted]):
        done = subprocess.run([BIN / "uv", *command], capture_output=True, text=True)
        if done.returncode:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"uv failed: {done.stderr}")
    return venv / "bin"


def check_the_service(command, port, folder, api):
    url, event = f"http://127.0.0.1:{port}", zipped(FILES)
    with subprocess.Popen(command, cwd=folder, env=environment()) as server:
        try:
            eventually(lambda: is_listening(port))
            assert requests.get(f"{url}/readyz").json()["generator"] == "compiled"
            assert requests.get(f"{url}/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()
            opening = "/v1/plays?position=start&roll=22"
            assert requests.get(url + opening).content == api.get(opening).data
            audited = requests.post(f"{url}/v1/events/audit", event)
            assert audited.json() == api.send("POST", "/v1/events/audit", data=event).json
        finally:
            server.terminate()


def check_everything(programs, folder, api):
    port = free_port()
    serve = [programs / "hakem", "serve", "--bind", f"127.0.0.1:{port}", "--workers", "1"]
    check_the_service(serve, port, folder, api)
    (folder / "script.py").write_text(SCRIPT)
    (folder / "event.zip").write_bytes(zipped({f"{n}.mat": FILES["final.mat"] for n in range(20)}))
    script = [programs / "python", "script.py", "event.zip"]
    assert subprocess.check_output(script, cwd=folder, env=environment()) == b"20\n"


def test_the_lowest_versions_under_gunicorn_and_under_uwsgi(tmp_path, api):
    programs = install(tmp_path, sys.executable, "uwsgi>=2.0.28", "--resolution", "lowest-direct")
    check_everything(programs, tmp_path, api)
    port = free_port()
    options = f"--http-socket 127.0.0.1:{port} --module hakem:create_app() --die-on-term --need-app"
    uwsgi = [programs / "uwsgi", *options.split(), "--virtualenv", programs.parent]
    check_the_service(uwsgi, port, tmp_path, api)


def test_the_newest_python(tmp_path, api):
    check_everything(install(tmp_path, program(NEWEST_PYTHON)), tmp_path, api)
