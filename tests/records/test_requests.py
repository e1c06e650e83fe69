"""How a file is sent, the limits on it, and files that cannot be read."""

import gzip
import io

import pytest
import requests

from tests.support import self_play
from tests.support.records import (
    AUDIT,
    CONVERT,
    OPENING,
    audit,
    errors,
    game,
    json_record,
    mat,
    passed,
    refusal,
)
from tests.support.scribes import SCRIBES, as_sgf, as_xg, xg_file, xg_header, xg_record

FILE = mat(passed(0))
MATCH = self_play.match(0, length=1)
SGF, XG = as_sgf(MATCH), as_xg(MATCH)
FORM = "multipart/form-data; boundary=cut"


def form(*names, content=FILE):
    part = '--cut\r\nContent-Disposition: form-data; name="{}"\r\n\r\n{}\r\n'
    return "".join(part.format(name, content) for name in names) + "--cut--\r\n"


@pytest.mark.parametrize(
    "content_type",
    [None, "application/x-www-form-urlencoded", "application/json", "text/plain; charset=utf-16"],
)
def test_the_body_is_the_file_whatever_its_content_type(api, content_type):
    assert api.send("POST", AUDIT, data=FILE, content_type=content_type).json["score"] == [1, 0]


def test_a_form_may_hold_the_file_with_or_without_a_file_name(api):
    uploaded = api.send("POST", AUDIT, data={"file": (io.BytesIO(XG), "match.txt")})
    assert uploaded.json == audit(api, XG)
    assert api.send("POST", AUDIT, data=form("file"), content_type=FORM).json == audit(api, FILE)


@pytest.mark.parametrize(
    ("body", "status", "pointer"),
    [
        (form("upload"), 422, "/upload"),
        (form("file", "variant"), 422, "/variant"),
        (form("file", "file"), 422, "/file"),
        ("--cut--\r\n", 422, "/file"),
        (form("file")[:-20], 400, None),
        (FILE, 400, None),
    ],
    ids=range(6),
)
def test_a_form_without_its_one_file_is_refused(api, body, status, pointer):
    problem = api.send("POST", AUDIT, data=body, content_type=FORM).json
    assert (problem["status"], [each["pointer"] for each in problem["errors"]]) == (
        status,
        [pointer] * bool(pointer),
    )


@pytest.mark.parametrize(
    ("path", "pointer"),
    [
        (f"{AUDIT}?variant=chess", "/variant"),
        (f"{AUDIT}?rules[jacobi]=true", "/rules/jacobi"),
        (f"{AUDIT}?to=mat", "/to"),
        (CONVERT, "/to"),
        (f"{CONVERT}?to=xg", "/to"),
    ],
)
def test_a_wrong_query_is_refused(api, path, pointer):
    problem = api.send("POST", path, data=FILE).json
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("invalid_request", pointer)


