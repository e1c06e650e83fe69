"""Seeded matches of the table games, held play by play to a second statement of their rules."""

import random
from collections import Counter

import orjson
import pytest

import hakem
from hakem.notation import native
from hakem.rules.board.setup import check
from hakem.rules.games import VARIANTS
from tests.support.brute_match import Game
from tests.support.matches import call, opening
from tests.support.tiers import quick_for

BULGARIAN = ["tavla", "gulbahar", "tapa"]
MATCHES = {
    "gulbahar": (["gulbahar"], {}, {"a later rung", "a short rung"}),
    "handed over": (["gulbahar"], {"ladder_rest": "opponent"}, {"the rest", "after the rest"}),
    "ladders at once": (["gulbahar"], {"ladder_after": 0, "ladder_rest": "opponent"}, {"the rest"}),
    "tawla31": (["tawla31"], {}, {"over 3 points"}),
    "mahbusa": (["mahbusa"], {"mother": "played_out"}, set()),
    "tapa": (["tapa"], {}, set()),
    "sport_nardy": (["sport_nardy"], {}, set()),
    "tavli": (["portes", "plakoto", "fevga"], {}, set()),
    "bulgarian": (BULGARIAN, {"ladder_rest": "opponent", "mother": "played_out"}, {"the rest"}),
}


def boards_listed(match, game):
    variant = VARIANTS[match.variant]
    after = [play.board.flipped() for play in match.legal_plays()] or [match.board]
    return {game.rules.board_of(check(native.read(str(each)), variant)) for each in after}


def follow(match, game, events, seen):
    """Sends the game's actions one by one, each time through a stored state."""
    for play, before in zip(game.plays, [None, *game.plays], strict=False):
        if play.roll and match.phase == "roll":
            match = match.act(call(play.player, "roll", roll=list(play.roll)))
            events += match.events
        match = hakem.Match.from_dict(orjson.loads(orjson.dumps(match.to_dict())))
        assert (match.phase, match.turn) == ("play", play.player)
        assert match.to_dict()["turns_played"] == play.turns_before
        assert sorted(match.board.step_tree().nodes[0].dice_left) == sorted(play.dice)
        assert boards_listed(match, game) == play.results
        seen["a later rung"] += not play.roll
        seen["a short rung"] += not play.roll and len(play.steps) < 4
        seen["the rest"] += not play.roll and len(play.dice) < 4
        seen["after the rest"] += bool(play.roll and before and before.player == play.player)
        match = match.play([step[:3] for step in play.steps])
        events += match.events
    return match


@pytest.mark.parametrize("name", quick_for(MATCHES, "handed over", "tawla31", "tavli"))
def test_seeded_matches_agree_with_the_brute_force(name, request):
    (games, rules, wanted), rng, seen = MATCHES[name], random.Random(name), Counter()
    setup = {"rotation": games} if len(games) > 1 else {"variant": games[0]}
    setup |= {"rules": rules, "length": 0}
    match, events, score, starter = hakem.Match(**setup), [], [0, 0], None
    names = [games[number % len(games)] for number in range(request.config.getoption("--games"))]
    for variant in names:
        first_roll = None
        if starter is None or variant == "sport_nardy":
            dice = rng.sample(range(1, 7), 2)
            starter = dice.index(max(dice))
            first_roll = tuple(dice) if variant == "sport_nardy" else None
            match = match.act(opening(*dice))
            events += match.events
        assert match.variant == variant
        game = Game(variant, rng, starter, first_roll, **rules)
        match = follow(match, game, events, seen)
        assert (match.result.winner, match.result.kind, match.result.points) == game.result
        starter, _, points = game.result
        score[starter or 0] += points
        seen["over 3 points"] += points > 3
    assert (list(match.score), wanted - set(+seen)) == (score, set())

    record = {"version": 3, "players": ["A", "B"], "setup": setup, "actions": events}
    for file in (record, hakem.convert(record, "json")):
        report = hakem.audit(file)
        assert (report.findings, report.complete, list(report.score)) == ((), True, score)
        assert [game.variant for game in report.games] == names
    frames = [frame for frame in hakem.replay(record) if frame.type == "play"]
    plays = [event for event in events if event["type"] == "play"]
    assert [str(frame.play.board) for frame in frames] == [play["position"] for play in plays]
