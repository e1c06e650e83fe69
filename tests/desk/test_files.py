"""Giving the desk files: the choices, a folder, and audits or saves that are slow or fail."""

import os

import pytest
from playwright.sync_api import expect

from tests.records.test_events import TYPO
from tests.support.desk import choose, drop, press, saved, settled
from tests.support.records import game, mat, resigned, set_pos

pytestmark = pytest.mark.slow

CLEAN = mat(resigned(0), length=1)
SAVES = [(["a.mat"], ".mat"), (["a.mat", "b.mat"], "Save the committee's report")]


def drop_from_disk(page, path):
    """A real drop, as a page cannot make one that holds a folder."""
    screen = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        screen.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})


def test_the_choices_stay_in_view_after_a_wrong_file(visit):
    page = visit("/#audit")
    page.locator("#file-variant").select_option("tavla")
    page.locator("#file-length").fill("1")
    page.locator("#file-rules summary").click()
    page.get_by_label("is banned").check()
    choose(page, "Dear club", "letter.txt")
    expect(page.get_by_role("alert")).to_contain_text("letter.txt")

    rows = set_pos({8: 1, 1: 2}, {20: 1}), "32: 8/5*/3", "Wins 1 point"
    choose(page, mat(game(*rows), length=1))
    expect(page.locator("#summary strong")).to_contain_text("rregular")
    expect(page.locator("#summary")).to_contain_text(
        "Tavla. Hit-and-run (vur-kaç) is banned. Played to: 1."
    )
    expect(page.locator("#file-variant")).to_have_value("tavla")
    expect(page.locator("#file-length")).to_have_value("1")
    page.get_by_label("is banned").uncheck()
    expect(page.locator("#summary strong")).to_contain_text("Clean")


@pytest.mark.parametrize(("names", "button"), SAVES, ids=["match", "event"])
def test_a_file_that_changed_on_disk_is_to_be_chosen_again(visit, tmp_path, names, button):
    paths = [tmp_path / name for name in names]
    for path in paths:
        path.write_text(TYPO)
        os.utime(path, (0, 1_000_000_000))
    page = visit("/#audit")
    page.locator("#file").set_input_files(paths)
    settled(page)
    paths[-1].write_text(CLEAN)
    press(page, button)
    expect(page.get_by_role("alert")).to_contain_text("has changed")
    with page.expect_file_chooser() as choosing:
        press(page, "Choose the file again")
    choosing.value.set_files(paths)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert saved(settled(page), button)[1]


@pytest.mark.parametrize(("names", "button"), SAVES, ids=["match", "event"])
def test_the_message_of_a_failed_save_goes_when_the_next_one_works(visit, names, button):
    page = drop(visit("/#audit"), *([name, CLEAN] for name in names))
    page.route("**/v1/{records,events}/**", lambda route: route.abort(), times=1)
    press(page, button)
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    saved(page, button)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("count", [1, 2], ids=["match", "event"])
def test_a_long_audit_is_cancelled_and_a_failed_one_is_tried_again(visit, count):
    page = visit("/#audit")
    audits = "**/v1/{records,events}/**"
    page.route(audits, lambda _never_answered: None, times=1)
    file = {"name": "a.mat", "mimeType": "x/y", "buffer": CLEAN.encode()}
    with page.expect_request(audits):
        page.locator("#file").set_input_files([file] * count)
    with page.expect_event("requestfailed"):
        press(page, "Cancel")
    expect(settled(page).locator("#summary")).to_contain_text("is cancelled")

    page.route(audits, lambda route: route.abort(), times=1)
    press(page, "Try again")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    press(page, "Try again")
    expect(page.locator(".verdict[data-kind=legal]:visible")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_dropped_folder_is_searched_for_match_files(visit, tmp_path):
    files = {f"round 1/{number}.mat": CLEAN for number in range(101)}
    files |= {"round 2/0.mat": TYPO, "final.mp4": "A film", ".git/notes.txt": "Hidden"}
    for name, text in files.items():
        (path := tmp_path / "cup" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    page = settled(visit())
    drop_from_disk(page, tmp_path / "cup")
    expect(page.locator("#event-summary")).to_contain_text("101 clean, 1 irregular, 0 unreadable")
    expect(page.locator("#event-summary")).to_contain_text("no match files: 1")
    page.get_by_role("button", name="round 2/0.mat").click()
    expect(page.locator("#summary strong")).to_have_text("Irregular: 1 error")

    (tmp_path / "empty").mkdir()
    drop_from_disk(page, tmp_path / "empty")
    expect(page.get_by_role("alert")).to_contain_text("No match file was found")
    expect(page.locator("#summary")).to_be_hidden()
