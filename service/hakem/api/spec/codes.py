"""What each code means. Replies give codes as plain strings, so that new ones break no client."""

from collections.abc import Mapping

from hakem.api.json_schemas import JsonSchema, extensible
from hakem.api.problems import STATUS, Code, FieldCode
from hakem.records.audit.findings import Error, Note
from hakem.rules.board.setup import SetupCode
from hakem.rules.match.fouls import MatchRule
from hakem.rules.violation import PlayRule

VIOLATIONS: dict[str, str] = {
    PlayRule.NO_CHECKER: "A move starts where the mover has no checker.",
    PlayRule.WRONG_DIRECTION: "A move goes backwards.",
    PlayRule.WRONG_DISTANCE: "No remaining die or dice make a move.",
    PlayRule.TOO_MANY_MOVES: "The play goes on after the dice are used.",
    PlayRule.BAR_FIRST: "Another checker moves while one is on the bar.",
    PlayRule.POINT_BLOCKED: "A checker lands or touches down on a closed point.",
    PlayRule.NOT_ALL_HOME: "A checker is borne off before all are home.",
    PlayRule.HIGHER_CHECKER_FIRST: "A larger die bears off while a checker stands higher.",
    PlayRule.DICE_UNUSED: "Fewer dice are played than were possible.",
    PlayRule.LARGER_DIE_REQUIRED: "Only one die can be played, and it had to be the larger.",
    PlayRule.UNREACHABLE_POSITION: "No other code explains an `after` board.",
    PlayRule.HIT_AND_RUN: "Under the vur-kaç ban, a checker hits in its own home and moves on.",
    PlayRule.CHECKER_PINNED: "In plakoto, a pinned checker moves, or its side bears off.",
    PlayRule.FIRST_CHECKER: "In fevga, a second checker leaves 24 before the first has reached 11.",
    PlayRule.HEAD_LIMIT: "In long nardy, one checker too many leaves 24 in a turn.",
    PlayRule.ILLEGAL_BLOCK: "In fevga or long nardy, a forbidden six in a row. See `reason`.",
    MatchRule.MATCH_OVER: "The match already has a winner.",
    MatchRule.NOT_YOUR_TURN: "The other player is to act.",
    MatchRule.WRONG_PHASE: "The action doesn't belong at this moment, as a double after the roll.",
    MatchRule.CUBE_NOT_IN_USE: "The match is played without a cube.",
    MatchRule.CUBE_NOT_OWNED: "The opponent owns the cube.",
    MatchRule.CRAWFORD_GAME: "The Crawford game has no doubling.",
    MatchRule.HOLLAND_RULE: "After the Crawford game, each side has yet to play two rolls.",
    MatchRule.DEAD_CUBE: "The player's score and the cube already reach the match's length.",
    MatchRule.CUBE_AT_LIMIT: "The cube would pass `max_cube`.",
    MatchRule.BEAVER_NOT_ALLOWED: "No further immediate redouble is allowed, or not by that name.",
    MatchRule.IMPOSSIBLE_RESIGNATION: "The position or the variant rules out that kind of loss.",
    MatchRule.IMPOSSIBLE_CUBE: "A correction gives a cube on 1 an owner, or a doubled one none.",
}

PROBLEMS = {
    Code.MALFORMED_JSON: "The body is not JSON, is nested too deeply, or repeats a name.",
    Code.MALFORMED_REQUEST: "The request is not valid HTTP, or its body is damaged or cut short.",
    Code.UNAUTHORIZED: "The service has keys, and the request has none of them.",
    Code.NOT_FOUND: "There is no such route.",
    Code.METHOD_NOT_ALLOWED: "The route takes other methods, which `Allow` lists.",
    Code.TOO_LARGE: "The body, its items, actions or turns, the URL or the headers pass a limit.",
    Code.UNSUPPORTED_MEDIA_TYPE: "The body is not sent as `application/json`.",
    Code.INVALID_REQUEST: "Fields are missing, unknown, wrong or in conflict. See `errors`.",
    Code.INVALID_POSITION: "A position cannot be read or cannot exist. `errors` has every fault.",
    Code.UNREADABLE_PLAY: "The play's text cannot be read.",
    Code.AMBIGUOUS_PLAY: "Each route of a move hits a different blot. See `candidates`.",
    Code.GAME_OVER: "The game has ended on this board, so there is no turn to play.",
    Code.INVALID_STATE: "A match state is damaged or contradicts itself. See `errors`.",
    Code.UNREADABLE_RECORD: "A match file is empty, damaged or in another format. See `line`.",
    Code.RATE_LIMITED: "A proxy in front limits each caller's rate. See `Retry-After`.",
    Code.INTERNAL_ERROR: "Hakem failed.",
    Code.BUSY: "There is no room for another long request just now. See `Retry-After`.",
}

