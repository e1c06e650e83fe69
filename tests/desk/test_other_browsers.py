"""The main journeys in Firefox and WebKit. Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.records.test_events import TYPO
from tests.support.boards import ROOT
from tests.support.outside import program

# Selenium's WebKit driver warns of a call that it makes itself.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

FINAL = ROOT / "docs/examples/final.mat"


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen of its own."""
    path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(path, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1280, 1000)
        yield started


class Desk:
    def __init__(self, driver):
        self.driver = driver
        # The limit only stops a hang.
        self.wait = WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException])

    def find(self, selector, by=By.CSS_SELECTOR):
        """Waits for one that can be seen."""

        def shown(driver):
            return [each for each in driver.find_elements(by, selector) if each.is_displayed()]

        return self.wait.until(shown, selector)[0]

    def shows(self, text):
        self.wait.until(lambda _: text in self.find("main").text, text)

    def press(self, name):
        self.find(f"//button[contains(., '{name}')]", By.XPATH).click()

    def tap(self, selector, *places):
        for place in places:
            spot = self.find(selector.format(place))
            webdriver.ActionChains(self.driver, duration=0).click(spot).perform()

    def audit(self, *files):
        self.find("Audit a match", By.LINK_TEXT).click()
        self.driver.find_element(By.ID, "file").send_keys("\n".join(map(str, files)))


@pytest.fixture
def desk(driver, server):
    driver.get(server)
    opened = Desk(driver)
    opened.shows("3-1 to play")
    return opened


def test_a_play_is_checked(desk):
    desk.find("#play").send_keys("13/12 8/5", Keys.ENTER)
    desk.shows("Illegal: point blocked")
    desk.press("Clear")
    desk.shows("3-1 to play")
    desk.tap("#board [data-place='{}'] [data-area]", 8, 5)
    desk.shows("Legal so far")
    desk.tap("#board [data-place='{}'] [data-area]", 6, 5)
    desk.shows("Legal: 8/5 6/5")
    desk.press("Next turn")
    desk.shows("Dark is on roll")
    desk.driver.back()
    desk.shows("Legal: 8/5 6/5")


def test_a_board_is_set_up_and_ruled_on_from_a_second_one(desk):
    desk.press("Set up a board")
    desk.tap("[data-spot='{}']", 24, 20)
    desk.press("Done")
    desk.wait.until(lambda _: desk.find("#position").get_property("value").startswith("24,20,"))
    Select(desk.find("#first-die")).select_by_value("4")
    desk.shows("4-1 to play")
    desk.press("Set up the board after the play")
    desk.tap("[data-spot='{}']", 20, 15)
    desk.press("Done")
    desk.shows("Legal: 20/15")


def test_a_file_is_audited(desk):
    desk.audit(FINAL)
    desk.shows("Irregular: 2 errors")
    desk.shows("Ayla may not double")
    desk.find("#audit-view svg")


def test_several_files_are_audited(desk, tmp_path):
    (typo := tmp_path / "typo.mat").write_text(TYPO, "utf-8")
    desk.audit(FINAL, typo)
    desk.shows("2 irregular")
    desk.press("typo.mat")
    desk.shows("13/10 13/9")
