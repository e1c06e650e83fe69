import subprocess

import pytest

from tests.support.boards import ROOT
from tests.support.servers import BIN, environment

pytestmark = pytest.mark.slow


def test_every_check_passes_against_gunicorn(server, tmp_path):
    judged = tmp_path / "judged"
    config = ROOT / "schemathesis.toml"
    command = [BIN / "schemathesis", "--config-file", config, "run", f"{server}/openapi.yaml"]
    options = ["--checks=all", "--seed=1", "--max-examples=50", "--generation-database=none"]
    run = subprocess.run(
        [*command, *options],
        cwd=tmp_path,
        env=environment(
            PYTHONPATH=str(ROOT), SCHEMATHESIS_HOOKS="tests.contract.hooks", JUDGED_LOG=str(judged)
        ),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert set(judged.read_text().splitlines()) == {
        "GET /v1/plays",
        "POST /v1/plays",
        "POST /v1/plays/validate",
        "POST /v1/plays/next",
        "POST /v1/plays/tree",
        "POST /v1/batch/plays",
        "POST /v1/batch/validate",
        "POST /v1/positions",
        "GET /v1/positions/board.svg",
        "POST /v1/score",
        "POST /v1/outcomes",
        "POST /v1/matches/start",
        "POST /v1/matches/act",
        "POST /v1/records/audit",
        "POST /v1/records/convert",
        "POST /v1/records/replay",
    }
