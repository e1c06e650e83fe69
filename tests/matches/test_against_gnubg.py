"""Seeded matches, played here and in GNU Backgammon, and compared after every action."""

import random
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from hakem.notation import native
from tests.support import answers
from tests.support.boards import position
from tests.support.matches import call, legal_plays, opening, play, resign, roll
from tests.support.outside import ask_gnubg

pytestmark = pytest.mark.slow

MONEY_GAMES = 3
# By way of a third name, as loading an XGID may have swapped the two.
NAMES = [
    "set defaultnames zero one",
    *(f"set player {each}" for each in ("0 name nobody", "1 name one", "0 name zero")),
]
COMMANDS = {"pass": "drop", "beaver": "redouble", "raccoon": "redouble"}
REFUSALS = {
    "wrong_phase": "can't double after rolling",
    "cube_not_in_use": "cube has been disabled",
    "cube_not_owned": "do not own the cube",
    "crawford_game": "forbidden by the Crawford rule",
    "dead_cube": "cube is dead",
    "cube_at_limit": "highest supported value",
    "beaver_not_allowed": "(?i)(only permitted|not permitted|disabled|only .* permitted)",
}
CRAWFORD = {"before": "", "now": "Crawford game", "after": "post-Crawford play"}


class Moment(NamedTuple):
    commands: list[str]
    reply: dict


def seeded_setup(rng):
    variant = rng.choice(["backgammon"] * 3 + ["nackgammon"])
    if rng.random() < 0.25:
        rules = {
            "jacoby": rng.random() < 0.5,
            "beavers": rng.randint(0, 3),
            "automatic_doubles": rng.randint(0, 2),
        }
        return {"variant": variant, "length": 0, "rules": rules}
    chance = rng.random()
    rules = {"use_cube": chance < 0.95, "crawford_rule": chance < 0.85}
    return {"variant": variant, "length": rng.choice([1, 2, 3, 3, 4, 5, 5, 7]), "rules": rules}


def first_commands(state):
    rules, switch = state["rules"], {True: "on", False: "off"}
    return [
        *NAMES,
        "set rng manual",
        *(f"set automatic {each} off" for each in ("roll", "game", "move", "bearoff")),
        f"set variation {state['variant'].replace('backgammon', 'standard')}",
        f"set cube use {switch[rules['use_cube']]}",
        f"set automatic crawford {switch[rules['crawford_rule']]}",
        f"set jacoby {switch[rules['jacoby']]}",
        f"set beavers {rules['beavers']}",
        f"set automatic doubles {rules['automatic_doubles']}",
        f"new match {state['length']}" if state["length"] else "new session",
    ]


