"""A cluster, users with few rights, TLS and a slow link, each on real servers."""

import socket
import subprocess
import threading
import time
from contextlib import ExitStack, closing, suppress

import pytest

from hakem.rules.board.dice import ROLLS
from tests.support.outside import program
from tests.support.servers import BIN, RedisServer, environment, eventually, free_port

pytestmark = pytest.mark.slow

OPENINGS = [{"position": "start", "roll": [*roll]} for roll in ROLLS]
HIT, STORED, MISS = "hakem; hit; detail=redis", "hakem; fwd=miss; stored", "hakem; fwd=miss"


def asked(api, requests=OPENINGS):
    return {api.post("/v1/plays", **each).headers["Cache-Status"] for each in requests}


def status(api):
    return api.get("/readyz").json["redis"]["status"]


@pytest.fixture
def replica(make_api):
    patient = {"redis_timeout_ms": 2000, "redis_slow_ms": 2000}
    return lambda url, **settings: make_api(redis_url=url, cache_bytes=0, **patient | settings)


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as running:
        nodes = []
        for number in range(3):
            (folder := tmp_path / str(number)).mkdir()
            options = ["--cluster-enabled", "yes", "--cluster-port", str(free_port())]
            nodes.append(node := running.enter_context(closing(RedisServer(folder, *options))))
            slots = range(number * 5462, min((number + 1) * 5462, 16384))
            node.client.execute_command("CLUSTER ADDSLOTS", *slots)
            nodes[0].client.execute_command("CLUSTER MEET", "127.0.0.1", node.port, options[-1])
        for node in nodes:
            eventually(lambda node=node: node.client.cluster("INFO")["cluster_state"] == "ok")
        yield nodes


def test_a_cluster_caches_on_every_node_and_is_left_alone_while_one_is_frozen(
    api, replica, cluster
):
    urls = [as_a_user(node, "~hakem:plays:* +get +set +cluster|slots +command") for node in cluster]
    first, second = replica(urls[0]), replica(cluster[1].url, redis_timeout_ms=300)
    assert (asked(first), asked(second), status(first)) == ({STORED}, {HIT}, "ok")
    sizes = [node.client.dbsize() for node in cluster]
    assert (sum(sizes), all(sizes)) == (21, True)
    batch = [each | {"variant": "fevga"} for each in OPENINGS]
    assert first.answer("/v1/batch/plays", requests=batch) == api.answer(
        "/v1/batch/plays", requests=batch
    )
    assert asked(second, batch) == {HIT}

    cluster[2].freeze()
    asked(second)
    assert (asked(second), status(second)) == ({MISS}, "unreachable")
    cluster[2].thaw()
    eventually(lambda: asked(second) == {HIT})

    warm = [BIN / "hakem", "warm", "--variant", "hypergammon"]
    subprocess.run(warm, env=environment(HAKEM_REDIS_URL=cluster[0].url), check=True)
    assert asked(second, [each | {"variant": "hypergammon"} for each in OPENINGS]) == {HIT}


def as_a_user(redis_server, rights):
    redis_server.client.execute_command("ACL SETUSER", "club", "on", ">secret", *rights.split())
    return redis_server.url.replace("//", "//club:secret@")


def test_a_user_who_may_only_get_and_set_lists_has_the_whole_cache(replica, redis_server):
    api = replica(as_a_user(redis_server, "~hakem:plays:* +get +set"))
    assert (status(api), asked(api), asked(api)) == ("ok", {STORED}, {HIT})
    api.post("/v1/plays/tree", **OPENINGS[0])
    assert api.post("/v1/plays/tree", **OPENINGS[0]).headers["Cache-Status"] == HIT
    redis_server.client.set(*redis_server.client.keys("hakem:plays:1:*:31"), b"damaged")
    assert (asked(api), asked(api)) == ({HIT, STORED}, {HIT})
    assert api.get("/readyz").json["redis"] == {"status": "ok", "damaged_entries": 1}


def test_a_wrong_database_number_is_never_taken_for_a_refused_write(replica, redis_server, caplog):
    api = replica(redis_server.url.removesuffix("/0") + "/99")
    assert (asked(api), status(api), status(api)) == ({MISS}, "unreachable", "unreachable")
    assert "DB index is out of range" in caplog.text
    assert "read_only" not in caplog.text
    assert redis_server.client.keys() == []


@pytest.mark.parametrize("cause", ["NOPERM", "NOREPLICAS"])
def test_a_redis_that_refuses_writes_for_any_reason_still_gives_hits(
    replica, redis_server, caplog, cause
):
    asked(replica(redis_server.url), OPENINGS[:1])
    api = replica(as_a_user(redis_server, "~* +@read" if cause == "NOPERM" else "~* +@all"))
    redis_server.client.config_set("min-replicas-to-write", int(cause == "NOREPLICAS"))
    assert (asked(api, OPENINGS[1:]), asked(api, OPENINGS[:1])) == ({MISS}, {HIT})
    assert status(api) == "read_only"
    assert {"NOPERM": "no permissions", "NOREPLICAS": "good replicas"}[cause] in caplog.text


def test_the_log_tells_a_bad_certificate_from_a_dead_host(replica, tmp_path, caplog):
    made = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=x"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([program("openssl"), *made.split(), *names], cwd=tmp_path, check=True)
    port = free_port()
    tls = f"--tls-port {port} --tls-cert-file cert --tls-key-file key --tls-auth-clients no"
    with closing(RedisServer(tmp_path, *tls.split())):
        url = f"rediss://127.0.0.1:{port}"
        assert asked(replica(url), OPENINGS[:1]) == {MISS}
        assert "certificate verify failed" in caplog.text
        assert asked(replica(f"{url}?ssl_ca_certs={tmp_path}/cert"), OPENINGS[:1]) == {STORED}
    assert status(replica(f"redis://127.0.0.1:{free_port()}")) == "unreachable"
    assert "Connection refused" in caplog.text


class SlowLink:
    def __init__(self, port):
        self.delay, self._target = 0.07, ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._relay, args=[client], daemon=True).start()

    def _relay(self, client):
        with client, socket.create_connection(self._target) as redis, suppress(OSError):
            while asked := client.recv(2**20):
                redis.sendall(asked)
                time.sleep(self.delay + 0.002)
                client.sendall(redis.recv(2**20))

    def close(self):
        self._listener.close()


def test_a_slow_redis_is_left_alone_until_it_is_quick_again(replica, redis_server):
    with closing(SlowLink(redis_server.port)) as link:
        api = replica(link.url, redis_slow_ms=25)
        asked(api, OPENINGS[:2])
        assert (asked(api), status(api)) == ({MISS}, "slow")
        link.delay = 0
        eventually(lambda: asked(api, OPENINGS[:1]) == {HIT})


@pytest.mark.parametrize("count", [b"9" * 30, b"9" * 5000, b"-1", b"many", b""])
def test_no_count_of_damage_fails_the_health_check(replica, redis_server, count):
    redis_server.client.set("hakem:damaged", count)
    assert status(replica(redis_server.url)) == "ok"
