"""The compiled code again, built so that a wrong access or an overflow stops it."""

import shutil
import subprocess
import sys

import pytest

from tests.support.boards import ROOT
from tests.support.outside import program
from tests.support.paths import require_compiled
from tests.support.servers import environment

pytestmark = pytest.mark.slow

FLAGS = "-O0 -fno-wrapv -fsanitize=address,undefined -fno-sanitize-recover=all"


@pytest.mark.skipif(sys.platform != "linux", reason="the sanitizer is loaded by LD_PRELOAD")
def test_the_compiled_code_runs_clean_under_sanitizers(tmp_path):
    require_compiled()
    shutil.copytree(ROOT / "service", tmp_path / "service", ignore=shutil.ignore_patterns("*.so"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    gcc = program("gcc")
    build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(build, cwd=tmp_path, env=environment(CC=gcc, CFLAGS=FLAGS), check=True)
    runtime = subprocess.check_output([gcc, "-print-file-name=libasan.so"], text=True).strip()
    sanitized = environment(
        CI="true",
        LD_PRELOAD=runtime,
        ASAN_OPTIONS="detect_leaks=0",
        PYTHONMALLOC="malloc",
        PYTHONPATH=str(tmp_path / "service"),
    )

    def python(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=ROOT, env=sanitized, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert str(tmp_path) in python("-c", "from hakem.fast import plays; print(plays.__file__)")
    files = [
        "tests/fast/test_bounds.py",
        "tests/fast/test_every_variant.py",
        "tests/library/test_arrays.py",
        "tests/rules/test_step_tree.py",
    ]
    python(
        "-m", "pytest", "-qsx", "-p", "no:cacheprovider", "--turns=8", "-k", "not example", *files
    )
