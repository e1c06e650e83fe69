"""Reads OpenGammon's OGXM, through its makers' package. White is player 0."""

import math
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from hakem.errors import UnreadableRecordError
from hakem.messages import Message
from hakem.notation import signed
from hakem.notation.fields import SCORES
from hakem.records.budget import Budget
from hakem.records.record import (
    NO_LIMIT,
    Correction,
    Detail,
    Entry,
    Format,
    Game,
    Record,
    RecordedAction,
    Remark,
    Result,
    Unreadable,
    written_turn,
)
from hakem.records.stated_rules import cube_limit, match_length, variant_named
from hakem.rules.board.moves import Move
from hakem.rules.board.position import BAR, OFF
from hakem.rules.board.setup import Setup
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.state import MONEY_PLAY, SEATS, Crawford, other
from hakem.rules.scoring import CUBE_VALUES
from hakem.rules.variant import Variant

Fields = dict[str, Any]

# These are values of `action_id`, which each ply has. A ply is the format's word for an action.
_ROLLS = range(21)
_CALLS = {
    21: ActionType.DOUBLE,
    22: ActionType.TAKE,
    23: ActionType.PASS,
    32: ActionType.BEAVER,
    33: ActionType.RACCOON,
}
_GIVES_UP_THE_MATCH = 28
_SETS_THE_BOARD = 31
_SETTLES = 34
_SETS_THE_CUBE = 36
# Markers, a resignation, a forfeit and a skipped turn. The result or the next roll tells of each.
_PASSED_OVER = (24, 25, 26, 27, 28, 29, 30, 34, 37)
_OWNERS = {"white": 0, "black": 1}
_WINNERS = {1: 0, 2: 1}
_DATE_LENGTHS = {"year": len("2026"), "month": len("2026-01")}
_MS_A_SECOND = 1000
_LAST_DAY_MS = 253_402_300_799_000  # The end of the year 9999, which is the last that Python has.


def read(data: bytes, budget: Budget, variant: Variant | None = None) -> Record:
    """Reads the file. If `variant` is given, the file's own is not looked at."""
    match = _decoded(data)
    if not match["games"]:
        raise UnreadableRecordError(Message("no_game"))
    length = match_length(match["match_length"], None)
    games = [_game(game, budget) for game in match["games"]]
    games[0].score = match.get("white_score_start", 0), match.get("black_score_start", 0)
    # The result names a winner whose points fall short if the match was given up or awarded.
    awarded_to = _WINNERS.get(match.get("result", 0)) if length else None
    return Record(
        format=Format.OGXM,
        players=(match.get("player_white", ""), match.get("player_black", "")),
        variant=variant or variant_named(str(match.get("variant", "backgammon")), line=None),
        length=length,
        games=games,
        rules=_rules(match),
        crawford=Crawford.NOW if match["games"][0].get("is_crawford") else Crawford.AFTER,
        details=_details(match),
        awarded_to=awarded_to,
    )


def _decoded(data: bytes) -> Fields:
    try:
        import ogxm
    except ImportError:
        raise UnreadableRecordError(Message("ogxm_not_installed")) from None
    try:
        match: Fields = ogxm.binary_to_json(data)
    except (ogxm.OgxmError, ValueError) as error:
        raise UnreadableRecordError(Message("ogxm_damaged", cause=str(error))) from None
    return match


def _game(game: Fields, budget: Budget) -> Game:
    budget.count_game()
    entries: list[Entry] = []
    if board := game.get("initial_board"):
        entries.append(Correction(None, _board(board)))
    value = game.get("initial_cube_value", 1) << game.get("auto_doubles", 0)
    if value > 1:
        entries.append(_cube(value, game.get("initial_cube_owner")))
    for ply in game["plies"]:
        budget.count_part()
        if "d1" in ply:
            budget.count_turn()
        entries += _entries(ply)
    amount = _settlement(game)
    if amount is not None and not amount.is_integer():
        entries.append(Remark(None, Message("settled_for_a_fraction", amount=f"{amount:g}")))
    return Game(entries=entries, result=_result(game, amount))


