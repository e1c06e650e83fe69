"""The manual's examples are run, and its tables are held to the product."""

import doctest
import json
import os
import re
import subprocess
import sys
from dataclasses import asdict

import pytest

import hakem
from hakem.errors import STATUS, FieldCode
from hakem.notation import play_text
from hakem.records.audit.findings import Error, FindingKind, Note, Slip
from hakem.rules.board.setup import SetupCode
from hakem.rules.match.fouls import MatchRule
from hakem.rules.violation import PlayRule
from hakem.settings import PREFIX, Settings
from tests.support.boards import ROOT
from tests.support.live import DICE, LiveTable
from tests.support.manual import PAGES, PICTURE, PICTURED, rows
from tests.support.matches import Table, call
from tests.support.outside import program
from tests.support.servers import BIN, environment

# A shell block with its output right below. In the output, ... stands for anything.
EXAMPLE = re.compile(r"```sh\n([^`]*)```\n```(?:json|text)\n([^`]*)```")
EXAMPLES = [
    pytest.param(*found.groups(), id=f"{path.name}-{number}")
    for path, text in sorted(PAGES.items())
    for number, found in enumerate(EXAMPLE.finditer(text), 1)
]
SESSIONS = sorted(path for path, text in PAGES.items() if ">>>" in text)


def run(command, server):
    for name in {"curl", "jq"} & set(command.split()):
        program(name)
    command = command.replace("http://127.0.0.1:8000", server).replace(".venv/bin", str(BIN))
    options = {"cwd": ROOT, "capture_output": True, "text": True, "timeout": 60}
    return subprocess.run(["sh", "-c", command], **options).stdout


@pytest.mark.parametrize(("command", "shown"), EXAMPLES)
def test_an_example_prints_what_is_shown(server, command, shown):
    pattern = ".*".join(map(re.escape, "".join(shown.split()).split("...")))
    printed = run(command, server)
    assert re.fullmatch(pattern, "".join(printed.split())), printed


def test_the_readmes_first_curl_line_lists_the_plays_of_an_opening_31(server):
    reply = json.loads(run(re.search("^curl .*", PAGES[ROOT / "README.md"], re.M)[0], server))
    assert (reply["roll"], len(reply["plays"])) == ([3, 1], 16)


@pytest.mark.parametrize("language", ["python", "js"])
def test_a_clients_program_prints_what_is_shown(server, generated_client, language):
    page = PAGES[ROOT / "docs/clients.md"].replace("http://127.0.0.1:8000", server)
    source, shown = re.search(rf"```{language}\n(.*?)```\n```text\n(.*?)```", page, re.S).groups()
    command = [sys.executable] if language == "python" else [program("node"), "--input-type=module"]
    options = {"env": environment(PYTHONPATH=str(generated_client)), "text": True, "timeout": 60}
    assert subprocess.check_output(command, input=source, **options) == shown


def test_the_picture_is_the_one_that_its_query_draws(api):
    drawn = api.get(f"/v1/positions/board.svg?{PICTURED}").data
    assert PICTURE.read_bytes() == drawn, "run: make picture"


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", PAGES[ROOT / "README.md"], re.M)
    assert {ROOT / name for name in [*listed, "README.md"]} == PAGES.keys()


def test_each_public_name_is_listed_with_its_meaning():
    section = PAGES[ROOT / "docs/library.md"].split("## Every public name\n")[1]
    cells = re.findall(r"^\| (`.*?`) \| \S.* \|$", section, re.M)
    assert sorted(re.findall("`(.*?)`", " ".join(cells))) == sorted(hakem.__all__)


def test_the_size_of_the_largest_tree():
    tree = hakem.Board("AACAQaWUUkoBAA").step_tree("11")
    size = f"{len(tree.nodes):,} nodes and {len(tree.to_json()):,} bytes"
    assert size in PAGES[ROOT / "docs/api.md"]


def test_each_violation_has_an_example_that_gives_it(api):
    table = rows("verdicts.md", "Violation codes")
    assert {row[0] for row in table} == set(PlayRule)
    for code, *row in table:
        field = row.pop() if row[-1] == "after" else "play"
        variant, position, roll, given = row[-4:]
        request = {"variant": variant, "position": position, "roll": roll, field: given}
        rules = {"hit_and_run": code != "hit_and_run"}
        assert api.answer("/v1/plays/validate", **request, rules=rules)["violation"]["code"] == code


