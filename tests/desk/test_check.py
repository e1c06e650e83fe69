"""Check a play."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.desk import (
    arrows,
    dice,
    enter,
    fits_the_screen,
    press,
    set_dice,
    settled,
    touch,
    verdict,
)
from tests.support.outside import program

pytestmark = pytest.mark.slow

XGID = "XGID=-b----E-C--AeD---bAdb---A-:1:1:1:52:2:4:0:7:10"


def next_steps(page):
    return settled(page).locator("#next-steps button").all_inner_texts()


def run_curl(page):
    program("curl")
    line = settled(page).locator("#curl").text_content()
    return json.loads(subprocess.run(["sh", "-c", line], capture_output=True, timeout=60).stdout)


def test_from_a_pasted_position_to_a_verdict_that_can_be_sent_to_someone(visit, server):
    page = settled(visit())
    expect(page.get_by_role("heading", name="16 legal plays")).to_be_visible()

    enter(page, "Position", XGID)
    assert dice(page) == ["5", "2"]
    page.get_by_role("radio", name="13/11 13/8").check()
    assert (arrows(page), verdict(page)) == (["13/11", "13/8"], "Legal: 13/11 13/8")

    enter(page, "Play", "24/19 13/11")
    said = verdict(page)
    assert said.startswith("Illegal: point blocked 24/19 is not possible")
    assert (arrows(page, "fault"), arrows(page)) == (["24/19"], ["13/11"])
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    assert run_curl(page)["violation"]["code"] == "point_blocked"

    theirs = visit(page.url.removeprefix(server))
    assert (verdict(theirs), arrows(theirs, "fault")) == (said, ["24/19"])
    expect(theirs.get_by_label("Position", exact=True)).to_have_value(XGID)
    expect(theirs.locator("#board [data-cube]")).to_have_text("2")


def test_a_play_is_clicked_out_with_undo_and_a_wrong_step_is_explained(visit, server):
    page = visit()
    touch(page, 8)
    assert page.locator(".can-land").evaluate_all("all => all.map(g => g.dataset.place)") == [
        "4",
        "5",
        "7",
    ]
    touch(page, 5)
    assert (verdict(page), arrows(page)) == ("Legal so far Dice left: 1.", ["8/5"])
    assert next_steps(page) == ["24/23", "8/7", "6/5", "5/4"]

    touch(page, 13, 12)
    assert verdict(page).startswith("Illegal: point blocked")
    press(page, "Undo")
    touch(page, 6, 5)
    assert (verdict(page), arrows(page, "fault")) == ("Legal: 8/5 6/5", [])
    assert run_curl(page)["complete"]

    press(page, "Undo")
    assert arrows(page) == arrows(visit(page.url.removeprefix(server))) == ["8/5"]
    press(page, "Check")
    assert verdict(page).startswith("Illegal: dice unused")
    press(page, "Clear")
    assert (arrows(page), len(next_steps(page))) == ([], 7)


def test_it_goes_by_keyboard_alone(visit):
    page = settled(visit())

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#position")
    page.keyboard.type("13,8/6x2\n")
    tab_to("#first-die")
    for key in ("4", "Tab", "1"):
        page.keyboard.press(key)
    assert next_steps(page) == ["13/9", "13/12", "8/4", "8/7"]
    tab_to("#next-steps button")
    for _ in range(2):
        page.keyboard.press("Enter")
        settled(page)
    assert verdict(page) == "Legal: 13/8"
    expect(page.get_by_role("button", name="Next turn")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    assert arrows(page) == ["13/9"]

    tab_to("[type=radio]")
    page.keyboard.press("ArrowDown")
    assert arrows(page) == ["13/9", "8/7"]
    page.keyboard.press("ArrowDown")
    assert arrows(page) == ["13/12", "8/4"]


def test_on_a_phone_checkers_enter_and_bear_off_and_the_board_stays_in_sight(visit):
    page = visit("/?position=bar,6/6&roll=21", on_a_phone=True)
    touch(page, 25, 23, tap=True)
    assert arrows(page) == ["25/23"]
    enter(page, "Position", "2,1/6x15")
    set_dice(page, "2", "1")
    touch(page, 2, 0, 1, 0, tap=True)
    assert verdict(page) == "Legal: 2/off 1/off Light wins 2 points (gammon)."

    enter(page, "Position", "start")
    set_dice(page, "2", "1")
    settled(page).get_by_role("radio").last.tap()
    expect(settled(page).locator("#board svg")).to_be_in_viewport(ratio=1)
    assert fits_the_screen(page)


def test_a_variant_and_a_house_rule_change_the_verdict(visit):
    page = visit("/?position=8,1x2/20&roll=32&play=8/5*/3&variant=tavla")
    assert verdict(page).startswith("Legal")
    page.locator("#check-view").get_by_text("House rules").click()
    page.get_by_label("is allowed").uncheck()
    assert verdict(page).startswith("Illegal: hit and run")
    assert run_curl(page)["violation"]["code"] == "hit_and_run"
    press(page, "Show 8/3")
    assert verdict(page).startswith("Legal: 8/3")

    enter(page, "Position", "start")
    page.get_by_label("Variant").first.select_option("long_nardy")
    set_dice(page, "3", "2")
    enter(page, "Play", "24/21 24/22")
    assert verdict(page).startswith("Illegal: head limit")


def test_the_next_turn_is_the_opponents_with_the_cube_and_back_returns(visit):
    page = settled(visit(f"/?position={XGID}&play=13/11 13/8"))
    press(page, "Next turn")
    assert (verdict(page).startswith("Choose the dice"), dice(page)) == (True, ["", ""])
    assert "the opponent owns it" in page.locator("#board desc").text_content()
    set_dice(page, "6", "6")
    assert verdict(page).startswith("Backgammon, 6-6 to play")
    page.go_back()
    expect(page.locator("#verdict")).to_contain_text("Legal: 13/11 13/8")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("position=bar/6x2&roll=66", "No legal play: the turn passes"),
        ("position=bar/6x2&roll=66&play=", "Legal: no play"),
        ("position=6x15/-&roll=31", "The game is over Dark wins 2 points (gammon)."),
        ("position=24p,6x13,1/24p,6x13,1&variant=plakoto", "The game is over The game is drawn."),
        ('position={"mover":{"bar":1},"opponent":{"bar":1}}', "Choose the dice Then the legal"),
    ],
)
def test_a_turn_with_nothing_to_choose_says_why(visit, query, said):
    page = visit(f"/?{query}")
    assert verdict(page).startswith(said)
    expect(page.locator("#board svg")).to_be_visible()


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        ("position=6x16/6&roll=31", "position", "16 checkers"),
        ("position=<img src=x onerror=alert(1)>", "position", "<img src=x"),
        ("position=4HPwATDgc/ABMA&variant=fevga", "position", "cannot hold fevga"),
        ("position=start&variant=chess", "variant", "Choose a variant"),
        ("position=start&roll=99", "roll", "two dice from 1 to 6"),
        ("position=start&roll=31&variant=tavla&rules[jacoby]=true", "rules", "needs the cube"),
        ("position=start&roll=31&play=eight", "play", "Cannot read 'eight'"),
    ],
)
def test_an_error_is_shown_at_its_field_and_nowhere_else(visit, query, field, words):
    page = settled(visit(f"/?{query}"))
    expect(page.locator(f"#{field}-error")).to_contain_text(words)
    expect(page.locator(f"#{field}")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("alert")).to_have_count(1)
    assert verdict(page).startswith("No verdict")


def test_an_ambiguous_play_offers_what_it_may_mean(visit):
    page = settled(visit("/?position=24,6x14/7,6,2x13&roll=65&play=24/13"))
    press(page, "24/19*/13")
    assert (arrows(page), page.get_by_role("alert").count()) == (["19/13", "24/19"], 0)


def test_a_lost_connection_is_said_and_can_be_tried_again(visit):
    page = settled(visit())
    page.context.set_offline(True)
    enter(page, "Play", "8/5 6/5")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.context.set_offline(False)
    press(page, "Try again")
    assert verdict(page).startswith("Legal: 8/5 6/5")


def test_a_slow_answer_does_not_replace_a_later_one(visit):
    page, held = settled(visit()), []
    page.route("**/board.svg?*play=8/4", lambda route: held.append(route))
    with page.expect_request("**/board.svg?*play=8/4"):
        enter(page, "Play", "8/4")
    enter(page, "Play", "13/9")
    assert verdict(page).startswith("Legal: 13/9")
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("fetch('/healthz').then(reply => reply.text())")
    assert verdict(page).startswith("Legal: 13/9")


def test_a_strangers_link_cannot_put_a_command_into_the_curl_line(visit):
    page = visit("/?position=start&roll=31&play=%27%3Becho+hello%3B%27%1B%E2%80%AE")
    assert settled(page).locator("#curl").text_content().replace("\n", "").isprintable()
    assert run_curl(page)["code"] == "unreadable_play"


def test_the_link_is_copied(visit):
    page = settled(visit("/?position=start&roll=42&play=8/4 6/4"))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy link")
    expect(page.locator("#copied")).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_a_position_is_picked_out_of_what_people_copy(visit):
    gnu = "sGfwATDgc+RBIA:QYkqASAAIAAA"
    page = settled(visit())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for copied, picked in [
        (f"{XGID}\n\nX:Player 1   O:Player 2\nScore is X:2 O:4", XGID),
        (" GNU Backgammon  Position ID: sGfwATDgc+RBIA\n   Match ID   : QYkqASAAIAAA\n +13-", gnu),
        (f'\N{ZERO WIDTH SPACE}"{XGID.replace("=", ": ")}".', XGID),
        (gnu.replace(":", " "), gnu),
        (f"{XGID} 4HPwATDgc/ABMA", f"{XGID} 4HPwATDgc/ABMA"),
    ]:
        field = page.get_by_label("Position", exact=True)
        page.evaluate("text => navigator.clipboard.writeText(text)", copied)
        field.blur()
        field.click()
        page.keyboard.press("ControlOrMeta+V")
        expect(field).to_have_value(picked)
        wanted = (["", ""], 1) if " " in picked else (["5", "2"], 0)
        assert (dice(page), page.get_by_role("alert").count()) == wanted


def test_a_typed_play_may_have_its_roll_before_it_and_outlasts_a_corrected_die(visit):
    page = settled(visit())
    enter(page, "Play", "61: 8/2 6/5")
    expect(settled(page).locator("#play-error")).to_contain_text("Cannot read")
    enter(page, "Play", "13: 8/2, 6/5.")
    assert verdict(page).startswith("Illegal: wrong distance")
    page.get_by_label("First die").select_option("6")
    assert verdict(page).startswith("Legal: 8/2 6/5")
    page.get_by_role("radio", name="13/7 8/7").check()
    settled(page).get_by_label("First die").select_option("5")
    assert verdict(page).startswith("Backgammon, 5-1 to play")


def test_a_player_may_change_their_mind_run_one_checker_or_drag(visit):
    page = visit("/?position=start&roll=65")
    touch(page, 13, 13, 24, 13)
    assert verdict(page).startswith("Legal: 24/13")
    press(page, "Clear")
    area = "#board [data-place='{}'] [data-area]"
    settled(page).drag_and_drop(area.format(13), area.format(7), force=True)
    assert arrows(page) == ["13/7"]


def test_a_checker_lifted_while_the_last_step_is_judged_stays_lifted(visit):
    page, held = settled(visit()), []
    page.route("**/board.svg?*steps=8/5", lambda route: held.append(route))
    with page.expect_request("**/board.svg?*steps=8/5"):
        touch(page, 8, 5)
    page.locator("#board [data-place='6'] [data-area]").click(force=True)
    held[0].continue_()
    touch(page, 5)
    assert verdict(page).startswith("Legal: 8/5 6/5")


@pytest.mark.parametrize("size", [(320, 568), (640, 360), (768, 1024), (1366, 650)])
def test_on_any_screen_the_board_fits_beside_the_list_and_covers_nothing(visit, size):
    page = visit("/?position=start&roll=31&steps=24/21*/20")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    assert arrows(page) == ["21/20", "24/21"]
    page.get_by_role("radio").last.check()
    expect(settled(page).locator("#board svg")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("End")
    page.get_by_role("button", name="Copy link").click(trial=True)
    assert fits_the_screen(page)
