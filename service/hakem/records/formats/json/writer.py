"""Writes a JSON record. This is a storage format: later releases must read what it writes."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import orjson

from hakem.documents.actions import write_action, write_note
from hakem.documents.live import LONGEST_NOTE
from hakem.notation import native, play_text
from hakem.records.audit.replay.state import Moment
from hakem.records.audit.report import JudgedGame, JudgedMatch
from hakem.records.written_turns import stated_board
from hakem.rules.board.moves import LegalPlay
from hakem.rules.board.setup import Setup
from hakem.rules.games import changed_rules
from hakem.rules.match.actions import (
    ActionType,
    MakePlay,
    SetPosition,
)
from hakem.rules.match.state import MatchCube, MatchState
from hakem.shapes import Json


def write(report: JudgedMatch) -> str:
    """Writes one action to a line, so that two records can be compared by eye."""
    record = report.record
    sheet = []
    blank = MatchState(report.variant, 0, report.variant.start, rotation=report.rotation)
    version = record.live.version_for(blank)
    is_live = version > 1
    actions: list[Json] = []
    for game in report.games:
        sheet.append(_sheet_game(game, len(actions)))
        actions += _with_times(_with_comment(game), may_set_dice=is_live)
    actions += _with_times(report.after_the_games.moments(), may_set_dice=is_live)
    if record.version >= 3 or any("concedes_game" in action for action in actions):
        version = 3
    document: Json = {"version": version, "players": record.players}
    if record.details:
        document["details"] = {str(detail): text for detail, text in record.details.items()}
    document |= {"setup": _setup(report), "actions": actions}
    if record.seed:
        document["seed"] = record.seed.hex()
    if not _actions_tell_all(report):
        document["score_sheet"] = sheet
    members = ",\n".join(f' "{name}": {_laid_out(value)}' for name, value in document.items())
    return f"{{\n{members}\n}}\n"


def _laid_out(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n{}\n ]".format(",\n".join(f"  {_laid_out(item)}" for item in value))
    return orjson.dumps(value).decode()


def _setup(report: JudgedMatch) -> Json:
    variant, start = report.variant, report.record.start
    rules = changed_rules(variant)
    setup: Json = {"variant": variant.name, "rules": rules, "length": report.record.length}
    if report.rotation:
        setup["rotation"] = [each.name for each in report.rotation]
    if start is None:
        first = report.games[0]
        start = MatchState(
            variant, 0, variant.start, first.score_before, first.number, first.crawford
        )
    if any(start.score) or start.game > 1:
        setup |= {"score": start.score, "game": start.game, "crawford": start.crawford}
    if start.turn is not None:
        position = native.write(start.position)
        setup |= {"turn": start.turn, "position": position, "turns_played": start.turns_played}
    if start.roll:
        setup["roll"] = tuple(start.roll)
    dice, clock, _ = report.record.live
    if dice:
        setup["dice"] = {name: each for name, each in dice._asdict().items() if each}
    if clock:
        setup["clock"] = {"delay_ms": clock.delay_ms, "reserve_ms": clock.reserve_ms}
        if clock.break_ms:
            setup["clock"]["break_ms"] = clock.break_ms
    return setup | ({} if start.cube == MatchCube() else {"cube": start.cube._asdict()})


def _with_comment(game: JudgedGame) -> Iterator[Moment]:
    """The game's own comment goes with its first action."""
    comment = game.comment
    for moment in game.moments:
        if comment:
            moment = moment._replace(
                comment=comment + moment.comment if moment.comment else comment
            )
            comment = None
        yield moment


def _with_times(moments: Iterable[Moment], *, may_set_dice: bool) -> Iterator[Json]:
    for moment in moments:
        written, note = _action(moment), moment.action.said
        if moment.comment:
            note = note._replace(note=f"{moment.comment} {note.note or ''}".rstrip()[:LONGEST_NOTE])
        # In version 1, older releases read a correction only without its dice.
        roll = None
        if isinstance(moment.action, SetPosition) and not may_set_dice:
            roll = written.pop("roll", None)
        yield written | write_note(note)
        if roll:
            yield {"type": ActionType.ROLL, "player": written["player"], "roll": roll}


def _action(moment: Moment) -> Json:
    action = moment.action
    written: Json = {"type": action.type}
    if action.player is not None:
        written["player"] = action.player
    if isinstance(action, MakePlay):
        return written | _play(moment, action)
    return written | write_action(action)


def _play(moment: Moment, action: MakePlay) -> Json:
    if isinstance(moment.play, LegalPlay):
        # The steps may be in the order in which the file has them, which would part a journey.
        made, keeps_order = moment.play.steps, moment.before.variant.order_may_matter
        return {"play": play_text.write(made if keeps_order else sorted(made, reverse=True))}
    stands = {"stands": True} if action.stands else {}
    if isinstance(action.stated, Setup):
        return {"after": native.write(stated_board(action.stated, moment.before))} | stands
    if any(move.die for move in action.stated):
        steps = [{"from": each[0], "to": each[1], "die": each.die} for each in action.stated]
        return {"play": steps} | stands
    return {"play": play_text.write_moves(action.stated)} | stands


def _sheet_game(game: JudgedGame, first_action: int) -> Json:
    line: Json = {
        "first_action": first_action,
        "number": game.number,
        "score_before": game.score_before,
    }
    if written := game.ending and game.ending.as_written:
        flags = {name: True for name in ("wins_match", "settled") if getattr(written, name)}
        line["result"] = {"winner": written.winner, "points": written.points, **flags}
    return line


def _actions_tell_all(report: JudgedMatch) -> bool:
    if report.record.games[0].runs_on:
        return True
    for game, following in pairwise(report.games):
        if not game.ending or following.number != game.number + 1:
            return False
        score = list(game.score_before)
        if game.ending.winner is not None:
            score[game.ending.winner] += game.ending.points
        if tuple(score) != following.score_before:
            return False
    last = report.games[-1]
    ends_early = report.is_won_by(last) and max(report.score) < report.record.length
    return not ends_early and all(map(_ends_by_its_actions, report.games))


def _ends_by_its_actions(game: JudgedGame) -> bool:
    if not (game.is_judged and game.moments):
        return False
    if not game.ending:
        return True
    is_accepted = game.moments[-1].action.type is ActionType.ACCEPT
    return game.ending.is_as_written and (is_accepted or not game.ending.was_given_up)
