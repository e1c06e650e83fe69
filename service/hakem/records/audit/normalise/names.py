"""Checks each game's names against the first game's, and follows players who change columns."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from hakem.records.audit.columns import for_other_player, in_other_column
from hakem.records.record import Game, Score
from hakem.rules.match.state import other
from hakem.text import folded

Names = tuple[str, str]


def put_in_their_columns(games: Sequence[Game]) -> None:
    """Puts each player in the same column in every game.

    Afterwards a game has `names` only if they are wrong, and no game before had the same.
    """
    players = next((game.names for game in games if game.names), None)
    if players is None:
        return
    reported: set[Names] = set()
    for (previous, game), following in zip_longest(pairwise(games), games[2:]):
        names = game.names
        if names is None:
            continue
        if _have_changed_places(names, players):
            is_right = _scores_changed_places(game, previous)
            if is_right and game.score and _only_the_heading_changed(game, following, players):
                game.score = game.score[1], game.score[0]
                is_right = False
            elif is_right:
                _change_columns(game)
        else:
            is_right = all(map(_is_same_name, names, players))
        if is_right or names in reported:
            game.names = None
        else:
            reported.add(names)
    games[0].names = None


def _is_same_name(first: str, second: str) -> bool:
    """Whether the two names are the same, given that either may be cut short."""
    first, second = folded(first), folded(second)
    return first.startswith(second) or second.startswith(first)


def _have_changed_places(names: Names, players: Names) -> bool:
    swapped = names[1], names[0]
    if all(map(_is_same_name, names, players)):
        # Where one player's name begins the other's, only the whole names tell them apart.
        return names != players and swapped == players
    return all(map(_is_same_name, swapped, players))


def _scores_changed_places(game: Game, previous: Game) -> bool:
    """Whether the scores moved with the names. They did, unless only the old order fits."""
    if game.score is None:
        return True
    left, right = game.score
    return _follows(previous, (right, left)) or not _follows(previous, game.score)


def _only_the_heading_changed(game: Game, following: Game | None, players: Names) -> bool:
    """Whether the next score line shows that the turns stayed in their old columns."""
    if not (game.score and following and following.score):
        return False
    next_score = following.score
    if following.names and _have_changed_places(following.names, players):
        next_score = next_score[1], next_score[0]
    return _follows(replace(game, score=(game.score[1], game.score[0])), next_score)


def _follows(previous: Game, score: Score) -> bool:
    """Whether the previous game's result could lead to this score."""
    if not (previous.score and previous.result):
        return False
    winner, loser = previous.result.winner, other(previous.result.winner)
    return score[winner] > previous.score[winner] and score[loser] == previous.score[loser]


def _change_columns(game: Game) -> None:
    game.entries = [in_other_column(entry) for entry in game.entries]
    if game.result:
        game.result = for_other_player(game.result)
    if game.score:
        left, right = game.score
        game.score = right, left
