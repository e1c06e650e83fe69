"""An event at the desk: its decisions, its dice, its search, and the way to a match and back."""

import pytest
from playwright.sync_api import expect

from tests.records.test_events import TYPO, zipped
from tests.support.boards import ROOT
from tests.support.desk import arrows, choose, drop, fits_the_screen, press, saved, settled
from tests.support.records import OPENING, game, mat

pytestmark = pytest.mark.slow

FINAL = (ROOT / "docs/examples/final.mat").read_text()
FILES = {"a.mat": FINAL, "b.txt": FINAL, "typo.mat": TYPO, "letter.txt": "Dear club"}


@pytest.mark.parametrize("as_a_zip", [False, True])
def test_it_opens_with_its_decisions_and_a_match_of_it_is_mended_and_saved(visit, as_a_zip):
    page = visit("/#audit")
    if as_a_zip:
        choose(page, zipped({f"ş/{name}": text for name, text in FILES.items()}), 'a "cup".zip')
    else:
        drop(page, *FILES.items())
    expect(page.locator("#event-summary")).to_contain_text("0 clean, 3 irregular, 1 unreadable.")
    expect(page.locator("#event h2")).to_have_text(
        [
            "Matches that need a decision: 1",
            "Are the dice fair?",
            "Round 10",
            "No round given",
            "What could not be judged",
        ]
    )
    expect(page.locator("#decisions li")).to_contain_text("The same match as b.txt")
    expect(page.locator("#dice .bar")).to_have_count(6)
    assert b"Likely typos" in saved(page, "Save the committee's report")[1]
    name, workbook = saved(page, "Save the workbook (Excel)")
    assert (name[-5:], workbook[:2]) == (".xlsx", b"PK")

    page.get_by_role("button", name="typo.mat").click()
    assert arrows(page, within="#viewer") == ["13/10", "13/9"]
    press(page, "Accept this suggestion")
    expect(page.locator("#summary strong")).to_contain_text("Clean")
    name, copy = saved(page, ".mat")
    assert (name, b"43: 13/10 13/9" in copy) == ("typo-corrected.mat", True)

    press(page, "Back to the event")
    expect(page.locator("#event-summary")).to_contain_text("without your fixes")
    page.get_by_role("button", name="You have mended it").click()
    expect(page.locator("#summary strong")).to_contain_text("Clean")


def test_files_that_share_a_name_each_open_their_own_match(visit):
    page = drop(visit("/#audit"), ["m.mat", FINAL], ["m.mat", TYPO])
    page.get_by_role("button", name="m.mat (2)").click()
    expect(page.locator("#summary strong")).to_have_text("Irregular: 1 error")


def test_on_a_phone_500_matches_are_searched_and_back_returns_to_the_place_in_the_list(visit):
    match = mat(game(OPENING, "Wins 1 point"), length=1)
    files = {f"{number:03}.mat": match.replace("Ayla", f"P{number:03}") for number in range(499)}
    files["last.mat"] = match.replace("Ayla", "Işık")
    page = choose(visit("/#audit", on_a_phone=True), zipped(files), "cup.zip")
    listed = page.locator("#rounds li:visible")
    expect(listed).to_have_count(500)
    assert fits_the_screen(page)

    item = page.get_by_role("button", name="P400")
    item.scroll_into_view_if_needed()
    place = item.bounding_box()
    for go_back in (page.go_back, lambda: press(page, "Back to the event")):
        item.tap()
        expect(settled(page).locator("#summary")).to_contain_text("P400")
        expect(page.locator("#summary")).to_be_in_viewport(ratio=1)
        go_back()
        expect(item).to_be_focused()
        assert item.bounding_box() == pytest.approx(place, abs=2)
    page.go_forward()
    expect(page.locator("#summary")).to_contain_text("P400")
    page.go_back()

    for words, count in [("p49", 9), ("nobody", 0), ("berk ISIK", 1)]:
        page.get_by_role("searchbox").fill(words)
        expect(listed).to_have_count(count)
        expect(page.locator("#search-count")).to_have_text(f"{count} of 500")
