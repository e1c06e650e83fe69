"""Mahbusa, which has the rules of plakoto."""

from dataclasses import replace

from hakem.rules.games.plakoto import PLAKOTO

MAHBUSA = replace(
    PLAKOTO,
    name="mahbusa",
    description="The Arab pinning game, played and scored as plakoto.",
    first_version=3,
)
