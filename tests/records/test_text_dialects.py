"""Jellyfish text as its many writers lay it out, and any text format as people save it."""

import codecs
import re

import pytest

from tests.support import self_play
from tests.support.records import (
    OPENING,
    REAL,
    audit,
    errors,
    game,
    mat,
    notes,
    passed,
    real,
    results,
    substance,
)
from tests.support.scribes import SCRIBES

NAMES = ("Işıl Yıldırım", "Çağrı Şahin")


def with_tabs(text):
    """As `unexpand -a` saves it."""
    lines = [re.findall(".{1,8}", line) for line in text.split("\n")]
    return "\n".join(
        "".join(re.sub("  +$", "\t", stop) if len(stop) == 8 else stop for stop in line)
        for line in lines
    )


def in_case(change):
    """Names keep their case, and so does a board, where it tells the sides apart."""
    kept = re.compile(f"({'|'.join(NAMES)}|(?<=Pos=).*)")
    return lambda text: "".join(
        part if index % 2 else change(part) for index, part in enumerate(kept.split(text))
    ).encode()


ANY_TEXT = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows-1254": lambda text: text.encode("cp1254"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "spaces at line ends": lambda text: text.replace("\n", "  \t\n").encode(),
}
NOT_JSON = {
    "a title": lambda text: f"Club final (; or so), a 9 point match\n\n{text}".encode(),
    "a title like a header": lambda text: f"11 point match, round 2\n{text}".encode(),
    "a signature": lambda text: f"{text}\nSent on 12/05/2026, when Berk wins again\n".encode(),
    "capitals": in_case(str.upper),
    "small letters": in_case(str.lower),
    "indented": lambda text: re.sub("(?m)^", " " * 12, text).encode(),
}
ONLY_MAT = {
    "tabs": lambda text: with_tabs(text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "no-break spaces in windows-1254": lambda text: text.replace(" ", "\xa0").encode("cp1254"),
    "spaces squeezed": lambda text: re.sub(" +", " ", text).encode(),
    "a tab for each gap": lambda text: re.sub("  +", "\t", text).encode(),
    "no margin": lambda text: re.sub("(?m)^ +", "", text).encode(),
}
SAVINGS = {"json": ANY_TEXT, "sgf": ANY_TEXT | NOT_JSON, "mat": ANY_TEXT | NOT_JSON | ONLY_MAT}


@pytest.mark.parametrize(
    ("format_name", "saving"), [(name, each) for name in SAVINGS for each in SAVINGS[name]]
)
def test_a_record_saved_another_way_audits_the_same(api, format_name, saving):
    match = self_play.match(1, length=3)
    next(turn for turn in match.games[0].turns[1:] if turn.dice != (6, 6)).dice = (6, 6)
    text = SCRIBES[format_name](match, NAMES).decode()
    text = re.sub(r"\\u(....)", lambda found: chr(int(found[1], 16)), text)
    original = audit(api, text)
    assert (errors(original), original["players"]) == ([("illegal_play", 1)], list(NAMES))
    resaved = audit(api, SAVINGS[format_name][saving](text))
    assert (resaved["format"], substance(resaved)) == (format_name, substance(original))


@real(
    "galaxy-0523.txt", "opengammon-money.mat", "xgmat-setpos.mat", "gammonview.mat", "choue-1.txt"
)
def test_a_real_record_saved_another_way_audits_the_same(api, name):
    text = (REAL / name).read_text("utf-8-sig")
    original = substance(audit(api, text))
    for saving, save in SAVINGS["mat"].items():
        resaved = audit(api, save(text))
        if "winner_assumed" in notes(resaved):
            assert saving in ("no margin", "spaces squeezed", "a tab for each gap")
        else:
            assert substance(resaved)[1:] == original[1:], saving


@pytest.mark.parametrize("name", ["Françoise Müller", "Þórður", "Søren", "“Šime”"])
def test_a_western_name_is_not_read_as_turkish(api, name):
    file = mat(passed(0), names=(name, "Berk")).encode("cp1252")
    assert audit(api, file)["players"] == [name, "Berk"]


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("Ayla: 0 Berk: 0", ["Ayla", "Berk"]),
        (" Ayla K : 0        berk@club : 0", ["Ayla K", "berk@club"]),
        (" Ayla : 0           : 0", ["Ayla", ""]),
        (" 1234 : 0        56 : 0", ["1234", "56"]),
        (" Ayla,1723 : 0      Berk, 1498.5 : 0", ["Ayla", "Berk"]),
        (" Team: 1 Ayla : 0      Wins : 0", ["Team: 1 Ayla", "Wins"]),
        ("; a remark\n #1 Ayla : 0      Berk : 0", ["#1 Ayla", "Berk"]),
    ],
)
def test_names_come_from_the_score_line(api, line, players):
    file = f'; [Player 1 "Berk"]\n1 point match\nGame 1\n{line}\n 1) {OPENING.replace("|", "")}'
    report = audit(api, file)
    assert (report["players"], errors(report)) == (players, [])


