"""A live match's set-up, and the dice scheme as the manual's verifier states it."""

import re
from hashlib import sha256

from tests.support.boards import ROOT
from tests.support.manual import PAGES
from tests.support.matches import ACT, Table

SEED = bytes(range(100, 132)).hex()
DICE = {"commitment": sha256(bytes.fromhex(SEED)).hexdigest()}
CLOCK = {"delay_ms": 10, "reserve_ms": 100}

_manual = {}
exec(re.search("```python\n(import hashlib.*?)```", PAGES[ROOT / "docs/live.md"], re.S)[1], _manual)
verify = _manual["dice"]


def dice_of(number, contributions=None):
    return verify(SEED, DICE["commitment"], contributions, number)


class LiveTable(Table):
    """It keeps its events, and sends the seed where the match has one."""

    def __init__(self, api, **setup):
        super().__init__(api, **setup)
        self.setup, self.events = setup, []

    def send(self, *actions, **fields):
        seed = {"seed": SEED} if self.state.get("dice") else {}
        return self.api.answer(ACT, state=self.state, actions=list(actions), **seed | fields)

    def do(self, *actions, **fields):
        reply = self.send(*actions, **fields)
        assert reply["legal"], reply["violation"]
        self.reply = reply
        self.events += reply["events"]
        return reply

    def refuses(self, action, **fields):
        reply = self.send(action, **fields)
        assert (reply["legal"], reply["events"], reply["state"]) == (False, [], self.state)
        return reply["violation"]["code"]

    def problem(self, *actions, **fields):
        refused = self.api.problem(ACT, state=self.state, actions=list(actions), **fields)
        assert SEED not in str(refused)
        return [each["pointer"] for each in refused["errors"]]

    @property
    def clock(self):
        clock = self.state["clock"]
        return clock["reserve_ms"], clock["running"], self.reply["deadline"]

    def record(self, **fields):
        named = {"version": self.state["version"], "players": ["Ayla", "Berk"]}
        return named | {"setup": self.setup, "actions": self.events} | fields
