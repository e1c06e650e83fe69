import os
import subprocess

import pytest
from hypothesis import settings

from hakem.settings import Settings
from hakem.web.app import SERVICE, build_app
from tests.support.boards import ROOT
from tests.support.servers import BIN, RedisServer, environment, serving
from tests.support.spec import check_reply

# Or each of the many processes that the tests start would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--matches", type=int, default=40, help="How many seeded matches to play in gnubg too."
    )
    parser.addoption(
        "--games", type=int, default=6, help="How many seeded games of each table game to check."
    )
    parser.addoption(
        "--turns", type=int, default=80, help="Scales the comparison of the two generators."
    )
    parser.addoption(
        "--fuzz", type=int, default=400, help="How many damaged files to give each reader."
    )


class Api:
    """The application in this process. Every reply is checked against the spec."""

    def __init__(self, **overrides):
        self.app = build_app(Settings(**overrides))
        self.client = self.app.test_client()

    def send(self, method, path, **options):
        response = self.client.open(path, method=method, **options)
        check_reply(method, path.partition("?")[0], response)
        return response

    def get(self, path, **options):
        return self.send("GET", path, **options)

    def post(self, path, **document):
        return self.send("POST", path, json=document)

    def answer(self, path, **document):
        response = self.post(path, **document)
        assert response.status_code == 200, response.text
        return response.json

    def problem(self, path, **document):
        response = self.post(path, **document)
        assert response.status_code == response.json.get("status") == 422, response.text
        return response.json


@pytest.fixture(scope="session")
def api():
    return Api(cache_bytes=0)


@pytest.fixture
def make_api():
    made = []

    def make(**overrides):
        made.append(Api(**overrides))
        return made[-1]

    yield make
    for each in made:
        each.app.extensions[SERVICE].cache.close()


@pytest.fixture
def redis_server(tmp_path):
    server = RedisServer(tmp_path)
    yield server
    server.kill()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of real gunicorn, with the default settings."""
    with serving(tmp_path_factory.mktemp("server"), workers=2) as url:
        yield url


@pytest.fixture(scope="session")
def generated_client(tmp_path_factory):
    """The folder that holds `hakem_client`. The generator must have had nothing to warn of."""
    folder = tmp_path_factory.mktemp("client")
    command = ["openapi-python-client", "generate", "--path", ROOT / "openapi.yaml"]
    # It formats its code with the ruff that it finds on the path.
    search = environment(PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}")
    run = subprocess.run(
        [*command, "--fail-on-warning"], cwd=folder, env=search, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, ""), run.stdout + run.stderr
    return folder / "hakem-client"
