"""Whatever one seat sends, a player who answers within the delay finishes each turn in time."""

import random

import orjson
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import hakem
from tests.matches.test_any_match import WORDS, setups
from tests.support.live import DICE, SEED
from tests.support.matches import call, resign

HONEST, STALLER = 0, 1
DELAY = 10
# Three offers can be rejected in a turn, and the turn itself has a roll and a play.
MOST_ACTIONS_IN_A_TURN = 5
TRICKS = [
    *(resign(STALLER, kind) for kind in ("single", "gammon", "backgammon")),
    *(call(player, word) for player in (0, 1) for word in (*WORDS[:-1], "claim_time", "roll")),
    call(HONEST, "forfeit"),
    resign(HONEST),
    {"type": "opening_roll"},
    {"type": "pause"},
    {"type": "set_clock", "reserve_ms": 0},
    {"type": "set_score", "score": [0, 2]},
]


class AnyStaller(RuleBasedStateMachine):
    """The honest player has no reserve at all, so any time that is taken from them shows."""

    def __init__(self, kind_of_play, seen):
        super().__init__()
        self.kind_of_play, self.seen = kind_of_play, seen

    @initialize(data=st.data(), break_ms=st.sampled_from([0, 50]))
    def start(self, data, break_ms):
        clock = {"delay_ms": DELAY, "reserve_ms": [0, 10**6], "break_ms": break_ms}
        self.setup = data.draw(self.kind_of_play) | {"dice": DICE, "clock": clock}
        self.match, self.now, self.events = hakem.Match(**self.setup), 0, []
        self.tries = 0

    def send(self, seat, actions):
        auto = ["claim_time"]
        verdict = self.match.judge(actions, as_player=seat, seed=SEED, at=self.now, auto=auto)
        self.match = hakem.Match.from_dict(verdict.match.to_dict())
        if verdict.match.results:
            self.tries = 0
        self.events += verdict.match.events
        self.seen.add(verdict.violation.code if verdict.violation else "legal")
        assert all(result.ended_by != "time" for result in verdict.match.results)
        return verdict

    def next_action(self, seat, rng):
        """What a player does who only wants to play. None if it is not for them to act."""
        allowed = {each.type for each in self.match.allowed_for(seat, at=self.now)}
        if "play" in allowed:
            plays = [str(play) for play in self.match.legal_plays()] or [""]
            return call(seat, "play", play=rng.choice(plays))
        if "opening_roll" in allowed:
            return {"type": "opening_roll"}
        if "take" in allowed:
            return call(seat, rng.choice(["take", "pass"]))
        if "reject" in allowed:
            return call(seat, "accept" if rng.random() < 0.03 else "reject")
        return call(seat, "roll") if "roll" in allowed else None

    @rule(seed=st.integers(0, 2**32))
    def the_staller_gets_in_before_each_action(self, seed):
        rng = random.Random(seed)
        for _ in range(10):
            for trick in [*rng.sample(TRICKS, 2), *TRICKS[: rng.randint(0, 3)]]:
                self.send(STALLER, [trick])
            if action := self.next_action(HONEST, rng):
                # An answer takes the whole delay. A turn's roll and its play share one.
                self.now += DELAY // 2 if action["type"] in ("roll", "play") else DELAY
                assert self.send(HONEST, [action])
                self.count(action)
            else:
                self.now += rng.choice([0, 60])
                if action := self.next_action(STALLER, rng):
                    assert self.send(STALLER, [action])
                    self.tries = 0

    def count(self, action):
        self.tries = self.tries + 1 if action["type"] in ("reject", "roll") else 0
        assert self.tries < MOST_ACTIONS_IN_A_TURN

    def teardown(self):
        if hasattr(self, "match"):
            record = {"version": 3, "players": ["A", "B"], "setup": self.setup, "seed": SEED}
            report = hakem.audit(orjson.dumps(record | {"actions": self.events}))
            assert (report.verdict, report.score) == ("clean", self.match.score)


@pytest.mark.parametrize(
    "kind_of_play", [setups([5]), setups([0], beavers=[2])], ids=["match", "money"]
)
def test_a_player_who_stalls_gains_nothing(kind_of_play):
    seen = set()
    run_state_machine_as_test(
        lambda: AnyStaller(kind_of_play, seen),
        settings=settings(max_examples=20, stateful_step_count=8),
    )
    assert {"offer_repeated", "time_remains", "not_permitted", "in_break"} <= seen
