"""A play, a board after the play and an ID's rules belong to one position."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.desk import (
    AFTER,
    dice,
    done,
    enter,
    field,
    opened,
    paste,
    press,
    set_dice,
    settled,
    spot,
    use,
    verdict,
)

pytestmark = pytest.mark.slow

START = "XGID=-b----E-C---eE---c-e----B-"
JACOBY = "XGID=-A-----------------o------:0:0:1:21:0:0:3:0:10"
TWO_BOARDS = "/?position=13,8/20,6&roll=31&after=13,4/20,6"


def copied_link(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy link")
    expect(page.locator("#copied")).to_contain_text("copied")
    return page.evaluate("navigator.clipboard.readText()")


def set_up_another(page):
    use(opened(page), "move", 13, 11)
    done(page)


@pytest.mark.parametrize("give", [set_up_another, lambda page: paste(page, "11,8,2/20,6x2,5")])
def test_a_second_board_goes_with_its_position_and_back_returns_to_both(visit, give):
    page = visit(TWO_BOARDS)
    assert verdict(page) == "Legal: 8/4"
    give(page)
    set_dice(page, "4", "2")
    assert verdict(page).startswith("Backgammon, 4-2 to play")
    expect(spot(opened(page, AFTER), 11)).to_have_accessible_name("Point 11, 1 light")
    press(page, "Cancel")
    page.go_back()
    expect(page.locator("#verdict")).to_have_text("Legal: 8/4")


def test_both_boards_stay_as_they_stand_when_the_side_on_roll_is_corrected(visit):
    page = opened(visit("/?position=13,8/20,6&roll=31"), AFTER)
    use(page, "move", 19, 23)
    assert verdict(done(page)).startswith("Illegal")
    opened(page).locator("[name=side][value=dark]").check()
    assert verdict(done(page)) == "Legal: 6/2"


def test_an_ids_jacoby_rule_does_not_reach_a_board_that_is_set_up_by_hand(visit):
    page = settled(visit())
    paste(page, JACOBY)
    settled(page).reload()
    use(opened(page), "move", 1, "off-light")
    assert verdict(done(page)) == "The game is over Light wins 2 points (gammon)."


def test_an_ids_jacoby_rule_lasts_through_its_own_game_and_no_longer(visit):
    page = settled(visit(f"/?position={START}:0:0:1:31:0:0:3:0:10&play=8/5 6/5"))
    press(page, "Next turn")
    settled(page).reload()
    expect(settled(page).get_by_label("Jacoby")).to_be_checked()
    press(page, "New game")
    expect(settled(page).get_by_label("Jacoby")).not_to_be_checked()


def test_an_id_pasted_over_a_judged_play_gives_a_link_to_the_same_case(visit, server):
    page = settled(visit("/?position=start&roll=31&play=8/5 6/5"))
    paste(page, f"{START}:0:0:1:52:0:0:0:7:10")
    said = verdict(page)
    assert said.startswith("Backgammon, 5-2 to play")
    assert verdict(visit(copied_link(page).removeprefix(server))) == said


def test_a_second_board_with_a_missed_hit_opens_after_a_reload(visit):
    page = opened(visit("/?position=13,8/20,6&roll=31"), AFTER)
    use(page, "move", 8, 5, 13, 12)
    assert "is not on the bar" in verdict(done(page))
    page.reload()
    expect(spot(opened(page, AFTER), 5)).to_have_accessible_name("Point 5, 1 light, 1 dark")
    use(page, "move", 5, "bar-dark")
    assert verdict(done(page)) == "Legal: 13/12 8/5*"


def test_back_closes_the_editor(visit):
    page = settled(visit("/?position=start&roll=31&play=8/5 6/5"))
    press(page, "Next turn")
    opened(page, AFTER).go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert verdict(page) == "Legal: 8/5 6/5"


def test_a_slow_click_after_typing_a_position_is_not_lost(visit):
    page = settled(visit())
    page.locator("#position").fill("6x16/6")
    page.locator("#set-up").click(delay=400)
    expect(page.get_by_role("dialog")).to_be_visible()


POSITIONS = [
    "start",
    "13,8/20,6",
    "13,8/20,5",
    "2,1/6x15",
    "4HPwATDgc/ABMA",
    "nothing",
    JACOBY,
    f"{START}:0:0:1:31:0:0:3:0:10",
    f"{START}:1:1:1:D:0:0:0:7:10",
    f"Look: {START}:1:1:1:52:0:0:0:7:10",
]


class Director:
    """Does whatever the desk allows, by chance. Each public method is one action."""

    def __init__(self, page, seed):
        self.page, self.chance = page, random.Random(seed)

    def paste_a_position(self):
        self.page.locator("#position").fill("")
        paste(self.page, self.chance.choice(POSITIONS))

    def type_a_position(self):
        self.page.locator("#position").fill(self.chance.choice(POSITIONS))

    def choose_a_variant(self):
        name = self.chance.choice(["backgammon", "tavla", "plakoto", "gulbahar", "sport_nardy"])
        self.page.locator("#variant").select_option(name)

    def switch_a_rule(self):
        self.page.locator("#rules").evaluate("rules => rules.open = true")
        self._click_one("#rules input")

    def choose_dice(self):
        set_dice(self.page, *self.chance.choices("123456", k=2))

    def type_a_play(self):
        self.page.locator("#play").fill(self.chance.choice(["8/5 6/5", "13/8", "1/off", "24/20"]))

    def check_a_play(self):
        enter(self.page, "Play", self.chance.choice(["8/5 6/5", "13/8", "1/off", ""]))

    def pick_a_play(self):
        self._click_one("#plays input:visible")

    def take_a_step(self):
        self._click_one("#next-steps button")

    def end_the_turn(self):
        self.pick_a_play()
        settled(self.page).locator("#next-turn").dispatch_event("click")

    def press_a_button(self):
        self._click_one("#undo, #clear, #new-game, #verdict button")

    def set_up_a_board(self):
        self._edit("Set up a board")

    def set_up_the_second_board(self):
        self._edit(AFTER)

    def go_back(self):
        # Never out of the desk.
        if self.page.evaluate("navigation.currentEntry.index") > 0:
            self.page.go_back()

    def _click_one(self, selector):
        if choices := settled(self.page).locator(selector).all():
            self.chance.choice(choices).dispatch_event("click")

    def _edit(self, name):
        page = opened(self.page, name)
        if page.locator("#counts strong").count():
            page.locator("#start-board").dispatch_event("click")
            expect(page.locator("#counts strong")).to_have_count(0)
        if name != AFTER:
            self._click_one("[name=side]")
        if self.chance.random() < 0.7:
            self._click_one("[data-spot]:has(i)")
            self._click_one("[data-spot][class*=point]:not(:has(i))")
        press(page, "Done")
        expect(page.locator("#setup:not([open]), #setup-error:not(:empty)").first).to_be_attached()
        if page.get_by_role("dialog").is_visible():
            page.locator("#setup").evaluate("editor => editor.close()")


ACTIONS = [name for name in vars(Director) if not name.startswith("_")]


def seen(page):
    standing = settled(page).locator("#standing").inner_text()
    return verdict(page), standing, field(page, "variant"), field(page, "play"), dice(page)


@pytest.mark.parametrize("seed", [0, 7])
def test_the_verdict_on_screen_is_that_of_its_link_in_a_fresh_page(visit, seed):
    page, fresh = settled(visit()), visit()
    director, so_far = Director(page, seed), []
    for _ in range(10):
        # Two at a time, so that the second may come before the first is answered.
        for action in director.chance.choices(ACTIONS, k=2):
            so_far.append(action)
            getattr(director, action)()
        fresh.goto(copied_link(page))
        assert seen(page) == seen(fresh), so_far
