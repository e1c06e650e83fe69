"""Damaged files get an answer or a refusal, and never a crash. `--fuzz` sets how many."""

import json
import random
import re
from collections import Counter

import pytest

from hakem.errors import Code, HakemError
from hakem.settings import Settings
from tests.records.test_convert import ODD, PLAYABLE
from tests.support import answers, self_play
from tests.support.boards import ROOT
from tests.support.scribes import SCRIBES, xg_file, xg_records
from tests.support.spec import validator

pytestmark = pytest.mark.slow

SETTINGS = Settings()
MATCHES = [self_play.match(seed, length=1) for seed in (3, 5)]
STORED = {
    name: record
    for path in sorted((ROOT / "tests/data/records").iterdir())
    for name, record in json.loads(path.read_text("utf-8")).items()
}
_WORD = re.compile(rb"[A-Za-z]+|[0-9]+|\s+|.", re.DOTALL)


def samples(format_name):
    found = [SCRIBES[format_name](MATCHES[0])]
    for file in (*PLAYABLE.values(), *ODD.values()):
        found.append(answers.convert(file.encode(), {"to": format_name}, SETTINGS))
        found += [file.encode()] * (format_name == "mat" and not file.startswith("{"))
    stored = [json.dumps(each).replace("}, {", "},\n{").encode() for each in STORED.values()]
    return found + stored * 3 * (format_name == "json")


def mixed(rng, pieces, spare):
    """One piece is dropped, repeated, moved, or replaced by a spare one."""
    index = rng.randrange(len(pieces))
    match rng.randrange(5):
        case 0:
            del pieces[index]
        case 1:
            pieces.insert(rng.randrange(len(pieces)), pieces[index])
        case 2:
            pieces.insert(rng.randrange(len(pieces)), pieces.pop(index))
        case 3:
            pieces.insert(index, rng.choice(spare))
        case _:
            pieces[index] = rng.choice(spare)
    return b"".join(pieces)


def damaged_text(rng, files):
    file = rng.choice(files)
    for _ in range(rng.randint(1, 3)):
        match rng.randrange(8):
            case 0:
                at = rng.randrange(len(file))
                file = file[:at] + rng.randbytes(1) + file[at + 1 :] * rng.randrange(2)
            case 1 | 2:
                at = rng.choice([*(found.start() for found in re.finditer(rb"\d", file)), 0])
                file = (
                    file[:at] + rng.choice([b"0", b"1", b"2", b"6", b"9", b"99"]) + file[at + 1 :]
                )
            case 3:
                file = mixed(rng, _WORD.findall(file), _WORD.findall(rng.choice(files)))
            case _:
                lines, spare = (
                    each.splitlines(keepends=True) for each in (file, rng.choice(files))
                )
                file = mixed(rng, lines, spare[len(spare) // 2 :])
        file = file or b" "
    return file


def damaged_xg(rng, records):
    """Mostly inside the archive, whose checksums would stop any damage outside it."""
    games = bytearray(mixed(rng, list(records), records) if rng.randrange(2) else b"".join(records))
    for _ in range(rng.randint(0, 4)):
        at = rng.randrange(len(games) // 2560) * 2560 + rng.randrange(8, 112)
        games[at] = rng.choice([0, 1, 2, 3, 15, 127, 128, 254, 255])
    file = bytearray(xg_file(bytes(games)))
    if rng.random() < 0.2:
        file[-rng.randint(1, 120)] = rng.randrange(256)
    return bytes(file)


def attempt(answer, file, query):
    try:
        return answer(file, query, SETTINGS), None
    except HakemError as problem:
        return None, problem


def outcome(file, query, to):
    report, problem = attempt(answers.audit, file, query)
    if problem:
        assert problem.code is Code.UNREADABLE_RECORD, problem
        return "refused"
    validator("#/components/schemas/AuditReport").validate(json.loads(json.dumps(report)))
    _, problem = attempt(answers.convert, file, query | {"to": to})
    if problem:
        assert [cause.code for cause in problem.errors] == ["cannot_hold"]
        assert report["verdict"] == "irregular" or to != "json", problem
    return report["verdict"]


@pytest.mark.parametrize("format_name", SCRIBES)
def test_no_damage_crashes_a_reader_the_audit_or_a_writer(pytestconfig, format_name):
    rng, outcomes = random.Random(format_name), Counter()
    if format_name == "xg":
        damaged, sources = damaged_xg, [xg_records(each) for each in MATCHES]
        sources = sources[0][:14] + sources[1][-6:]
    else:
        damaged, sources = damaged_text, samples(format_name)
    for _ in range(pytestconfig.getoption("fuzz")):
        file = damaged(rng, sources)
        query = rng.choice([{}] * 8 + [{"variant": "tavla"}, {"variant": "hypergammon"}])
        try:
            outcomes[outcome(file, query, rng.choice(["mat", "sgf", "json"]))] += 1
        except Exception as error:
            error.add_note(f"{query}\n{file[:3000].decode('latin-1')}")
            raise
    assert min(outcomes[each] for each in ("refused", "clean", "irregular")) >= 5, outcomes
