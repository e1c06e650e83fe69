"""The desk's policy and files, and its way past a key."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.boards import ROOT
from tests.support.desk import arrows, enter, settled, verdict
from tests.support.nginx import CONFIG, proxying
from tests.support.servers import serving
from tests.support.spec import SPEC

pytestmark = pytest.mark.slow

KEY = "This service needs a key"
FILES = list((ROOT / "service/hakem/desk").iterdir())


def test_it_asks_for_a_key_until_one_opens_and_never_shows_it(visit, tmp_path):
    with serving(tmp_path, HAKEM_API_KEYS="club-key") as url:
        page = visit("/?position=start&roll=31&play=8/5 6/5", at=url)
        expect(page.get_by_label(KEY)).to_be_focused()
        enter(page, KEY, "anahtar\N{LATIN SMALL LETTER DOTLESS I}")
        expect(page.get_by_role("alert")).to_contain_text("plain letters")
        enter(page, KEY, "k" * 9000)
        expect(page.get_by_role("alert")).to_contain_text("not a key")
        page.evaluate("sessionStorage.setItem('hakem-key', 'k'.repeat(9000))")
        page.reload()
        enter(page, KEY, "wrong")
        expect(page.get_by_role("alert")).to_contain_text("does not know that key")
        enter(page, KEY, " club-key ")
        assert (verdict(page), arrows(page)) == ("Legal: 8/5 6/5", ["6/5", "8/5"])

        page.reload()
        expect(settled(page).locator("#curl")).to_contain_text("Bearer $KEY")
        assert "club-key" not in page.url + page.content()
        page.get_by_role("link", name="Audit a match").click()
        page.get_by_label("Drop a match file").set_input_files(ROOT / "docs/examples/final.mat")
        expect(page.locator("#viewer svg")).to_be_visible()


def test_the_policy_allows_the_services_own_files_and_nothing_inline(api):
    with api.client.get("/") as page:
        rules = dict(
            rule.split(" ", 1) for rule in page.headers["Content-Security-Policy"].split("; ")
        )
    assert rules["default-src"] == rules["frame-ancestors"] == "'none'"
    assert set(rules.values()) == {"'none'", "'self'"}


def test_it_calls_only_routes_of_the_contract():
    called = {f"/{path}" for file in FILES for path in re.findall(r"v1/[\w./]+", file.read_text())}
    assert "/v1/records/audit" in called <= SPEC["paths"].keys()


def test_nothing_but_its_files_is_served_from_its_folder(api):
    for path in ("/desk/nothing.js", "/desk/..%2Fdocs.js", "/desk/..", "/desk/%00", "/desk/"):
        assert api.get(path).json["code"] == "not_found"


def test_the_desk_and_the_reference_work_under_a_path_prefix(visit, server, tmp_path):
    under = "location /hakem/ { proxy_pass http://hakem/; }\nlocation / { return 404; }"
    config = re.sub(r"location / \{.*?(?=# Each replica)", under + "\n", CONFIG, flags=re.S)
    with proxying(tmp_path, [urlsplit(server).port] * 2, config) as proxy:
        page = visit("/?position=start&roll=31&play=8/5 6/5", at=f"{proxy}/hakem")
        assert (verdict(page), arrows(page)) == ("Legal: 8/5 6/5", ["6/5", "8/5"])
        expect(page.locator("#curl")).to_contain_text(f"{proxy}/hakem/v1/plays/validate")
        page.get_by_role("link", name="Audit a match").click()
        page.get_by_label("Drop a match file").set_input_files(ROOT / "docs/examples/final.mat")
        expect(page.locator("#viewer svg")).to_be_visible()
        page.get_by_role("link", name="API", exact=True).click()
        page.goto(f"{page.url}/")
        page.locator("#operations-plays-list_plays .opblock-summary-control").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table tbody .response-col_status")).to_have_text("200")