def _settlement(game: Fields) -> float | None:
    """Gives the amount that the players agreed on, without the sign that shows who offered it."""
    amounts = [ply["settle_value"] for ply in game["plies"] if ply.get("settle_value") is not None]
    return abs(float(amounts[-1])) if amounts and abs(amounts[-1]) <= SCORES[-1] else None


def _entries(ply: Fields) -> Iterator[Entry]:
    action = ply["action_id"]
    player = other(ply.get("color", 0))
    if action in _ROLLS:
        moves = [_move(step, player) for step in ply.get("moves", ())]
        yield written_turn(None, player, (ply["d1"], ply["d2"]), moves or None)
    elif action in _CALLS:
        yield RecordedAction(None, Call(_CALLS[action], player))
    elif action == _SETS_THE_BOARD:
        board = _board(ply["set_position"])
        # With dice, it is a play that the format has no moves for.
        if ply.get("d1"):
            after = Setup(board.opponent, board.mover) if player else board
            yield written_turn(None, player, (ply["d1"], ply["d2"]), after)
        else:
            yield Correction(None, board)
    elif action == _SETS_THE_CUBE:
        yield _cube(ply.get("cube_value", 1), ply.get("cube_owner"))
    elif action not in _PASSED_OVER:
        yield Unreadable(None, None, "", Message("ogxm_action", action=action))


def _move(step: Fields, player: int) -> Move:
    """The file counts the places from White's bar."""
    origin = step["from"] if player else BAR - step["from"]
    return Move(origin, max(origin - step["pips"], OFF))


def _board(counts: list[int]) -> Setup:
    return signed.read(counts[::-1])


def _cube(value: int, owner: str | None) -> Entry:
    if value not in CUBE_VALUES:
        return Unreadable(None, None, "", Message("no_such_cube", value=value))
    seat = _OWNERS.get(owner or "")
    return Correction(line=None, cube_value=value, cube_owner=seat, centres_cube=seat is None)


def _result(game: Fields, amount: float | None) -> Result | None:
    if game.get("winner") not in SEATS:
        return None
    actions = {ply["action_id"] for ply in game["plies"]}
    points = game.get("points_won")
    if not points and amount is not None:
        points = math.floor(amount + 0.5)
    return Result(
        line=None,
        winner=game["winner"],
        points=points,
        wins_match=_GIVES_UP_THE_MATCH in actions,
        settled=_SETTLES in actions or game.get("termination") in ("settled", "forfeited"),
    )


def _rules(match: Fields) -> Fields:
    rules = cube_limit(match.get("cube_limit", 0))
    if match["match_length"] != MONEY_PLAY:
        return rules | {"crawford_rule": bool(match.get("crawford"))}
    return rules | {
        "jacoby": bool(match.get("jacoby")),
        "beavers": _most_redoubles(match),
        "automatic_doubles": NO_LIMIT if match.get("auto_doubles") else 0,
    }


def _most_redoubles(match: Fields) -> int:
    """Gives the limit on beavers. A file leaves out a rule that is off.

    A file that states no rules at all has no `jacoby` either, and then there is no limit.
    """
    if "jacoby" not in match:
        return NO_LIMIT
    if not match.get("beavers"):
        return 0
    return NO_LIMIT if match.get("raccoons") else 1


def _details(match: Fields) -> dict[Detail, str]:
    details = {
        Detail.EVENT: match.get("event"),
        Detail.ROUND: _round(match.get("stage"), match.get("round")),
        Detail.SITE: match.get("site") or match.get("city"),
    }
    started_ms = match.get("started_at") or _MS_A_SECOND * match.get("timestamp", 0)
    if 0 < started_ms < _LAST_DAY_MS:
        date = datetime.fromtimestamp(started_ms / _MS_A_SECOND, UTC).date().isoformat()
        details[Detail.DATE] = date[: _DATE_LENGTHS.get(match.get("date_precision", "day"))]
    return {detail: str(value) for detail, value in details.items() if value}


def _round(stage: str | None, number: int | None) -> str:
    return " ".join(str(part) for part in (stage, number) if part)
