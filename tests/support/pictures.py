"""Reads a board's picture as a viewer would: by colours, numbers and where things stand."""

import re
from collections import Counter
from xml.etree import ElementTree

BOARD = "/v1/positions/board.svg"


def _is_light(colour):
    return int(colour[1:3], 16) > 128


def _centre(shape):
    if shape.tag == "circle":
        return float(shape.get("cx")), float(shape.get("cy"))
    x, y, width, height = (float(shape.get(name)) for name in ("x", "y", "width", "height"))
    return x + width / 2, y + height / 2


class Picture:
    def __init__(self, api, **query):
        response = api.get(BOARD, query_string=query)
        assert (response.status_code, response.mimetype) == (200, "image/svg+xml"), response.text
        self.svg = ElementTree.fromstring(response.text)
        assert self.svg.tag == "{http://www.w3.org/2000/svg}svg"
        for each in self.svg.iter():
            each.tag = each.tag.partition("}")[2]
        self.width, self.height = map(float, self.svg.get("viewBox").split()[2:])
        self.labels = [each.text for each in self.svg.iter("text")]
        self.title, self.description = self.svg.findtext("title"), self.svg.findtext("desc")

    def _all(self, attribute):
        return self.svg.findall(f".//*[@data-{attribute}]")

    def place_at(self, x, y):
        """A point is known by the number that is printed at the edge of its column."""
        is_top = y < self.height / 2
        for label in self.svg.iterfind("g[@data-place]/text"):
            in_column = abs(float(label.get("x")) - x) < 24
            is_beside = (float(label.get("y")) < self.height / 2) == is_top
            if in_column and is_beside and 64 < x < self.width - 64:
                return int(label.text)
        return "bar" if abs(x - self.width / 2) < 24 else "off"

    def checkers(self):
        """The light side's counts and then the dark's, by the numbers printed on the board."""
        sides, counted = (Counter(), Counter()), []
        for piece in self._all("checker"):
            shape = piece if piece.tag == "rect" else piece.find("circle[@fill]")
            side, place = sides[not _is_light(shape.get("fill"))], self.place_at(*_centre(shape))
            side[place] += 1
            if piece.findtext("text"):
                counted.append((side, place, int(piece.findtext("text"))))
        for side, place, count in counted:
            side[place] = count
        return tuple(map(dict, sides))

    def locks(self):
        """Each padlock's point, and whether the checker that bears it is light."""
        faces = [
            piece.find("circle[@fill]")
            for piece in self._all("checker")
            if piece.find("*[@data-pinned]") is not None
        ]
        return {(self.place_at(*_centre(face)), _is_light(face.get("fill"))) for face in faces}

    def trays(self):
        """The corner of each side's borne-off checkers."""
        return {
            "light" if _is_light(each.get("fill")) else "dark": self.corner(*_centre(each))
            for each in self._all("checker")
            if each.tag == "rect"
        }

    def corner(self, x, y):
        row = "middle" if y == self.height / 2 else "top" if y < self.height / 2 else "bottom"
        return f"{row} {'left' if x < self.width / 2 else 'right'}"

    def arrows(self, kind=None):
        """From where each line begins to where its head points."""
        found = []
        for arrow in self._all("arrow"):
            if kind in (None, arrow.get("data-arrow")):
                start = map(float, re.findall(r"[\d.]+", arrow.find("path").get("d"))[:2])
                tip = map(float, arrow.find("polygon[@stroke]").get("points").split()[:2])
                found.append(f"{self.place_at(*start)}/{self.place_at(*tip)}")
        return sorted(found)

    def hits(self):
        corners = (each.get("points").split()[:2] for each in self._all("hit"))
        return sorted(self.place_at(*map(float, corner)) for corner in corners)

    def outlined(self):
        return {self.place_at(*_centre(area)) for area in self._all("fault")}

    def dice(self, which=lambda die: True):
        return [len(die.findall("circle")) for die in self._all("die") if which(die)]

    def cube(self):
        return [
            (int(cube.findtext("text")), self.corner(*_centre(cube.find("rect"))))
            for cube in self._all("cube")
        ]
