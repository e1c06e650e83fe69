"""Puts the parts of an audit's report into words, for the terminal, the HTML page and the CSV."""

from collections.abc import Iterator

from hakem.messages import Message
from hakem.referee.report import UNFINISHED, AuditedGame, Finding, Report, Suggestion
from hakem.rules.board.dice import Roll
from hakem.rules.games import rotation_name

# Whether the rest of the game fits a faulty turn as it is written, or only once it is mended.
_WENT_ON = {
    "as_written": Message("went_on_as_written"),
    "with_repair": Message("went_on_with_repair"),
    "either": Message("went_on_either"),
}
# Whether a record's dice are those that its seed gives.
_DICE = {
    "verified": Message("dice_verified"),
    "mismatch": Message("dice_differ"),
    "unverified": Message("dice_unverified"),
}
_MOST_SHOWN = 3


def names_in(report: Report, widest: int = 100) -> list[str]:
    names = []
    for seat, name in enumerate(report.players):
        if len(name) > widest:
            name = name[:widest] + "..."
        names.append(name or str(Message("unnamed", seat=seat)))
    return names


def game_played(report: Report) -> Message:
    """Names the variant, or the variants that take turns."""
    if not report.rotation:
        return Message("a_game", game=report.variant)
    if name := rotation_name(report.rotation):
        return Message("a_game", game=name)
    return Message(
        "in_turn_games", games=[Message("a_game", game=each) for each in report.rotation]
    )


def with_names(finding: Finding, names: list[str]) -> str:
    """Gives the finding's message, with each player's name in place of words such as "Player 0"."""
    parts = finding.message_parts
    return "".join(part.text if part.player is None else names[part.player] for part in parts)


def score_text(points: tuple[int, int]) -> str:
    return "{}-{}".format(*points)


def turn_text(roll: tuple[int, int] | None, play: str | None) -> str:
    """Writes a turn as a match file has it."""
    dice = f"{roll[0]}{roll[1]}:" if roll else ""
    return f"{dice} {play or ''}".strip()


def suggested(suggestion: Suggestion) -> str:
    return turn_text(suggestion.roll, suggestion.play or str(Message("no_play")))


def _in_a_sentence(suggestion: Suggestion, rolled: tuple[int, int] | None) -> Message | str:
    play = suggestion.play or Message("no_play")
    if suggestion.roll == rolled:
        return play
    return Message("play_with_roll", play=play, roll=Roll(*suggestion.roll))


def result(game: AuditedGame, names: list[str]) -> Message:
    if game.winner is None:
        return Message("is_unfinished") if game.ended_by == UNFINISHED else Message("is_drawn")
    return Message("game_won", name=names[game.winner], points=game.points, how=game.ended_by)


def score_jump(game: AuditedGame, next_score: tuple[int, int]) -> Message:
    return Message("score_jumps", due=score_text(game.score_after), stated=score_text(next_score))


def dice_check(report: Report) -> Message | None:
    return _DICE[report.dice] if report.dice else None


def location_of(finding: Finding) -> list[Message]:
    places = [Message("in_game", number=finding.game)]
    if finding.turn is not None:
        places.append(Message("in_turn", number=finding.turn))
    if finding.line is not None:
        places.append(Message("in_line", number=finding.line))
    if finding.action_index is not None:
        places.append(Message("in_action", number=finding.action_index))
    return places


def remarks(finding: Finding) -> Iterator[Message]:
    """Gives what is known of a finding besides its message."""
    if finding.ruled:  # A director let the play stand.
        yield Message("was_ruled")
    if finding.went_on:
        yield _WENT_ON[finding.went_on]
    if finding.slip:
        yield Message("likeliest_slip", slip=finding.slip)
    if finding.suggestions:
        turns = [_in_a_sentence(each, finding.roll) for each in finding.suggestions[:_MOST_SHOWN]]
        if finding.went_on == "as_written":
            # The board was right, so a suggestion can differ only in its dice.
            yield Message("legal_with_other_dice", turns=turns)
        elif len(finding.suggestions) > _MOST_SHOWN:
            yield Message("suggested", turns=turns) + Message("more_fit")
        else:
            yield Message("suggested", turns=turns)
    if finding.repaired:
        yield Message("was_repaired")
    if finding.note:
        yield Message("with_note", note=finding.note)
