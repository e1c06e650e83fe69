"""The routes' answers without HTTP, for tests that ask many thousands of questions."""

import hakem
from hakem.documents import replies
from hakem.fast import path as fast
from hakem.server.metrics import Metrics
from hakem.server.service import Service
from hakem.settings import Settings
from hakem.web import matches, plays, positions

SERVICE = Service(Settings(), Metrics(is_on=False))


def _answer_of(route):
    return lambda document: route.answer(document, SERVICE)


validate_play, next_steps = map(_answer_of, (plays.validate_play, plays.next_steps))
describe_position = _answer_of(positions.describe_position)
start, act = map(_answer_of, (matches.start_match, matches.act_in_match))


def turn_to_list(request):
    return plays.question_in(request).turn


def play_list(turn):
    plays = fast.legal_plays(turn)
    return fast.write_list(plays) or replies.play_list(plays)


def count_in(play_list):
    return play_list.count(b'"notation"')


def audit(file, query, settings=SERVICE.settings):
    return hakem.audit(file, **query, limits=settings.limits).to_dict()


def convert(file, query, settings=SERVICE.settings):
    return hakem.convert(file, **query, limits=settings.limits)
