"""Positions in text as people paste it, and IDs as other programs read them."""

import re
import socket
import subprocess
from urllib.parse import quote

import pytest

from tests.support.boards import START
from tests.support.outside import ask_gnubg, program
from tests.support.servers import eventually, free_port

POSITIONS = "/v1/positions"
# One position, with 5-2 to play at 4-2 in a match to 9, and the opponent's cube on 2.
BOARD = "24,18,13x4,11,8x3,6x5/24x2,13x5,8x2,6x4,5x2"
POSITION_ID, MATCH_ID = "sGfwATDgc+RBIA", "QYkqASAAIAAA"
XGID = "XGID=-b----E-C--AeD---bAdb---A-:1:-1:1:52:4:2:0:9:10"
OGID = "17ccccehhhjjjjj:55666688dddddoo:B1N:25:B:R:4:2:9:0"
XG_PAGE = f"""{XGID}

X:Ayla   O:Berk
Score is X:4 O:2 9 pt.(s) match.
 +13-14-15-16-17-18------19-20-21-22-23-24-+
 | X           O  X |   | O  O           X |
 +12-11-10--9--8--7-------6--5--4--3--2--1-+
Pip count  X: 159  O: 163 X-O: 4-2/9
Cube: 2, O own cube
X to play 52

    1. 4-ply       18/11                        eq:-0,210
      Player:   45,12% (G:11,80% B:0,41%)

eXtreme Gammon Version: 2.19, MET: Kazaross XG2
"""
PASTED = [
    XG_PAGE,
    XG_PAGE.replace("\n", "\r\n"),
    XG_PAGE.replace("\n", " "),
    f"Position-ID: {POSITION_ID}   Match-ID: {MATCH_ID}\n{XG_PAGE}",
    f"ID de match\xa0: {MATCH_ID}\nID de position\xa0: {POSITION_ID}",
    f"Позиция: {POSITION_ID}; матч: {MATCH_ID}.",
    f"{MATCH_ID}:{POSITION_ID}",
    f"{POSITION_ID} {MATCH_ID}",
    f"GNUbgID={POSITION_ID}:{MATCH_ID}",
    f"Congratulating you is premature: try {POSITION_ID}:{MATCH_ID}, CONSOLIDATED or not!",
    f"What would you play here ({XGID})? Note: it is 4:2.",
    f"Look at {XGID[5:]}: what now?",
    f"[code]{XGID}[/code] and again “{XGID}”.",
    f"\u200b{XGID[:20]}\u200b{XGID[20:]}\ufeff",
    f"Is {OGID} a pass?",
    f"局面ID是{POSITION_ID}比赛ID是{MATCH_ID}吗",
    f"局面は{XGID}です",
    f"局面は{XGID[5:]}です",
    f"局面は{OGID}です",
    f"_{POSITION_ID}_ and _{MATCH_ID}_",
    f"_{XGID}_",
    f"https://example.com/?id={POSITION_ID}%3A{MATCH_ID}",
    f"https://example.com/?id={quote(XGID)}&view=1",
    f"OGID={OGID}\n{XGID}",
]


def refusal(api, text):
    problem = api.problem(POSITIONS, position=text)
    assert problem["code"] == "invalid_position"
    return problem["detail"]


@pytest.mark.parametrize("text", PASTED)
def test_the_id_is_found_with_all_that_it_carries(api, text):
    report = api.answer(POSITIONS, position=text)
    assert (report["position"], report["roll"]) == (BOARD, [5, 2])
    assert report["cube"] == {"value": 2, "owner": "opponent"}
    assert report["match"]["score"] == {"mover": 4, "opponent": 2}
    again = api.answer(POSITIONS, position=report["found_id"])
    assert again == report | {"found_id": None}
    assert api.get("/v1/plays", query_string={"position": text}).json["position"] == BOARD


def test_a_fibs_board_is_found_in_a_log(api):
    board = api.answer(POSITIONS, position=XGID)["fibs_board"]
    log = f"You roll 5 and 2.\n{board}\nPlease move 2 pieces."
    assert api.answer(POSITIONS, position=log)["found_id"] == board


def test_gnubgs_whole_page_is_read(api):
    [page] = ask_gnubg([[f"set xgid {XGID}", "show board", "hint"]])
    report = api.answer(POSITIONS, position=page[page.rindex("GNU Backgammon  Position") :])
    assert (report["position"], report["roll"], report["match"]["length"]) == (BOARD, [5, 2], 9)


@pytest.mark.parametrize(
    "text",
    [
        f"{XGID} or 4HPwATDgc/ABMA",
        f"Position ID: {POSITION_ID}\nPosition ID: 4HPwATDgc/ABMA",
        f"{XGID}\n{XGID.replace(':52:', ':61:')}",
        f"{POSITION_ID}:{MATCH_ID} {POSITION_ID}:cAkAAAAAAAAA",
        f"{OGID} {XGID.replace('-b-', '-a-')}",
    ],
)
def test_two_different_positions_are_refused_as_such(api, text):
    assert "two different positions" in refusal(api, text)


@pytest.mark.parametrize("label", ["Match ID: ", "Ottelun ID   : ", ": ", ""])
def test_a_damaged_match_id_is_refused_and_not_dropped(api, label):
    assert "Match ID has 12" in refusal(api, f"{POSITION_ID} {label}{MATCH_ID[1:]}")


@pytest.mark.parametrize(
    "text",
    [
        "Position ID: none\nMatch ID: none",
        "12:30:45",
        "pneumonoultramicroscopicsilicosis",
        "Donaudampfschifffahrtsgesell",
        "https://example.org/a:b:c",
        "11ccccchhhjjjjj:66666888dddddoo:N0N:56:W::0:0:9:0",
        f"Match ID: {MATCH_ID}",
    ],
)
def test_no_refusal_speaks_of_an_xgid_unless_it_is_one(api, text):
    assert "XGID" not in refusal(api, text)


