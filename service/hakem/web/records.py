"""/v1/records: a match file, audited, replayed or rewritten."""

from flask import Response

from hakem.documents.boards import CubeSchema
from hakem.documents.schema import Json, reference
from hakem.documents.state import MatchCubeSchema
from hakem.records.audit.findings import FindingKind, Severity, Slip, WentOn
from hakem.records.audit.live import DiceCheck
from hakem.records.record import Format
from hakem.referee.frames import FRAME_TYPES
from hakem.referee.records import AuditOptions, ConvertOptions, audit_as_json, convert_within
from hakem.referee.replay import replay_as_json
from hakem.referee.report import CLEAN, IRREGULAR, UNFINISHED
from hakem.rules.finish import EndedBy
from hakem.rules.games import VARIANTS
from hakem.rules.match.state import Crawford
from hakem.server import own_process
from hakem.server.service import Service
from hakem.web.exchange import JSON
from hakem.web.matches import PlayedStepSchema
from hakem.web.plays import ViolationSchema
from hakem.web.positions import SideSchema
from hakem.web.routing import Resource
from hakem.web.shapes import (
    FLAG,
    NUMBER,
    TEXT,
    Reply,
    always,
    list_of,
    nullable,
    one_of_known,
    pair_of,
    sometimes,
)
from hakem.web.uploads import uploaded

resource = Resource("records", "Match files: audited, replayed, or rewritten in another format.")

_MEDIA_TYPES = {Format.MAT: "text/plain", Format.SGF: "application/x-go-sgf", Format.JSON: JSON}
MATCH = """\
 1 point match

 Game 1
 Ayla : 0                        Berk : 0
  1) 31: 8/5 6/5                 42: 8/4 6/4
  2) 65: 24/13                   21: 13/11 24/22
  3) 43: 13/9 13/10              Wins 1 point and the match
"""
_NO_SCORE_LINE = MATCH.replace(":", "", 2)


class MessagePartSchema(Reply):
    """A piece of a message."""

    text = always("The pieces' texts together are the message.", TEXT)
    player = nullable("The player whom this piece names. A page can show the name instead.", NUMBER)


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
    score_after = always("`score_before` and the points. What follows may differ.", pair_of(NUMBER))


class SuggestionSchema(Reply):
    """A legal turn with which the game's later turns fit."""

    roll = always("The larger die first.", pair_of(NUMBER))
    play = always("As text. Empty where no die can be played.", TEXT)


class DetailsSchema(Reply):
    """The occasion. Each is there only if the file gives it."""

    event = sometimes("The tournament.", TEXT)
    round = sometimes("The round within it.", TEXT)
    site = sometimes("The place or the server.", TEXT)
    date = sometimes("Usually as 2026-01-13.", TEXT)
    transcriber = sometimes("Who wrote the match down.", TEXT)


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
    message_parts = always("The same, cut where it names a player.", list_of(MessagePartSchema))
    position = nullable("Before the action, or as the game ended. From `player`'s side.", TEXT)
    roll = nullable("The larger die first.", pair_of(NUMBER))
    play_text = nullable("The play as it is written, or as the board after it shows.", TEXT)
    cube = nullable("Beside `position`, where it is in use. `mover` is `player`.", CubeSchema)
    violation = nullable("The rule of play or of the match that was broken.", ViolationSchema)
    note = nullable("The action's own, in a JSON record.", TEXT)
    ruled = always("Whether it is of a play that a director let stand.", FLAG)
    suggestions = always(
        "For a faulty turn. The closest to its text first.", list_of(SuggestionSchema)
    )
    went_on = one_of_known(
        "Which story the rest of the game fits. Null if none was found.", WentOn, allow_none=True
    )
    repaired = always("Whether the audit went on with the slip mended.", FLAG)
    kind = one_of_known("What a committee has to do about it.", FindingKind)
    slip = one_of_known(
        "The transcriber's likeliest mistake behind it. Null if none explains it.",
        Slip,
        allow_none=True,
    )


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
    dice = one_of_known("Null unless the dice were committed.", DiceCheck, allow_none=True)
    details = always("What the file says of the occasion.", DetailsSchema)


