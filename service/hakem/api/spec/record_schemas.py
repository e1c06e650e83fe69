"""The shape of an audit's report, for the spec alone."""

from hakem.api.json_schemas import reference
from hakem.api.records.replies import CLEAN, IRREGULAR, UNFINISHED
from hakem.api.request_schemas import CubeSchema
from hakem.api.spec.play_schemas import ViolationSchema
from hakem.api.spec.shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Reply,
    always,
    list_of,
    nullable,
    one_of_known,
    pair_of,
)
from hakem.records.audit.findings import Severity
from hakem.records.record import Format
from hakem.rules.finish import EndedBy
from hakem.rules.games import VARIANTS
from hakem.rules.match.state import Crawford


class AuditedGameSchema(Reply):
    """One game of a record."""

    number = always("As the file numbers it, from 1.", NUMBER)
    score_before = always("As the file gives it, or as the games before make it.", pair_of(NUMBER))
    crawford = one_of_known("Its place beside the Crawford game.", Crawford)
    winner = nullable("Player 0 or 1. Null if it is drawn or unfinished.", NUMBER)
    points = nullable(
        "What the board and the cube give, or the record where the game was given up.", NUMBER
    )
    recorded_points = nullable("What the file gives, if anything.", NUMBER)
    ended_by = one_of_known("", [*EndedBy, UNFINISHED])
    cube_value = always("The cube as the game ended.", NUMBER)
    judged = always("False if a fault left the board unknown, so that plays went unjudged.", FLAG)


class FindingSchema(Reply):
    """An irregularity, or a note on how the record was read."""

    severity = one_of_known("Only an error makes a record irregular.", Severity)
    code = always("Stable between releases.", reference("FindingCode"))
    game = always("The game's number.", NUMBER)
    turn = nullable("Counts both players' turns in the game, from 1.", NUMBER)
    player = nullable("Whose action or result it is about.", NUMBER)
    line = nullable("In a text or SGF file, from 1.", NUMBER)
    action_index = nullable("In a JSON record's `actions`, from 0.", NUMBER)
    message = always("For people. Its wording may change.", TEXT)
    position = nullable("Before the action, or as the game ended. From `player`'s side.", TEXT)
    roll = nullable("The larger die first.", pair_of(NUMBER))
    play_text = nullable("The play as it is written, or as the board after it shows.", TEXT)
    cube = nullable("Beside `position`, where it is in use. `mover` is `player`.", CubeSchema)
    violation = nullable("The rule of play or of the match that was broken.", ViolationSchema)


class AuditReportSchema(Reply):
    """Whether a match was played and scored by the rules."""

    format = one_of_known("As told from the content.", Format)
    encoding = nullable("What the text was read as. Null for a binary file in Unicode.", TEXT)
    players = always("Player 0 is the left column, SGF's White, XG's first player.", pair_of(TEXT))
    variant = one_of_known("", VARIANTS)
    rules = always("The rule fields that the record was judged by.", reference("Rules"))
    length = always("The points that win the match, or 0 for money play.", NUMBER)
    verdict = one_of_known("Irregular if any finding is an error.", (CLEAN, IRREGULAR))
    complete = always("The match or session is finished, and every turn was judged.", FLAG)
    score = always("After the last game.", pair_of(NUMBER))
    winner = nullable("Null for an unfinished match, and for money play.", NUMBER)
    games = always("In the file's order.", list_of(AuditedGameSchema))
    findings = always("In the file's order.", list_of(FindingSchema))
    truncated = always("Whether findings were left out for the limit. Notes go first.", FLAG)
