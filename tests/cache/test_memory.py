import hakem
from hakem.cache.memory import MemoryCache
from tests.support.boards import LARGEST_LIST
from tests.support.paths import general_path, require_compiled


def test_the_least_recently_used_list_makes_room():
    cache = MemoryCache(25_000)
    cache.put("a", b"a" * 10_000)
    cache.put("b", b"b" * 10_000)
    cache.get("a")
    cache.put("c", b"c" * 10_000)
    assert [key for key in "abc" if cache.get(key)] == ["a", "c"]


def test_a_list_larger_than_the_cache_pushes_nothing_out():
    cache = MemoryCache(5_000)
    cache.put("small", b"x")
    assert not cache.put("large", b"x" * 5_000)
    assert (cache.get("small"), cache.get("large")) == (b"x", None)


def test_a_hit_equals_the_fresh_reply(make_api):
    api = make_api()
    fresh = api.post("/v1/plays", position=LARGEST_LIST, roll="11")
    cached = api.get(f"/v1/plays?position={hakem.Board(LARGEST_LIST)}&roll=1-1")
    assert fresh.headers["Cache-Status"] == "hakem; fwd=miss; stored"
    assert cached.headers["Cache-Status"] == "hakem; hit; detail=memory"
    assert cached.data == fresh.data
    assert len(fresh.data) < api.get("/readyz").json["memory_cache"]["bytes"]


def test_a_usual_list_is_kept_only_for_the_general_generator(make_api):
    def statuses(api):
        replies = [api.post("/v1/plays", position="start", roll="31") for _ in range(2)]
        return [reply.headers["Cache-Status"].removeprefix("hakem; ") for reply in replies]

    with general_path():
        assert statuses(make_api()) == ["fwd=miss; stored", "hit; detail=memory"]
    require_compiled()
    assert statuses(make_api()) == ["fwd=miss", "fwd=miss"]


def test_a_size_of_0_turns_it_off(make_api):
    api = make_api(cache_bytes=0)
    for _ in range(2):
        assert (
            api.post("/v1/plays", position=LARGEST_LIST, roll="11").headers["Cache-Status"]
            == "hakem; fwd=miss"
        )
    assert api.get("/readyz").json["redis"] == {"status": "off", "damaged_entries": 0}
