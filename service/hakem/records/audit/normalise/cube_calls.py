"""Files name a redouble loosely and leave out its take. Here each call gets its true name."""

from hakem.messages import Message
from hakem.records.record import Entry, Game, Recorded, Remark, Unreadable, WrittenTurn
from hakem.rules.match.actions import ActionType, Call
from hakem.rules.match.doubling import redouble
from hakem.rules.match.permission import RAISES
from hakem.rules.match.state import PendingOffer, other

_REDOUBLES = {ActionType.DOUBLE: 0, ActionType.BEAVER: 1, ActionType.RACCOON: 2}


def spell_out(game: Game) -> None:
    """Names each redouble as a beaver or a raccoon, and adds the take that a file leaves out."""
    if Recorded not in map(type, game.entries):
        return
    entries: list[Entry] = []
    offer: PendingOffer | None = None
    for entry in game.entries:
        if type(entry) is WrittenTurn:
            if offer and offer.redoubles:
                entries.append(Recorded(entry.line, Call(ActionType.TAKE, other(offer.player))))
            elif offer:
                _expose_garbled_answer(entries, offer)
            offer = None
        elif isinstance(entry, Recorded) and isinstance(entry.action, Call):
            call = entry.action
            if call.type not in RAISES:
                offer = None
            elif offer and call.player != offer.player:
                offer = redouble(offer, call.player)
                entry = entry._replace(action=Call(ActionType(offer.type), call.player))
            else:
                offer = PendingOffer(call.player, redoubles=_REDOUBLES[call.type])
        entries.append(entry)
    if offer and not offer.redoubles:
        _expose_garbled_answer(entries, offer)
    game.entries = entries


def _expose_garbled_answer(entries: list[Entry], unanswered: PendingOffer) -> None:
    """Makes damage of stray text that stands where the double's answer belongs."""
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if isinstance(entry, Recorded):
            return
        if isinstance(entry, Remark) and isinstance(entry.text, str):
            player = other(unanswered.player)
            entries[index] = Unreadable(entry.line, player, entry.text, Message("call_form"))
            return
