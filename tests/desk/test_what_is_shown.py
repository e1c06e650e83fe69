"""What the desk shows is what its fields hold, however quick the hand or slow the line."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.desk import (
    arrows,
    dice,
    enter,
    field,
    paste,
    press,
    set_dice,
    settled,
    touch,
    verdict,
)

pytestmark = pytest.mark.slow

START = "XGID=-b----E-C---eE---c-e----B-"


def tap_without_waiting(page, *places):
    for place in places:
        area = page.locator(f"#board [data-place='{place}'] [data-area]").bounding_box()
        page.mouse.click(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("size", [(360, 640), (320, 568), (390, 664), (640, 360)])
def test_on_a_phone_a_wrong_move_stays_with_its_reason_in_view(visit, size, language):
    page = settled(visit("/?position=start&roll=61", on_a_phone=True))
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.locator("#language").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    touch(page, 24, 13, 6, 5, tap=True)
    assert re.match(r"(Illegal: wrong distance|Hatalı: zara uymuyor) 24/13 .* 11 ", verdict(page))
    for part in ("#board svg", "#verdict", "#undo", "#next-turn"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.98)
    page.locator("#undo").tap()
    expect(page.locator("#play")).to_have_value("24/13")


def test_no_verdict_outlasts_the_play_that_it_was_about(visit):
    page = settled(visit())
    enter(page, "Play", "8/5 6/5")
    assert verdict(page).startswith("Legal")
    page.locator("#play").fill("13/12 8/5")
    assert (verdict(page).startswith("Not checked"), arrows(page)) == (True, [])
    page.locator("#check-view").get_by_text("House rules").click()
    page.get_by_label("counts 3").first.uncheck()
    assert verdict(page).startswith("Illegal: point blocked 13/12")


def test_correcting_one_character_keeps_the_field_the_dice_and_the_play(visit):
    page = settled(visit("/?position=13,8x2/6x3&roll=31"))
    page.locator("#play").fill("8/5 8/7")
    page.locator("#position").click()
    page.keyboard.press("Backspace")
    page.keyboard.type("2")
    press(page, "Check")
    assert (verdict(page), field(page, "position")) == ("Legal: 8/7 8/5", "13,8x2/6x2")


@pytest.mark.parametrize("give", [paste, lambda page, text: enter(page, "Position", text)])
def test_an_id_without_dice_asks_for_them_and_shows_a_pending_double(visit, give):
    page = settled(visit())
    give(page, "4HPwATDgc/ABMA")
    assert (verdict(page).startswith("Choose the dice"), dice(page)) == (True, ["", ""])
    set_dice(page, "6", "5")
    give(settled(page), f"{START}:1:1:1:D:0:0:0:7:10")
    assert verdict(page).startswith("Choose the dice Light's double to 4 is pending")
    set_dice(page, "3", "1")
    expect(page.locator("#standing")).to_contain_text("counts as taken")
    expect(page.locator("#board desc")).to_contain_text("on 4, and the opponent owns it")


def test_an_ids_jacoby_rule_is_switched_on_and_goes_with_it(visit, server):
    page = settled(visit())
    paste(page, "XGID=-A-----------------o------:0:0:1:21:0:0:3:0:10")
    expect(page.get_by_label("Jacoby")).to_be_checked()
    enter(page, "Play", "1/off")
    assert "wins 1 point" in verdict(page)
    page.get_by_label("Jacoby").uncheck()
    assert "wins 2 points" in verdict(page)
    assert "wins 2 points" in verdict(visit(page.url.removeprefix(server)))
    page.get_by_label("Jacoby").check()
    paste(settled(page), f"{START}:0:0:1:31:0:0:0:7:10")
    expect(page.get_by_label("Jacoby")).not_to_be_checked()


def test_another_game_begins_at_its_own_start(visit):
    page = settled(visit("/?position=start&roll=31&play=8/5 6/5"))
    press(page, "Next turn")
    played = field(page, "position")
    page.locator("#variant").select_option("tavla")
    assert field(page, "position") == played
    press(page, "New game")
    assert (field(page, "position"), dice(page)) == ("start", ["", ""])
    page.go_back()
    expect(page.locator("#position")).to_have_value(played)
    settled(page).locator("#variant").select_option("plakoto")
    expect(page.locator("#board desc")).to_contain_text("The mover has 15 on point 24,")
    page.goto(page.url.partition("?")[0])
    assert field(page, "variant") == "plakoto"


def test_next_turn_shows_the_last_play_and_leaves_the_board_where_it_stands(visit):
    def checkers():
        script = "all => all.map(c => ['fill', 'cx', 'cy'].map(n => c.getAttribute(n)).join())"
        return sorted(settled(page).locator("#board [data-checker] circle").evaluate_all(script))

    for variant, steps in (("backgammon", "8/5 6/5"), ("fevga", "24/20")):
        page = visit(f"/?position=start&roll=31&steps={steps}&variant={variant}")
        before = checkers()
        press(page, "Next turn")
        assert checkers() == before
        expect(page.locator("#standing")).to_have_text(f"Dark is on roll · Last play 3-1: {steps}")


def test_on_a_slow_line_every_tap_counts_and_a_failure_loses_nothing(visit):
    page, held = settled(visit("/?position=start&roll=65")), []
    page.route("**/v1/**", lambda route: held.append(route))
    tap_without_waiting(page, 24, 18, 18, 13)
    expect(page.locator("#play")).to_have_value("24/18 18/13")
    expect(page.locator("#verdict")).to_have_text("Checking…")
    page.route("**/v1/**", lambda route: route.abort())
    for route in held:
        route.abort()
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.unroute("**/v1/**")
    press(page, "Try again")
    assert verdict(page) == "Legal: 24/13"


def test_the_next_board_is_ready_for_taps_before_the_service_answers(visit):
    page = settled(visit())
    with page.expect_request_finished(lambda sent: "mover=dark" in sent.url):
        enter(page, "Play", "8/5 6/5")
    page.wait_for_load_state("networkidle")
    held = []
    page.route("**/v1/plays**", lambda route: held.append(route))
    press(page, "Next turn")
    set_dice(settled(page), "6", "5")
    tap_without_waiting(page, 24, 18, 18, 13)
    expect(page.locator("#play")).to_have_value("24/18 18/13")
    for route in held:
        route.abort()


def test_a_pasted_id_is_lights_and_a_long_paste_stays_out_of_the_address(visit):
    page = settled(visit("/?position=start&mover=dark"))
    paste(page, f"{START}:0:0:1:31:0:0:0:7:10")
    expect(page.locator("#standing")).to_contain_text("Light is on roll")
    paste(settled(page), "nothing here " * 600)
    assert (verdict(page).startswith("No verdict"), len(page.url) < 2100) == (True, True)


def test_the_service_reads_a_links_steps_and_undo_takes_back_one(visit):
    page = visit("/?position=start&roll=66&steps=13/7(2)")
    assert (verdict(page), arrows(page)) == ("Legal so far Dice left: 6, 6.", ["13/7"] * 2)
    touch(page, 24, 18)
    for left in ("13/7 13/7", "13/7"):
        press(page, "Undo")
        expect(page.locator("#play")).to_have_value(left)
    enter(page, "Play", "24/18(2) 13/7(2)")
    press(page, "Undo")
    expect(page.locator("#play")).to_have_value("24/18 24/18 13/7")


@pytest.mark.parametrize(
    "query",
    [
        f"position={START}:1:1:1:31:0:0:0:7:10&variant=tavla",
        f"position={START}:0:7:1:31:x:0:9:7:10",
        "position=start&variant=tavla&rules[jacoby]=true",
        "position=start&rules[max_cube]=2&cube=4&cube_owner=mover",
        "position=start&rules[jacobi]=1",
        "position=start&roll=31&cube=3",
        "position=start&variant=chess",
        "position=bar/6&variant=long_nardy",
    ],
)
def test_no_message_names_a_field_of_the_api(visit, query):
    said = " ".join(settled(visit(f"/?{query}")).get_by_role("alert").all_inner_texts())
    assert said
    assert not re.search(r"[a-z]_[a-z]|rules\.\w|bytes", said), said


def test_the_language_is_switched_in_place_and_remembered(visit):
    page = settled(visit("/?position=start&roll=dubara&play=13/11(2) 6/4"))
    assert dice(page) == ["2", "2"]
    expect(page.locator("#roll-name")).to_have_count(0)
    page.get_by_label("Language").select_option("tr")
    for _ in range(2):
        expect(page.locator("#verdict")).to_contain_text("oynanabilen her zar oynanmalıdır")
        expect(page.locator("#roll-name")).to_have_text("dubara")
        expect(page.locator("#board svg")).to_contain_text("Hatalı: eksik oynandı")
        assert not re.search(r"\b(the|and|play|desk_\w+)\b", page.locator("body").inner_text())
        page.reload()


@pytest.mark.parametrize("language", ["en", "tr"])
def test_on_a_phone_the_first_screen_has_the_variant_the_position_and_the_verdict(visit, language):
    page = settled(visit("/?position=start&roll=31&play=8/5", on_a_phone=True))
    page.set_viewport_size({"width": 390, "height": 700})
    page.locator("#language").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    for part in ("#position", "#variant", "#board svg", "#next-turn", "#verdict button"):
        expect(settled(page).locator(part)).to_be_in_viewport(ratio=0.98)
    assert page.locator("#copy-link").bounding_box()["y"] < 700 * 1.6


def test_a_play_may_be_typed_in_turkish(visit):
    page = settled(visit("/?position=bar,6/6x2&roll=61"))
    enter(page, "Play", "k\u0131r\u0131k/24 24/18")
    assert verdict(page) == "Legal: bar/18"
    set_dice(page, "6", "6")
    enter(page, "Play", "gele")
    assert verdict(page) == "Legal: no play"


def test_a_sentence_that_is_not_translated_takes_english_plurals(visit):
    def in_a_language_with_one_form(route):
        words = route.fetch().json()
        route.fulfill(json=words | {"forms": [0] * 200, "untranslated": ["points"]})

    page = settled(visit("/?position=-/6x15"))
    page.route("**/desk/words.json", in_a_language_with_one_form)
    page.reload()
    assert verdict(page).endswith("wins 2 points (gammon).")
