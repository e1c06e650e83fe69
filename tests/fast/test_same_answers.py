"""The compiled path is held to the general code, which the other tests hold to the rules."""

import random
from collections import Counter
from operator import lt

import orjson
import pytest

from hakem.fast import path as fast
from hakem.notation import gnu_ids, native, play_text
from hakem.notation.positions import ids_hold
from hakem.records.audit.replay.readings import readings
from hakem.rules.board.dice import ROLLS
from hakem.rules.board.moves import Move
from hakem.rules.games import BACKGAMMON, VARIANTS
from hakem.rules.turn import Turn
from hakem.rules.turn.plays import LegalPlays, stages
from hakem.settings import Settings
from tests.support import answers, self_play
from tests.support import answers as records
from tests.support.boards import KINDS, LARGEST_LIST, seeded_turns, turn, with_rules
from tests.support.outside import real_turns
from tests.support.paths import agreed, require_compiled
from tests.support.records import EXPECTED, REAL
from tests.support.scribes import SCRIBES

pytestmark = pytest.mark.slow

BAN = with_rules(hit_and_run=False)


def listed(request):
    return answers.play_list(answers.turn_to_list(request))


def verdict(request):
    return orjson.dumps(answers.validate_play(request))


def request_for(each, **fields):
    rules = {"hit_and_run": each.variant.rules.hit_and_run}
    return {"position": native.write(each.position), "roll": [*each.roll], "rules": rules, **fields}


@pytest.mark.parametrize("kind", KINDS)
def test_lists_of_seeded_positions(kind):
    agreed(answers.play_list, seeded_turns(kind, 1500))


def test_lists_under_the_ban_on_hitting_and_running():
    turns = [each for kind in KINDS for each in seeded_turns(kind, 1000, BAN)]
    banned = map(answers.count_in, agreed(answers.play_list, turns))
    plain = (len(fast.legal_plays(each._replace(variant=BACKGAMMON))) for each in turns)
    assert sum(map(lt, banned, plain)) >= 100


@pytest.mark.parametrize(
    "variant", [*filter(ids_hold, VARIANTS.values())], ids=lambda each: each.name
)
def test_lists_through_a_game_of_each_variant(variant):
    rng, position, requests = random.Random(1), variant.start, []
    while not position.opponent.finished:
        roll = rng.choice(ROLLS)
        text = rng.choice([native.write, gnu_ids.write_position_id])(position)
        requests.append({"position": text, "roll": [*roll], "variant": variant.name})
        plays = list(LegalPlays(Turn(variant, position, roll)))
        position = (rng.choice(plays).after if plays else position).flipped
    agreed(listed, requests)


def test_the_longest_lists_and_the_longest_text():
    spread = "bar,24,23,22,21,20,19,18,17,16,15,14,13,12,11"
    turns = [turn(LARGEST_LIST, roll) for roll in (11, 21, 66)]
    turns += [
        turn(f"{spread}/{spread[4:30]}", 21),
        turn("24x15/24x15", 55),
        turn("barx15/1x15", 11),
    ]
    assert orjson.loads(agreed(answers.play_list, turns)[0])["count"] == 2140


def test_lists_of_real_turns():
    agreed(listed, [{"position": position, "roll": roll} for position, roll in real_turns()[::2]])


def misspelt(text, rng):
    at = rng.randrange(len(text) + 1)
    put = rng.choice([*"0123456789xX,/-p +AQgwbş\0", "", "bar", "x1", "x16", ",25", ",0"])
    return text[:at] + put + text[at + rng.randrange(2) :]


@pytest.mark.parametrize("write", [native.write, gnu_ids.write_position_id])
def test_positions_with_a_slip_of_the_pen(write):
    rng = random.Random(1)
    texts = [write(each.position) for kind in KINDS for each in seeded_turns(kind, 250)]
    require_compiled()
    assert all(fast.read_position(text, BAN) for text in texts)
    texts = [misspelt(text, rng) for text in texts * 6]
    texts += ["", "/", "-/-", "6/", "/6", "6,/6", "6/6/6", "A" * 14, "/" * 13 + "w", "6/" * 500]
    requests = [
        {"position": text, "variant": rng.choice(["tavla", "tavla", "hypergammon"])}
        for text in texts
    ]
    described = agreed(answers.describe_position, requests)
    assert 300 < sum("errors" in each for each in described) < len(texts) - 300
    agreed(listed, [request | {"roll": "65"} for request in requests[::5]])


