"""Bearer keys, and pages on other origins."""

import pytest

from tests.support.spec import SPEC

OPENING = "/v1/plays?position=start&roll=31"
CLUB = "https://club.example"
PREFLIGHT = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization,content-type",
}


@pytest.fixture
def locked(make_api):
    return make_api(api_keys=("first-key", "second-key"), cors_origins=(CLUB,))


@pytest.mark.parametrize("sent", ["Bearer first-key", "bearer  second-key"])
def test_any_of_the_keys_opens(locked, sent):
    response = locked.get(OPENING, headers={"Authorization": sent})
    assert response.json["count"] == 16
    assert response.headers["Cache-Control"] == "private, max-age=86400"


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "Bearer",
        "Bearer ",
        "first-key",
        "Basic first-key",
        "Bearer first",
        "Bearer FIRST-KEY",
        "Bearer first-key,second-key",
        "Bearer \xff",
    ],
)
def test_nothing_else_does(locked, sent):
    response = locked.get(OPENING, headers={"Authorization": sent})
    assert (response.status_code, response.json["code"]) == (401, "unauthorized")
    assert response.headers["WWW-Authenticate"].startswith("Bearer")
    was_sent = "not one of" in response.json["detail"]
    assert ('error="invalid_token"' in response.headers["WWW-Authenticate"]) == was_sent


def test_only_health_checks_and_the_docs_need_no_key(locked):
    without_a_key = {
        path
        for path, item in SPEC["paths"].items()
        for method in item
        if locked.send(method.upper(), path).status_code != 401
    }
    assert without_a_key == {"/healthz", "/readyz", "/openapi.yaml", "/docs"}
    assert locked.client.head(OPENING).status_code == 401
    assert locked.get("/nothing").status_code == 401
    assert locked.get("/docs/../v1/variants").status_code == 404
    with locked.client.get("/docs/docs.js") as asset:
        assert asset.status_code == 200


def test_a_service_without_keys_ignores_one(api):
    assert api.get(OPENING, headers={"Authorization": "Bearer any"}).status_code == 200


def test_other_origins_are_not_allowed_by_default(api):
    preflight = api.client.options("/v1/plays", headers={"Origin": CLUB, **PREFLIGHT})
    for response in (api.get(OPENING, headers={"Origin": CLUB}), preflight):
        assert not any(name.startswith("Access-Control") for name, _ in response.headers)


def test_a_listed_origin_passes_its_preflight_and_can_read_a_refusal(locked):
    preflight = locked.client.options("/v1/plays", headers={"Origin": CLUB, **PREFLIGHT})
    assert (preflight.status_code, preflight.access_control_allow_origin) == (200, CLUB)
    assert "POST" in preflight.access_control_allow_methods
    assert "authorization" in preflight.access_control_allow_headers
    refusal = locked.get(OPENING, headers={"Origin": CLUB})
    assert (refusal.status_code, refusal.access_control_allow_origin) == (401, CLUB)
    exposed = refusal.access_control_expose_headers.as_set()
    assert {"x-request-id", "retry-after", "www-authenticate", "allow"} <= exposed
    assert not refusal.access_control_allow_credentials


@pytest.mark.parametrize(
    "origin",
    [CLUB, f"{CLUB}.example", f"{CLUB}:8443", "http://club.example", "https://clubXexample", None],
)
def test_no_other_origin_passes_and_caches_keep_them_apart(make_api, origin):
    response = make_api(cors_origins=(CLUB,)).get(OPENING, headers=origin and {"Origin": origin})
    assert response.access_control_allow_origin == (CLUB if origin == CLUB else None)
    assert "Origin" in response.vary


def test_a_star_allows_every_origin(make_api):
    response = make_api(cors_origins=("*",)).get(OPENING, headers={"Origin": CLUB})
    assert response.access_control_allow_origin == "*"
