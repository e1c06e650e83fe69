"""A report in words, as the command, the committee's page and its sheet all give it."""

from collections.abc import Iterator

from hakem.messages import Message
from hakem.referee.report import UNFINISHED, AuditedGame, Finding, Report, Suggestion
from hakem.rules.board.dice import Roll

_WENT_ON = {
    "as_written": Message("went_on_as_written"),
    "with_repair": Message("went_on_with_repair"),
    "either": Message("went_on_either"),
}
_DICE = {
    "verified": Message("dice_verified"),
    "mismatch": Message("dice_differ"),
    "unverified": Message("dice_unverified"),
}
_MOST_SHOWN = 3


def names_in(report: Report, widest: int = 100) -> list[str]:
    return [
        name[:widest] + "..." * (len(name) > widest) or str(Message("unnamed", seat=seat))
        for seat, name in enumerate(report.players)
    ]


def with_names(finding: Finding, names: list[str]) -> str:
    return "".join(text if who is None else names[who] for text, who in finding.message_parts)


def score(points: tuple[int, int]) -> str:
    return "{}-{}".format(*points)


def turn(roll: tuple[int, int] | None, play: str | None) -> str:
    """As a match file has it."""
    return " ".join(filter(None, [roll and "{}{}:".format(*roll), play]))


def suggested(suggestion: Suggestion) -> str:
    return turn(suggestion.roll, suggestion.play or str(Message("no_play")))


def _in_a_sentence(suggestion: Suggestion, rolled: tuple[int, int] | None) -> Message | str:
    play = suggestion.play or Message("no_play")
    if suggestion.roll == rolled:
        return play
    return Message("play_with_roll", play=play, roll=Roll(*suggestion.roll))


def result(game: AuditedGame, names: list[str]) -> Message:
    if game.winner is None:
        return Message("is_unfinished") if game.ended_by == UNFINISHED else Message("is_drawn")
    return Message("game_won", name=names[game.winner], points=game.points, how=game.ended_by)


def jump(game: AuditedGame, following: tuple[int, int]) -> Message:
    return Message("score_jumps", due=score(game.score_after), stated=score(following))


def dice(report: Report) -> Message | None:
    return _DICE[report.dice] if report.dice else None


def place(finding: Finding) -> list[Message]:
    numbers = (finding.game, finding.turn, finding.line, finding.action_index)
    places = [
        Message("in_game", number=numbers[0]),
        Message("in_turn", number=numbers[1]),
        Message("in_line", number=numbers[2]),
        Message("in_action", number=numbers[3]),
    ]
    return [each for each, number in zip(places, numbers, strict=True) if number is not None]


def remarks(finding: Finding) -> Iterator[Message]:
    """What is known of a finding besides its message."""
    if finding.ruled:
        yield Message("was_ruled")
    if finding.went_on:
        yield _WENT_ON[finding.went_on]
    if finding.slip:
        yield Message("likeliest_slip", slip=finding.slip)
    if finding.suggestions:
        turns = [_in_a_sentence(each, finding.roll) for each in finding.suggestions[:_MOST_SHOWN]]
        if finding.went_on == "as_written":
            yield Message("legal_with_other_dice", turns=turns)
        else:
            more = [Message("more_fit")] * (len(finding.suggestions) > _MOST_SHOWN)
            yield sum(more, Message("suggested", turns=turns))
    if finding.repaired:
        yield Message("was_repaired")
    if finding.note:
        yield Message("with_note", note=finding.note)
