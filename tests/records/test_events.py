"""A whole event: by the route, the library and the command."""

import csv
import io
import re
import zipfile
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

import hakem
from hakem.cli import main
from hakem.server import jobs
from hakem.settings import Settings
from tests.support import self_play
from tests.support.records import (
    NO_REAL_FILES,
    OPENING,
    REAL,
    audit,
    errors,
    game,
    mat,
    passed,
    resigned,
)
from tests.support.scribes import SCRIBES

EVENT = "/v1/events/audit"
FINAL, OTHER = self_play.match(1, length=3), self_play.match(2, length=3)
TYPO = mat(
    game(OPENING, "43: 13/9 13/8 | 21: 13/10", "21: 10/8 9/8 | Wins 1 point"),
    length=1,
    Event="Spring Cup",
    Round=10,
    Transcriber="Cem",
)
FILES = {
    **{f"final.{name}": SCRIBES[name](FINAL) for name in ("mat", "sgf", "xg", "json")},
    "r10/typo.mat": TYPO.encode(),
    "r2/other.mat": b'; [Round "2"]\n' + SCRIBES["mat"](OTHER),
    "scan.pdf": b"%PDF-1.4",
}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def form(files):
    return {"file": [(io.BytesIO(content), name) for name, content in files.items()]}


def send(api, data, **query):
    return api.send("POST", EVENT, data=data, query_string=query)


def problems(event):
    return {each.name: each.problem and str(each.problem) for each in event.files}


def test_a_zip_a_form_and_the_library_give_one_report(api):
    clutter = {"__MACOSX/._final.mat": b"\0", ".DS_Store": b"\0", "r2/": b""}
    clutter |= dict.fromkeys(["Desktop.ini", "r2/thumbs.db", "Icon\r", "~$draw.xlsx"], b"\0")
    reply = send(api, zipped(FILES | clutter)).json
    assert reply == send(api, form(dict(sorted(FILES.items())))).json
    assert reply == hakem.audit_event(zipped(FILES)).to_dict()
    assert reply["counts"] == {"clean": 5, "irregular": 1, "unreadable": 1}
    assert reply["duplicates"] == [["final.json", "final.mat", "final.sgf", "final.xg"]]
    *_, typo, _, scan = reply["files"]
    assert typo == {"name": "r10/typo.mat", "report": audit(api, TYPO), "problem": None}
    assert typo["report"]["details"] == {"event": "Spring Cup", "round": "10", "transcriber": "Cem"}
    assert (scan["report"], scan["problem"]["code"]) == (None, "unreadable_record")
    inside = send(api, form({"day.zip": zipped({"a.mat": TYPO}), "bad.zip": b"PK\3\4"})).json
    assert [(e["name"], bool(e["report"])) for e in inside["files"]] == [
        ("day.zip/a.mat", True),
        ("bad.zip", False),
    ]


def test_only_files_of_one_match_are_duplicates():
    text = SCRIBES["mat"](FINAL).decode()
    files = {
        "one": text,
        "renamed and mistyped": re.sub(r"( 3\) ..: )\d+", r"\g<1>23", text, count=1).replace(
            "Ayla", "A."
        ),
        "walkover": mat(game("Wins 7 points")),
        "another walkover": mat(game("Wins 7 points"), names=("Cem", "Deniz")),
        "short": mat(resigned(0)),
        "short again": mat(resigned(0)).replace("\n", "\r\n"),
        "short, between others": mat(resigned(0), names=("Cem", "Deniz")),
    }
    event = hakem.audit_event({name: text.encode() for name, text in files.items()})
    assert event.duplicates == (("one", "renamed and mistyped"), ("short", "short again"))


@NO_REAL_FILES
@pytest.mark.slow
def test_the_real_files_of_one_match_are_found():
    groups = [
        {name.rpartition("/")[2] for name in each} for each in hakem.audit_event(REAL).duplicates
    ]
    assert {"xg-2170.xg", "gnubg-2168.mat", "gnubg-2169.sgf"} in groups
    assert {"xgmat-2172.mat", "xgtxt-2174.txt", "gnubg-2173.sgf"} in groups


