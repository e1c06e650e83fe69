"""Tapa, which has the rules of plakoto."""

from dataclasses import replace

from hakem.rules.games.plakoto import PLAKOTO

TAPA = replace(
    PLAKOTO,
    name="tapa",
    description="The Bulgarian pinning game, played and scored as plakoto.",
    first_version=3,
)