def test_each_violation_in_a_match_has_an_example_that_gives_it(api):
    table = rows("verdicts.md", "Violations in a match")
    assert [row[0] for row in table] == list(MatchRule)
    for code, setup, *written in table:
        actions = []
        for player, word, *fields in (text.split(" ", 2) for text in written):
            action = {"type": word} if player == "-" else call(int(player), word)
            actions.append(action | json.loads(fields[0] if fields else "{}"))
        setup = json.loads(setup.replace("...", json.dumps(DICE)))
        seat = {"as_player": setup.pop("as_player")} if "as_player" in setup else {}
        reply = LiveTable.mid_game(api, **setup).send(*actions, **seat)
        assert (reply["violation"]["code"], reply["action_index"]) == (code, len(actions) - 1)


@pytest.mark.parametrize("name", [os.path.relpath(path, ROOT) for path in SESSIONS])
def test_a_python_session_prints_what_is_shown(server, name, monkeypatch):
    monkeypatch.chdir(ROOT)
    page = PAGES[ROOT / name].replace("\n```\n", "\n\n")
    page = page.replace("http://127.0.0.1:8000", server)
    session = doctest.DocTestParser().get_doctest(page, {}, name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(session)
    assert (failed, tried) == (0, page.count(">>>"))


def test_the_fields_of_the_state_are_listed(api):
    listed = {name for row in rows("matches.md", "The state") for name in row}
    assert listed >= Table(api).state.keys()


def test_each_problem_is_listed_with_its_status():
    page = PAGES[ROOT / "docs/problems.md"]
    assert all(f"| {status} | `{code}` |" in page for code, status in STATUS.items())
    assert all(f"| `{code}` |" in page for code in [*FieldCode, *SetupCode])


@pytest.mark.parametrize(("heading", "codes"), [("Errors", Error), ("Notes", Note)])
def test_each_finding_is_listed_under_its_severity(heading, codes):
    assert {row[0] for row in rows("audits.md", heading)} == set(codes)


@pytest.mark.parametrize(("heading", "words"), [("Slips", Slip), ("Kinds of finding", FindingKind)])
def test_each_slip_and_each_kind_of_finding_is_listed(heading, words):
    assert {row[0] for row in rows("blame.md", heading)} >= set(words)


def test_the_position_examples_are_one_position(api):
    forms = [row[0] for row in rows("notations.md", "Positions")]
    assert len(forms) == 8
    for form in forms:
        given = json.loads(form) if form.startswith("{") else form
        assert api.answer("/v1/positions", position=given)["position"] == forms[0]


def test_the_spellings_of_a_play_read_alike():
    table = rows("notations.md", "Plays")
    assert table
    for first, *others in table:
        assert all(play_text.read(other) == play_text.read(first) for other in others)


def test_the_settings_and_their_defaults():
    listed = {name: shown for name, *shown in rows("settings.md", "Settings")}
    for name, default in asdict(Settings()).items():
        shown = listed.pop(PREFIX + name.upper())
        assert default in (None, ()) or shown[0] == str(default).lower()
    assert not listed


def test_each_of_the_librarys_limits_is_explained():
    explained = {name for row in rows("problems.md", "Limits") for name in row}
    for name in asdict(hakem.Limits()):
        assert PREFIX + name.upper() in explained
        assert f"`{name}`" in PAGES[ROOT / "docs/library.md"]


def test_the_rule_fields_and_their_values(api):
    variants = {each["name"]: each["rules"] for each in api.get("/v1/variants").json["variants"]}
    for column, name in enumerate(["backgammon", "tavla"], 1):
        listed = {row[0]: row[column] for row in rows("rules.md", "Rule fields")}
        assert listed == {field: str(value).lower() for field, value in variants[name].items()}


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            linked = (path.parent / target).read_text("utf-8") if target else text
            headings = re.findall("^#+ (.*)", linked.lower(), re.M)
            anchors = [re.sub("[,?]", "", heading).replace(" ", "-") for heading in headings]
            assert not anchor or anchor in anchors
