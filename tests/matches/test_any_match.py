"""What holds in every match, whatever its rules and whatever is tried in it."""

import random

import orjson
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from hakem.rules.games import VARIANTS
from tests.support import answers
from tests.support.matches import call, legal_plays, opening, play, resign
from tests.support.tiers import quick_for

WORDS = ("double", "take", "pass", "beaver", "raccoon", "accept", "reject", "forfeit")
WORTH = {"single": 1, "gammon": 2, "backgammon": 3, None: 0}
# Three checkers at most, so that they fit every variant and games end soon.
BOARDS = ["1/23,6x2", "2,1/3x3", "6x2/bar,20,2", "13,8,3/13,8,3", "bar/6x2,5", "24/4,3"]
OTHER_BOARDS = {
    "plakoto": ["3/24,2", "24p,3/24,1", "7p,3/18,2", "2/6x2"],
    "fevga": ["1/23,6x2", "2,1/3x3", "24x2/24,5"],
    "tawla31": ["1/23,6x2", "2,1/3x3", "24x2/24,5"],
}
OTHER_BOARDS |= dict.fromkeys(["mahbusa", "tapa"], OTHER_BOARDS["plakoto"])
OTHER_BOARDS |= dict.fromkeys(["long_nardy", "sport_nardy"], OTHER_BOARDS["fevga"])
OTHER_BOARDS["gulbahar"] = ["1/23,6x2", "8/24x2", "9,1/24,5"]
CORRECTIONS = ("set_score", "set_clock")
"""`test_corrections` has these."""
ODDS = {
    "forfeit": 0.03,
    "award": 0.3,
    "resign": 0.15,
    "set_position": 0.5,
    "pass": 5,
    "beaver": 30,
    "raccoon": 30,
}


def setups(lengths, score=(0, 0), crawford="before", variants=tuple(VARIANTS), **own_rules):
    """Any variant and any mix of the other rules. A rule is given as the values to draw from."""
    rules = {
        "opening": ["play_dice", "roll_again"],
        "next_starter": ["opening_roll", "winner"],
        "triple_win": [True, False],
        "hit_and_run": [True, False],
        "use_cube": [True],
        "crawford_rule": [True],
    } | own_rules
    return st.fixed_dictionaries(
        {
            "variant": st.sampled_from(variants),
            "length": st.sampled_from(lengths),
            "score": st.just(list(score)),
            "crawford": st.just(crawford),
            "rules": st.fixed_dictionaries({name: st.sampled_from(rules[name]) for name in rules}),
        }
    )


# Each with what its run must come to, or it would show nothing about those rules.
KINDS_OF_PLAY = {
    "match": (
        setups([2, 3, 5]),
        {"crawford_game", "dead_cube", "cube_not_owned", "match_over", "by pass"},
    ),
    "money": (
        setups(
            [0],
            jacoby=[True, False],
            beavers=[2, 3, 1, 0],
            automatic_doubles=[1, 2, 0],
            max_cube=[16, 4096, 2],
        ),
        {"beaver", "raccoon", "beaver_not_allowed", "cube_at_limit"},
    ),
    "holland": (setups([9], (8, 1), "after", holland=[True]), {"holland_rule", "double"}),
    "plakoto": (setups([5, 0], variants=["plakoto"]), {"by mother", "by bear_off"}),
    "ladders": (
        setups(
            [5, 0], variants=["gulbahar"], ladder_after=[0, 1], ladder_rest=["opponent", "lost"]
        ).map(lambda setup: setup | {"turn": 0, "position": "14,13/24,23,22", "turns_played": 1}),
        {"handed over"},
    ),
    "no cube": (
        setups([5, 0], use_cube=[False], crawford_rule=[False, True]),
        {"cube_not_in_use", "impossible_resignation", "by bear_off", "by resignation"},
    ),
}


def entry(action):
    return action.get("player"), action["type"], action.get("kind")


