"""Metrics, request IDs and the log."""

import json
import logging
import os
import re
import shutil
import signal
import subprocess
from itertools import product
from pathlib import Path

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from hakem.server import logs
from hakem.web import positions
from tests.support.matches import Table
from tests.support.outside import program
from tests.support.servers import (
    BIN,
    Replica,
    environment,
    eventually,
    free_port,
    log_lines,
    workers_in,
)
from tests.support.spec import SPEC

pytestmark = pytest.mark.slow

OPENING = {"position": "start", "roll": "31"}


def samples(text, name):
    """Each value by its labels' values, in the order of the labels' names."""
    return {
        tuple(value for _, value in sorted(sample.labels.items())): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == f"hakem_{name}"
    }


def test_requests_are_counted_by_route_and_no_callers_text_becomes_a_label(make_api):
    api = make_api()
    for roll in ("31", "42", "77"):
        api.post("/v1/plays", position="start", roll=roll)
    for number in range(3):
        api.send(f"ODD{number}", f"/nothing/{number}")
    text = api.get("/metrics").text
    assert samples(text, "requests_total") == {
        ("POST", "/v1/plays", "200"): 2,
        ("POST", "/v1/plays", "422"): 1,
        ("other", "other", "404"): 3,
    }
    assert samples(text, "request_duration_seconds_count") == {("/v1/plays",): 3, ("other",): 3}


def test_verdicts_are_counted_wherever_they_are_given(make_api):
    api = make_api()
    plays = [OPENING | {"play": play} for play in ("8/5 6/5", "8/5 6/5", "13/12 8/5", "eight")]
    api.answer("/v1/plays/validate", **plays[2])
    api.answer("/v1/batch/validate", requests=plays)
    Table(api).send({"type": "opening_roll", "dice": [3, 1]}, {"type": "double", "player": 1})
    api.send("POST", "/v1/records/audit", data="1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5\n")
    assert samples(api.get("/metrics").text, "verdicts_total") == {
        ("play", "legal"): 2,
        ("play", "point_blocked"): 2,
        ("action", "legal"): 1,
        ("action", "not_your_turn"): 1,
        ("record", "irregular"): 1,
    }


def test_lookups_are_counted_by_tier(make_api, redis_server):
    first, second = (make_api(redis_url=redis_server.url, redis_timeout_ms=5000) for _ in "12")
    first.answer("/v1/plays", **OPENING)
    uncommon = {"position": "5,2/6x2", "roll": "42"}
    second.answer(
        "/v1/batch/plays", requests=[OPENING, OPENING, OPENING | {"roll": "65"}, uncommon]
    )
    assert samples(second.get("/metrics").text, "cache_lookups_total") == {
        ("hit", "memory"): 1,
        ("miss", "memory"): 2,
        ("hit", "redis"): 1,
        ("miss", "redis"): 1,
    }


@pytest.mark.parametrize("offered", [None, "", "a b", 'a"}', "x" * 129, "\x1b[2J", "é"])
def test_a_request_without_a_fit_id_gets_a_new_one(api, offered):
    headers = {} if offered is None else {"X-Request-ID": offered}
    given = {api.get(path, headers=headers).headers["X-Request-ID"] for path in ("/healthz", "/no")}
    assert len(given) == 2
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in given)


@pytest.fixture
def written(caplog):
    caplog.set_level("INFO", "hakem")
    caplog.handler.setFormatter(logs.JsonFormatter())
    return lambda: caplog.text.splitlines()


def test_a_failure_is_logged_under_its_requests_id(api, monkeypatch, written):
    monkeypatch.setattr(positions, "board_in", lambda _: 1 / 0)
    asked = {"position": "start"}
    response = api.send("POST", "/v1/score", json=asked, headers={"X-Request-ID": "table-7"})
    failure, request = map(json.loads, written())
    assert response.headers["X-Request-ID"] == failure["request_id"] == request["request_id"]
    assert "ZeroDivisionError" in failure["traceback"]
    assert (request["request_id"], request["status"]) == ("table-7", 500)
    assert request["problem"] == "internal_error"


@pytest.mark.parametrize("path", ["/%0A%7B%22a%22:1%7D", "/%1B[2J", "/%C2%9B2J", "/%7F", "/%FF"])
def test_a_callers_text_stays_text_in_the_log(api, written, path):
    api.get(path)
    [line] = written()
    assert line.isascii()
    assert line.isprintable()
    assert json.loads(line)["status"] == 404


def test_a_path_is_logged_as_it_was_meant(api, written):
    api.get("/vur-ka%C3%A7")
    assert json.loads(*written())["path"] == "/vur-kaç"


def test_half_a_character_is_logged_too():
    line = logs.JsonFormatter().format(logging.makeLogRecord({"msg": "\ud800"}))
    assert '"message":"\\ud800"' in line


def test_the_line_for_each_request_can_be_turned_off(make_api, written):
    make_api(log_requests=False).get("/healthz")
    assert written() == []


