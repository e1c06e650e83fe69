"""Audit a match."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import ROOT
from tests.support.desk import arrows, fits_the_screen, settled, verdict
from tests.support.matches import opening, play, roll
from tests.support.records import OPENING, game, json_record, mat, resigned, set_pos

FINAL = (ROOT / "docs/examples/final.mat").read_text()
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text, size] of files) {
    dataTransfer.items.add(new File([text.padEnd(size)], name));
  }
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def choose(page, text, name="match.mat"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Drop a match file").set_input_files(file)
    return settled(page)


def caption(page, text):
    expect(page.locator("#finding")).to_contain_text(text)


def test_from_a_dropped_file_to_a_findings_board_and_on_to_its_legal_plays(visit):
    page = settled(visit())
    page.evaluate(DROP, [["final.mat", FINAL]])
    expect(page.locator("#summary")).to_contain_text("Irregular: 2 errors")
    expect(page.locator(".score")).to_have_text("Ayla 1 \N{EN DASH} 3 Berk")
    rows = page.locator("tbody tr").all_inner_texts()
    assert [row.replace("\N{EN DASH}", "-").split("\t") for row in rows] == [
        ["1", "0-0", "", "+2", "resignation, cube on 2, irregular"],
        ["2", "0-2", "+1", "", "double passed, Crawford game, irregular"],
        ["3", "1-2", "", "+1", "resignation"],
    ]

    page.get_by_role("button", name="Illegal cube action").click()
    caption(page, "Game 2, turn 3, line 17")
    expect(page.locator("#findings")).to_contain_text("Ayla may not double")
    assert arrows(page, within="#finding") == []
    page.get_by_role("button", name="Illegal play").press("Enter")
    caption(page, "the record has 13/9 13/8")
    assert arrows(page, "fault", "#finding") == ["13/8"]

    page.get_by_role("link", name="Check plays from here").click()
    assert verdict(page).startswith("Illegal wrong_distance")
    page.go_back()
    expect(page.locator("#finding svg")).to_be_visible()


def test_on_a_phone_the_board_opens_under_its_finding(visit):
    page = choose(visit("/#audit", on_a_phone=True), FINAL)
    finding = page.get_by_role("button", name="Illegal play")
    finding.tap()
    expect(page.get_by_role("listitem").first.locator("svg")).to_be_in_viewport()
    assert fits_the_screen(page)
    finding.tap()
    expect(page.locator("#finding")).to_have_count(0)


def test_names_stay_text_and_cannot_widen_the_page(visit):
    names = "<img src=x onerror=alert(1)>", "</bdi><script>alert(2)</script>" + "W" * 300
    record = json_record(opening(3, 1), play(0, "8/4"), roll(1, 21), play(1, "8/2"), players=names)
    page = choose(visit("/#audit", on_a_phone=True), record, name=f"<b>{'x' * 200}.json")
    page.get_by_role("button", name="Illegal play").tap()
    caption(page, names[1])
    assert page.locator(".score bdi").all_text_contents() == list(names)
    expect(page.locator("#summary")).to_contain_text("<b>xxx")
    expect(page.locator("main img, main script, #summary b")).to_have_count(0)
    assert fits_the_screen(page)


def test_a_findings_board_has_the_records_cube_and_rules(visit):
    page = choose(visit("/#audit"), mat(game(OPENING, "Doubles => 2 | Takes", "65: 24/18")))
    expect(page.locator("#finding desc")).to_contain_text("on 2, and the opponent owns it")

    setup = {"rules": {"hit_and_run": False}, "turn": 0, "position": "8,1x2/20", "roll": "32"}
    choose(page, json_record(play(0, "8/5*/3"), variant="tavla", **setup))
    expect(page.locator("#finding title")).to_contain_text(
        "Tavla board, with a roll of 3-2. Illegal: hit and run"
    )


def test_a_writers_marks_do_not_cost_a_finding_its_board(visit):
    page = choose(visit("/#audit"), mat(game(OPENING, "65: 24/18 0/0 ??")))
    caption(page, "24/18")
    expect(page.locator("#finding svg")).to_be_visible()


def test_a_file_that_names_no_variant_can_be_judged_as_tavla(visit):
    page = choose(visit("/#audit"), mat(game("66: 24/18(2) 13/7(2)", "Wins 1 point"), length=1))
    expect(page.locator("#summary")).to_contain_text("Irregular: 1 error")
    page.locator("#audit-view").get_by_label("Variant").select_option("tavla")
    expect(page.locator("#summary")).to_contain_text("Clean")
    expect(page.locator("#summary")).to_contain_text("whatever the file says: Tavla.")


def test_a_file_that_is_cut_short_is_not_headlined_clean(visit):
    page = choose(visit("/#audit"), mat(game("31: 8/5 6/5 | 42: 8/4 6/4")))
    expect(page.locator("#summary strong")).to_have_text("Incomplete: no fault found so far")


def test_a_club_can_audit_under_the_ban_and_errors_come_before_notes(visit):
    rows = set_pos({8: 1, 1: 2}, {20: 1}), "32: 8/5*/3", "Wins 1 point"
    page = choose(visit("/#audit"), mat(game(*rows), length=1))
    expect(page.locator("#summary")).to_contain_text("Clean")
    page.locator("#audit-view").get_by_text("House rules").click()
    page.get_by_label("is banned").check()
    expect(page.locator("#findings strong")).to_have_text(["Illegal play", "Note: Position set"])


@pytest.mark.parametrize(
    ("text", "size", "words"),
    [
        ("", 0, "The file is empty"),
        ("\nDear club", 0, "Line 2: 'Dear club' begins no match file"),
        ("", 2**24 + 1, "at most 16777216 bytes"),
    ],
    ids=["empty", "a letter", "too large"],
)
def test_a_file_that_cannot_be_read_takes_the_last_report_away(visit, text, size, words):
    page = choose(visit("/#audit"), mat(resigned(0), length=1))
    expect(page.locator("#summary")).to_contain_text("Clean")
    page.evaluate(DROP, [["other.txt", text, size]])
    expect(page.get_by_role("alert")).to_contain_text("other.txt: ")
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.locator("#summary, table").filter(visible=True)).to_have_count(0)


def test_several_files_are_not_taken_for_one(visit):
    page = visit("/#audit")
    page.evaluate(DROP, [["a.mat", FINAL], ["b.mat", FINAL]])
    expect(page.get_by_role("alert")).to_contain_text("one match at a time")
