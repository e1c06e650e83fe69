"""Setting up a board by hand."""

import pytest
from playwright.sync_api import expect

from tests.support.desk import arrows, field, fits_the_screen, press, set_dice, settled, verdict

pytestmark = pytest.mark.slow


def opened(page, name="Set up a board"):
    press(settled(page), name)
    expect(page.get_by_role("dialog")).to_be_visible()
    return page


def spot(page, place):
    return page.locator(f"[data-spot='{place}']")


def use(page, tool, *places, tap=False):
    page.locator(f"[name=tool][value={tool}]").check()
    for place in places:
        spot(page, place).tap() if tap else spot(page, place).click()


def done(page):
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_be_hidden()
    return page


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
        ("hypergammon", (24, "off-light"), "23,22/24,23,22"),
    ],
)
def test_each_game_has_its_own_track_pins_and_count(visit, variant, places, position):
    page = opened(visit(f"/?position=start&variant={variant}"))
    use(page, "move", *places)
    assert field(done(page), "position") == position
    assert field(done(opened(page)), "position") == position


def test_a_board_that_cannot_exist_is_explained_and_stays_open(visit):
    page = opened(visit())
    use(page, "move", 24, 19)
    press(page, "Done")
    expect(page.locator("#setup-error")).to_contain_text("Both sides have checkers")
    press(page, "Cancel")
    assert field(page, "position") == "start"


def test_a_director_rules_from_two_boards(visit):
    page = settled(visit("/?position=13,8/20,6&mover=dark"))
    set_dice(page, "3", "1")
    use(opened(page, "Set up the board after the play"), "move", 17, 20, 12, 13)
    assert verdict(done(page)).startswith("Illegal: unreachable position")
    assert "is not on the bar" in verdict(page)
    use(opened(page, "Set up the board after the play"), "move", 20, "bar-light")
    assert (verdict(done(page)), arrows(page)) == ("Legal: 13/12 8/5*", ["13/12", "8/5"])
    use(opened(page, "Set up the board after the play"), "move", 13, 14)
    assert verdict(done(page)).startswith("Illegal: wrong distance")
    assert arrows(page, "fault") == ["13/11"]
