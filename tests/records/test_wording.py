"""A finding speaks to the committee about a player. A verdict speaks to the player."""

import json
import re

import pytest

import hakem
from hakem.messages.catalogues import SENTENCES, catalogue
from hakem.rules.violation import Block, Mismatch, PlayRule
from tests.support.boards import ROOT
from tests.support.matches import call, play, roll
from tests.support.records import json_record

YOU = {
    "en": re.compile(r"\byour?\b", re.IGNORECASE),
    # The endings of "siz". The words for "only" and "yet" look as if they had one.
    "tr": re.compile(
        r"\bsiz(e|in|i)?\s|(?<!yal)(?<!he)n[\N{LATIN SMALL LETTER DOTLESS I}iuü]z", re.IGNORECASE
    ),
}
HOME = "24x2,13x5,8x3,6x5"
# What is broken, the variant, the position, the roll, and the play.
PLAYS = [
    ("no_checker", "backgammon", "start", 31, "10/7 6/5"),
    ("wrong_direction", "backgammon", "start", 31, "6/9 6/5"),
    ("wrong_distance", "backgammon", "start", 31, "13/8"),
    ("too_many_moves", "backgammon", "start", 31, "8/5 6/5 24/23"),
    ("bar_first", "backgammon", "bar,8,6/6x2", 31, "8/5 6/5"),
    ("point_blocked", "backgammon", "start", 55, "24/14 13/8(2)"),
    ("not_all_home", "backgammon", "9,6x2/6x2", 62, "6/off 6/4"),
    ("higher_checker_first", "backgammon", "5x2,2/6x2", 64, "2/off 5/1"),
    ("dice_unused", "backgammon", "start", 31, "8/5"),
    ("larger_die_required", "backgammon", "24/12x2", 65, "24/19"),
    ("hit_and_run", "tavla", "8,1x2/20", 32, "8/5*/3"),
    ("checker_pinned", "plakoto", "13p,9/12", 21, "13/10"),
    ("first_checker", "fevga", "24x14,13/6x15", 21, "13/12 24/22"),
    ("head_limit", "long_nardy", "start", 65, "24/18 24/19"),
    ("starting_quarter", "fevga", "24x10,23,22,21,20,9/24x14,23", 51, "24/19 9/8"),
    ("shut_in", "fevga", "24x9,13,11,10,9,8,7/24x15", 61, "13/6"),
    ("none_past", "long_nardy", "24x9,13,11,10,9,8,7/24x15", 61, "13/6"),
]
# The same, with the board after the play.
BOARDS = [
    ("other_side", "backgammon", "start", 31, f"{HOME}/24x2,13x5,8x2,6x4,5x2"),
    ("missed_hit", "backgammon", "24/7,6x2", 65, "13/7,6x2"),
    ("false_hit", "backgammon", "24/9,6x2", 65, "13/bar,6x2"),
    ("opponent_moved", "backgammon", "24/9,6x2", 65, "13/8,6x2"),
    ("checker_returned", "backgammon", "24/6", 65, "13,1/6"),
    ("too_different", "backgammon", "start", 31, f"3x15/{HOME}"),
    ("wrong_pin", "plakoto", "13/17,6", 32, "8p/17,6"),
]


def record_of(variant, position, dice, action):
    rules = {"hit_and_run": False} if variant == "tavla" else {}
    return json_record(
        roll(1, dice), action, variant=variant, rules=rules, position=position, turn=1
    )


RECORDS = {
    **{name: record_of(*turn, play(1, text)) for name, *turn, text in PLAYS},
    **{name: record_of(*turn, call(1, "play", after=after)) for name, *turn, after in BOARDS},
}


def test_there_is_a_record_for_each_way_to_break_a_rule():
    with_reasons = {PlayRule.UNREACHABLE_POSITION, PlayRule.ILLEGAL_BLOCK}
    assert RECORDS.keys() == {*PlayRule, *Mismatch, *Block} - with_reasons


@pytest.mark.parametrize("language", hakem.LANGUAGES)
@pytest.mark.parametrize("broken", RECORDS)
def test_a_finding_never_says_you(broken, language):
    file = RECORDS[broken].encode()
    with hakem.language(language):
        [finding] = [each for each in hakem.audit(file).findings if each.violation]
        event = hakem.audit_event({"match.json": file})
    assert (finding.violation.reason or finding.violation.code) == broken
    assert finding.message.startswith(finding.violation.message)
    assert finding.message == "".join(part.text for part in finding.message_parts)
    assert {part.player for part in finding.message_parts} <= {None, 1}
    for text in (finding.message, event.to_html(), event.to_csv()):
        assert not YOU[language].search(text)


@pytest.mark.parametrize("language", hakem.LANGUAGES)
def test_each_sentence_for_an_illegal_play_that_says_you_has_a_twin_that_does_not(language):
    source = (ROOT / "service/hakem/explain/plays.py").read_text("utf-8")
    codes = re.findall(r'Message\(\s*"(\w+)"', source)
    assert len(codes) > 40
    sentences = catalogue(language).sentences
    for code in codes:
        told = sentences.get(f"reported.{code}", sentences[code])
        assert not YOU[language].search(str(told)), code
    twins = {code.removeprefix("reported.") for code in SENTENCES if code.startswith("reported.")}
    assert twins <= set(codes)


@pytest.mark.parametrize(
    ("language", "to_the_player", "to_the_committee"),
    [
        ("en", "you may bear off only", "Berk may bear off only"),
        ("tr", "hanede hâlâ pulunuz var", "Berk bütün pullar"),
    ],
)
def test_a_match_speaks_to_the_player_whom_its_audit_names(
    language, to_the_player, to_the_committee
):
    file = RECORDS["not_all_home"]
    record = json.loads(file)
    with hakem.language(language):
        event = hakem.audit_event({"match.json": file.encode()})
        with pytest.raises(hakem.IllegalPlayError, match=to_the_player):
            hakem.Match(**record["setup"]).act(record["actions"])
    assert to_the_committee in event.to_html()
    assert to_the_committee in event.to_csv()
