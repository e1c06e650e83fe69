"""What no validator knows: that the files of deploy/ agree with the package and each other."""

import json
import re
import subprocess
import sys
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement

from hakem import __version__
from hakem.server import gunicorn_config
from hakem.settings import misspelt_settings, read_settings
from tests.support.boards import ROOT
from tests.support.nginx import CONFIG
from tests.support.servers import environment, free_port

DEPLOY = ROOT / "deploy"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
KUSTOMIZATION = yaml.safe_load((DEPLOY / "kubernetes/kustomization.yaml").read_text())
OBJECTS = {
    (each["kind"], each["metadata"]["name"]): each
    for name in KUSTOMIZATION["resources"]
    for each in yaml.safe_load_all((DEPLOY / "kubernetes" / name).read_text())
}
POD = OBJECTS["Deployment", "hakem"]["spec"]["template"]["spec"]
[CONTAINER] = POD["containers"]


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("requirements.txt", PROJECT["project"]["dependencies"]),
        ("requirements.txt", PROJECT["project"]["optional-dependencies"]["ogxm"]),
        ("build-requirements.txt", PROJECT["build-system"]["requires"]),
    ],
)
def test_the_pins_meet_the_packages_needs(file, wanted):
    pins = dict(
        re.findall(r"^(\S+)==(\S+) (?:;.* )?\\\n +--hash=", (DEPLOY / file).read_text(), re.M)
    )
    for requirement in map(Requirement, wanted):
        assert pins.get(requirement.name, "0") in requirement.specifier, "run: make pins"


def test_what_the_dockerfile_copies_is_there_and_not_ignored():
    kept = [line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"]
    available = {path for pattern in kept for path in ROOT.glob(pattern)}
    copies = re.findall(r"^COPY (?!--from)(.*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M)
    assert {ROOT / name for names in copies for name in names.split()} == available


def test_the_settings_exist_and_are_sound():
    in_compose = {
        name: re.sub(r"\$\{.*\}", "", value)
        for name, value in SERVICES["hakem"]["environment"].items()
    }
    in_kubernetes = {each["name"]: each.get("value", "") for each in CONTAINER["env"]}
    for variables, hosts in ((in_compose, SERVICES), (in_kubernetes, {n for _, n in OBJECTS})):
        assert not misspelt_settings(variables)
        assert re.search("//(.*):", read_settings(variables).redis_url)[1] in hosts


def test_nginx_names_every_replica():
    replicas = {name for name, service in SERVICES.items() if "build" in service}
    assert set(re.findall(r"server (\S+):8000", CONFIG)) == replicas
    assert len(replicas) == 2


def test_a_shutdown_is_given_its_time():
    needed = gunicorn_config.graceful_timeout
    assert int(SERVICES["hakem"]["stop_grace_period"].removesuffix("s")) > needed
    _, pause = CONTAINER["lifecycle"]["preStop"]["exec"]["command"]
    assert POD["terminationGracePeriodSeconds"] > int(pause) + needed


def test_the_probes_need_no_key_and_the_image_is_this_release(make_api):
    locked = make_api(api_keys=("key",))
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        assert locked.get(CONTAINER[probe]["httpGet"]["path"]).status_code == 200
    assert KUSTOMIZATION["images"][0]["newTag"] == __version__


def test_the_images_health_check_goes_through_no_proxy(server):
    [check] = re.findall(r"^  CMD (.*)", (DEPLOY / "Dockerfile").read_text(), re.M)
    _, *arguments = json.loads(check.replace("http://127.0.0.1:8000", server))
    variables = environment(http_proxy=f"http://127.0.0.1:{free_port()}", no_proxy="", NO_PROXY="")
    subprocess.run([sys.executable, *arguments], env=variables, check=True)
