"""Plain input is read without the code that explains faults. Each shortcut is held to that code."""

import random
import re

import pytest
from marshmallow import Schema, ValidationError

import hakem
from hakem.documents import parsing
from hakem.fast import path as fast
from hakem.notation import play_text
from hakem.records.audit.replay import steps
from hakem.records.formats.mat import rows
from hakem.rules.match.state import MatchState
from hakem.settings import Settings
from hakem.web import plays
from hakem.web.spec import RESOURCES
from tests.records.test_fuzzing import damaged_text, samples
from tests.support import answers, self_play
from tests.support.paths import outcome
from tests.support.scribes import SCRIBES

POSTS = [r for each in RESOURCES for r in each.routes if r.request and not r.has_query]


def test_each_move_that_is_looked_up_is_what_parsing_gives():
    for text, moves in play_text._PLAIN_MOVES.items():
        assert play_text._parsed(text) == list(moves)
    assert len(play_text.read("8/7(4) " * 4)) == 16
    with pytest.raises(play_text.UnreadablePlayError, match="more than 16"):
        play_text.read("8/7(4) " * 5)


@pytest.mark.parametrize(
    "text",
    [
        '{"a": 1, "a": 2}',
        '{"a": 1, "\\u0061": 2}',
        '{"a": "x:y", "b": [{"c": 1, "c": 1}]}',
        '{"a": 1, "a": "\\u003a"}',
        '{"a": 1, "a": "\\u003A"}',
        "[" * 300 + '{"a": 1, "a": 2}' + "]" * 300,
    ],
    ids=lambda text: text[:40],
)
def test_a_repeated_name_is_refused_however_it_is_spelt(text):
    with pytest.raises(ValueError, match="twice"):
        parsing.parse(text)


def loaded(load, document):
    try:
        return load(document)
    except ValidationError as error:
        return error.messages


@pytest.mark.parametrize("operation", POSTS, ids=lambda operation: operation.path)
def test_a_request_loads_as_marshmallow_would_load_it(operation):
    schema = operation.request
    for example in operation.examples.values():
        changed = [example, example | {"other": 1}]
        for name in schema.fields:
            changed += [example | {name: value} for value in (None, 1, "31", {}, [])]
            changed.append({key: value for key, value in example.items() if key != name})
        for document in changed:
            expected = loaded(lambda each: Schema.load(schema, each), document)
            assert loaded(schema.load, document) == expected


@pytest.mark.slow
def test_usual_rows_and_routine_turns_audit_as_any_other_would(monkeypatch):
    rng, sources = random.Random(1), samples("mat")
    files = [damaged_text(rng, sources) for _ in range(400)]
    lines = (line for file in files for line in file.decode("latin-1").splitlines())
    assert sum(bool(rows._PLAIN_ROW.fullmatch(line)) for line in lines) > 400

    def reports():
        return [outcome(lambda each: answers.audit(each, {}, Settings()), file) for file in files]

    quick = reports()
    monkeypatch.setattr(rows, "_PLAIN_ROW", re.compile("(?!)"))
    monkeypatch.setattr(steps, "routine", lambda *_: None)
    assert quick == reports()


def test_a_match_goes_on_with_every_other_field_as_it_was():
    match = MatchState(*range(1, len(MatchState._fields) + 1))
    changes = {"position": "after", "turn": "other", "roll": None}
    expected = match._replace(**changes, turns_played=match.turns_played + 1)
    assert match.going_on(**changes, plays=1) == expected


def test_a_plain_action_on_a_match_does_what_any_other_would():
    rng, match = random.Random(1), hakem.Match(length=0, turn=0)
    for _ in range(400):
        if match.phase == "opening_roll":
            match = match.opening_roll(2, 1)
        is_rolled = match.phase == "play"
        given = (
            rng.choice(match.legal_plays() or [""]) if is_rolled else rng.choice(["31", "66", "54"])
        )
        act = match.play if is_rolled else match.roll
        match, slowly = act(given), act(given, auto=[])
        assert (match, match.events, match.result) == (slowly, slowly.events, slowly.result)


def test_a_play_of_another_turn_is_judged():
    match = hakem.Match().opening_roll(3, 1)
    for other in (
        match.board.legal_plays("66"),
        hakem.Board(variant="nackgammon").legal_plays("31")[4:],
    ):
        with pytest.raises(hakem.IllegalPlayError):
            match.play(next(each for each in other if each not in match.legal_plays()))
    with pytest.raises(hakem.IllegalActionError):
        match.resign().play(match.legal_plays()[0])


def test_a_plainly_legal_play_has_the_steps_that_any_other_reading_gives(monkeypatch):
    files = [
        write(self_play.match(seed, length=3)) for seed in range(2) for write in SCRIBES.values()
    ]

    def copies_and_frames():
        copies = [hakem.convert(file, to) for file in files for to in ("mat", "sgf", "json")]
        return copies, [hakem.replay(file).to_dict() for file in files]

    quick = copies_and_frames()
    monkeypatch.setattr(fast, "plainly_legal", lambda *_: None)
    assert quick == copies_and_frames()


@pytest.mark.parametrize("name", ["position", "roll", "variant"])
def test_a_usual_request_for_a_list_is_answered_as_any_other_would_be(name, monkeypatch):
    values = [None, True, 31, 3.5, "", "31", "start", "tavla", "dubara", [3, 1], [3.0, 1], [], {}]
    values += [["3", "1"], {"3": 1, "1": 3}, {"mover": {}, "opponent": {"bar": 1}}]
    requests = [{"position": "start", "roll": "31", name: value} for value in values]
    quick = [outcome(answers.turn_to_list, request) for request in requests]
    monkeypatch.setattr(plays, "_USUAL_FIELDS", ())
    assert quick == [outcome(answers.turn_to_list, request) for request in requests]