class SeededMatch:
    """The players choose without asking what is allowed, so both programs must refuse alike."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.state = answers.start(seeded_setup(self.rng))["state"]
        self.boldness = self.rng.choice([0.02, 0.1, 0.1, 0.5])
        self.moments = []
        begin = first_commands(self.state)
        while self.state["phase"] != "over" and self.state["game"] <= self.most_games:
            self.play_game(begin)
            begin = ["new game"]

    @property
    def most_games(self):
        return 2 * self.state["length"] or MONEY_GAMES

    def send(self, commands, *actions):
        reply = answers.act({"state": self.state, "actions": list(actions)})
        self.moments.append(Moment(commands, reply))
        self.state = reply["state"]
        return reply

    def say(self, player, word):
        return self.send([COMMANDS.get(word, word)], call(player, word))

    def dice(self):
        return self.rng.randint(1, 6), self.rng.randint(1, 6)

    def play_game(self, begin):
        throws = [(4, 4)] * self.rng.choice([0, 0, 0, 1, 3]) + [self.rng.sample(range(1, 7), 2)]
        typed = [f"{first}{second}" for first, second in throws]
        self.send(begin + typed, *(opening(*each) for each in throws))
        while not self.moments[-1].reply["results"]:
            self.go_on(self.state["turn"])

    def go_on(self, player):
        chance = self.rng.random()
        if self.state["phase"] == "play":
            # Where both apply, GNU Backgammon gives the other reason first.
            has_cube = self.state["rules"]["use_cube"] and self.state["crawford"] != "now"
            if chance < 0.02 and has_cube:
                self.say(player, "double")
            text = self.rng.choice(legal_plays(self.state))
            self.send([f"move {text}"], play(player, text))
        elif chance < self.boldness and self.say(player, "double")["legal"]:
            self.answer_double(1 - player)
        # GNU Backgammon lets a resignation escape the Jacoby rule.
        elif chance > 0.99 and not self.state["rules"]["jacoby"]:
            self.offer_resignation(player)
        else:
            self.throw(player)

    def throw(self, player):
        high, low = sorted(self.dice(), reverse=True)
        actions = [roll(player, 10 * high + low)]
        # GNU Backgammon passes the turn by itself.
        if not legal_plays(self.state | {"roll": [high, low], "phase": "play"}):
            actions.append(play(player, ""))
        self.send(["roll", f"{high}{low}"], *actions)

    def answer_double(self, player):
        word = "beaver"
        while self.rng.random() < 0.4 and self.say(player, word)["legal"]:
            player, word = 1 - player, "raccoon" if word == "beaver" else "beaver"
        passing = self.rng.random() < (0.4 if self.boldness < 0.5 else 0.03)
        self.say(player, "pass" if passing else "take")

    def offer_resignation(self, player):
        allowed = self.moments[-1].reply["allowed"]
        kinds = next(
            each["kinds"] for each in allowed if "kinds" in each and each["player"] == player
        )
        kind = self.rng.choice(kinds)
        self.send([f"resign {kinds.index(kind) + 1}"], resign(player, kind))
        if not self.say(1 - player, self.rng.choice(["accept", "reject"]))["results"]:
            self.throw(player)


@cache
def played(seed):
    return SeededMatch(seed).moments


@pytest.fixture
def seeds(request):
    return range(request.config.getoption("--matches"))


def last_id(printed):
    return ":".join(printed.split(name)[-1].split()[0] for name in ("Position ID:", "Match ID   :"))


def compare(moment, printed):
    reply = moment.reply
    state = reply["state"]
    did, _, shown = printed.rpartition("The score (after")
    if reply["violation"]:
        # Where a redouble breaks both limits, GNU Backgammon names the other one.
        spent = state["offer"] and state["offer"]["redoubles"] == state["rules"]["beavers"]
        code = reply["violation"]["code"]
        both = spent and code == "cube_at_limit"
        assert re.search(REFUSALS["beaver_not_allowed" if both else code], did)
    assert list(map(int, re.findall(r"(?:zero|one) (\d+)", shown)[:2])) == state["score"]
    assert ("has won the match" in printed) == (state["phase"] == "over")
    if reply["results"]:
        [result] = reply["results"]
        winner, kind, points = re.findall(r"(zero|one) wins an? (\w+).*? (\d+) point", did)[-1]
        theirs = (["zero", "one"].index(winner), kind, int(points))
        assert theirs == (result["winner"], result["kind"], result["points"])
    else:
        assert last_id(shown) == reply["gnu_id"]
        if state["rules"]["crawford_rule"]:
            said = re.search("Crawford game|post-Crawford play|$", shown)[0]
            assert said == CRAWFORD[state["crawford"]]


def test_refusals_crawford_games_scores_and_ids_agree(seeds):
    seen = Counter()
    for seed in seeds:
        moments = played(seed)
        groups = [[*moment.commands, "show score", "show board"] for moment in moments]
        for number, (moment, printed) in enumerate(zip(moments, ask_gnubg(groups), strict=True)):
            try:
                compare(moment, printed)
            except (AssertionError, IndexError) as error:
                error.add_note(f"seed {seed}, moment {number}: {moment}\n{printed}")
                raise
            reply = moment.reply
            seen.update(event["type"] for event in reply["events"])
            seen.update(f"won: {each['kind']}" for each in reply["results"])
            seen.update(f"by: {each['ended_by']}" for each in reply["results"])
            seen.update([reply["violation"]["code"]] if reply["violation"] else [])
        games = {(each.reply["state"]["game"], each.reply["state"]["crawford"]) for each in moments}
        seen.update(f"crawford: {when}" for _, when in games)
    print(", ".join(f"{name} {count}" for name, count in sorted(seen.items())))
    wanted = {*REFUSALS, "beaver", "raccoon", "reject", "crawford: now", "crawford: after"}
    wanted |= {"won: gammon", "won: backgammon", "by: bear_off", "by: pass", "by: resignation"}
    assert wanted <= set(seen)


def shown_by_gnubg(printed):
    """In its own words, so that no reader of ours comes between."""
    shown = printed.rpartition("The score (after")[2]
    dice = re.search(r"Rolled (\d)(\d)", shown)
    value, owner = re.search(r"cube is at (\d+), and is (?:owned by )?(\w+)|$", shown).groups()
    return {
        "position": native.write(position(last_id(shown).partition(":")[0])),
        "score": dict(re.findall(r"(zero|one) (\d+)", shown)[:2]),
        "length": int(re.search(r"match to (\d+)|$", shown)[1] or 0),
        "crawford": "Crawford game" in shown,
        "jacoby": "with Jacoby" in shown,
        "turn": re.search(r"(zero|one) i[ns] on", shown)[1],
        "roll": dice and sorted(map(int, dice.groups()), reverse=True),
        "cube": (int(value or 1), owner or "centred"),
    }


def as_gnubg_should_show(state, names):
    cube = state["cube"]
    return {
        "position": state["position"],
        "score": dict(zip(names, map(str, state["score"]), strict=True)),
        "length": state["length"],
        "crawford": state["crawford"] == "now",
        "jacoby": state["rules"]["jacoby"],
        "turn": names[state["turn"] or 0],
        "roll": state["roll"],
        "cube": (cube["value"], "centred" if cube["owner"] is None else names[cube["owner"]]),
    }


def gnubg_can_load(state):
    """It has no place for a finished match or a redouble, and steps back from a double."""
    offer = state["offer"] or {"type": "double"}
    # It reads only four digits of an XGID's score.
    return state["phase"] != "over" and offer["type"] == "double" and max(state["score"]) < 10_000


# Its player 1 sits at the bottom, where an XGID has the first player.
@pytest.mark.parametrize(
    ("field", "command", "names"),
    [("xgid", "set xgid", ("one", "zero")), ("gnu_id", "set gnubgid", ("zero", "one"))],
)
def test_gnubg_shows_the_state_when_it_loads_an_id(seeds, field, command, names):
    replies = [moment.reply for seed in seeds for moment in played(seed)[seed % 7 :: 7]]
    replies = [reply for reply in replies if gnubg_can_load(reply["state"])]
    shows = ["show score", "show board", "show cube", "show turn"]
    groups = [[*NAMES, f"{command} {reply[field]}", *shows] for reply in replies]
    for reply, printed in zip(replies, ask_gnubg(groups), strict=True):
        assert shown_by_gnubg(printed) == as_gnubg_should_show(reply["state"], names), printed
    assert {reply["state"]["phase"] for reply in replies} >= {"opening_roll", "double_offered"}
