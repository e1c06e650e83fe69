"""Gives each cube action of a game its true name.

In money play, a doubled player may at once double back and keep the cube: a beaver. To double back
again is a raccoon. Files call both by any name, and often leave out the take that follows.
"""

from hakem.messages import Message
from hakem.records.record import Entry, Game, RecordedAction, Remark, Unreadable, WrittenTurn
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.doubling import redouble
from hakem.rules.match.permission import CUBE_RAISES
from hakem.rules.match.state import PendingOffer, other

_REDOUBLE_DEPTH = {ActionType.DOUBLE: 0, ActionType.BEAVER: 1, ActionType.RACCOON: 2}


def spell_out(game: Game) -> None:
    """Names each redouble as a beaver or a raccoon, and adds the take that a file leaves out.

    It adds none at a game's end, where the last redouble may have been passed.
    """
    if RecordedAction not in map(type, game.entries):
        return
    entries: list[Entry] = []
    offer: PendingOffer | None = None
    for entry in game.entries:
        if isinstance(entry, WrittenTurn):
            if offer and offer.redoubles:
                entries.append(
                    RecordedAction(entry.line, Call(ActionType.TAKE, other(offer.player)))
                )
            elif offer:
                _expose_garbled_answer(entries, offer)
            offer = None
        elif isinstance(entry, RecordedAction) and isinstance(entry.action, Call):
            call = entry.action
            if call.type not in CUBE_RAISES:
                offer = None
            elif offer and call.player != offer.player:
                offer = redouble(offer, call.player)
                entry = entry._replace(action=Call(ActionType(offer.type), call.player))
            else:
                offer = PendingOffer(call.player, redoubles=_REDOUBLE_DEPTH[call.type])
        entries.append(entry)
    if offer and not offer.redoubles:
        _expose_garbled_answer(entries, offer)
    game.entries = entries


def _expose_garbled_answer(entries: list[Entry], unanswered: PendingOffer) -> None:
    """Marks stray text after an unanswered double as unreadable, since it may be the answer."""
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if isinstance(entry, RecordedAction):
            return
        # A remark's text is a str if it comes from the file, and a Message if it is the reader's.
        if isinstance(entry, Remark) and isinstance(entry.text, str):
            player = other(unanswered.player)
            entries[index] = Unreadable(entry.line, player, entry.text, Message("call_form"))
            return