CAUSES = {
    FieldCode.MISSING_FIELD: "A required field is not given.",
    FieldCode.UNKNOWN_FIELD: "The route has no such field.",
    FieldCode.INVALID_VALUE: "The value has the wrong type or is out of range.",
    FieldCode.CONFLICT: "The value contradicts another field or a rule.",
    FieldCode.CANNOT_HOLD: "The format asked for has no way to say something in the record.",
    SetupCode.UNREADABLE: "The text, or a part of it, is in no known notation.",
    SetupCode.BAD_FIELD: "A field of an ID or a FIBS board has an impossible value.",
    SetupCode.NO_SUCH_POINT: "A point is not from 1 to 24.",
    SetupCode.REPEATED_POINT: "A side lists a point twice.",
    SetupCode.TOO_MANY_CHECKERS: "A side has more checkers than the variant gives it.",
    SetupCode.WRONG_OFF: "The stated `off` and the checkers in play don't add up.",
    SetupCode.SHARED_POINT: "Both sides stand on one point, with no pin to explain it.",
    SetupCode.NO_CHECKERS: "Both sides have borne off every checker.",
    SetupCode.IMPOSSIBLE_PIN: "A checker is marked as pinned where it cannot be.",
    SetupCode.NO_BAR: "A checker is on the bar in a variant that has none.",
    SetupCode.WRONG_NOTATION: "The notation cannot hold a position of this variant.",
    Code.UNREADABLE_PLAY: "The play's text cannot be read.",
    Code.AMBIGUOUS_PLAY: "The play may mean any of the `candidates`.",
    Code.GAME_OVER: "No game can go on from this position.",
}

FINDINGS: dict[str, str] = {
    Error.ILLEGAL_PLAY: "A play breaks the rule in `violation`.",
    Error.MISSING_PLAY: "A roll that could be played has no play, and the game goes on.",
    Error.UNREADABLE_TURN: "The file is damaged: a turn or a set-up is garbled or missing.",
    Error.OUT_OF_TURN: "A player rolls or plays when it is the other's turn.",
    Error.ILLEGAL_CUBE_ACTION: "A double or its answer is not allowed, missing or misvalued.",
    Error.ILLEGAL_ACTION: "Another action is not allowed, such as an opening roll of a double.",
    Error.PLAY_AFTER_GAME: "A game goes on after it has ended.",
    Error.WRONG_POINTS: "A game's recorded result is not what the board and the cube give.",
    Error.WRONG_SCORE: "A game's score line doesn't follow from the games before it.",
    Error.WRONG_MATCH_END: "The match goes on after it was won, or is claimed too early.",
    Note.UNFINISHED: "A game or the match has no end in the record.",
    Note.FORFEIT: "A game was given up unplayed, or the whole match was.",
    Note.LAST_GAME_POINTS: "The last game's recorded points are not its value.",
    Note.WRITERS_HABIT: "A play or a win is written oddly, and the rest of the record decides.",
    Note.STRAY_TEXT: "Text within a game is no part of it.",
    Note.POSITION_SET: "The record sets the board or the cube by hand.",
    Note.WINNER_ASSUMED: "The text doesn't show for certain who won a game that was given up.",
    Note.VARIANT_ASSUMED: "The file names no variant, and fits nackgammon but not backgammon.",
    Note.JACOBY_ASSUMED: "Games are scored by the Jacoby rule, although the file doesn't say so.",
}


def _explained(introduction: str, meanings: Mapping[str, str]) -> JsonSchema:
    lines = [f"{introduction} More codes may be added.", ""]
    lines += [f"- `{code}`: {meaning}" for code, meaning in meanings.items()]
    return extensible("\n".join(lines), [*map(str, meanings)])


COMPONENTS = {
    "ViolationCode": _explained("The rule that was broken.", VIOLATIONS),
    "ProblemCode": _explained(
        "Why the request cannot be judged.",
        {code: f"({STATUS[code]}) {meaning}" for code, meaning in PROBLEMS.items()},
    ),
    "FindingCode": _explained(
        "What was found.",
        {
            code: f"({'error' if isinstance(code, Error) else 'note'}) {meaning}"
            for code, meaning in FINDINGS.items()
        },
    ),
    "ErrorCode": _explained(
        "What is wrong with one field.", {str(code): meaning for code, meaning in CAUSES.items()}
    ),
}