class AnyMatch(RuleBasedStateMachine):
    def __init__(self, kind_of_play, seen):
        super().__init__()
        self.kind_of_play, self.seen = kind_of_play, seen

    @initialize(data=st.data())
    def start(self, data):
        self.first = answers.start(data.draw(self.kind_of_play))["state"]
        self.reply = self.act(self.first, [])
        self.actions, self.events, self.results, self.crawford_games = [], [], [], set()

    def act(self, state, actions, **fields):
        """Through JSON both ways, as between two replicas."""
        request = orjson.loads(orjson.dumps({"state": state, "actions": actions, **fields}))
        return orjson.loads(orjson.dumps(answers.act(request)))

    @property
    def state(self):
        return self.reply["state"]

    @property
    def allowed(self):
        return {
            (each["player"], each["type"], kind)
            for each in self.reply["allowed"]
            for kind in each.get("kinds", [None])
            if each["type"] not in CORRECTIONS
        }

    def every_action(self, dice=(2, 1), choice=0):
        texts = (self.state["roll"] and legal_plays(self.state)) or [""]
        boards = OTHER_BOARDS.get(self.state["variant"], BOARDS)
        yield opening(*dice)
        for player in (0, 1):
            yield call(player, "roll", roll=list(dice))
            yield play(player, texts[choice % len(texts)])
            yield from (call(player, word) for word in WORDS)
            yield from (resign(player, kind) for kind in WORTH if kind)
            yield call(player, "set_position", position=boards[choice % len(boards)])
            if self.state["version"] > 1:
                yield call(player, "award", points=1)

    def do(self, action):
        self.reply = self.act(self.state, [action])
        assert self.reply["legal"]
        self.actions.append(action)
        self.events += self.reply["events"]
        self.results += self.reply["results"]
        self.seen.add(action["type"])
        self.seen.update(f"by {each['ended_by']}" for each in self.reply["results"])
        if self.state.get("handed_over"):
            self.seen.add("handed over")
        if self.state["crawford"] == "now":
            self.crawford_games.add(self.state["game"])

    @rule(seed=st.integers(0, 2**32))
    def play_on(self, seed):
        """A run of actions, mostly the rarer ones, as a match must go far to reach most rules."""
        rng = random.Random(seed)
        for _ in range(rng.randint(1, 8)):
            dice = rng.randint(1, 6), rng.randint(1, 6)
            if self.state["variant"] == "gulbahar" and rng.random() < 0.5:
                dice = dice[0], dice[0]
            actions = self.every_action(dice, rng.randrange(60))
            options = [action for action in actions if entry(action) in self.allowed]
            if options:
                self.do(*rng.choices(options, [ODDS.get(each["type"], 10) for each in options]))

    @precondition(lambda self: self.state["phase"] == "play")
    @rule(origin=st.integers(1, 25), destination=st.integers(0, 25))
    def let_any_move_stand(self, origin, destination):
        action = play(self.state["turn"], [{"from": origin, "to": destination}], stands=True)
        if self.act(self.state, [action])["legal"]:
            self.do(action)

    @invariant()
    def allowed_is_exactly_what_is_accepted(self):
        accepted = set()
        for action in self.every_action():
            reply = self.act(self.state, [action])
            if reply["legal"]:
                accepted.add(entry(action))
                # Every state that can come next survives JSON too.
                assert self.act(reply["state"], [])["allowed"] == reply["allowed"]
            else:
                assert (reply["state"], reply["events"]) == (self.state, [])
                self.seen.add(reply["violation"]["code"])
        assert accepted == self.allowed

    @invariant()
    def the_score_is_the_sum_of_the_results(self):
        for player in (0, 1):
            won = [each["points"] for each in self.results if each["winner"] == player]
            won += [e["points"] for e in self.events if "points" in e and e["player"] == player]
            assert self.state["score"][player] == self.first["score"][player] + sum(won)
        for number, result in enumerate(self.results, 1):
            assert result["game"] == number
            worth = (WORTH | {"draw": 0})[result["kind"]]
            if self.state["variant"] == "tawla31":
                worth *= 15 - result["board"][1 - result["winner"]]["off"]
            assert result["points"] == worth * result["cube_value"]

    @invariant()
    def only_the_length_or_a_forfeit_ends_it(self):
        reached = 0 < self.state["length"] <= max(self.state["score"])
        forfeited = any(each["ended_by"] in ("forfeit", "time") for each in self.results)
        assert (self.state["phase"] == "over") == (reached or forfeited)

    @invariant()
    def there_is_one_crawford_game_at_most_and_no_double_in_it(self):
        assert len(self.crawford_games) <= 1
        doubled = {event["game"] for event in self.events if event["type"] == "double"}
        assert not doubled & self.crawford_games

    def teardown(self):
        if hasattr(self, "reply"):
            at_once = self.act(self.first, self.actions)
            assert at_once == self.reply | {"events": self.events, "results": self.results}


@pytest.mark.parametrize("name", quick_for(KINDS_OF_PLAY, "match", "money", "ladders"))
def test_any_match(name):
    (kind_of_play, wanted), seen = KINDS_OF_PLAY[name], set()
    run_state_machine_as_test(
        lambda: AnyMatch(kind_of_play, seen),
        settings=settings(max_examples=20, stateful_step_count=15),
    )
    assert wanted <= seen
