"""Writes a seeded match in each format, sharing no code with the package's writers."""

import struct
import zlib

from tests.support import matches, records
from tests.support.self_play import Turn

NAMES = ("Ayla", "Berk")


def _moves(turn):
    return " ".join(f"{origin}/{destination}" for origin, destination in turn.steps)


def as_mat(match, names=NAMES):
    games = []
    for game in match.games:
        rows = []
        cells = [(event.player, _cell(event)) for event in game.events]
        for player, text in [*cells, (game.winner, f"Wins {game.points} points")]:
            if not (player and rows and len(rows[-1]) == 1):
                rows.append([""] * player)
            rows[-1].append(text)
        games.append(records.game(*map(" | ".join, rows), score=game.score))
    return records.mat(*games, length=match.length, names=names).encode()


def _cell(event):
    if isinstance(event, Turn):
        return "{}{}: {}".format(*event.dice, _moves(event))
    return {"double": f"Doubles => {event.value}", "take": "Takes", "pass": "Drops"}[event.word]


def as_sgf(match, names=NAMES):
    text = ""
    for index, game in enumerate(match.games):
        text += "(;FF[4]GM[6]MI[length:{}][game:{}][ws:{}][bs:{}]PW[{}]PB[{}]".format(
            match.length, index, *game.score, *names
        )
        text += f"RU[Crawford{':CrawfordGame' * (game.crawford == 'now')}]"
        text += f"RE[{'WB'[game.winner]}+{game.points}{'R' * (game.ended_by == 'resignation')}]"
        text += "".join(f"\n;{'WB'[event.player]}[{_value(event)}]" for event in game.events)
        text += ")\n"
    return text.encode()


def _value(event):
    if not isinstance(event, Turn):
        return event.word.replace("pass", "drop")
    places = [place for step in event.steps for place in step]
    letters = [
        {0: "z", 25: "y"}.get(place) or chr(96 + (25 - place if event.player else place))
        for place in places
    ]
    return "{}{}{}".format(*event.dice, "".join(letters))


def as_json(match, names=NAMES):
    actions = []
    for game in match.games:
        for event in game.events:
            if not isinstance(event, Turn):
                actions.append(matches.call(event.player, event.word))
                continue
            if event is game.events[0]:
                actions.append(matches.opening(*sorted(event.dice, reverse=not event.player)))
            else:
                actions.append(matches.call(event.player, "roll", roll=event.dice))
            actions.append(matches.play(event.player, _moves(event)))
        if game.ended_by == "resignation":
            actions += matches.give_up(1 - game.winner)
    return records.json_record(*actions, players=names, length=match.length).encode()


def xg_record(kind, *fields):
    """Each field is an offset, a struct format and values."""
    record = bytearray(2560)
    record[8] = kind
    for offset, layout, *values in fields:
        struct.pack_into(f"<{layout}", record, offset, *values)
    return bytes(record)


def xg_header(length, names=NAMES, version=30, variation=0, rules=(1, 0, 0, 0)):
    """`rules` are Crawford, Jacoby, beavers and automatic doubles."""
    return xg_record(
        0,
        (9, "41p41p", *(name.encode("cp1252", "replace") for name in names)),
        (92, "2i4B", length or 99999, variation, *rules),
        (552, "i", version),
        (612, "i", 10),
        (880, "258s258s", *(name.encode("utf-16-le") for name in names)),
    )


def signed(board):
    theirs, own = board
    return [-theirs[24], *(own[point] - theirs[23 - point] for point in range(24)), own[24]]


def xg_records(match, names=NAMES):
    found = [xg_header(match.length, names)]
    for number, game in enumerate(match.games, 1):
        found.append(
            xg_record(1, (12, "2iB", *game.score, game.crawford == "now"), (48, "i", number))
        )
        for event, following in zip(game.events, [*game.events[1:], None], strict=True):
            sign = -1 if event.player else 1
            if isinstance(event, Turn):
                boards = *signed(event.before[::sign]), *signed(event.after)
                found.append(
                    xg_record(3, (9, "52b", *boards), (64, "i", sign), (100, "2i", *event.dice))
                )
            elif event.word == "double":
                found.append(xg_record(2, (12, "5i", sign, 1, following.word == "take", -1, -1)))
        ending = {"pass": 0, "resignation": 101}.get(game.ended_by, game.points // game.cube)
        found.append(xg_record(4, (24, "3i", -1 if game.winner else 1, game.points, ending)))
    return [*found, xg_record(5)]


def xg_file(game_file):
    packed = zlib.compress(game_file, 1)
    entry = struct.pack(
        "<256p256x3iI4x", b"temp.xg", len(game_file), len(packed), 0, zlib.crc32(game_file)
    )
    index = zlib.compress(entry)
    trailer = struct.pack("<I5i12x", zlib.crc32(packed + index), 1, 1, len(index), len(packed), 1)
    return struct.pack("<4s2i", b"RGMH", 1, 8232).ljust(8232, b"\0") + packed + index + trailer


def as_xg(match, names=NAMES):
    return xg_file(b"".join(xg_records(match, names)))


SCRIBES = {"mat": as_mat, "sgf": as_sgf, "xg": as_xg, "json": as_json}


def ogxm_document(match, names=NAMES):
    """Player 0 is White, whose places the format counts backwards."""
    rolls = [(low, high) for low in range(1, 7) for high in range(low, 7)]
    games = []
    for game in match.games:
        plies = []
        for event in game.events:
            ply = {"color": 1 - event.player}
            if isinstance(event, Turn):
                low, high = sorted(event.dice)
                ply |= {"action_id": rolls.index((low, high)), "d1": low, "d2": high}
                ply["moves"] = _ogxm_moves(event)
            else:
                ply["action_id"] = {"double": 21, "take": 22, "pass": 23}[event.word]
            plies.append(ply)
        result = {"winner": game.winner, "points_won": game.points}
        games.append(result | {"is_crawford": game.crawford == "now", "plies": plies})
    players = dict(zip(("player_white", "player_black"), names, strict=True))
    return players | {"match_length": match.length, "crawford": match.length > 0, "games": games}


def _ogxm_moves(turn):
    return [
        {"from": origin if turn.player else 25 - origin, "pips": origin - destination}
        for origin, destination in turn.steps
    ]
