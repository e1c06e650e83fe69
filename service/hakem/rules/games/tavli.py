"""Tavli, the Greek match: portes, plakoto and fevga in turn, on one score."""

from hakem.rules.games.fevga import FEVGA
from hakem.rules.games.plakoto import PLAKOTO
from hakem.rules.games.portes import PORTES

TAVLI = {"tavli": (PORTES, PLAKOTO, FEVGA)}
