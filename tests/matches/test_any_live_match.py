"""What holds in every live match, whatever two devices and a director try."""

import random

import orjson
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule, run_state_machine_as_test

import hakem
from hakem.rules.games import VARIANTS
from tests.matches.test_any_match import ODDS, AnyMatch, entry, setups
from tests.support import answers
from tests.support.live import DICE, SEED
from tests.support.matches import call

DELAY, RESERVE = 10, 400
LIVE = {"dice": DICE, "clock": {"delay_ms": DELAY, "reserve_ms": RESERVE}}
DIRECTORS = ("set_position", "award", "pause", "resume")
LIVE_ODDS = ODDS | {"resign": 3, "reject": 60, "pause": 1, "award": 2, "set_position": 1}


class AnyLiveMatch(AnyMatch):
    """It keeps its own account of the time, as a person with a stopwatch would."""

    @initialize(data=st.data())
    def start(self, data):
        self.setup = data.draw(self.kind_of_play) | LIVE
        self.reply = orjson.loads(orjson.dumps(answers.start(self.setup)))
        self.first, self.now = self.state, 0
        self.actions, self.events, self.results, self.crawford_games = [], [], [], set()
        self.ran = [0, 0]

    def act(self, state, actions, **fields):
        return super().act(state, actions, **{"seed": SEED, "at": self.now} | fields)

    def every_action(self, dice=(2, 1), choice=0):
        for action in super().every_action(dice, choice):
            yield {name: action[name] for name in action if name not in ("dice", "roll")}
        yield from ({"type": word} for word in ("pause", "resume"))
        for player in (0, 1):
            yield call(player, "claim_time")

    def do(self, action):
        before, was = self.state["clock"], self.reply["deadline"]
        if before["running"] is not None:
            self.ran[before["running"]] += self.now - before["last_at"]
        if action["type"] == "resign":
            self.time_at_the_offer = was and was - self.now
        super().do(action | {"at": self.now})
        # No sequence of offers gains a player time.
        if action["type"] == "reject" and self.time_at_the_offer is not None:
            assert self.reply["deadline"] - self.now <= self.time_at_the_offer
            self.seen.add("a period went on")

    @rule(seed=st.integers(0, 2**32))
    def play_on(self, seed):
        rng = random.Random(seed)
        for _ in range(rng.randint(1, 10)):
            self.now += rng.choices([0, 4, 25, 500], [2, 20, 20, 1])[0]
            self.reply = self.act(self.state, [])
            if any(each[1] == "claim_time" for each in self.allowed) and rng.random() < 0.7:
                return  # So that the invariants see a player who is late.
            actions = self.every_action(choice=rng.randrange(60))
            if options := [action for action in actions if entry(action) in self.allowed]:
                self.do(*rng.choices(options, [LIVE_ODDS.get(e["type"], 10) for e in options]))

    @invariant()
    def time_charged_never_exceeds_time_passed(self):
        charged = [RESERVE - left for left in self.state["clock"]["reserve_ms"]]
        assert all(0 <= each <= ran for each, ran in zip(charged, self.ran, strict=True))
        assert sum(self.ran) <= self.now

    @invariant()
    def a_device_changes_the_board_only_by_a_legal_play(self):
        cheats = [call(0, "play", play="24/off", stands=True), call(1, "roll", roll="66")]
        for seat in (0, 1):
            accepted = set()
            for action in (*self.every_action(), *cheats):
                reply = self.act(self.state, [action], as_player=seat)
                if reply["legal"]:
                    accepted.add(entry(action)[:2])
                    assert action.get("player", seat) == seat
                    assert action["type"] not in DIRECTORS
                    self.check_the_board(reply)
            assert accepted == {(each["player"], each["type"]) for each in reply["allowed"]}

    def check_the_board(self, reply):
        [event] = reply["events"]
        if event["type"] == "play":
            listed = hakem.Match.from_dict(self.state).legal_plays().to_dict()
            legal = [each["position"] for each in listed["plays"]]
            assert event["position"] in (legal or [listed["position_if_no_play"]])
        elif not reply["results"]:
            assert reply["board"] == self.reply["board"]

    def teardown(self):
        if not hasattr(self, "reply"):
            return
        self.reply = self.act(self.state, [])
        super().teardown()
        record = {
            "version": self.state["version"],
            "players": ["A", "B"],
            "setup": self.setup,
            "seed": SEED,
        }
        file = orjson.dumps(record | {"actions": self.events})
        for each in (file, hakem.convert(file, "json")):
            report = hakem.audit(each)
            assert (report.dice, [*report.score]) == ("verified", self.state["score"])
            assert report.winner == self.state["winner"]
            assert all(found.ruled for found in report.findings if found.severity == "error")


@pytest.mark.parametrize(
    "kind_of_play",
    [
        setups([3, 5]),
        setups(
            [0],
            variants=sorted(VARIANTS.keys() - {"tawla31"}),
            beavers=[2],
            concessions=["any", "any", "certain"],
        ),
    ],
    ids=["match", "money"],
)
@pytest.mark.slow
def test_any_live_match(kind_of_play):
    seen = set()
    run_state_machine_as_test(
        lambda: AnyLiveMatch(kind_of_play, seen),
        settings=settings(max_examples=15, stateful_step_count=12),
    )
    assert {"by time", "out_of_time", "clock_paused", "a period went on", "award"} <= seen
