"""The match viewer, and mending a match in it."""

import pytest
from playwright.sync_api import expect

import hakem
from tests.records.test_events import TYPO
from tests.support.boards import ROOT
from tests.support.desk import (
    arrows,
    choose,
    enter,
    fits_the_screen,
    press,
    saved,
    settled,
    verdict,
)
from tests.support.matches import play, roll
from tests.support.records import OPENING, game, json_record, mat, passed
from tests.support.servers import serving

pytestmark = pytest.mark.slow

FINAL = (ROOT / "docs/examples/final.mat").read_text()
CLEAN = mat(game(OPENING, "Doubles => 2 | Takes", "65: 24/13 | Wins 2 points"), length=2)
TYPED = "What was really played"


def shown(page):
    return " ".join(settled(page).locator("#viewer-turn").inner_text().split())


def headline(page):
    return settled(page).locator("#summary strong").inner_text()


def swipe(page, across, down=0):
    page.locator("#viewer-board").scroll_into_view_if_needed()
    box = page.locator("#viewer-board").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    path = [{"x": x + across * step / 4, "y": y + down * step / 4} for step in range(5)]
    touches = [
        ("touchStart", path[:1]),
        *(("touchMove", [at]) for at in path[1:]),
        ("touchEnd", []),
    ]
    screen = page.context.new_cdp_session(page)
    for kind, points in touches:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_clean_match_steps_by_button_key_and_list_and_each_player_keeps_a_side(visit):
    page = choose(visit("/#audit"), CLEAN)
    assert headline(page).startswith("Clean")
    assert shown(page) == "Game 1, turn 1 · Ayla 3-1: 8/5 6/5"
    assert arrows(page, within="#viewer") == ["6/5", "8/5"]
    home = page.locator("#viewer [data-place='6'] [data-area]")
    lights_home = home.bounding_box()

    press(page, "Next move")
    assert shown(page) == "Game 1, turn 2 · Berk 4-2: 8/4 6/4"
    berk, ayla = (page.locator(f".seat:has-text('{name}')") for name in ("Berk", "Ayla"))
    tops = [each.bounding_box()["y"] for each in (berk, home, ayla)]
    assert tops[0] < tops[1] < lights_home["y"] < tops[2]

    for key, words in [
        ("ArrowRight", "Ayla Doubles"),
        ("End", "Berk Wins 2 points"),
        ("ArrowRight", "Berk Wins 2 points"),
        ("ArrowUp", "6-5: 24/13"),
        ("Home", "3-1: 8/5 6/5"),
        ("ArrowLeft", "3-1: 8/5 6/5"),
    ]:
        page.keyboard.press(key)
        assert shown(page).endswith(words)

    page.locator("#moves").get_by_role("button", name="4-2").click()
    settled(page).get_by_role("link", name="Check plays from here").click()
    assert verdict(page) == "Legal: 8/4 6/4"
    assert "mover=dark" in page.url
    page.keyboard.press("ArrowRight")
    page.go_back()
    assert shown(page).endswith("4-2: 8/4 6/4")


def test_it_jumps_to_a_game_or_an_error_and_stays_there_in_another_language(visit):
    page = choose(visit("/#audit"), FINAL)
    assert shown(page).startswith("Game 1, turn 5")
    for words in ("Game 2, turn 3", "Game 1, turn 5"):
        press(page, "Next error")
        assert shown(page).startswith(words)
    page.locator("#viewer-game").select_option("3")
    assert shown(page).startswith("Game 3, turn 1 · Berk")
    press(page, "Previous move")
    assert shown(page) == "Game 2 · Ayla Wins 1 point"
    page.locator("#language").select_option("tr")
    expect(page.locator("#viewer-turn")).to_contain_text("2. oyun · Ayla")


def test_a_swipe_steps_and_a_scroll_does_not(visit):
    page = choose(visit("/#audit", on_a_phone=True), CLEAN)
    for across, down, turn in [(-100, 0, 2), (10, 0, 2), (100, 10, 1), (-45, -120, 1)]:
        swipe(page, across, down)
        assert shown(page).startswith(f"Game 1, turn {turn}")
    assert fits_the_screen(page)