def test_players_who_change_columns_stay_who_they_are(api):
    first, second = mat(passed(0), passed(0, (0, 1))).split("Game 2")
    swapped = second.replace("Ayla", "?").replace("Berk", "Ayla").replace("?", "Berk")
    report = audit(api, f"{first}Game 2{swapped}")
    assert (errors(report), report["score"]) == ([], [1, 1])


@pytest.mark.parametrize(
    ("header", "length"),
    [
        ("; 9-point match\n;[matchtitle The Final]\n 7 point match", 7),
        ("; 9-point match", 9),
        ("+-----+\n| Cup |\n+-----+\n5 Point Match", 5),
        ('Game 3\n(;)\n; [Crawford game was replayed]\n; [CubeLimit "None"]\n3 point match', 3),
        ("0 point match", 0),
        ("Money session", 0),
    ],
)
def test_the_length_is_found_in_any_header(api, header, length):
    assert audit(api, mat(passed(0)).replace(" 7 point match", header))["length"] == length


@pytest.mark.parametrize(
    ("tag", "variant", "play"),
    [
        ('; [Variation "NackGammon"]', "nackgammon", "21: 23/20"),
        (";[variation Nackgammon]", "nackgammon", "21: 23/20"),
        ('; [Variation "HyperGammon (3)"]', "hypergammon", "21: 24/23 22/20"),
        ('; [Variation "Tavla"]', "tavla", "11: 8/7(2) 6/5(2)"),
    ],
)
def test_the_variation_tag_names_the_variant(api, tag, variant, play):
    report = audit(api, f"{tag}\n{mat(game(play))}")
    assert (report["variant"], errors(report)) == (variant, [])


@pytest.mark.parametrize(
    ("rows", "winner", "stray"),
    [
        ("  1) 31: 8/5 6/5 42: 8/4 6/4\n      Wins 1 point", 0, 0),
        (f"  1){' ' * 44}42: 8/4 6/4\n  2) 31: 8/5 6/5\n{' ' * 34}Wins 1 point", 1, 0),
        ("  1) 31: 8/5 6/5 42: 8/4 6/4\n  2)\n  3)       \n   Wins 1 points", 0, 0),
        (f"  1) 31: 8/5 6/5       1)  Losses 1 point{' ' * 40}Wins 1 point", 1, 0),
        ("  1) 31: 8/5 6/5  42: 8/4 6/4  2) 65: 24/13   Wins 1 point", 1, 0),
        ("  1) 31: 8/5 6/5      Doubles => 2\n      Drops      Wins 1 point", 1, 0),
        (f"  1) Ayla : 9{' ' * 20}42: 8/4 6/4\n  2) 31: 8/5 6/5   Wins 1 point", 1, 1),
        (f"  1) 31: 8/5 6/5{' ' * 20}Berk : 9\n      Wins 1 point", 0, 1),
        ("  1) 31: 8/5 6/5 (takes the 5/6 point) 42: 8/4 6/4 good\n      Wins 1 point", 0, 2),
        ("  1) 31: 8/5 6/5\n      Wins 1 point and leads 1-0", 0, 1),
        ("  1) 31: 8/5 6/5 bad double\nDouble check this\n  2)   Wins 1 point", 0, 2),
        ("  1) 31: 8/5 6/5 .   Double => 2\n  2) Drop   Wins 1 point", 1, 1),
        ("  1) 31: 8/5 6/5\n; 42: 9/1\n14:30 a break\n      Wins 1 point", 0, 1),
    ],
)
def test_a_row_is_cut_at_rolls_and_keywords(api, rows, winner, stray):
    report = audit(api, mat(game()) + rows)
    assert (errors(report), notes(report)) == ([], ["stray_text"] * stray)
    assert results(report)[0][:2] == (winner, 1)


def test_a_play_that_was_wrapped_onto_its_own_line_is_not_passed_over(api):
    report = audit(api, mat(game(OPENING)) + "13/9 13/10\n")
    assert errors(report) == [("unreadable_turn", 1)]


def test_two_winners_of_one_game_are_a_finding(api):
    report = audit(api, mat(game(OPENING, "Wins 1 point | Wins 1 point")))
    assert errors(report) == [("unreadable_turn", 1)]


@pytest.mark.parametrize("tag", ["[Crawford: Off]", '[Crawford "0"]', "[crawford no]"])
def test_a_switch_is_read_in_its_usual_spellings(api, tag):
    assert audit(api, f"; {tag}\n{mat(passed(0))}")["rules"]["crawford_rule"] is False


def test_a_win_whose_column_is_lost_follows_the_next_score_or_says_that_it_cannot(api):
    games = [game(OPENING, "| Wins 1 point", score=(0, points)) for points in range(2)]
    report = audit(api, re.sub(" +", " ", mat(*games)))
    assert (errors(report), results(report)[0][0]) == ([], 1)
    assert (report["findings"][0]["code"], report["findings"][0]["game"]) == ("winner_assumed", 2)
