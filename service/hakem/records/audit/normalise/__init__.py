"""Makes a record plain: every habit of a writer that shows without a board is undone here."""

from dataclasses import replace

from hakem.messages import Message
from hakem.records.audit.normalise import cube_calls, explicit, last_turns, names, numbering
from hakem.records.budget import Budget
from hakem.records.record import (
    Claim,
    Column,
    Correction,
    Entry,
    Game,
    Record,
    Unreadable,
    Word,
    is_an_action,
    player_of,
)
from hakem.rules.match.state import MONEY_PLAY


def normalise(record: Record, budget: Budget) -> Record:
    """Gives the plain record. It changes the games of the given record in place."""
    games = list(record.games)
    if record.is_explicit:
        for game in games:
            explicit.mark_unplayed_rolls(game, record.start if game is games[0] else None)
            if any(each.has_ladders for each in (record.variant, *record.rotation)):
                explicit.mark_unplayed_rungs(game)
        return record
    if len(games) > 1 and _is_a_heading_after_the_match(games[-1], record.length):
        games.pop()
    numbering.use_each_players_own(games, record.variant)
    names.put_in_their_columns(games)
    for game, following in zip(games, [*games[1:], None], strict=True):
        budget.pause()
        _claim_the_result(game)
        cube_calls.spell_out(game)
        last_turns.give_leeway(game)
        _name_who_follows_a_set_up(game.entries)
        if following and _is_wiped(game, following):
            game.entries.append(Unreadable(game.line, None, "", Message("game_wiped")))
    return replace(record, games=games)


def _is_empty(game: Game) -> bool:
    return game.result is None and not any(map(last_turns.is_part_of_the_game, game.entries))


def _is_a_heading_after_the_match(game: Game, length: int) -> bool:
    """Some writers open the next game as soon as one ends, even the match's last."""
    return MONEY_PLAY < length <= max(game.score or (0, 0)) and _is_empty(game)


def _is_wiped(game: Game, following: Game) -> bool:
    """Whether the game has lost all its rows, since it is empty and yet the score moves on."""
    return following.score not in (None, game.score) and _is_empty(game)


def _claim_the_result(game: Game) -> None:
    """Gives a result one plain claim if it has none, as in the formats that have no columns."""
    if game.result and not game.result.claims:
        claim = Claim(game.result.winner, Word.WINS, Column.PLAIN)
        game.result = game.result._replace(claims=frozenset([claim]))


def _name_who_follows_a_set_up(entries: list[Entry]) -> None:
    if Correction not in map(type, entries):
        return
    next_player = None
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if is_an_action(entry):
            next_player = player_of(entry)
        elif isinstance(entry, Correction):
            entries[index] = entry._replace(next_player=next_player)
