"""Dice by commit and reveal. The manual's page on live matches states the scheme."""

import hmac
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from hakem.rules.board.dice import FACES, Roll
from hakem.rules.match.actions import Action, ActionType, Draw, OpeningRoll, RollDice

SEED_BYTES = 32
_FAIR_BYTES = 252
"""The largest multiple of six, so that no face is likelier than another."""


def commitment_to(seed: bytes) -> str:
    return sha256(seed).hexdigest()


class CommittedDice(NamedTuple):
    commitment: str
    contributions: tuple[str, str] | None = None
    rolls: int = 0
    """How many have been used up."""

    def next_two(self, seed: bytes) -> tuple[int, int]:
        key = seed
        if self.contributions is not None:
            given = [each.encode() for each in self.contributions]
            key = hmac.digest(seed, b"".join(len(c).to_bytes(4) + c for c in given), "sha256")
        faces = (
            FACES[byte % len(FACES)]
            for block in count()
            for byte in hmac.digest(key, self.rolls.to_bytes(8) + block.to_bytes(4), "sha256")
            if byte < _FAIR_BYTES
        )
        return next(faces), next(faces)

    def drawn(self, action: Action, seed: bytes) -> OpeningRoll | RollDice:
        """This roll, with the dice that the seed gives it."""
        dice = self.next_two(seed)
        if action.player is None:
            return OpeningRoll(dice, said=action.said)
        return RollDice(action.player, Roll.of(*dice), said=action.said)

    def after_a_roll(self) -> "CommittedDice":
        return self._replace(rolls=self.rolls + 1)


def is_a_roll(action: Action) -> bool:
    return action.type in (ActionType.OPENING_ROLL, ActionType.ROLL)


def states_dice(action: Action) -> bool:
    return is_a_roll(action) and not isinstance(action, Draw)
