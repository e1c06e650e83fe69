"""What a person does at the desk, and sees there."""

from playwright.sync_api import expect

AFTER = "Set up the board after the play"
_DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text, size] of files) {
    dataTransfer.items.add(new File([text.padEnd(size)], name));
  }
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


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


def dice(page):
    return [settled(page).locator(f"#{which}-die").input_value() for which in ("first", "second")]


def set_dice(page, first, second):
    page.locator("#first-die").select_option(first)
    page.locator("#second-die").select_option(second)


def field(page, name):
    return settled(page).locator(f"#{name}").input_value()


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.locator("#position").click()
    page.keyboard.press("ControlOrMeta+V")


def choose(page, text, name="match.mat"):
    content = text.encode() if isinstance(text, str) else text
    page.locator("#file").set_input_files({"name": name, "mimeType": "x/y", "buffer": content})
    return settled(page)


def saved(page, button):
    """Gives the name and the bytes of what a button saves."""
    with page.expect_download() as saving:
        press(page, button)
    return saving.value.suggested_filename, saving.value.path().read_bytes()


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


def drop(page, *files):
    """Each as its name and text, and perhaps a size to pad it to."""
    page.evaluate(_DROP, [*map(list, files)])
    return settled(page)
