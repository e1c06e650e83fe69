"""What holds in every match, whatever its rules and whatever is tried in it."""

import orjson
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from hakem.api.matches import answers
from hakem.rules.variants import VARIANTS
from hakem.settings import Settings
from tests.support.matches import call, legal_plays, opening, play, resign

WORDS = ("double", "take", "pass", "beaver", "raccoon", "accept", "reject", "forfeit")
WORTH = {"single": 1, "gammon": 2, "backgammon": 3, None: 0}
# Three checkers at most, so that they fit every variant and games end soon.
BOARDS = ["1/23,6x2", "2,1/3x3", "6x2/bar,20,2", "13,8,3/13,8,3", "bar/6x2,5", "24/4,3"]
DIE = st.integers(1, 6)


@st.composite
def setups(draw):
    rules = {
        "opening": draw(st.sampled_from(["play_dice", "roll_again"])),
        "next_starter": draw(st.sampled_from(["opening_roll", "winner"])),
        "triple_win": draw(st.booleans()),
        "hit_and_run": draw(st.booleans()),
        "use_cube": draw(st.sampled_from([True, True, True, False])),
        "max_cube": draw(st.sampled_from([4096, 8, 2, 1])),
        "crawford_rule": draw(st.sampled_from([True, True, False])),
    }
    length = draw(st.sampled_from([0, 0, 0, 3, 5, 2, 1]))
    if rules["use_cube"] and not length:
        rules["jacoby"] = draw(st.booleans())
        rules["beavers"] = draw(st.sampled_from([3, 2, 1, 0]))
        rules["automatic_doubles"] = draw(st.integers(0, 2))
    elif rules["use_cube"] and rules["crawford_rule"]:
        rules["holland"] = draw(st.booleans())
    return {"variant": draw(st.sampled_from(list(VARIANTS))), "length": length, "rules": rules}


def act(state, actions):
    """Through JSON both ways, as between two replicas."""
    request = orjson.loads(orjson.dumps({"state": state, "actions": actions}))
    return orjson.loads(orjson.dumps(answers.act(request, Settings())))


def entry(action):
    return action.get("player"), action["type"], action.get("kind")


class AnyMatch(RuleBasedStateMachine):
    @initialize(setup=setups())
    def start(self, setup):
        self.first = answers.start(setup)["state"]
        self.reply = act(self.first, [])
        self.actions, self.events, self.results, self.crawford_games = [], [], [], set()

    @property
    def state(self):
        return self.reply["state"]

    @property
    def allowed(self):
        return {
            (each["player"], each["type"], kind)
            for each in self.reply["allowed"]
            for kind in each.get("kinds", [None])
        }

    def every_action(self, dice=(2, 1), choice=0):
        texts = (self.state["roll"] and legal_plays(self.state)) or [""]
        yield opening(*dice)
        for player in (0, 1):
            yield call(player, "roll", roll=list(dice))
            yield play(player, texts[choice % len(texts)])
            yield from (call(player, word) for word in WORDS)
            yield from (resign(player, kind) for kind in WORTH if kind)
            yield call(player, "set_position", position=BOARDS[choice % len(BOARDS)])

    def do(self, action):
        self.reply = act(self.state, [action])
        assert self.reply["legal"]
        self.actions.append(action)
        self.events += self.reply["events"]
        self.results += self.reply["results"]
        if self.state["crawford"] == "now":
            self.crawford_games.add(self.state["game"])

    def choose(self, wanted, dice, choice):
        """Does one of the allowed actions that are wanted, if there is one."""
        options = [
            action
            for action in self.every_action(dice, choice)
            if entry(action) in self.allowed and wanted(action["type"])
        ]
        if options:
            self.do(options[choice % len(options)])

    @rule(
        moves=st.lists(st.tuples(st.tuples(DIE, DIE), st.integers(0, 59)), min_size=1, max_size=8)
    )
    def play_on(self, moves):
        for move in moves:
            self.choose(lambda word: word not in ("resign", "forfeit", "set_position"), *move)

    @rule(word=st.sampled_from(["resign", "set_position"]), choice=st.integers(0, 59))
    def interrupt(self, word, choice):
        self.choose(word.__eq__, (1, 1), choice)

    @precondition(lambda self: len(self.actions) > 40)
    @rule(choice=st.integers(0, 1))
    def forfeit(self, choice):
        self.choose("forfeit".__eq__, (1, 1), choice)

    @precondition(lambda self: self.state["phase"] == "play")
    @rule(origin=st.integers(1, 25), destination=st.integers(0, 25))
    def let_any_move_stand(self, origin, destination):
        action = play(self.state["turn"], [{"from": origin, "to": destination}], stands=True)
        if act(self.state, [action])["legal"]:
            self.do(action)

    @invariant()
    def allowed_is_exactly_what_is_accepted(self):
        accepted = set()
        for action in self.every_action():
            reply = act(self.state, [action])
            if reply["legal"]:
                accepted.add(entry(action))
                # Every state that can come next survives JSON too.
                assert act(reply["state"], [])["allowed"] == reply["allowed"]
            else:
                assert (reply["state"], reply["events"]) == (self.state, [])
                assert reply["violation"]["message"].endswith(".")
        assert accepted == self.allowed

    @invariant()
    def the_score_is_the_sum_of_the_results(self):
        for player in (0, 1):
            won = [each["points"] for each in self.results if each["winner"] == player]
            assert self.state["score"][player] == sum(won)
        for number, result in enumerate(self.results, 1):
            assert result["game"] == number
            assert result["points"] == WORTH[result["kind"]] * result["cube_value"]

    @invariant()
    def only_the_length_or_a_forfeit_ends_it(self):
        reached = 0 < self.state["length"] <= max(self.state["score"])
        forfeited = any(each["ended_by"] == "forfeit" for each in self.results)
        assert (self.state["phase"] == "over") == (reached or forfeited)

    @invariant()
    def there_is_one_crawford_game_at_most_and_no_double_in_it(self):
        assert len(self.crawford_games) <= 1
        doubled = {event["game"] for event in self.events if event["type"] == "double"}
        assert not doubled & self.crawford_games

    def teardown(self):
        if hasattr(self, "reply"):
            at_once = act(self.first, self.actions)
            assert at_once == self.reply | {"events": self.events, "results": self.results}


TestAnyMatch = AnyMatch.TestCase
TestAnyMatch.settings = settings(max_examples=60, stateful_step_count=20)
