"""Against a real redis-server, in every state that one gets into."""

import os
import pickle
import subprocess
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
import requests
from redis import Connection

from tests.support.boards import LARGEST_LIST
from tests.support.servers import BIN, environment, eventually, free_port, serving

OPENING = {"position": "start", "roll": "31"}
HIT = "hakem; hit; detail=redis"


@pytest.fixture
def replica(make_api, redis_server):
    """Without a memory cache, so that each request shows what Redis does."""
    return make_api(
        redis_url=redis_server.url, cache_bytes=0, redis_timeout_ms=300, redis_slow_ms=300
    )


@pytest.fixture
def ask(api, replica):
    """Gives the Cache-Status, once the reply has proved equal to a fresh one."""

    def ask(request=OPENING):
        response = replica.post("/v1/plays", **request)
        assert (response.status_code, response.data) == (200, api.post("/v1/plays", **request).data)
        return response.headers["Cache-Status"]

    return ask


@pytest.fixture
def trips(monkeypatch):
    """The commands about lists in each round trip, which is one sending to Redis."""
    sent, pack = [], Connection.pack_commands

    def watched(connection, commands):
        if names := [name for name, key, *_ in commands if key.startswith("hakem:plays:1:")]:
            sent.append(names)
        return pack(connection, commands)

    monkeypatch.setattr(Connection, "pack_commands", watched)
    return sent


def health(replica):
    response = replica.get("/readyz")
    assert (response.status_code, response.json["status"]) == (200, "ready")
    return response.json["redis"]


def test_replicas_share_a_list_and_then_keep_it_in_memory(ask, make_api, redis_server):
    assert ask() == "hakem; fwd=miss; stored"
    other = make_api(redis_url=redis_server.url, redis_timeout_ms=5000)
    replies = [other.post("/v1/plays", position="4HPwATDgc/ABMA", roll=[1, 3]) for _ in range(2)]
    assert [reply.headers["Cache-Status"] for reply in replies] == [
        HIT,
        "hakem; hit; detail=memory",
    ]


def test_the_largest_list_comes_back_whole(replica):
    fresh, cached = (replica.client.get(f"/v1/plays?position={LARGEST_LIST}&roll=11") for _ in "12")
    assert (cached.headers["Cache-Status"], cached.data) == (HIT, fresh.data)


def test_other_variants_and_rules_do_not_get_the_list(ask):
    ask()
    assert ask(OPENING | {"variant": "tavla"}) != HIT
    assert ask(OPENING | {"rules": {"hit_and_run": False}}) != HIT


def test_entries_expire_and_a_health_check_leaves_none(ask, replica, redis_server):
    ask()
    assert health(replica) == {"status": "ok", "damaged_entries": 0}
    [key] = redis_server.client.keys()
    assert 6 * 86_400 < redis_server.client.ttl(key) <= 7 * 86_400


def test_an_uncommon_position_never_goes_to_redis(ask, redis_server):
    ask({"position": "5,2/6x2", "roll": "42"})
    assert redis_server.calls("get") == redis_server.calls("set") == 0


def test_a_batch_makes_one_round_trip_each_way(api, ask, replica, redis_server, trips):
    ask()
    rolls = ["31", "42", "65", "42", "66"]
    batch = [OPENING | {"roll": roll} for roll in rolls] + [{"position": "5,2/6x2", "roll": "42"}]
    expected = api.post("/v1/batch/plays", requests=batch).data
    redis_server.client.set(*redis_server.client.keys("*:31"), b"damaged")
    trips.clear()
    assert replica.post("/v1/batch/plays", requests=batch).data == expected
    assert trips == [["GET"] * 4, ["SET"] * 4]
    assert replica.post("/v1/batch/plays", requests=batch).data == expected
    assert trips[2:] == [["GET"] * 4]
    assert health(replica)["damaged_entries"] == 1
    replica.post("/v1/batch/validate", requests=[OPENING | {"play": "8/5 6/5"}])
    assert len(trips) == 3


def test_a_batch_asks_redis_only_for_what_memory_lacks(make_api, redis_server, trips):
    api = make_api(redis_url=redis_server.url, redis_timeout_ms=5000)
    api.answer("/v1/plays", **OPENING)
    trips.clear()
    api.answer("/v1/batch/plays", requests=[OPENING, OPENING | {"roll": "65"}])
    assert trips == [["GET"], ["SET"]]


def test_a_batch_waits_once_for_a_frozen_redis(api, replica, redis_server, trips):
    batch = [OPENING | {"roll": roll} for roll in ("31", "42", "65")]
    assert health(replica)["status"] == "ok"
    redis_server.freeze()
    replies = [each.post("/v1/batch/plays", requests=batch).data for each in (replica, api)]
    assert (replies[0], trips) == (replies[1], [["GET"] * 3])


