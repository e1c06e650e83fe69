"""Seeds for dice that the players can check."""

import secrets
from typing import Annotated, NamedTuple

from hakem.rules.live.dice import SEED_BYTES, commitment_to
from hakem.shapes import reply


@reply("Seed")
class Seed(NamedTuple):
    """A secret to roll a match's dice from, and the proof of which one it is."""

    seed: Annotated[str, "32 random bytes in hex. Keep it from the players until the match ends."]
    commitment: Annotated[str, "The SHA-256 of those bytes, in hex. Show it to the players first."]

    def __repr__(self) -> str:
        return f"<Seed with the commitment {self.commitment}>"


def new_seed() -> Seed:
    seed = secrets.token_bytes(SEED_BYTES)
    return Seed(seed.hex(), commitment_to(seed))
