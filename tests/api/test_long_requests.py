"""Long requests share their worker, are bounded in number, and are finished at shutdown."""

import gc
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest
import requests

from hakem.cache.redis_cache import RedisCache
from hakem.server import own_process
from hakem.settings import Settings
from hakem.web.app import SERVICE
from tests.support import answers, self_play
from tests.support.boards import LARGEST_LIST
from tests.support.matches import Table
from tests.support.scribes import as_mat
from tests.support.servers import Replica, eventually, log_lines, workers_in

pytestmark = pytest.mark.slow

AUDIT = "/v1/records/audit"
MATCH = as_mat(self_play.match(25, length=25))
COMMENTS = (b"; " + b"x" * 1000 + b"\n") * 1100
LARGE = COMMENTS + MATCH
SLOW_PLAY = {"position": LARGEST_LIST, "roll": "11", "play": "24/20 22/18 20/16 18/14 16/12"}


def assert_busy(response):
    assert (response.status_code, response.json["code"]) == (503, "busy")
    assert response.headers["Retry-After"] == "1"


def test_with_every_slot_taken_long_requests_are_busy_and_small_ones_are_answered(make_api):
    api = make_api(max_long_requests=1, max_wait_ms=0)
    ties = [{"type": "opening_roll", "dice": [1, 1]}] * 5000
    lists = [{"position": "XGID=-b----E-C---eE---c-e----B-:0:0:1:22:0:0:0:0:10"}] * 1000
    long_requests = {
        AUDIT: {"data": MATCH},
        "/v1/records/convert?to=sgf": {"data": MATCH},
        "/v1/batch/validate": {"json": {"requests": [SLOW_PLAY] * 200}},
        "/v1/batch/plays": {"json": {"requests": lists}},
        "/v1/matches/act": {"json": {"state": Table(api).state, "actions": ties}},
    }
    with api.app.extensions[SERVICE].long_requests.slot():
        for path, body in long_requests.items():
            assert_busy(api.send("POST", path, **body))
        assert api.answer("/v1/batch/plays", requests=lists[:1])["results"][0]["result"]
        assert api.get("/readyz").status_code == 200
    # Each gives its slot back, whether it ends well or not.
    assert api.send("POST", AUDIT, data=MATCH + b"Game 99\nno score\n").status_code == 422
    for path, body in long_requests.items():
        assert api.client.post(path, **body).status_code == 200


def test_a_long_request_waits_for_a_slot(make_api):
    api = make_api(max_long_requests=1, max_wait_ms=60_000)
    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda _: api.app.test_client().post(AUDIT, data=MATCH), range(4))
        assert [response.json["verdict"] for response in sent] == ["clean"] * 4


def test_only_so_many_wait_and_the_rest_are_busy_at_once(make_api):
    api = make_api(max_large_records=1, max_wait_ms=600_000)
    with ThreadPoolExecutor(3) as pool:
        with api.app.extensions[SERVICE].large_records.slot():
            sent = [pool.submit(api.app.test_client().post, AUDIT, data=LARGE) for _ in range(3)]
            assert_busy(next(as_completed(sent, timeout=30)).result())
        assert sorted(each.result().status_code for each in sent) == [200, 200, 503]


def test_a_batch_is_not_charged_for_what_others_do_while_it_waits_for_redis(
    make_api, redis_server, monkeypatch
):
    def others_work(*_):
        until = time.thread_time() + 0.15
        while time.thread_time() < until:
            pass
        return {}

    monkeypatch.setattr(RedisCache, "read", others_work)
    api = make_api(redis_url=redis_server.url, max_judging_ms=100)
    [item] = api.answer("/v1/batch/plays", requests=[{"position": "start", "roll": "31"}])[
        "results"
    ]
    assert item["problem"] is None


@pytest.mark.parametrize(
    ("path", "item"),
    [("validate", SLOW_PLAY), ("plays", {"position": "x", "roll": "31"})],
)
def test_a_batch_leaves_no_garbage_for_a_collection_that_cannot_pause(api, path, item):
    def garbage(items):
        gc.collect()
        gc.disable()
        try:
            api.client.post(f"/v1/batch/{path}", json={"requests": [item] * items})
            return gc.collect()
        finally:
            gc.enable()

    assert garbage(20) - garbage(1) < 19


def test_a_large_record_gets_the_answers_that_a_small_one_would(api):
    assert own_process.is_large(LARGE)
    assert api.send("POST", AUDIT, data=LARGE).json == answers.audit(LARGE, {}, Settings())
    copy = api.send("POST", "/v1/records/convert?to=sgf", data=LARGE)
    assert copy.data == answers.convert(MATCH, {"to": "sgf"}, Settings())
    damaged = api.send("POST", AUDIT, data=COMMENTS + b"1 point match\nGame 1\nno score\n").json
    assert (damaged["code"], damaged["line"]) == ("unreadable_record", 1103)
    [error] = api.send("POST", f"{AUDIT}?rules[jacobi]=true", data=LARGE).json["errors"]
    assert error["pointer"] == "/rules/jacobi"


def test_large_records_have_their_own_bound_and_the_same_allowance(make_api):
    api = make_api(max_large_records=1, max_wait_ms=0, max_audit_ms=1)
    with api.app.extensions[SERVICE].large_records.slot():
        assert_busy(api.send("POST", AUDIT, data=LARGE))
    assert "over 1 ms" in api.send("POST", AUDIT, data=LARGE).json["detail"]


def test_a_long_batch_lets_others_by_and_is_finished_at_shutdown(tmp_path):
    with (
        Replica(tmp_path, HAKEM_MAX_BATCH_PLAYS="9999999") as replica,
        ThreadPoolExecutor() as pool,
    ):
        batch = {"requests": [SLOW_PLAY] * 1000}
        long = pool.submit(
            requests.post, f"{replica.url}/v1/batch/validate", json=batch, timeout=60
        )
        for _ in range(20):
            assert requests.get(f"{replica.url}/healthz", timeout=30).ok
        assert not long.done()
        assert replica.stop() == 0
        assert all(each["result"] for each in long.result().json()["results"])
    messages = [line.get("path") or line["message"] for line in log_lines(replica.log)]
    assert messages.index("Handling signal: term") < messages.index("/v1/batch/validate")


def child_of(process):
    """Once it has come as far as ignoring SIGTERM."""
    children = Path(f"/proc/{process}/task/{process}/children")
    if not children.exists():
        pytest.skip("this system doesn't list a process's children")
    [child] = eventually(lambda: children.read_text().split())
    status = Path(f"/proc/{child}/status")
    eventually(lambda: int(status.read_text().split("SigIgn:")[1].split()[0], 16) >> 14 & 1)
    return int(child)


def test_a_large_records_process_can_die_alone_and_outlasts_a_shutdown(tmp_path):
    record = COMMENTS + as_mat(self_play.match(1, length=0, games=200))
    with Replica(tmp_path) as replica, ThreadPoolExecutor() as pool:
        [worker] = workers_in(replica.log)
        first = pool.submit(requests.post, replica.url + AUDIT, record, timeout=60)
        os.kill(child_of(worker), signal.SIGKILL)
        assert first.result().json()["code"] == "internal_error"

        second = pool.submit(requests.post, replica.url + AUDIT, record, timeout=60)
        os.kill(child_of(worker), signal.SIGTERM)
        assert replica.stop() == 0
        assert second.result().json()["verdict"] == "clean"
