"""`hakem audit` and `hakem convert`."""

import json
import os
import pty
import re
import subprocess
from contextlib import suppress

import pytest
from click.testing import CliRunner

from hakem.cli import main
from tests.support.matches import opening
from tests.support.records import OPENING, audit, game, json_record, mat, passed, resigned
from tests.support.servers import BIN, environment

FILES = {
    "clean.mat": mat(passed(0)),
    "illegal.txt": mat(game(OPENING, "43: 13/9 13/8 | Wins 1 point")),
    "broken.sgf": "(;GM[6];W[31",
}


def hakem(*arguments, stdin=None, **variables):
    return CliRunner().invoke(main, arguments, stdin, variables, catch_exceptions=False)


@pytest.fixture(autouse=True)
def _in_a_folder_of_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)


def test_a_report_has_the_score_sheet_and_each_finding():
    assert hakem("audit", "illegal.txt").stdout.splitlines() == [
        "illegal.txt: incomplete, irregular. Ayla 0-1 Berk, backgammon, match to 7.",
        "  Game  1 at 0-0: Berk wins 1 point (resignation)",
        "  Foul or typo (illegal_play) in game 1, turn 3, line 6, Ayla:",
        "    13/8 is not possible: it is 5 pips, but the rest of the play leaves only a 3.",
        "    Position 24x2,13x5,8x2,6x4,5x2/24x2,13x5,8x2,6x4,4x2; roll 4-3; played 13/9 13/8",
        "    The rest of the game fits both what is written and a slip of the transcriber.",
        "    The likeliest slip: a wrong die.",
        "    Suggested: 13/10 13/9 or 13/9 13/8 with 5-4.",
        "  Note (unfinished) in game 1:",
        "    The record stops before the match ends.",
    ]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("clean.mat", 0),
        ("illegal.txt clean.mat", 1),
        ("broken.sgf illegal.txt", 2),
        ("missing.mat clean.mat", 2),
        ("clean.mat --variant tavla", 1),
        ("clean.mat --rule use_cube=false", 1),
        ("clean.mat --rule jacobi=true", 2),
    ],
)
def test_the_exit_status_is_that_of_the_worst_file(arguments, status):
    assert hakem("audit", *arguments.split()).exit_code == status


def test_a_folder_is_searched_in_depth_and_one_bad_file_stops_nothing(tmp_path):
    (tmp_path / "round 2/.hidden").mkdir(parents=True)
    (tmp_path / "round 2/.hidden/x.mat").write_text("")
    (tmp_path / "round 2/no extension").write_text(FILES["clean.mat"])
    (tmp_path / "round 2/record.json").write_text(json_record(opening(3, 1)))
    (tmp_path / "round 2/draw.json").write_text('{"rounds": 2}')
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    os.mkfifo(tmp_path / "pipe.mat")
    run = hakem("audit", ".")
    assert re.findall(
        r"(?m)^(\S.*?): (?:incomplete, )?(no fault|irregular|unreadable)", run.stdout
    ) == [
        ("broken.sgf", "unreadable"),
        ("clean.mat", "no fault"),
        ("illegal.txt", "irregular"),
        ("round 2/no extension", "no fault"),
        ("round 2/record.json", "no fault"),
    ]
    assert (
        "3 clean, 1 irregular, 1 unreadable. Of the clean ones, incomplete: 3. Passed" in run.stdout
    )
    assert "broken.sgf: unreadable. Line 1: The file is cut short" in run.stdout
    assert (run.stdout.endswith("files: 3.\n"), run.exit_code, run.stderr) == (True, 2, "")


def test_a_folder_with_no_match_file_is_not_clean(tmp_path):
    (tmp_path / "empty").mkdir()
    run = hakem("audit", "empty")
    assert (run.exit_code, "no match file" in run.stdout) == (2, True)


def test_json_is_the_apis_reply_with_the_files_name_on_one_line_each(api):
    broken, illegal = map(
        json.loads, hakem("audit", "--json", "broken.sgf", "illegal.txt").stdout.splitlines()
    )
    assert (broken["file"], broken["code"], broken["line"]) == (
        "broken.sgf",
        "unreadable_record",
        1,
    )
    assert illegal == {"file": "illegal.txt"} | audit(api, FILES["illegal.txt"])


def test_a_whole_match_is_called_clean_and_a_guessed_encoding_is_named(tmp_path):
    file = mat(resigned(0), length=1, names=("Ayşe", "Berk"))
    (tmp_path / "old.mat").write_bytes(file.encode("cp1254"))
    first = hakem("audit", "old.mat", "--encoding", "cp1254").stdout.splitlines()[0]
    assert first == "old.mat: clean. Ayşe 1-0 Berk, backgammon, match to 1. Read as cp1254."
    assert "Ayşe" in hakem("convert", "old.mat", "--to", "sgf", "--encoding", "cp1254").stdout


def test_the_limits_are_the_services():
    run = hakem("audit", "-", stdin=FILES["clean.mat"], HAKEM_MAX_RECORD_BYTES="10")
    assert (run.exit_code, "at most 10 bytes" in run.stdout) == (2, True)
    assert hakem("audit", "clean.mat", HAKEM_MAX_TURNS="many").exit_code == 2


def test_nothing_in_a_file_or_its_name_steers_the_terminal(tmp_path):
    name = os.fsdecode(b"\x1b[2J\xff.json")
    (tmp_path / name).write_text(json_record(opening(3, 1), players=["\x1b]0;x\x07", "[red]\nB"]))
    printed = hakem("audit", name).stdout
    assert printed.startswith(
        r"\x1b[2J?.json: incomplete, no fault found so far. \x1b]0;x\x07 0-0 [red]\nB,"
    )


def test_a_terminal_gets_a_progress_bar_for_many_files():
    ours, theirs = pty.openpty()
    command, variables = [BIN / "hakem", "audit", "."], environment(TERM="xterm", COLUMNS="100")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=variables) as run:
        os.close(theirs)
        drawn = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                drawn += chunk
        os.close(ours)
        printed = run.stdout.read()
    assert (b"Auditing" in drawn, b"3/3" in drawn, b"\x1b" in printed) == (True, True, False)


def test_convert_takes_the_format_from_the_target_and_replaces_nothing_unasked(api, tmp_path):
    assert hakem("convert", "illegal.txt", "copy.SGF").exit_code == 0
    assert audit(api, (tmp_path / "copy.SGF").read_bytes())["format"] == "sgf"
    run = hakem("convert", "illegal.txt", "clean.mat")
    assert (run.exit_code, "--force" in run.stderr) == (2, True)
    assert (tmp_path / "clean.mat").read_text() == FILES["clean.mat"]
    assert hakem("convert", "illegal.txt", "clean.mat", "--force").exit_code == 0
    assert hakem("audit", "clean.mat").exit_code == 1


def test_convert_prints_without_a_target():
    printed = hakem("convert", "-", "--to", "json", stdin=FILES["clean.mat"]).stdout
    assert json.loads(printed)["players"] == ["Ayla", "Berk"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("clean.mat", "--to mat|sgf|json"),
        ("clean.mat out.xg", "--to mat|sgf|json"),
        ("broken.sgf out.mat", "cut short"),
        ("missing.sgf out.mat", "No such file"),
        ("clean.mat out.sgf --variant longgammon", "cannot hold the variant longgammon"),
    ],
)
def test_a_conversion_that_fails_says_why_and_writes_nothing(tmp_path, arguments, words):
    run = hakem("convert", *arguments.split())
    assert (run.exit_code, words in run.stderr, list(tmp_path.glob("out.*"))) == (2, True, [])
