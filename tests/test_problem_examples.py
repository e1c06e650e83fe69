"""Each example on the page of problems gives the code that it stands beside."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
import requests

from hakem.errors import STATUS, FieldCode
from hakem.rules.board.setup import SetupCode
from hakem.rules.games import VARIANTS
from hakem.settings import PREFIX, parse_setting
from tests.support.boards import ROOT
from tests.support.manual import PAGES, rows
from tests.support.nginx import CONFIG, proxying
from tests.support.servers import free_port

JSON = {"Content-Type": "application/json"}
SECTION = PAGES[ROOT / "docs/problems.md"].split("## An example of each")[1].split("##")[0]
EXAMPLES = {
    code.strip("`"): [cell.strip(" `") for cell in cells]
    for code, *cells in re.findall(r"^\| (`\w+`) \|(.*)\|(.*)\|(.*)\|$", SECTION, re.M)[1:]
}
BY_NGINX = [code for code, (*_, condition) in EXAMPLES.items() if condition.startswith("nginx")]
ENTRIES = {row[0]: row[1:] for row in rows("problems.md", "Entries of `errors`")}


def test_every_code_has_an_example():
    assert list(EXAMPLES) == list(STATUS)
    assert ENTRIES.keys() - {"code"} == {*FieldCode, *SetupCode}


@pytest.mark.parametrize("code", [code for code in EXAMPLES if code not in BY_NGINX])
def test_a_problem_of_hakems_own(make_api, code):
    request, body, condition = EXAMPLES[code]
    settings, headers = {}, JSON
    if condition.startswith(PREFIX):
        variable, value = condition.split("=")
        settings = {variable.removeprefix(PREFIX).lower(): parse_setting(variable, value)}
    elif condition:
        headers = dict([condition.split(": ")])
    response = make_api(**settings).send(*request.split(), data=body, headers=headers)
    assert (response.status_code, response.json["code"]) == (STATUS[code], code)


@pytest.mark.parametrize("code", BY_NGINX)
def test_a_problem_from_nginx(server, tmp_path, code):
    request, body, condition = EXAMPLES[code]
    method, path = request.split()
    port = free_port() if "no replica" in condition else urlsplit(server).port
    # Otherwise only a body of over 16 KiB would go to a file.
    config = CONFIG.replace("server_tokens off;", "client_body_in_file_only clean;")
    with proxying(tmp_path, [port, port], config) as url, requests.Session() as session:
        if "temporary folder" in condition:
            shutil.rmtree(tmp_path / "body")
        times = 2000 if "loop" in condition else 1
        sent = (session.request(method, url + path, data=body, headers=JSON) for _ in range(times))
        refused = next(reply for reply in sent if not reply.ok)
    assert (refused.status_code, refused.json()["code"]) == (STATUS[code], code)


def entries_of(response):
    return response.json["code"], [each["code"] for each in response.json["errors"]]


@pytest.mark.parametrize("code", FieldCode)
def test_an_entry_of_an_invalid_request(api, code):
    *_, last = ENTRIES[code]
    request, body = (
        (ENTRIES[code][-2], (ROOT / last).read_bytes()) if last.endswith(".mat") else (last, None)
    )
    assert entries_of(api.send(*request.split(), data=body)) == ("invalid_request", [code])


@pytest.mark.parametrize("code", SetupCode)
def test_an_entry_of_an_invalid_position(api, code):
    query = {"position": ENTRIES[code][-1], "roll": "31"}
    if query["position"] in VARIANTS:
        query |= {"position": ENTRIES[code][-2], "variant": query["position"]}
    assert entries_of(api.get("/v1/plays", query_string=query)) == ("invalid_position", [code])
