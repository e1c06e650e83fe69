import shutil
import subprocess
import sys
import zipfile

import pytest
import requests

from tests.support.boards import ROOT
from tests.support.paths import require_compiled
from tests.support.servers import environment, serving
from tests.support.wheel import build_wheel

pytestmark = pytest.mark.slow


def installed(folder, **variables):
    """The wheel that is built from the source archive, unpacked."""
    site, wheel = folder / "site", build_wheel(folder, **variables)
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    return site


def check_types(folder, site):
    """Strict mypy on a user's program. Each `type: ignore` there must be needed."""
    shutil.copy(ROOT / "tests/library/users_program.py", folder)
    for command in (["-m", "mypy", "--strict"], []):
        done = subprocess.run(
            [sys.executable, *command, "users_program.py"],
            cwd=folder,
            env=environment(PYTHONPATH=str(site)),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("variables", "generator"),
    [({"CFLAGS": "-O0"}, "compiled"), ({"CC": "no-such-compiler"}, "general")],
    ids=["with a compiler", "with none"],
)
def test_a_built_wheel_serves_from_outside_the_checkout(tmp_path, api, variables, generator):
    if generator == "compiled":
        require_compiled()
    site = installed(tmp_path, **variables)
    where = [sys.executable, "-c", "import hakem; print(hakem.__file__)"]
    found = subprocess.check_output(where, env=environment(PYTHONPATH=str(site)), text=True)
    assert found.startswith(str(site))
    if generator == "general":
        check_types(tmp_path, site)
    with serving(tmp_path, PYTHONPATH=str(site)) as url:

        def get(path):
            response = requests.get(url + path, timeout=30)
            response.raise_for_status()
            return response

        opening = "/v1/plays?position=start&roll=31"
        assert get(opening).content == api.get(opening).data
        assert get("/readyz").json()["generator"] == generator
        assert get("/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
        assert "swagger-ui" in get("/docs").text
        for file in (ROOT / "service/hakem/desk").iterdir():
            assert get(f"/desk/{file.name}").content == file.read_bytes()
        assert "validatorUrl: null" in get("/docs/docs.js").text
    assert f'"generator":"{generator}"' in (tmp_path / "server.log").read_text()
