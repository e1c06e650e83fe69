"""Starting a match and acting in one: JSON in, JSON out."""

from hakem.api import readers
from hakem.api.matches import questions, replies, states
from hakem.api.matches.request_schemas import ActRequestSchema
from hakem.api.pacing import Pause, never_pause
from hakem.api.replies import Json
from hakem.fast import path as fast
from hakem.rules.match import machine
from hakem.rules.match.actions import Action, MakePlay
from hakem.rules.match.state import MatchState
from hakem.rules.variant import Variant
from hakem.settings import Settings

_ACT = ActRequestSchema()


def start(document: object) -> Json:
    match = questions.match_to_start(document)
    return _reply(match, states.write(match), [], [], None)


def act(document: object, settings: Settings, pause: Pause = never_pause) -> Json:
    fields = readers.load(_ACT, document)
    stored = fields["state"]
    match = states.read(stored)
    stated = readers.bounded_list(fields, "actions", settings.max_actions, "A request")
    actions = _actions(stated, match.variant, pause)
    events, results, violation = [], [], None
    for index, action in enumerate(actions):
        pause()
        if isinstance(action, MakePlay) and action.player == match.turn:
            questions.require_roll(stated[index], match.roll, f"/actions/{index}")
        with (
            readers.refusing_ambiguity(f"/actions/{index}/play"),
            readers.blaming_position(f"/actions/{index}/after"),
        ):
            taken = machine.act(match, action, fast.legal_plays)
        if not isinstance(taken, machine.Taken):
            violation = replies.violation(taken, match, action)
            break
        events.append(replies.event(match, action, taken))
        if taken.result:
            results.append(replies.result(taken.result))
        match = taken.match
    state = states.rewrite(stored, match) if events else stored
    return _reply(match, state, events, results, violation)


def _actions(stated: list[object], variant: Variant, pause: Pause) -> list[Action]:
    """All are read before any is applied, so that an unreadable one is never passed over."""
    actions = []
    for index, document in enumerate(stated):
        pause()
        actions.append(questions.action_of(document, variant, f"/actions/{index}"))
    return actions


def _reply(
    match: MatchState, state: Json, events: list[Json], results: list[Json], violation: Json | None
) -> Json:
    return {
        "legal": violation is None,
        "violation": violation,
        "action_index": len(events) if violation else None,
        "events": events,
        "results": results,
        "state": state,
        **replies.outlook(match),
    }
