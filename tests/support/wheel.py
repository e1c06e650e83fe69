"""Builds the package as a user's installer would."""

import shutil
import subprocess
import sys

from tests.support.boards import ROOT
from tests.support.servers import BIN, environment


def build_wheel(folder, python=sys.executable, **variables):
    """It is built from the source archive, so a file that the archive lacks is missed."""
    source = folder / "source"
    built = shutil.ignore_patterns("*.egg-info", "*.so", "__pycache__")
    shutil.copytree(ROOT / "service", source / "service", ignore=built)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = [BIN / "uv", "build", "--python", python, "--out-dir", folder, source]
    if python == sys.executable:
        build.append("--no-build-isolation")
    subprocess.run(build, check=True, capture_output=True, env=environment(**variables))
    [wheel] = folder.glob("*.whl")
    return wheel
