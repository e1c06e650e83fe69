"""The routes' answers without HTTP, for tests that ask many thousands of questions."""

from hakem.referee.records import AuditOptions, ConvertOptions, audit_within, convert_within
from hakem.server.metrics import Metrics
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.web import matches, plays, positions

SERVICE = Service(Settings(), Metrics(is_on=False))
_AUDIT, _CONVERT = AuditOptions(), ConvertOptions()


def _answer_of(route):
    return lambda document: route.answer(document, SERVICE)


turn_to_list = plays.turn_to_list
validate_play, next_steps = map(_answer_of, (plays.validate_play, plays.next_steps))
describe_position = _answer_of(positions.describe_position)
start, act = map(_answer_of, (matches.start_match, matches.act_in_match))


def audit(file, query, settings=SERVICE.settings):
    return audit_within(file, _AUDIT.read(query), settings).to_dict()


def convert(file, query, settings=SERVICE.settings):
    return convert_within(file, _CONVERT.read(query), settings)
