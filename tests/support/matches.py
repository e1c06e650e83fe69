"""Short ways to state a match's actions, and to sit at a table where they are refereed."""

import hakem

START, ACT = "/v1/matches/start", "/v1/matches/act"
MID_GAME = "24x2,13x5,8x3,6x5/24x2,13x5,8x2,6x4,5x2"


def opening(first, second):
    return {"type": "opening_roll", "dice": [first, second]}


def call(player, word, **fields):
    return {"type": word, "player": player, **fields}


def roll(player, dice):
    return call(player, "roll", roll=list(divmod(dice, 10)))


def play(player, text, **fields):
    return call(player, "play", play=text, **fields)


def resign(player, kind="single"):
    return call(player, "resign", kind=kind)


def give_up(player, kind="single"):
    return resign(player, kind), call(1 - player, "accept")


def legal_plays(state):
    return [str(play) for play in hakem.Match.from_dict(state).board.legal_plays()]


class Table:
    """A match under way, as a client holds it: the last reply, and nothing else."""

    def __init__(self, api, **setup):
        self.api = api
        self.reply = api.answer(START, **setup)

    @classmethod
    def mid_game(cls, api, **setup):
        """Player 0 is about to roll, well into the game."""
        return cls(api, **{"turn": 0, "position": MID_GAME, "turns_played": 9} | setup)

    @property
    def state(self):
        return self.reply["state"]

    def has(self, **expected):
        assert {name: self.state[name] for name in expected} == expected

    def send(self, *actions):
        return self.api.answer(ACT, state=self.state, actions=list(actions))

    def do(self, *actions):
        reply = self.send(*actions)
        assert reply["legal"], reply["violation"]
        self.reply = reply
        return reply

    def refusal(self, action):
        reply = self.send(action)
        assert (reply["legal"], reply["action_index"], reply["events"]) == (False, 0, [])
        assert (reply["state"], reply["allowed"]) == (self.state, self.reply["allowed"])
        return reply["violation"]

    def refuses(self, action):
        return self.refusal(action)["code"]

    def result(self, *actions):
        """Of the one game that the actions end."""
        [ended] = self.do(*actions)["results"]
        return ended["winner"], ended["kind"], ended["points"], ended["ended_by"]

    def take_turn(self, dice=21):
        player = self.state["turn"]
        if self.state["phase"] == "roll":
            self.do(roll(player, dice))
        self.do(play(player, next(iter(legal_plays(self.state)), "")))

    def may(self, player):
        """What the player is allowed, apart from what always is."""
        types = {each["type"] for each in self.reply["allowed"] if each["player"] == player}
        return types - {"resign", "forfeit", "set_position"}

    def kinds(self, player):
        [entry] = [
            each for each in self.reply["allowed"] if each.get("kinds") and each["player"] == player
        ]
        return entry["kinds"]