class FrameSchema(Reply):
    """One turn, one other action, or one game's result."""

    type = one_of_known("`play` is a roll with its play, or with none.", FRAME_TYPES)
    game = always("The game's number.", NUMBER)
    turn = nullable("As in a finding. Null for a result.", NUMBER)
    line = nullable("In a text or SGF file, from 1.", NUMBER)
    action_index = nullable("In a JSON record's `actions`, from 0.", NUMBER)
    player = nullable("Who acts. A result's is its winner.", NUMBER)
    variant = one_of_known("This game's.", VARIANTS)
    position = nullable("Before the frame, from `player`'s side. Null if it is not known.", TEXT)
    roll = nullable("The larger die first.", pair_of(NUMBER))
    play = nullable("As text. Empty where no die can be played, and null with no play.", TEXT)
    steps = nullable(
        "With their hits. Null unless the play was made on a known board.",
        list_of(PlayedStepSchema),
    )
    board = nullable(
        "After the frame: player 0's side, then player 1's. Null if it is not known.",
        pair_of(SideSchema),
    )
    cube = always("After the frame.", MatchCubeSchema)
    score = always("After the frame.", pair_of(NUMBER))
    findings = always("The places in the report's `findings` of those about it.", list_of(NUMBER))


class ReplaySchema(Reply):
    """A match turn by turn, with its audit."""

    report = always("What `/v1/records/audit` answers.", AuditReportSchema)
    frames = always("In the order of play.", list_of(FrameSchema))


@resource.route(
    "POST /v1/records/audit",
    "Audit a match file",
    request=AuditOptions(),
    takes_a_file=True,
    reply=AuditReportSchema,
    examples={"illegal_play": {"file": MATCH}, "no_score_line": {"file": _NO_SCORE_LINE}},
)
def audit_record(options: Json, service: Service) -> bytes:
    """Checks every play, the turn order, the cube, each game's points, each score line and the
    end of the match. An irregular record is an answer, not an error: 200.
    """
    file = uploaded(service.settings)
    verdict, reply = own_process.run(audit_as_json, file, options, service)
    service.metrics.count_verdict("record", verdict)
    return reply


@resource.route(
    "POST /v1/records/replay",
    "Replay a match file turn by turn",
    request=AuditOptions(),
    takes_a_file=True,
    reply=ReplaySchema,
    examples={"illegal_play": {"file": MATCH}, "no_score_line": {"file": _NO_SCORE_LINE}},
)
def replay_record(options: Json, service: Service) -> bytes:
    """The frames come from the audit's own pass, so an irregular record has them too. By default,
    a replay has at most 20,000.
    """
    file = uploaded(service.settings)
    verdict, reply = own_process.run(replay_as_json, file, options, service)
    service.metrics.count_verdict("record", verdict)
    return reply


@resource.route(
    "POST /v1/records/convert",
    "Rewrite a match file in another format",
    request=ConvertOptions(),
    takes_a_file=True,
    # Generated clients read every reply as the first type, and text suits all three.
    reply=dict.fromkeys(_MEDIA_TYPES.values(), TEXT) | {JSON: reference("JsonRecord")},
    examples={
        **{f"to_{to}": {"file": MATCH, "to": to} for to in _MEDIA_TYPES},
        "no_score_line": {"file": _NO_SCORE_LINE, "to": "mat"},
    },
)
def convert_record(options: Json, service: Service) -> Response:
    """Faults are kept, unless `repair` mends them, so the copy audits as the original does.
    What the format cannot hold is
    refused by name, as `cannot_hold`. Analysis and comments are not copied. The reply is UTF-8.
    """
    file, to = uploaded(service.settings), options["to"]
    written = own_process.run(convert_within, file, options, service)
    # Names come from a user's file, so no browser may take the reply for a page.
    headers = {
        "Content-Disposition": f'attachment; filename="match.{to}"',
        "X-Content-Type-Options": "nosniff",
    }
    return Response(written, headers=headers, mimetype=_MEDIA_TYPES[to])
