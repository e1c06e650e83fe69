"""The turns that every part measures: from real matches where those are at hand."""

import random
from functools import cache
from itertools import count, islice

import gnubg_nn
import orjson

import hakem
from tests.support import answers, self_play
from tests.support.outside import REAL_TURNS, real_turns

TURNS = 20_000


def source():
    kind = "real matches" if REAL_TURNS.exists() else "seeded self-play, for want of real ones"
    return f"{len(turns()):,} turns from {kind}."


@cache
def turns():
    """Each as a Position ID and a roll."""
    return real_turns() if REAL_TURNS.exists() else list(islice(_self_play(), TURNS))


def _self_play():
    for seed in count():
        for game in self_play.match(seed).games:
            for turn in game.turns:
                board = [list(side) for side in turn.before]
                yield gnubg_nn.position_id(board), "{}{}".format(*turn.dice)


def list_requests():
    return [{"position": position, "roll": roll} for position, roll in turns()]


def random_turns(variant, count):
    """Each as a match and the play to make in it, from seeded games of random plays."""
    rng, match = random.Random(1), hakem.Match(variant.name, length=0, turn=0)
    for _ in range(count):
        while match.phase != "play":
            roll = match.roll if match.phase == "roll" else match.opening_roll
            match = roll(*rng.choices(range(1, 7), k=2))
        play = rng.choice(match.legal_plays() or [""])
        yield match, str(play)
        match = match.play(play)


def game_requests(variant):
    return [
        {"position": str(match.board), "roll": "{}{}".format(*match.dice), "variant": variant.name}
        for match, _ in random_turns(variant, 2_000)
    ]


def act_requests():
    """Each turn as a match to 7, with one of its legal plays."""
    return [
        {
            "state": hakem.Match(turn=0, position=each["position"], roll=each["roll"]).to_dict(),
            "actions": [{"type": "play", "player": 0, "play": each["play"]}],
        }
        for each in legal_requests()
    ]


def play_list(request):
    """All that the library does between a request's values and the reply's bytes."""
    board = hakem.Board(request["position"], variant=request.get("variant"))
    return board.legal_plays(request["roll"]).to_json()


@cache
def legal_requests():
    """Each turn with one of its legal plays, as text."""
    rng, requests = random.Random(1), []
    for request in list_requests():
        plays = [play["notation"] for play in orjson.loads(play_list(request))["plays"]]
        requests.append(request | {"play": rng.choice(plays or [""])})
    return requests


def illegal_requests():
    """The same plays, spoilt in turn by another roll and by a move left out."""
    spoilt = []
    for index, request in enumerate(legal_requests()):
        if index % 2:
            spoilt.append(request | {"roll": turns()[index - 1][1]})
        else:
            spoilt.append(request | {"play": request["play"].rpartition(" ")[0]})
    return [request for request in spoilt if _is_illegal(request)]


def _is_illegal(request):
    return not answers.validate_play(request)["legal"]


def peer(chosen=None):
    """A run of GNU Backgammon's generator, with steps. Its boards are decoded beforehand."""
    calls = [
        (gnubg_nn.board_from_position_id(position), int(roll[0]), int(roll[1]))
        for position, roll in chosen or turns()
    ]

    def run():
        for board, first, second in calls:
            gnubg_nn.moves(board, first, second, 1)
        return len(calls)

    return run
