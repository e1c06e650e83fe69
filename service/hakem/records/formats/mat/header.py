"""Reads what stands above the first game: the length, and tags such as `; [Jacoby "On"]`."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.records.formats.mat.lines import LENGTH, Line
from hakem.records.record import NO_LIMIT, Detail
from hakem.records.stated_rules import cube_limit, house_rules, match_length, variant_named
from hakem.rules.match.state import MONEY_PLAY, Crawford
from hakem.rules.variant import Variant

DETAIL_TAGS = {
    Detail.SITE: "Site",
    Detail.EVENT: "Event",
    Detail.ROUND: "Round",
    Detail.DATE: "EventDate",
    Detail.TRANSCRIBER: "Transcriber",
}
# These are Hakem's own. Other programs pass over them.
NAME_TAGS = ("LeftName", "RightName")
BEAVER_LIMIT = "BeaverLimit"
HOUSE_RULES = "HouseRules"
FIRST_GAME = "FirstGameCrawford"

# `; [Jacoby "On"]`
_QUOTED_TAG = re.compile(r'[;# ]*+\[([^"]*+)"(.*)" *+\]')
# `[Jacoby: On]`. The value is one word, or a remark in brackets would pass for a tag.
_BARE_TAG = re.compile(r"[;# ]*+\[ *+(\w++)[ :=]++(\w++(?: ?\([0-9]\))?) *+\]")
_MONEY = re.compile(r"(money|unlimited) ++(game|match|play|session)", re.IGNORECASE)
_ON = ("on", "yes", "true", "1")
_OFF = ("off", "no", "false", "0")
_NO_NUMBER = ("none", "no", "off", "unlimited")


class _Tag(NamedTuple):
    line: int
    name: str
    value: str

    def as_switch(self) -> bool:
        if self.value.lower() not in (*_ON, *_OFF):
            raise UnreadableRecordError(
                Message("tag_switch", name=self.name, value=self.value), line=self.line
            )
        return self.value.lower() in _ON

    def as_number(self) -> int:
        if not re.fullmatch("[0-9]{1,9}", self.value):
            raise UnreadableRecordError(
                Message("tag_number", name=self.name, value=self.value), line=self.line
            )
        return int(self.value)


class Header:
    """This finds the length and the tags in the header's lines, and reads each tag on request."""

    def __init__(self, lines: Sequence[Line], first_game_line: int, *, is_one_game: bool) -> None:
        self._tags: dict[str, _Tag] = {}
        for line in lines:
            if tag := _QUOTED_TAG.fullmatch(line.bare) or _BARE_TAG.fullmatch(line.bare):
                name = tag[1].replace(" ", "").rstrip(":=")
                self._tags[name.lower()] = _Tag(line.number, name, tag[2].strip())
        length = _length(lines)
        # A .gam is one game for money, with neither a length nor a heading.
        if length is None and not is_one_game:
            raise UnreadableRecordError(Message("no_length"), line=first_game_line)
        self.length = MONEY_PLAY if length is None else length

    def _tag(self, name: str) -> _Tag | None:
        """Finds a tag that has a value. Its name may also be a plural, or as in `JacobyRule`."""
        for ending in ("", "s", "rule"):
            tag = self._tags.get(f"{name}{ending}".lower())
            if tag and tag.value:
                return tag
        return None

    def exact_name(self, player: int) -> str | None:
        tag = self._tags.get(NAME_TAGS[player].lower())
        return tag.value if tag else None

    def variant(self) -> Variant | None:
        tag = self._tag("Variation") or self._tag("Variant")
        return variant_named(tag.value, tag.line) if tag else None

    def rules(self) -> dict[str, Any]:
        own = self._tag(HOUSE_RULES)
        return self._usual_rules() | (house_rules(own.value, own.line) if own else {})

    def _usual_rules(self) -> dict[str, Any]:
        """Reads the rules that other programs have tags for.

        Writers fill in every tag, so a match ignores those of money play, and the reverse.
        """
        limit = self._tag("CubeLimit")
        rules: dict[str, Any] = {}
        if limit and limit.value.lower() not in _NO_NUMBER:
            rules = cube_limit(limit.as_number())
        if self.length != MONEY_PLAY:
            if crawford := self._tag("Crawford"):
                rules["crawford_rule"] = crawford.as_switch()
            return rules
        if jacoby := self._tag("Jacoby"):
            rules["jacoby"] = jacoby.as_switch()
        return rules | {"beavers": self._most_redoubles()}

    def _most_redoubles(self) -> int:
        beaver = self._tag("Beaver")
        raccoon = self._tag("Raccoon")
        most = self._tag(BEAVER_LIMIT)
        if beaver and not beaver.as_switch():
            return 0
        if most:
            return min(most.as_number(), NO_LIMIT)
        return 1 if raccoon and not raccoon.as_switch() else NO_LIMIT

    def crawford(self) -> Crawford | None:
        tag = self._tag(FIRST_GAME)
        if tag is None:
            return None
        return Crawford.NOW if tag.as_switch() else Crawford.AFTER

    def details(self) -> dict[Detail, str]:
        details = {}
        for detail, name in DETAIL_TAGS.items():
            if tag := self._tag(name):
                details[detail] = tag.value
        if Detail.DATE in details:
            details[Detail.DATE] = details[Detail.DATE].replace(".", "-")
        return details


def _length(lines: Sequence[Line]) -> int | None:
    # The line nearest the game counts, since a title may read like it. A comment is a last resort.
    for line in sorted(lines, key=lambda line: (line.is_comment, -line.number)):
        text = line.bare.lstrip(";# ")
        if _MONEY.fullmatch(text):
            return MONEY_PLAY
        if length := LENGTH.match(text):
            return match_length(int(length[1]), line.number)
    return None