def test_a_damaged_xgid_in_a_sentence_is_called_one(api):
    assert "An XGID has 10 fields" in refusal(api, f"Try {XGID[:-3]} please")


@pytest.mark.parametrize("text", ["a" * 20_001, "6," * 300 + "6/6"])
def test_a_position_has_a_limit(api, text):
    assert "has at most" in refusal(api, text)


@pytest.mark.parametrize("ending", ["", ":56", ":56:W", ":56:W::0:0:9:0"])
def test_an_ogid_with_no_state_leaves_the_side_on_roll_in_doubt(api, ending):
    assert "side on roll is in doubt" in refusal(
        api, f"11ccccchhhjjjjj:66666888dddddoo:N0N{ending}"
    )


def test_a_cubeless_xgid_stays_cubeless(api):
    cubeless = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:0"
    report = api.answer(POSITIONS, position=cubeless)
    assert (report["position"], report["xgid"], report["match"]["max_cube"]) == (START, cubeless, 1)


@pytest.mark.parametrize("doubler", [0, 1])
def test_gnubgs_own_board_of_a_double_is_read(api, doubler):
    commands = ["set output rawboard on", "new match 7", f"set board {POSITION_ID}"]
    commands += [f"set turn {doubler}", f"set board {POSITION_ID}", "double", "show board"]
    [printed] = ask_gnubg([commands])
    board = re.findall("board:.*", printed)[-1]
    assert board.split(":")[40] == ("1" if doubler else "-1")
    report = api.answer(POSITIONS, position=board)
    assert (report["position"], report["match"]["offer"]["by"]) == (BOARD, "mover")


@pytest.fixture(scope="module")
def gnubg_answer(tmp_path_factory):
    """What GNU Backgammon, as a FIBS client, does when it is sent a board."""
    port, home = free_port(), tmp_path_factory.mktemp("gnubg")
    with subprocess.Popen(
        [program("gnubg"), "-t", "-q"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        env={"HOME": str(home), "LANG": "C"},
    ) as gnubg:
        try:
            gnubg.stdin.write(f"external 127.0.0.1:{port}\n".encode())
            gnubg.stdin.flush()
            with eventually(lambda: _connected(port)) as link, link.makefile("rw") as lines:

                def answer(board):
                    print(board, file=lines, flush=True)
                    return lines.readline().strip("\0\n ")

                yield answer
        finally:
            gnubg.kill()


def _connected(port):
    try:
        return socket.create_connection(("127.0.0.1", port), timeout=60)
    except ConnectionRefusedError:
        return None


LEVEL, FAR_AHEAD = "-b----E-C---eE---c-e----B-", "-BBB---------------cccc---"


@pytest.mark.parametrize(
    ("board", "fields", "expected"),
    [
        (LEVEL, "0:0:1:D:0:0:0:5", "take"),
        (FAR_AHEAD, "0:0:1:D:0:0:0:5", "drop"),
        (FAR_AHEAD, "0:0:-1:D:0:0:0:5", "take"),
        (FAR_AHEAD, "1:1:1:D:0:0:0:9", "drop"),
    ],
)
def test_gnubg_understands_our_fibs_board(api, gnubg_answer, board, fields, expected):
    report = api.answer(POSITIONS, position=f"XGID={board}:{fields}:10")
    assert gnubg_answer(report["fibs_board"]) == expected
    again = api.answer(POSITIONS, position=report["fibs_board"])
    kept = ("position", "cube", "fibs_board")
    assert [again[name] for name in kept] == [report[name] for name in kept]
    assert again["match"]["offer"] == report["match"]["offer"]


@pytest.mark.parametrize(("crawford", "expected"), [(1, ["roll", "roll"]), (0, ["double", "roll"])])
def test_gnubg_tells_the_crawford_game_from_those_after_it(api, gnubg_answer, crawford, expected):
    """The trailer doubles at once after it. Version 1.07 takes any board's scores backwards."""
    answers = []
    for score in ("1:4", "4:1"):
        report = api.answer(POSITIONS, position=f"XGID={LEVEL}:0:0:1:00:{score}:{crawford}:5:10")
        board = report["fibs_board"]
        assert api.answer(POSITIONS, position=board)["fibs_board"] == board
        answers.append(gnubg_answer(board))
    assert sorted(answers) == expected


@pytest.mark.parametrize("page", ["{}", "The position: {}\nWho is right?"])
def test_a_snowie_position_is_read_as_gnubg_means_it(api, tmp_path, page):
    xgid = "XGID=-b----E-C---eE---b-cb-a-B-:1:-1:1:65:1:2:0:5:10"
    ask_gnubg([[f"set xgid {xgid}", f"export position snowietxt {tmp_path}/a.txt"]])
    read = api.answer(POSITIONS, position=page.format((tmp_path / "a.txt").read_text()))
    assert read["xgid"] == xgid


def test_the_start_may_have_nobody_on_roll(api):
    start = "XGID=-b----E-C---eE---c-e----B-:0:0:0:00:0:0:0:7:10"
    assert api.answer(POSITIONS, position=start)["position_id"] == "4HPwATDgc/ABMA"
    assert "turn" in api.problem(POSITIONS, position=start.replace("-b--", "-aa-"))["detail"]


@pytest.mark.parametrize("crawford", [0, 1])
def test_our_fibs_board_keeps_the_crawford_game(api, crawford):
    xgid = f"XGID={LEVEL}:0:0:1:00:4:2:{crawford}:5:10"
    board = api.answer(POSITIONS, position=xgid)["fibs_board"]
    assert api.answer(POSITIONS, position=board)["xgid"] == xgid
