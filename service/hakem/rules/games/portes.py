"""Portes, which has the rules of tavla."""

from dataclasses import replace

from hakem.rules.games.tavla import TAVLA

PORTES = replace(TAVLA, name="portes", description="The Greek game, played and scored as tavla.")
