"""Real Chromium on the real server. A script error, or anything the policy blocks, fails a test."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.outside import program

WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}

# The browser logs each refusal by the service, which the page itself deals with.
# Swagger UI warns of a list of files, and then shows it well.
HARMLESS = re.compile("Failed to load|Could not find component: JsonSchema_string_binary")

# The limit only stops a hang.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = program("chromium")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[only_loopback])


@pytest.fixture
def visit(browser, server):
    contexts, complaints = [], []

    def open_page(address="/", *, on_a_phone=False, at=server):
        screen = {"viewport": PHONE, "is_mobile": True, "has_touch": True}
        contexts.append(browser.new_context(**screen if on_a_phone else {"viewport": WIDE}))
        page = contexts[-1].new_page()
        page.on("pageerror", complaints.append)
        page.on("dialog", complaints.append)
        page.on("console", lambda said: HARMLESS.match(said.text) or complaints.append(said))
        page.on("request", lambda sent: sent.url.startswith(f"{at}/") or complaints.append(sent))
        page.goto(at + address)
        # The desk shows nothing until its script has run, so nobody can act sooner.
        # The view that it opens need not be visible: the request for a key covers it.
        expect(page.locator(".view:not([hidden]), #swagger-ui").first).to_be_attached()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints
