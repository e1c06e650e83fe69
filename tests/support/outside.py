"""Programs and files from outside the project. A user may lack them; CI may not lack a program."""

import importlib
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile

import pytest

from tests.support.boards import ROOT

# Other people's data, so it lives beside the checkout.
REAL_TURNS = ROOT.parent / "shared/vectors/real-turns.txt"
_OFF_THE_PATH = ["/usr/games", "/usr/sbin"]


def _find(name):
    return shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *_OFF_THE_PATH]))


def require(*names):
    """For a command, which has no tests to skip."""
    if missing := [name for name in names if not _find(name)]:
        sys.exit(f"This needs {', '.join(missing)}. See docs/development.md.")


def program(name):
    path = _find(name)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def real_turns():
    if not REAL_TURNS.exists():
        pytest.skip("../shared/vectors/real-turns.txt is not here")
    return [line.split() for line in REAL_TURNS.read_text().splitlines()]


def ask_gnubg(groups):
    """Runs groups of commands in one GNU Backgammon, and gives what each group printed."""
    setup = [
        "set player 0 human",
        "set confirm new off",
        "set evaluation chequerplay evaluation plies 0",
        "new game",
    ]
    script = "".join("\n".join([*group, "show matchlength", ""]) for group in [setup, *groups])
    with tempfile.TemporaryDirectory() as home:
        printed = subprocess.run(
            [program("gnubg"), "-t", "-q"],
            input=script,
            env={"HOME": home, "LANG": "C"},
            capture_output=True,
            text=True,
            timeout=120,
            check=True,
        ).stdout
    _, *answers, _ = re.split(r"New matches default to .*", printed)
    assert len(answers) == len(groups)
    return answers


def ogxm_package():
    """It has a wheel for x86-64 Linux alone. There it is installed, and no test may skip."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("the ogxm package does not run here")
    return importlib.import_module("ogxm")
