"""The record routes read one file of a zip, by its name in the event's report."""

import os
import zipfile

import pytest

from tests.records.test_events import EVENT, TYPO, zipped
from tests.support.records import mat, resigned

CLEAN = mat(resigned(0), length=1)
ZIP = zipped({"1. tur/ş.mat": TYPO, "7": CLEAN, "true": CLEAN, "letter.txt": "Dear club"})


def send(api, route, data, **query):
    return api.send("POST", f"/v1/records/{route}", data=data, query_string=query)


def test_each_name_of_the_events_report_gives_that_files_report_or_problem(api):
    files = api.send("POST", EVENT, data=ZIP).json["files"]
    assert len(files) == 4
    for file in files:
        reply = send(api, "audit", ZIP, member=file["name"]).json
        if file["report"]:
            assert reply == file["report"]
        else:
            assert reply["code"] == file["problem"]["code"]


@pytest.mark.parametrize(("route", "query"), [("replay", {}), ("convert", {"to": "sgf"})])
def test_it_is_replayed_and_converted_as_the_file_itself(api, route, query):
    query = query | {"fix[1.3]": "43: 13/10 13/9"}
    reply = send(api, route, ZIP, member="1. tur/ş.mat", **query)
    assert reply.status_code == 200
    assert reply.data == send(api, route, TYPO.encode(), **query).data


@pytest.mark.parametrize("body", [ZIP, CLEAN.encode()], ids=["another zip", "no zip"])
def test_a_name_that_is_not_there_is_refused(api, body):
    [error] = send(api, "audit", body, member="final.mat").json["errors"]
    assert (error["pointer"], error["code"]) == ("/member", "conflict")


def test_the_zip_may_be_larger_than_a_match_file_but_the_member_may_not(api):
    archive = zipped({"a.mat": CLEAN, "film.mat": os.urandom(2**24 + 1)}, zipfile.ZIP_STORED)
    assert send(api, "audit", archive, member="a.mat").json["verdict"] == "clean"
    assert send(api, "audit", archive, member="film.mat").json["code"] == "too_large"