@pytest.mark.parametrize(
    ("name", "met", "unmet"),
    [
        ("length", 7, 5),
        ("length", 7, 0),
        ("variant", "backgammon", "tavla"),
        ("holland", "false", "true"),
    ],
)
def test_a_match_that_was_played_otherwise_is_an_error(api, name, met, unmet):
    file = mat(resigned(0))
    assert errors(audit(api, file, **{f"expect[{name}]": met})) == []
    [entry] = send(api, form({"a": file.encode()}), **{f"expect[{name}]": unmet}).json["files"]
    assert errors(entry["report"]) == [("unexpected_conditions", 1)]


@pytest.mark.slow
def test_what_is_no_event_is_refused_by_name(make_api):
    api = make_api(max_event_files=2, max_event_unpacked_bytes=5000, max_event_bytes=3000)
    refused = {
        "Send a zip": (TYPO, 422),
        "zip is damaged": (zipped({"a": TYPO})[:-9], 422),
        "No file was found": (zipped({}), 422),
        "Options go in the query": (form({"a": b""}) | {"repair": "true"}, 422),
        "at most 2 files": (form(dict.fromkeys("abc", b"")), 413),
        "most 2 files": (zipped(dict.fromkeys("abcdefghi", b"")), 413),
        "5000 bytes together": (zipped(dict.fromkeys("ab", bytes(3000))), 413),
        "at most 3000 bytes": (b"PK\3\4" + bytes(3000), 413),
    }
    for words, (data, status) in refused.items():
        response = send(api, data)
        assert (response.status_code, words in response.json["detail"]) == (status, True), words
    assert send(api, b"", **{"expect[lenght]": 7}).json["errors"][0]["pointer"] == "/expect/lenght"