def test_gunicorn_logs_json_and_adds_up_its_workers_even_dead_ones(tmp_path):
    variables = {"HAKEM_API_KEYS": "hunter2", "HAKEM_FAST_PATH": "false", "TMPDIR": str(tmp_path)}
    with Replica(tmp_path, workers=2, **variables) as replica:

        def get(path):
            key = {"Authorization": "Bearer hunter2"}
            return requests.get(replica.url + path, headers=key, timeout=30)

        def asked():
            return [line for line in log_lines(replica.log) if line.get("path") == "/v1/variants"]

        eventually(lambda: get("/v1/variants") and len({line["pid"] for line in asked()}) == 2)
        os.kill(asked()[0]["pid"], signal.SIGKILL)
        eventually(lambda: len(workers_in(replica.log)) == 3)
        for _ in range(4):
            counts = samples(get("/metrics").text, "requests_total")
            assert counts["GET", "/v1/variants", "200"] == len(asked())
        assert get("/readyz").json()["generator"] == "general"
    assert all({"time", "level", "message"} < line.keys() for line in log_lines(replica.log))
    assert len({line["request_id"] for line in asked()}) == len(asked())
    assert "hunter2" not in replica.log.read_text()
    assert not list(tmp_path.glob("hakem-metrics-*"))


def test_losing_the_metrics_folder_costs_no_answer(tmp_path):
    with Replica(tmp_path, PROMETHEUS_MULTIPROC_DIR=str(tmp_path)) as replica:

        def get(path):
            reply = requests.get(replica.url + path, timeout=30)
            assert reply.status_code == 200
            return reply.text

        def lose_it_and_start_a_worker(replace=lambda _: None):
            started = len(workers_in(replica.log))
            shutil.rmtree(folder)
            replace(folder)
            replica.process.send_signal(signal.SIGHUP)
            eventually(lambda: len(workers_in(replica.log)) > started)
            eventually(lambda: replica.log.read_text().count("Worker exiting") == started)

        [folder] = tmp_path.glob("hakem-metrics-*")
        shutil.rmtree(folder)
        assert get("/metrics") == ""
        assert "The metrics' folder is gone" in replica.log.read_text()
        lose_it_and_start_a_worker()
        get("/healthz")
        assert samples(get("/metrics"), "requests_total") == {("GET", "/healthz", "200"): 1}
        lose_it_and_start_a_worker(replace=lambda path: path.touch())
        get("/v1/plays?position=start&roll=31")
        assert "A metric cannot be kept" in replica.log.read_text()


def failed_start(port, parent):
    command = [BIN / "hakem", "serve", "--bind", f"127.0.0.1:{port}"]
    variables = environment(PROMETHEUS_MULTIPROC_DIR=str(parent))
    ended = subprocess.run(command, env=variables, capture_output=True, timeout=60)
    assert ended.returncode == 1
    return [json.loads(line)["message"] for line in ended.stderr.splitlines()]


def test_a_folder_that_cannot_hold_the_metrics_is_named(tmp_path):
    assert "Set PROMETHEUS_MULTIPROC_DIR to" in failed_start(free_port(), tmp_path / "absent")[-1]


def test_a_server_that_cannot_listen_leaves_no_folder(tmp_path, server):
    assert failed_start(server.rpartition(":")[2], tmp_path)
    assert not list(tmp_path.iterdir())


def test_workers_that_come_and_go_leave_no_more_files(tmp_path):
    with Replica(tmp_path, PROMETHEUS_MULTIPROC_DIR=str(tmp_path)) as replica:
        for started in range(1, 4):
            os.kill(workers_in(replica.log)[-1], signal.SIGKILL)
            eventually(lambda count=started: len(workers_in(replica.log)) > count)
            requests.get(f"{replica.url}/healthz", timeout=30)
        counts = samples(requests.get(f"{replica.url}/metrics", timeout=30).text, "requests_total")
        assert counts["GET", "/healthz", "200"] == 4
        assert len([*tmp_path.glob("hakem-metrics-*/*")]) == 2


@pytest.mark.parametrize("room", ["4k", "600k"], ids=["from the start", "later"])
def test_a_full_temporary_folder_costs_no_answer(tmp_path, room):
    """The server gets a small disk of its own, in a namespace that ends with it."""
    (disk := tmp_path / "disk").mkdir()
    mounting = f'mount -t tmpfs -o size={room} none {disk} && exec "$@"'
    wrapper = [program("unshare"), "-Urm", "sh", "-c", mounting, "sh"]
    if subprocess.run([*wrapper, "true"]).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no user namespaces here")
    with Replica(tmp_path, wrapper=wrapper, TMPDIR=str(disk)) as replica:
        with pytest.raises(OSError, match="No space"):
            Path(f"/proc/{replica.process.pid}/root{disk}/filler").write_bytes(bytes(2**20))
        for path, method in product(SPEC["paths"], ("GET", "POST", "HEAD", "OPTIONS")):
            assert requests.request(method, replica.url + path, timeout=30).status_code < 500
        assert "/v1/score" in requests.get(f"{replica.url}/metrics", timeout=30).text
    assert len(workers_in(replica.log)) == 1
