"""The pages of the manual. Run as a program, this redraws its picture."""

import re
from urllib.parse import parse_qsl

from hakem import Board
from tests.support.boards import ROOT

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
PICTURE = ROOT / "docs/board.svg"
PICTURED = re.search(r"`\?(position=.*?)`:", PAGES[ROOT / "docs/boards.md"])[1]


def rows(page, heading):
    """The rows of the tables under a heading, each as what it has in backticks."""
    section = PAGES[ROOT / "docs" / page].split(f"# {heading}\n")[1].split("\n#")[0]
    found = [re.findall("`(.*?)`", line) for line in section.splitlines() if line.startswith("|")]
    return [row for row in found if row]


if __name__ == "__main__":
    asked = dict(parse_qsl(PICTURED))
    PICTURE.write_text(Board(asked.pop("position"), asked.pop("variant")).svg(**asked), "utf-8")
