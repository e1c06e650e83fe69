"""What a person does at the desk, and sees there."""

from playwright.sync_api import expect


def settled(page):
    expect(page.locator(".view:visible")).to_have_attribute("aria-busy", "false")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def enter(page, label, text):
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")


def touch(page, *places, tap=False):
    """In the middle of each, whatever is drawn there."""
    for place in places:
        settled(page).locator("#board").scroll_into_view_if_needed()
        area = page.locator(f"#board [data-place='{place}'] [data-area]").bounding_box()
        x, y = area["x"] + area["width"] / 2, area["y"] + area["height"] / 2
        (page.touchscreen.tap if tap else page.mouse.click)(x, y)


def arrows(page, kind="move", within="#board"):
    drawn = settled(page).locator(f"{within} [data-arrow={kind}]")
    return sorted(drawn.evaluate_all("all => all.map(a => `${a.dataset.from}/${a.dataset.to}`)"))


def verdict(page):
    return " ".join(settled(page).locator("#verdict").inner_text().split())


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
