"""What a committee gets: decisions in order, rounds, players, the terms, and the workbook."""

import csv
import datetime
import subprocess

import pytest
from click.testing import CliRunner

import hakem
from hakem.cli import main
from tests.records.test_events import FILES, TYPO, Page, send, zipped
from tests.support.matches import call, give_up, opening, play, roll
from tests.support.outside import program
from tests.support.records import OPENING, game, json_record, mat, passed, resigned

OPENED = opening(3, 1), play(0, "8/5 6/5")
CRAWFORD_DOUBLE = (
    *OPENED,
    call(1, "double"),
    call(0, "take"),
    roll(1, 21),
    play(1, "13/10"),
    *give_up(1),
)
EVENT = {
    "1 doubt": mat(game(OPENING, "41: 13/10 13/12 | Wins 1 point"), length=1, Round=1).encode(),
    "2 foul": json_record(*CRAWFORD_DOUBLE, score=[6, 0]).encode(),
    "3 typo": TYPO.encode(),
    "4 score": mat(passed(0), passed(1, (0, 1)), passed(1, (0, 2)), Round="Final").encode(),
    "5 clean": FILES["final.mat"],
}


def decisions(files, **options):
    return [(each.file, each.reason) for each in hakem.audit_event(files, **options).decisions]


def test_the_result_comes_first_then_fouls_then_doubts_and_a_typo_needs_no_decision():
    due = [("4 score", "result"), ("2 foul", "foul"), ("1 doubt", "doubt")]
    assert decisions(EVENT) == decisions(EVENT, repair=True) == due
    html = hakem.audit_event(EVENT).to_html()
    assert html.count("Signature") == 3
    places = [html.index(f">{name}<") for name in ("4 score", "2 foul", "1 doubt", "3 typo")]
    assert places == sorted(places)


def test_a_duplicates_faults_count_once():
    event = hakem.audit_event({"a": EVENT["2 foul"], "b": EVENT["2 foul"]})
    assert [(each.file, each.copies) for each in event.decisions] == [("a", ("b",))]
    assert event.players == (
        hakem.PlayerSummary("Ayla", 1, 1, 0, 0),
        hakem.PlayerSummary("Berk", 1, 0, 1, 0),
    )
    assert event.to_html().count('class="finding foul"') == 1


def long_game(loser, names, first=0):
    """Twelve rolls, which are enough to know the match by."""
    match, actions = hakem.Match(length=1, turn=first), []
    for dice in ("31", "42", "61", "53", "21", "43") * 2:
        match = match.roll(dice)
        actions += match.events
        match = match.play(match.legal_plays()[0])
        actions += match.events
    return json_record(*actions, *give_up(loser), players=names, length=1, turn=first).encode()


@pytest.mark.parametrize(
    ("copy", "disagrees"),
    [
        ((0, ["Ayla", "Berk"]), True),
        ((1, ["Berk", "Ayla"]), True),
        ((0, ["A.", "B."]), True),
        ((1, ["A.", "B."]), False),
        ((0, ["BERK", "AYLA"], 1), False),
        ((0, ["B.", "A."], 1), False),
    ],
)
def test_copies_that_disagree_about_the_winner_need_a_decision(copy, disagrees):
    files = {"a": long_game(1, ["Ayla", "Berk"]), "b": long_game(*copy)}
    assert hakem.audit_event(files).duplicates
    assert decisions(files) == ([("a", "result")] if disagrees else [])


def test_rounds_are_merged_and_put_in_their_order_of_play():
    merged = [
        ["1. Tur", "Round 1", "R1", "01", "1st round"],
        ["2. tur", "Tur 2"],
        ["10. tur"],
        ["Day 2"],
        ["day 10"],
        ["1/8", "Last 16", "Son 16", "1/8 Final"],
        ["Quarterfinal", "ÇEYREK FİNAL", "Quarter-finals"],
        ["Semifinal", "YARI FİNAL", "Yarı final", "1/2"],
        ["3rd place", "Üçüncülük"],
        ["FİNAL", "Final", "FINAL"],
        ["Consolation final"],
        [" "],
    ]
    names = sorted(name for group in merged for name in group)
    event = hakem.audit_event({name: mat(resigned(0), Round=name).encode() for name in names})
    assert [set(each.files) for each in event.rounds] == [set(group) for group in merged]
    assert (event.rounds[0].title, event.rounds[-1].name) == ("Round 1", None)


def test_the_report_says_what_it_was_judged_by():
    asked = {
        "variant": "tavla",
        "rules": {"hit_and_run": False},
        "expect": {"length": 5},
        "repair": True,
    }
    before = datetime.date.today().isoformat()
    event = hakem.audit_event({"a": TYPO.encode()}, **asked)
    terms = event.to_dict()["judged_by"]
    date = terms.pop("date")
    assert before <= date <= datetime.date.today().isoformat()
    assert terms == asked
    text = " ".join(Page(event.to_html()).text.split())
    for words in ("Varianttavla", "hit_and_run=false", "Expected length5", "Typosmended", date):
        assert words in text


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["cup.zip/cup/r1/a.mat", "cup.zip/cup/r2/a.mat"], ["r1/a.mat", "r2/a.mat"]),
        (["r1.zip/r1/a.mat", "r2.zip/r2/a.mat"], ["r1/a.mat", "r2/a.mat"]),
        (["r1.zip/r1/a.mat", "r1/a.mat"], ["r1.zip/r1/a.mat", "r1/a.mat"]),
        (["day/a.mat"], ["a.mat"]),
    ],
)
def test_a_files_name_does_not_repeat_its_zip_and_its_folder(names, short):
    assert hakem.audit_event(dict.fromkeys(names, b"")).to_dict()["short_names"] == short


def test_the_route_the_command_and_the_library_give_one_workbook(api, tmp_path):
    (event := tmp_path / "event.zip").write_bytes(zipped(EVENT))
    reply = send(api, event.read_bytes(), format="xlsx")
    assert "event.xlsx" in reply.headers["Content-Disposition"]
    CliRunner().invoke(main, ["audit", str(event), "--report", str(tmp_path / "a.xlsx")])
    assert reply.data == (tmp_path / "a.xlsx").read_bytes() == hakem.audit_event(event).to_xlsx()


@pytest.mark.slow
def test_libreoffice_reads_the_workbook_and_text_stays_text(tmp_path):
    names = ["=1+1", "<r><t>Çağrı</t></r>"]
    record = json_record(*CRAWFORD_DOUBLE, score=[6, 0], players=names)
    files = {
        "a": record.replace("{", '{"details": {"round": "1/8"}, ', 1).encode(),
        "b.pdf": b"%PDF-1",
    }
    with hakem.language("tr"):
        (tmp_path / "event.xlsx").write_bytes(hakem.audit_event(files).to_xlsx())
    # The last option writes each sheet to a file of its own.
    as_csv = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", as_csv, "event.xlsx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)

    def sheet(name):
        return list(
            csv.DictReader((tmp_path / f"event-{name}.csv").read_text("utf-8").splitlines())
        )

    match, unreadable = sheet("Maçlar")
    wanted = {
        "Tur": "1/8",
        "Kazanan": "=1+1",
        "Birinci skor": "8",
        "İkinci skor": "0",
        "Uzunluk": "7",
    }
    assert {name: match[name] for name in wanted} == wanted
    assert (match["İkinci oyuncu"].strip(), unreadable["Dosya"]) == (names[1], "b.pdf")
    assert [row["Oyuncu"].strip() for row in sheet("Bulgular")] == [names[1]]
