"""Audit a match."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import ROOT
from tests.support.desk import arrows, choose, drop, fits_the_screen, settled, verdict
from tests.support.matches import opening, play, roll
from tests.support.records import OPENING, game, json_record, mat, passed, resigned, set_pos

pytestmark = pytest.mark.slow

FINAL = (ROOT / "docs/examples/final.mat").read_text()


def sheet(page):
    """Its rows' cells, with plain hyphens."""
    rows = [row.locator("th, td").all_text_contents() for row in page.locator("tbody tr").all()]
    plain = str.maketrans("\N{EN DASH}\N{MINUS SIGN}", "--")
    return [[cell.translate(plain) for cell in row] for row in rows]


def caption(page, text):
    expect(page.locator("#viewer")).to_contain_text(text)


def test_from_a_dropped_file_to_a_findings_board_and_on_to_its_legal_plays(visit):
    page = settled(visit())
    drop(page, ["final.mat", FINAL])
    expect(page.locator("#summary")).to_contain_text("Irregular: 2 errors")
    expect(page.locator("p.score")).to_have_text("Ayla 1 \N{EN DASH} 3 Berk")
    assert sheet(page) == [
        ["1", "0-0", "", "+2", "resignation, cube on 2, irregular"],
        ["2", "0-2", "+1", "", "pass, Crawford game, irregular"],
        ["3", "1-2", "", "+1", "resignation"],
    ]

    page.get_by_role("button", name="Illegal cube action").click()
    caption(page, "Game 2, turn 3 · Ayla")
    expect(page.locator("#findings")).to_contain_text("Ayla may not double")
    assert arrows(page, within="#viewer") == []
    page.get_by_role("button", name="Illegal play").press("Enter")
    caption(page, "As written, 4-3: 13/9 13/8")
    assert arrows(page, "fault", "#viewer") == ["13/8"]

    page.get_by_role("link", name="Check plays from here").click()
    assert verdict(page).startswith("Illegal: wrong distance")
    page.go_back()
    expect(page.locator("#viewer svg")).to_be_visible()


def test_on_a_phone_a_finding_brings_its_board_into_view(visit):
    page = choose(visit("/#audit", on_a_phone=True), FINAL)
    page.get_by_role("button", name="Illegal play").tap()
    expect(page.locator("#viewer svg")).to_be_in_viewport(ratio=1)
    assert fits_the_screen(page)


def test_names_stay_text_and_cannot_widen_the_page(visit):
    names = "<img src=x onerror=alert(1)>", "</bdi><script>alert(2)</script>" + "W" * 300
    record = json_record(opening(3, 1), play(0, "8/4"), roll(1, 21), play(1, "8/2"), players=names)
    page = choose(visit("/#audit", on_a_phone=True), record, name=f"<b>{'x' * 200}.json")
    page.get_by_role("button", name="Illegal play").tap()
    caption(page, names[1])
    assert page.locator(".score bdi").all_text_contents() == list(names)
    expect(page.locator("#summary")).to_contain_text("<b>xxx")
    expect(page.locator("main img, main script, #summary bdi b")).to_have_count(0)
    assert fits_the_screen(page)
    uncut = "all => all.every(e => e.getBoundingClientRect().right <= innerWidth)"
    assert page.locator("bdi").evaluate_all(uncut)


def test_a_findings_board_has_the_records_cube_and_rules(visit):
    page = choose(visit("/#audit"), mat(game(OPENING, "Doubles => 2 | Takes", "65: 24/18")))
    expect(page.locator("#viewer desc")).to_contain_text("on 2, and the opponent owns it")

    setup = {"rules": {"hit_and_run": False}, "turn": 0, "position": "8,1x2/20", "roll": "32"}
    choose(page, json_record(play(0, "8/5*/3"), variant="tavla", **setup))
    expect(page.locator("#viewer title")).to_contain_text(
        "Tavla board, with a roll of 3-2. Illegal: hit and run"
    )


def test_a_writers_marks_do_not_cost_a_finding_its_board(visit):
    page = choose(visit("/#audit"), mat(game(OPENING, "65: 24/18 0/0 ??")))
    caption(page, "24/18")
    expect(page.locator("#viewer svg")).to_be_visible()


def test_a_file_that_names_no_variant_is_judged_as_tavla_unless_the_director_chooses(visit):
    page = choose(visit("/#audit"), mat(game("66: 24/18(2) 13/7(2)", "Wins 1 point"), length=1))
    expect(page.locator("#summary")).to_contain_text("Tavla, a match to 1")
    page.locator("#audit-view").get_by_label("Variant").select_option("backgammon")
    expect(page.locator("#summary")).to_contain_text("Irregular: 1 error")
    expect(page.locator("#summary")).to_contain_text("whatever the file says: Backgammon.")


def test_a_file_that_is_cut_short_is_not_headlined_clean(visit):
    page = choose(visit("/#audit"), mat(game("31: 8/5 6/5 | 42: 8/4 6/4")))
    expect(page.locator("#summary strong")).to_have_text("Incomplete: no fault found so far")


def test_a_club_can_audit_under_the_ban_and_errors_come_before_notes(visit):
    rows = set_pos({8: 1, 1: 2}, {20: 1}), "32: 8/5*/3", "Wins 1 point"
    page = choose(visit("/#audit"), mat(game(*rows), length=1))
    expect(page.locator("#summary")).to_contain_text("Clean")
    page.locator("#audit-view").get_by_text("House rules").click()
    page.get_by_label("is banned").check()
    expect(page.locator("#findings strong")).to_have_text(["Illegal play", "Position set"])


@pytest.mark.parametrize(
    ("text", "size", "words"),
    [
        ("", 0, "The file is empty"),
        ("\nDear club", 0, "Line 2: 'Dear club' begins no match file"),
        ("", 2**24 + 1, "more than the service takes"),
    ],
    ids=["empty", "a letter", "too large"],
)
def test_a_file_that_cannot_be_read_takes_the_last_report_away(visit, text, size, words):
    page = choose(visit("/#audit"), mat(resigned(0), length=1))
    expect(page.locator("#summary")).to_contain_text("Clean")
    drop(page, ["other.txt", text, size])
    expect(page.get_by_role("alert")).to_contain_text("other.txt: ")
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.locator("#summary, table").filter(visible=True)).to_have_count(0)


def test_the_sheet_adds_up_and_marks_the_jump_and_not_the_next_game(visit):
    page = choose(visit("/#audit"), mat(passed(0), passed(1, (0, 1)), passed(1, (0, 2))))
    rows = sheet(page)
    assert [sum(int(row[column] or 0) for row in rows) for column in (2, 3)] == [0, 3]
    assert ["jumps" in row[-1] for row in rows] == [False, True, False, False]
    assert "irregular" not in str(rows)


@pytest.mark.parametrize(
    ("rows", "name", "drawn"),
    [
        (["| 21: 13/11 6/5"], "Out of turn", ["13/11", "6/5"]),
        (["Doubles => 2 | Drops", "21: 13/11 6/5"], "Play after game", ["13/11", "6/5"]),
    ],
)
def test_any_finding_about_a_turn_shows_its_board_and_its_play(visit, rows, name, drawn):
    page = choose(visit("/#audit"), mat(game(OPENING, *rows, "Wins 1 point")))
    page.get_by_role("button", name=name).click()
    caption(page, "2-1: 13/11 6/5")
    assert arrows(page, within="#viewer") == drawn