DAMAGE = {
    "empty": lambda client, key: client.set(key, b""),
    "cut short": lambda client, key: client.set(key, client.get(key)[:-1]),
    "one bit": lambda client, key: client.setbit(key, 400, not client.getbit(key, 400)),
    "other JSON": lambda client, key: client.set(key, b'{"count": 0, "plays": []}'),
    "a pickle": lambda client, key: client.set(key, pickle.dumps({"count": 0})),
    "not a string": lambda client, key: client.delete(key) and client.rpush(key, b"x"),
    "another key's": lambda client, key: client.rename(client.keys("*:65")[0], key),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_reported_and_replaced(ask, make_api, redis_server, damage):
    ask(OPENING | {"roll": "65"})
    ask()
    DAMAGE[damage](redis_server.client, *redis_server.client.keys("*:31"))
    assert ask() != HIT
    assert ask() == HIT
    other = make_api(redis_url=redis_server.url, redis_timeout_ms=5000)
    assert health(other) == {"status": "ok", "damaged_entries": 1}


def test_redis_absent_from_the_start(make_api):
    api = make_api(redis_url=f"redis://127.0.0.1:{free_port()}")
    assert api.answer("/v1/plays", **OPENING)["count"] == 16
    assert health(api)["status"] == "unreachable"


def test_redis_killed_and_started_again(ask, replica, redis_server, caplog):
    caplog.set_level("INFO")
    ask()
    redis_server.kill()
    assert ask() == "hakem; fwd=miss"
    assert health(replica)["status"] == "unreachable"
    redis_server.start()
    # No request is needed for it to find its way back.
    eventually(lambda: "Redis is working again" in caplog.text)
    assert (ask(), ask()) == ("hakem; fwd=miss; stored", HIT)


def test_a_connection_that_redis_closed_while_idle_costs_no_hit(ask, redis_server, caplog):
    ask()
    assert redis_server.client.client_kill_filter(_type="normal", skipme=True) == 1
    assert ask() == HIT
    assert "unreachable" not in caplog.text


def test_with_every_connection_in_use_a_lookup_is_only_a_miss(make_api, redis_server, caplog):
    api = make_api(
        redis_url=f"{redis_server.url}?max_connections=1", redis_timeout_ms=60_000, cache_bytes=0
    )

    def ask():
        return api.app.test_client().post("/v1/plays", json=OPENING).headers["Cache-Status"]

    ask()
    redis_server.freeze()
    with ThreadPoolExecutor(2) as pool:
        asked = as_completed([pool.submit(ask), pool.submit(ask)], timeout=30)
        first = next(asked).result()
        redis_server.thaw()
        assert (first, next(asked).result()) == ("hakem; fwd=miss", HIT)
    assert "unreachable" not in caplog.text


def test_a_forked_process_opens_its_own_connection(ask, redis_server, monkeypatch):
    def connections():
        return redis_server.client.info("stats")["total_connections_received"]

    ask()
    before = connections()
    assert (ask(), connections()) == (HIT, before)
    with monkeypatch.context() as forked:
        forked.setattr(os, "getpid", lambda: 1)
        assert ask() == HIT
    assert connections() == before + 1


def test_a_frozen_redis_is_waited_for_once(ask, replica, redis_server, trips):
    ask()
    trips.clear()
    redis_server.freeze()
    assert {ask() for _ in range(20)} == {"hakem; fwd=miss"}
    assert trips[0] == ["GET"]
    assert len(trips) < 10  # The background probe asks for the same list.
    assert health(replica)["status"] == "unreachable"
    redis_server.thaw()
    eventually(lambda: ask() == HIT)


@pytest.mark.parametrize(
    ("status", "begin", "end"),
    [
        ("full", "CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"),
        ("read_only", "REPLICAOF 127.0.0.1 {port}", "REPLICAOF NO ONE"),
    ],
)
def test_a_redis_that_takes_no_writes_still_gives_hits(
    ask, replica, redis_server, status, begin, end
):
    ask()
    redis_server.client.execute_command(*begin.format(port=free_port()).split())
    new = OPENING | {"roll": "65"}
    assert ask(new) == "hakem; fwd=miss"
    assert ask() == HIT
    assert health(replica)["status"] == status
    redis_server.client.execute_command(*end.split())
    eventually(lambda: ask(new) == HIT)


def test_a_wrong_password_stays_out_of_the_log(make_api, redis_server, caplog):
    api = make_api(redis_url=redis_server.url.replace("//", "//nobody:hunter2@"))
    assert api.answer("/v1/plays", **OPENING)["count"] == 16
    assert "Redis is unreachable (AuthenticationError: invalid username" in caplog.text
    assert "hunter2" not in caplog.text


@pytest.mark.slow
def test_warm_fills_in_two_turns_for_gunicorn_which_outlives_redis(api, redis_server, tmp_path):
    variables = {"HAKEM_REDIS_URL": redis_server.url, "HAKEM_REDIS_TIMEOUT_MS": "500"}
    command = [BIN / "hakem", "warm", "--variant", "longgammon"]
    subprocess.run(command, env=environment(**variables), check=True, capture_output=True)

    with serving(tmp_path, workers=2, HAKEM_CACHE_BYTES="0", **variables) as url:

        def ask(position, roll):
            request = {"position": position, "roll": roll, "variant": "longgammon"}
            response = requests.post(f"{url}/v1/plays", json=request, timeout=30)
            assert response.content == api.post("/v1/plays", **request).data
            return response

        first = ask("start", "44")
        replies = [first, *(ask(play["position"], "52") for play in first.json()["plays"])]
        assert {reply.headers["Cache-Status"] for reply in replies} == {HIT}
        redis_server.freeze()
        assert ask("start", "44").headers["Cache-Status"] != HIT
        assert requests.get(f"{url}/readyz", timeout=30).json()["redis"]["status"] == "unreachable"
        redis_server.thaw()
        eventually(lambda: ask("start", "44").headers["Cache-Status"] == HIT)
    log = (tmp_path / "server.log").read_text()
    assert "Redis is unreachable" in log
    assert "Traceback" not in log
    assert "Warning" not in log
