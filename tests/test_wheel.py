import shutil
import subprocess
import sys
import zipfile

import requests

from tests.support.boards import ROOT
from tests.support.servers import environment, serving


def test_a_built_wheel_serves_from_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT / "service", source / "service", ignore=shutil.ignore_patterns("*.egg-info")
    )
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)

    where = [sys.executable, "-c", "import hakem; print(hakem.__file__)"]
    found = subprocess.check_output(where, env=environment(PYTHONPATH=str(site)), text=True)
    assert found.startswith(str(site))
    with serving(tmp_path, PYTHONPATH=str(site)) as url:

        def get(path):
            response = requests.get(url + path, timeout=30)
            response.raise_for_status()
            return response

        assert get("/v1/plays?position=start&roll=31").json()["count"] == 16
        assert get("/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
        assert "swagger-ui" in get("/docs").text
        assert "validatorUrl: null" in get("/docs/docs.js").text