def test_positions_as_objects():
    rng = random.Random(1)

    def side():
        points = {str(rng.randrange(26)): rng.choice([0, 1, 2, 3, 9, 256]) for _ in range(2)}
        extra = rng.choice([{}, {}, {"off": rng.randrange(9, 16)}, {"bar": 1}, {"pinned": [6]}])
        return {"points": points, **extra}

    requests = [{"position": {"mover": side(), "opponent": side()}} for _ in range(1500)]
    assert sum("errors" not in each for each in agreed(answers.describe_position, requests)) > 100


@pytest.mark.parametrize(
    "request_",
    [
        *(None, 7, "ab", [], ["position", "roll"], {}, {"roll": "31", "variant": "tavla"}),
        *({"position": "6/6", "roll": roll} for roll in (None, 31, [3, True], [3.0, 1], "3 1", {})),
        *({"position": "6/6", "roll": "31", "variant": each} for each in (None, [], "chess", "")),
        *({"position": each, "roll": "31"} for each in (None, 6, ["6/6"], "start", "-/6", "6/-")),
        {"position": "6/6", "roll": "31", "rules": {}},
        {"position": "6/6", "roll": "31", "play": "6/2"},
        {"position": "6/6", "roll": "31", "variant": "tavla", "play": "6/2"},
    ],
    ids=str,
)
def test_odd_requests_for_a_list(request_):
    agreed(listed, [request_])


def stated_plays(each, rng):
    """Legal plays in each way of stating them, and others that are nearly so."""
    plays = list(LegalPlays(Turn(VARIANTS["backgammon"], each.position, each.roll)))
    yield []
    for play in rng.sample(plays, min(len(plays), 2)):
        moves = [Move(*step[:2], rng.choice([None, step.die])) for step in play.steps]
        yield moves
        yield rng.sample(moves, len(moves))
        yield moves[1:]
        yield play_text.read(play_text.write(play.steps))
        yield play_text.read(play_text.write([step._replace(hit=False) for step in play.steps]))
        yield [moves[0]._replace(die=rng.choice(each.roll)), *moves[1:]]
    for _ in range(3):
        origins = rng.choices(
            each.position.mover.places(), k=rng.choice([1, 2, len(each.roll.dice)])
        )
        yield [Move(at, max(at - rng.choice([*each.roll, sum(each.roll)]), 0)) for at in origins]


def as_steps(moves):
    return [{"from": origin, "to": destination, "die": die} for origin, destination, die in moves]


@pytest.mark.parametrize("kind", KINDS)
def test_verdicts_on_moves(kind):
    rng = random.Random(1)
    turns = seeded_turns(kind, 120) + seeded_turns(kind, 60, BAN)
    cases = [(each, moves) for each in turns for moves in stated_plays(each, rng)]
    given = agreed(verdict, [request_for(each, play=as_steps(moves)) for each, moves in cases])
    kinds = Counter(type(each) is bytes and orjson.loads(each)["legal"] for each in given)
    assert min(kinds[True], kinds[False]) > 200
    assert sum(bool(fast.plainly_legal(*case)) for case in cases) > 50
    agreed(lambda case: readings(*case, needs_stars=False), cases)
    steps = [request_for(each, steps=as_steps(moves)) for each, moves in cases[::5]]
    agreed(answers.next_steps, steps)


@pytest.mark.parametrize("kind", KINDS)
def test_verdicts_on_boards(kind):
    rng, requests = random.Random(1), []
    for each in seeded_turns(kind, 100) + seeded_turns(kind, 50, BAN):
        other = Turn(each.variant, each.position, rng.choice(ROLLS))
        for start in (each.start, other.start):
            after = rng.choice(rng.choice(stages(each.variant, start)[-2:])).position
            requests.append(request_for(each, after=native.write(after)))
    assert any(b'"legal":true' in each for each in agreed(verdict, requests))


def test_audits_and_copies():
    files = [write(self_play.match(seed)) for seed in range(2) for write in SCRIBES.values()]
    files += [(REAL / name).read_bytes() for name in list(EXPECTED)[::4]]
    agreed(lambda file: records.audit(file, {}, Settings()), files)
    agreed(lambda file: records.convert(file, {"to": "json"}, Settings()), files)


def test_a_list_is_not_spoilt_by_those_made_while_it_is_in_use():
    """Threads and requests share the compiled code, so it may keep nothing of a list to itself."""
    turns = [each for kind in KINDS for each in seeded_turns(kind, 100)]
    require_compiled()
    in_use = [fast.legal_plays(each) for each in turns]
    assert [list(legal) for legal in in_use] == [list(LegalPlays(each)) for each in turns]