BAD_FILES = {
    "empty": (b"", "empty", None),
    "blank": (b"\xef\xbb\xbf \r\n\t", "empty", None),
    "prose": (b"\n\nDear director,\n", "'Dear director,' begins no match file", 3),
    "chess": (b'[Event "x"]\n1. e4 e5', "begins no match file", 1),
    "zip": (b"PK\x03\x04\0\0", "zip archive", None),
    "gzip": (gzip.compress(FILE.encode()), "gzip archive", None),
    "binary": (b"\x01\x02\n\x03\x04\x05\0\x06", "binary data", 2),
    "a megabyte of one letter": (b"x" * 2**20, "1048576 characters", 1),
    "a megabyte line": (FILE + "  9) " + "31: 8/5 " * 2**17, "at most 10000", 8),
    "header only": (" 7 point match\n", "before any game", 1),
    "no length": (FILE.replace("7 point match", "Final"), "gives the length", 3),
    "endless match": (FILE.replace("7 point", "99999 point"), "at most 32767", 1),
    "cut in a score line": (FILE[: FILE.index("Berk") + 2], "names and scores", 4),
    "no score line": (FILE.replace(" Ayla : 0", "; Ayla"), "names and scores", 5),
    "two matches": (FILE + FILE, "second match", 8),
    "odd tag": (mat(passed(0), Crawford="Maybe"), "Crawford tag is 'Maybe'", 1),
    "another game": (mat(passed(0), Variation="Acey-Deucey"), "'Acey-Deucey'", 1),
    "go": (b"(;GM[1]SZ[19];B[pd])", "another game", 1),
    "sgf cut in a node": (SGF[: SGF.index(b"\n;") + 6], "cut short", 2),
    "sgf cut at its end": (SGF[:-2], "cut short", SGF.count(b"\n")),
    "sgf cut at a second game": (SGF + b"(;F", "cut short", SGF.count(b"\n") + 1),
    "sgf with junk in its one header": (b"(;GM[6]MI[length:3]##\n;W[31hefe])", "header", 1),
    "sgf nested deep": (b"(;GM[6]\n" + b"(;C[]" * 10**5, "nested over 100 deep", 2),
    "brackets": (b"(" * 10**6, "nested over 100 deep", 1),
    "sgf with an endless name": (b"(;GM[6]PW[" + b"x" * 2**20 + b"])", "PW has over 10000", 1),
    "sgf with an odd result": (b"(;GM[6]RE[Draw])", "'Draw'", 1),
    "sgf with an odd score": (b"(;GM[6]MI[ws:-1])", "ws is '-1'", 1),
    "json cut short": ('{\n"version": 1,\n"play', "not valid JSON", 3),
    "json nested deep": ('{"a":' * 10**5, "not valid JSON", 1),
    "other json": ('{"name": "x"}', "actions", None),
    "xg cut short": (XG[:-100], "cut short", None),
    "xg header only": (XG[:8], "cut short", None),
    "xg damaged": (XG[:8300] + b"\xff" * 40 + XG[8340:], "damaged", None),
    "xg with no match": (xg_file(b"\1" * 2560), "not a match", None),
    "xg with no game": (xg_file(xg_header(7)), "no game", None),
    "xg out of order": (xg_file(xg_header(7) + xg_record(3)), "kind 3", None),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_line(api, name):
    file, cause, line = BAD_FILES[name]
    problem = refusal(api, file)
    assert (problem["code"], problem["line"]) == ("unreadable_record", line)
    assert cause in problem["detail"]


def test_the_variant_in_the_query_stands_in_for_an_unknown_one(api):
    file = mat(passed(0), Variation="Standart")
    assert errors(audit(api, file, variant="backgammon")) == []


def test_a_record_past_the_size_limit_is_too_large(make_api):
    api = make_api(max_record_bytes=len(FILE), max_body_bytes=1)
    assert errors(audit(api, FILE)) == []
    assert api.send("POST", AUDIT, data=form("file"), content_type=FORM).status_code == 200
    assert f"at most {len(FILE)} bytes" in refusal(api, FILE + " ")["detail"]
    longer = form("file", content=FILE + " ")
    assert api.send("POST", AUDIT, data=longer, content_type=FORM).status_code == 413


def test_an_archive_that_unpacks_past_the_limit_is_too_large(api):
    problem = refusal(api, xg_file(xg_header(7) + bytes(65 * 2**20)))
    assert (problem["code"], problem["detail"]) == (
        "too_large",
        "An .xg file may unpack to at most 67108864 bytes.",
    )


@pytest.mark.parametrize("write", SCRIBES.values(), ids=SCRIBES)
def test_turns_past_the_limit_are_too_large(make_api, write):
    turns = len(MATCH.games[0].turns)
    assert errors(audit(make_api(max_turns=turns), write(MATCH))) == []
    assert refusal(make_api(max_turns=turns - 1), write(MATCH))["code"] == "too_large"


@pytest.mark.parametrize(
    "file",
    [
        FILE + ";\n" * 2000,
        "(;GM[6]" + ";" * 2000 + ")",
        json_record(*[{"type": "take", "player": 0}] * 2000),
    ],
    ids=range(3),
)
@pytest.mark.slow
def test_a_flood_that_holds_no_turn_is_too_large_as_well(make_api, file):
    assert refusal(make_api(max_turns=10), file)["code"] == "too_large"


def test_an_audit_that_passes_its_time_is_too_large(make_api):
    file = SCRIBES["mat"](self_play.match(0, length=0, games=10))
    assert "over 1 ms" in refusal(make_api(max_audit_ms=1), file)["detail"]


def test_a_truncated_report_keeps_errors_before_notes_and_still_has_its_verdict(make_api):
    file = mat(game("stray", "stray", "stray", OPENING, "21: 13/9 | 21: 13/9", "21: 13/9"))
    whole = audit(make_api(max_findings=7), file)
    assert (len(whole["findings"]), whole["truncated"]) == (7, False)
    cut = audit(make_api(max_findings=4), file)
    assert (cut["findings"], cut["truncated"]) == (
        [whole["findings"][i] for i in (0, 3, 4, 5)],
        True,
    )


@pytest.mark.slow
def test_a_real_server_takes_a_file_larger_than_a_json_body(server):
    analysed = SGF.replace(b"\n;", b"C[" + b"x" * 2**21 + b"]\n;", 1)
    for sent in ({"data": analysed}, {"files": {"file": analysed}}, {"data": iter([analysed])}):
        assert requests.post(server + AUDIT, **sent, timeout=60).json()["verdict"] == "clean"