def test_a_suggestion_is_accepted_saved_in_each_format_and_undone(visit):
    page = choose(visit("/#audit"), FINAL, name="final.mat")
    expect(page.locator("#accept")).to_be_hidden()
    page.locator(".accounts button", has_text="13/10 13/9").click()
    assert arrows(page, within="#viewer") == ["13/10", "13/9"]
    press(page, "Accept this suggestion")
    assert headline(page) == "Irregular: 1 error"
    assert shown(page) == "Game 1, turn 5 · Ayla 4-3: 13/10 13/9"

    for button, suffix in [(".mat", "mat"), ("SGF", "sgf"), ("JSON", "json")]:
        name, content = saved(page, button)
        assert name == f"final-corrected.{suffix}"
        plays = [frame.play_text for frame in hakem.replay(content) if frame.play_text]
        assert plays[4] == "13/10 13/9"

    press(page, "Undo the last fix")
    assert headline(page) == "Irregular: 2 errors"
    assert shown(page).endswith("4-3: 13/9 13/8")
    expect(page.locator("#undo-fix")).to_be_hidden()


def test_a_typed_turn_is_judged_and_one_that_is_refused_changes_nothing(visit):
    page = choose(visit("/#audit"), TYPO)
    press(page, "Type the true turn")
    enter(page, TYPED, "<b>43")
    expect(page.get_by_role("alert")).to_contain_text("'<b>43' cannot be read")
    expect(page.locator("#fixes li")).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    assert shown(page).startswith("Game 1, turn 3")

    enter(page, TYPED, "43: 13/9 13/10")
    assert headline(page).startswith("Clean")
    press(page, "Type the true turn")
    press(page, "Remove this turn")
    assert headline(page).startswith(("Irregular", "Incomplete and irregular"))
    expect(page.locator("#fixes li")).to_have_text(["Game 1, turn 3 · removed"])
    press(page, "Undo the last fix")
    assert headline(page).startswith("Clean")

    choose(page, TYPO)
    assert headline(page) == "Irregular: 1 error"


def test_a_lost_turn_leaves_no_board_until_it_is_typed(visit):
    rows = OPENING, "xx yy | 21: 13/11 6/5", "43: 13/10 13/9 | Wins 1 point"
    page = choose(visit("/#audit"), mat(game(*rows), length=1))
    moves = page.locator("#moves")
    moves.get_by_role("button", name="4-3").click()
    expect(page.locator("#viewer-board")).to_contain_text("not known")
    expect(page.locator("#viewer svg, #check-turn:visible")).to_have_count(0)
    moves.get_by_role("button", name="2-1").click()
    press(page, "Type the true turn")
    enter(page, TYPED, "65: 24/13; 21: 13/11 6/5")
    assert headline(page).startswith("Clean")
    moves.get_by_role("button", name="4-3").click()
    assert arrows(page, within="#viewer") == ["13/10", "13/9"]


def test_a_rung_that_was_handed_over_is_not_judged_as_a_whole_double(visit):
    rules = {"ladder_rest": "opponent"}
    setup = {
        "variant": "gulbahar",
        "rules": rules,
        "position": "24/24x15",
        "turn": 0,
        "turns_played": 6,
    }
    record = json_record(roll(0, 66), play(0, "24/18"), play(1, "24/18(3)"), **setup)
    assert [frame.handed_over for frame in hakem.replay(record.encode())] == [None, 3]
    page = choose(visit("/#audit"), record)
    press(page, "Next move")
    expect(page.locator("#turn-findings")).to_contain_text("Dice to play: 3")
    link = settled(page).locator("#check-turn").get_attribute("href")
    assert "variant=gulbahar" in link
    assert "roll" not in link


def test_a_session_that_is_too_long_to_replay_still_has_its_audit(visit, tmp_path):
    with serving(tmp_path, HAKEM_MAX_FRAMES="3") as url:
        page = choose(visit("/#audit", at=url), FINAL)
        assert headline(page) == "Irregular: 2 errors"
        expect(page.locator("#findings li")).to_have_count(2)
        expect(page.locator("#viewer")).to_be_hidden()


def test_it_opens_at_an_error_that_is_about_no_turn(visit):
    page = choose(visit("/#audit"), mat(passed(0), game(OPENING, score=(3, 0))))
    expect(page.locator("#findings")).to_contain_text("Wrong score")
    assert shown(page).startswith("Game 2, turn 1")
    expect(page.locator("#next-finding")).to_be_visible()
