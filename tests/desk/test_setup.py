"""Setting up a board by hand."""

import pytest
from playwright.sync_api import expect

from tests.support.desk import (
    AFTER,
    arrows,
    dice,
    done,
    enter,
    field,
    fits_the_screen,
    opened,
    press,
    set_dice,
    settled,
    spot,
    use,
    verdict,
)

pytestmark = pytest.mark.slow


def test_on_a_phone_a_forgotten_checker_is_not_silently_borne_off(visit):
    page = opened(visit(on_a_phone=True))
    press(page, "Empty board")
    use(page, "light", 6, 6, "bar-dark", "off-light", tap=True)
    use(page, "dark", 19, 20, tap=True)
    expect(page.locator("#counts p")).to_have_text(
        ["Light: 3 in play, 1 off, 11 not placed", "Dark: 2 in play, 0 off, 13 not placed"]
    )
    page.locator("[name=side][value=dark]").check()
    page.locator("#cube").select_option("4")
    page.locator("#cube-owner").select_option("light")
    press(page, "Done")
    expect(page.locator("#counts")).to_be_in_viewport(ratio=1)
    press(page, "They are borne off")
    assert field(done(page), "position") == "6,5/bar,6x2"
    expect(page.locator("#board desc")).to_contain_text("on 4, and the opponent owns it")
    expect(page.locator("#standing")).to_contain_text("Dark is on roll")
    assert fits_the_screen(page)


def test_a_finger_and_a_mouse_drag_checkers(visit):
    page = opened(visit(on_a_phone=True))
    finger = page.context.new_cdp_session(page)
    for kind, place in (("Start", 24), ("Move", 22), ("Move", 20), ("End", None)):
        box = place and spot(page, place).bounding_box()
        points = [{"x": box["x"] + 10, "y": box["y"] + 40}] if box else []
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert field(done(page), "position").startswith("24,20,13x5,")

    page = opened(visit("/?position=6/6"))
    use(page, "remove", "off-dark")
    page.locator("[data-spare=dark]").drag_to(spot(page, 1))
    spot(page, 6).drag_to(spot(page, "bar-light"))
    assert field(done(page), "position") == "bar/24,6"


def test_it_goes_by_keyboard_alone(visit):
    page = settled(visit())
    page.locator("#set-up").press("Enter")
    expect(page.get_by_role("button", name="Point 13, 5 light")).to_be_focused()
    for key in ("Enter", "ArrowDown", "ArrowRight", "Space", "ArrowLeft", "Delete"):
        page.keyboard.press(key)
    expect(page.locator("#counts")).to_contain_text("Dark: 14 in play, 0 off, 1 not placed")
    for key in ("Tab", "ArrowLeft", "Shift+Tab", "ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.locator("#setup-done").press("Enter")
    expect(page.locator("#position")).to_have_value("24x2,13x4,11,8x3,6x5/24x2,13x4,11,8x3,6x5")


@pytest.mark.parametrize(
    ("variant", "places", "position"),
    [
        ("plakoto", (1, 5, 24, 5), "24x14,5/24x14,20p"),
        ("fevga", (12, 11, 24, 18), "24x14,18/24x14,23"),
        ("gulbahar", (12, 11, 24, 18), "24x14,18/24x14,23"),
        ("sport_nardy", (12, 11, 24, 18), "24x14,18/24x14,23"),
        ("tawla31", (1, 5, 24, 18), "24x14,18/24x14,20"),
        ("mahbusa", (1, 5, 24, 5), "24x14,5/24x14,20p"),
        ("tapa", (1, 5, 24, 5), "24x14,5/24x14,20p"),
        ("hypergammon", (24, "off-light"), "23,22/24,23,22"),
    ],
)
def test_each_game_has_its_own_track_pins_and_count(visit, variant, places, position):
    page = settled(visit())
    page.locator("#variant").select_option(variant)
    use(opened(page), "move", *places)
    assert field(done(page), "position") == position
    assert field(done(opened(page)), "position") == position


def test_a_board_that_cannot_exist_is_explained_and_stays_open(visit):
    page = opened(visit())
    use(page, "move", 24, 19)
    press(page, "Done")
    expect(page.locator("#setup-error")).to_contain_text("Both sides have checkers")
    press(page, "Cancel")
    press(page, "Throw it away")
    assert field(page, "position") == "start"


def test_a_director_rules_from_two_boards(visit):
    page = settled(visit("/?position=13,8/20,6&mover=dark"))
    set_dice(page, "3", "1")
    use(opened(page, AFTER), "move", 17, 20, 12, 13)
    assert verdict(done(page)).startswith("Illegal: unreachable position")
    assert "is not on the bar" in verdict(page)
    use(opened(page, AFTER), "move", 20, "bar-light")
    assert (verdict(done(page)), arrows(page)) == ("Legal: 13/12 8/5*", ["13/12", "8/5"])
    use(opened(page, AFTER), "move", 13, 14)
    assert verdict(done(page)).startswith("Illegal: wrong distance")
    assert arrows(page, "fault") == ["13/11"]


def test_a_checker_on_the_other_colours_point_is_lifted_again_or_undone(visit):
    page = opened(visit())
    use(page, "move", 24, 19, 19, 20)
    expect(spot(page, 20)).to_have_accessible_name("Point 20, 1 light")
    use(page, "remove", 6, 5)
    press(page.get_by_role("dialog"), "Undo")
    expect(spot(page, 6)).to_have_accessible_name("Point 6, 5 light")
    page.keyboard.press("ControlOrMeta+z")
    expect(spot(page, 19)).to_have_accessible_name("Point 19, 1 light, 5 dark")
    press(page.get_by_role("dialog"), "Undo")
    expect(page.locator("#setup-undo")).to_be_disabled()
    press(page, "Cancel")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_it_asks_before_it_throws_a_board_away(visit):
    page = opened(visit())
    use(page, "move", 24, 20)
    for name in ("Empty board", "Start position", "Cancel"):
        press(page, name)
        press(page, "Keep it")
    page.keyboard.press("Escape")
    press(page, "Keep it")
    press(page, "Empty board")
    press(page, "Throw it away")
    expect(page.locator("#counts")).to_contain_text("15 not placed")
    press(page.get_by_role("dialog"), "Undo")
    assert field(done(page), "position").startswith("24,20,13x5,")


@pytest.mark.parametrize("position", ["13,9/15x2", "13,10p,9/15"])
def test_in_plakoto_a_second_board_on_a_closed_point_is_blocked(visit, position):
    page = opened(visit(f"/?position={position}&roll=31&variant=plakoto"), AFTER)
    use(page, "move", 13, 10, 9, 8)
    assert verdict(done(page)).startswith("Illegal: point blocked")
    given = page.url
    assert settled(done(opened(page, AFTER))).url == given


def test_in_gulbahar_a_ladder_goes_on_with_the_same_side(visit):
    page = settled(visit("/?position=24x15/24x14,23&roll=44&variant=gulbahar&play=24/20(4)"))
    press(page, "Go on as a ladder, with the next double")
    assert (field(page, "position"), dice(page)) == ("24x11,20x4/24x14,23", ["5", "5"])
    expect(page.locator("#standing")).to_contain_text("Light is on roll")
    enter(page, "Play", "20/15(4)")
    press(settled(page), "Go on as a ladder, with the next double")
    enter(page, "Play", "24/18(4)")
    assert verdict(page).startswith("Legal")
    expect(page.locator("#next-rung")).to_be_hidden()
