"""Programs and files from outside the project. A user may lack them; CI may not lack a program."""

import os
import re
import shutil
import subprocess
import tempfile

import pytest

from tests.support.boards import ROOT


def program(name):
    path = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def real_turns():
    """Turns from real matches. They are other people's data, so they live beside the checkout."""
    path = ROOT.parent / "shared/vectors/real-turns.txt"
    if not path.exists():
        pytest.skip("../shared/vectors/real-turns.txt is not here")
    return [line.split() for line in path.read_text().splitlines()]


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