def test_one_bad_member_of_a_zip_spoils_no_other():
    data = bytearray(zipped({"a": TYPO, "b": TYPO, "c": TYPO, "d": bytes(17 * 2**20)}))
    data[data.index(b"PK\1\2") + 8] |= 1
    data[data.index(b"PK\3\4", 1) + 50] ^= 0xFF
    found = problems(hakem.audit_event(bytes(data)))
    assert ("password" in found["a"], "damaged" in found["b"], found["c"]) == (True, True, None)
    assert "at most 16777216 bytes" in found["d"]
    assert "Deflate" in problems(hakem.audit_event(zipped({"a": TYPO}, zipfile.ZIP_BZIP2)))["a"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp857"])
def test_names_in_a_zip_that_does_not_mark_them(encoding):
    name = "Çağrı Şahin ile Gülşen Öztürk, yarı final maçı.mat"
    stand_in = "x" * len(name.encode(encoding))
    data = zipped({stand_in: TYPO}).replace(stand_in.encode(), name.encode(encoding))
    assert [*problems(hakem.audit_event(data))] == [name]


def test_a_report_that_is_full_refuses_the_remaining_files(monkeypatch):
    monkeypatch.setattr(jobs, "MOST_ENTRIES", 1)
    counts, _ = jobs.audit_event(
        zipped(dict.fromkeys("ab", TYPO)), {"boundary": b""}, Settings(), bool
    )
    assert counts == {"clean": 0, "irregular": 1, "unreadable": 1}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_goes_from_a_summary_through_the_rounds(api):
    response = send(api, zipped(FILES), format="html", repair="true")
    page = Page(response.text)
    assert (response.mimetype, page.tags.count("svg")) == ("text/html", 2)
    assert all(link.startswith("#") for link in page.links)
    assert "script" not in page.tags
    due = [
        "Summary",
        "Round 2",
        "Round 10",
        "Suggested, 43: 13/10 13/9",
        "No round",
        "What could not",
        "PDF",
    ]
    assert sorted(due, key=page.text.index) == due


@pytest.mark.parametrize(
    "name", ["<script>alert(1)</script>", "=1+1", "@SUM(A1)", "+1", "a;-1", " =1"]
)
def test_names_stay_text(name):
    record = hakem.convert(TYPO.encode(), "json").decode()
    record = record.replace("Ayla", name).replace("Spring Cup", name).replace("Cem", name)
    event = hakem.audit_event(
        {name: record.replace('"10"', f'"{name}"').encode(), f"{name}2": name.encode()}
    )
    page = Page(event.to_html())
    assert ("script" in page.tags, name in page.text) == (False, True)
    for separator in ",;":
        rows = [*csv.reader(io.StringIO(event.to_csv()), delimiter=separator)]
        assert not [cell for row in rows for cell in row if cell.strip()[:1] in [*"=+-@"]]


def test_named_rounds_come_in_their_order_of_play():
    rounds = [
        "2",
        "Round 10",
        "Last 32",
        "1/8 final",
        "Çeyrek final",
        "Semi-final",
        "Final",
        "final",
    ]
    files = {str(9 - at): mat(resigned(0), Round=name).encode() for at, name in enumerate(rounds)}
    headings = re.findall("<h2><bdi>(.*?)<", hakem.audit_event(files).to_html())
    assert [each.lower() for each in headings] == [e.lower() for e in ["Round 2", *rounds[1:-1]]]


def test_no_file_is_lost_for_its_name_or_for_being_in_a_zip(api, tmp_path):
    files = [
        (io.BytesIO(each), "m.mat") for each in (FILES["final.mat"], TYPO.encode(), TYPO.encode())
    ]
    reply = send(api, {"file": [*files, (io.BytesIO(zipped({})), "empty.zip")]}).json
    assert (reply["duplicates"], reply["counts"]["unreadable"]) == ([["m.mat (2)", "m.mat (3)"]], 1)
    (tmp_path / "round.zip").write_bytes(zipped({"a.mat": TYPO}))
    assert hakem.audit_event(tmp_path).counts["irregular"] == 1


def test_the_sheet_has_a_row_for_each_finding(api):
    response = send(api, zipped(FILES), format="csv")
    rows = {
        row["file"]: row for row in csv.DictReader(io.StringIO(response.data.decode("utf-8-sig")))
    }
    assert (response.mimetype, rows.keys()) == ("text/csv", FILES.keys())
    typo = rows["r10/typo.mat"]
    assert [typo[name] for name in ("kind", "player", "written", "suggestion")] == [
        *("typo", "Ayla", "43: 13/9 13/8", "43: 13/10 13/9")
    ]
    assert (rows["final.xg"]["duplicate_of"], rows["scan.pdf"]["verdict"]) == (
        "final.json",
        "unreadable",
    )


@pytest.mark.slow
def test_the_command_audits_a_folder_or_a_zip_on_several_cores(tmp_path):
    files = {
        f"{number:02}.mat": SCRIBES["mat"](self_play.match(number, length=1))
        for number in range(22)
    }
    files |= {"bad.mat": b"?", "copy.mat": files["00.mat"], "long.mat": FILES["final.mat"]}
    (folder := tmp_path / "event").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    (tmp_path / "event.zip").write_bytes(zipped(files))
    for source, report in (("event", "a.html"), ("event.zip", "a.csv")):
        arguments = ["audit", str(tmp_path / source), "--expect", "length=1", "--report"]
        run = CliRunner().invoke(main, [*arguments, str(tmp_path / report)], catch_exceptions=False)
        *_, twice, counts = run.stdout.splitlines()
        assert (run.exit_code, counts) == (2, "23 clean, 1 irregular, 1 unreadable.")
        assert re.fullmatch("One match is in .*00.mat and .*copy.mat.", twice)
        assert "a match to 3, but a match to 1 is expected" in (tmp_path / report).read_text(
            "utf-8"
        )
    assert hakem.audit_event(folder, workers=2).to_dict() == hakem.audit_event(folder).to_dict()
    assert CliRunner().invoke(main, ["audit", str(folder), "--report", "a.mat"]).exit_code == 2


def test_a_score_sheet_shows_each_jump_after_the_game_that_it_follows(tmp_path):
    (path := tmp_path / "a.mat").write_text(mat(passed(0), passed(1, (0, 1)), passed(1, (0, 2))))
    assert hakem.audit(path).jumps() == {0: (0, 1)}
    lines = CliRunner().invoke(main, ["audit", str(path)]).stdout.splitlines()
    assert lines[2] == "    The score then jumps from 1-0 to 0-1."
    assert lines[2].strip() in hakem.audit_event(path).to_html()


@NO_REAL_FILES
def test_a_real_sheet_adds_up():
    report = hakem.audit(REAL / "classic-2127.txt")
    [(index, following)] = report.jumps().items()
    before = report.games[index].score_after
    won = [sum(game.points for game in report.games if game.winner == seat) for seat in (0, 1)]
    assert (won, report.score) == ([9, 15], (7, 17))
    assert [after - was for after, was in zip(following, before, strict=True)] == [-2, 2]
