"""Short ways to write a match file, send it, and read its report."""

import json

import pytest

from tests.support.boards import ROOT

AUDIT, CONVERT = "/v1/records/audit", "/v1/records/convert"
REAL = ROOT.parent / "shared/records"
_EXPECTED = REAL / "expected.json"
EXPECTED = json.loads(_EXPECTED.read_text()) if _EXPECTED.exists() else {}
NO_REAL_FILES = pytest.mark.skipif(not EXPECTED, reason="../shared/records is not here")

OPENING = "31: 8/5 6/5 | 42: 8/4 6/4"
"""Leaves each side free to go on with any roll."""


def real(*names):
    """Other people's files, which live beside the checkout."""
    return pytest.mark.parametrize(
        "name", [pytest.param(name, marks=NO_REAL_FILES) for name in names or EXPECTED or ["none"]]
    )


def game(*rows, score=(0, 0)):
    """Each row is `left | right`, or a line that begins with a semicolon."""
    return score, rows


def mat(*games, length=7, names=("Ayla", "Berk"), **tags):
    lines = [*(f'; [{name} "{value}"]' for name, value in tags.items()), f" {length} point match"]
    for number, (score, rows) in enumerate(games, 1):
        left, right = (f"{name} : {points}" for name, points in zip(names, score, strict=True))
        lines += ["", f" Game {number}", f" {left:30}  {right}"]
        for count, row in enumerate(rows, 1):
            left, _, right = (cell.strip() for cell in row.partition("|"))
            lines.append(row if row.startswith(";") else f"{count:3}) {left:27} {right}".rstrip())
    return "\n".join(lines) + "\n"


def passed(winner, score=(0, 0), points=1):
    """A game that `winner` doubles out at once."""
    if winner:
        return game("31: 8/5 6/5 | Doubles => 2", f"Drops | Wins {points} point", score=score)
    return game(OPENING, "Doubles => 2 | Drops", f"Wins {points} point", score=score)


def resigned(winner, points=1, score=(0, 0)):
    return game(OPENING, f"{'| ' * winner}Wins {points} points", score=score)


def set_pos(left, right, cube=0):
    """Each side is a count by place, in its own numbering."""
    board = ["-"] * 26
    for place, count in left.items():
        board[place] = chr(ord("A") + count - 1)
    for place, count in right.items():
        board[25 - place] = chr(ord("a") + count - 1)
    return f"; Set Pos={''.join(board)}/{cube}"


def json_record(*actions, players=("Ayla", "Berk"), **setup):
    return json.dumps({"version": 1, "players": players, "setup": setup, "actions": actions})


def _send(api, path, file, query):
    rules = {f"rules[{name}]": json.dumps(value) for name, value in query.pop("rules", {}).items()}
    data = file.encode() if isinstance(file, str) else file
    return api.send("POST", path, data=data, query_string=query | rules)


def audit(api, file, **query):
    response = _send(api, AUDIT, file, query)
    assert response.status_code == 200, response.text
    return response.json


def convert(api, file, to, **query):
    response = _send(api, CONVERT, file, {"to": to, **query})
    assert response.status_code == 200, response.text
    return response.data


def refusal(api, file, **query):
    response = _send(api, CONVERT if "to" in query else AUDIT, file, query)
    assert response.status_code in (413, 422), response.text
    return response.json


def errors(report):
    found = [(f["code"], f["game"]) for f in report["findings"] if f["severity"] == "error"]
    assert report["verdict"] == ("irregular" if found else "clean")
    return found


def notes(report):
    """Apart from the one that every short sample earns."""
    codes = [each["code"] for each in report["findings"] if each["severity"] == "note"]
    return [code for code in codes if code != "unfinished"]


def fault(report):
    """The only error."""
    [found] = [each for each in report["findings"] if each["severity"] == "error"]
    return found


def results(report):
    return [(each["winner"], each["points"], each["ended_by"]) for each in report["games"]]


def substance(report):
    """What must not depend on the format, or on how a file was saved."""
    kept = ("players", "variant", "length", "verdict", "score", "winner")
    facts = ("code", "game", "turn", "player", "position", "roll")
    return (
        {name: report[name] for name in kept},
        [(each["number"], each["score_before"], each["crawford"]) for each in report["games"]],
        results(report),
        [
            ([each[name] for name in facts], (each["violation"] or {}).get("code"))
            for each in report["findings"]
            if each["severity"] == "error"
        ],
    )
