"""A TypeScript client from openapi-typescript and openapi-fetch, compiled in strict mode."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.boards import ROOT
from tests.support.outside import program

pytestmark = pytest.mark.slow

STRICT = "--strict --noUncheckedIndexedAccess --target es2022 --module nodenext"


def test_a_typed_client_plays_a_match_by_drags_and_has_it_audited(server, tmp_path):
    def run(name, *arguments):
        return subprocess.run([name, *arguments], cwd=tmp_path, capture_output=True, text=True)

    def succeed(name, *arguments):
        done = run(name, *arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    node, tools = program("node"), tmp_path / "node_modules/.bin"
    shutil.copytree(Path(__file__).with_name("typescript"), tmp_path, dirs_exist_ok=True)
    installed = run(program("npm"), "ci", "--ignore-scripts", "--no-audit", "--prefer-offline")
    if installed.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"npm failed: {installed.stderr}")
    shutil.copy(ROOT / "examples/turn.ts", tmp_path)
    succeed(tools / "openapi-typescript", ROOT / "openapi.yaml", "-o", "hakem.d.ts")
    succeed(tools / "tsc", *STRICT.split(), "match.ts")
    script = f"import('./match.js').then(m => m.playMatch('{server}')).then(JSON.stringify)"
    played = json.loads(succeed(node, "-e", f"{script}.then(console.log)"))
    state, report = played["state"], played["report"]
    assert state["score"][state["winner"]] >= 3
    assert (report["verdict"], report["complete"]) == ("clean", True)
    assert report["score"] == state["score"]
