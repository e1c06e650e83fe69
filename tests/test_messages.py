"""The catalogue holds just the messages that the source makes, with the facts that it gives."""

import ast
import re
from string import Formatter

from hakem.messages import Message
from hakem.messages.catalogues import SENTENCES
from tests.support.boards import ROOT

SOURCE = [
    node
    for path in (ROOT / "service/hakem").rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
CALLS = [
    node
    for node in SOURCE
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message"
]


def fields_of(code):
    entry = SENTENCES[code]
    forms = [entry] if isinstance(entry, str) else [*entry, "{count}"]
    return [field[1:3] for form in forms for field in Formatter().parse(form) if field[1]]


def test_each_message_has_a_sentence_that_needs_no_other_facts():
    assert len(CALLS) > 300
    for call in CALLS:
        given = {each.arg for each in call.keywords}
        for code in ast.walk(call.args[0]):
            if isinstance(code, ast.Constant) and None not in given:
                assert {name for name, _ in fields_of(code.value)} <= given, code.value


def test_each_sentence_is_used_and_the_pages_ask_for_no_other():
    named = {node.value for node in SOURCE if isinstance(node, ast.Constant)}
    pages = [
        *(ROOT / "service/hakem/desk").iterdir(),
        *(ROOT / "service/hakem/referee/tournament").glob("*.html"),
    ]
    quoted = {word for page in pages for word in re.findall(r'"(\w+)"', page.read_text("utf-8"))}
    assert not {code for code in SENTENCES if "." not in code} - named - quoted
    assert not {word for word in quoted if word.startswith(("desk_", "page_"))} - SENTENCES.keys()


def test_a_page_can_put_a_name_where_a_message_has_a_player():
    message = Message("already_won", player=1, score=7, length=7) + Message("required")
    assert message.parts() == [
        ("Player 1", 1),
        (" has 7 points, so has already won a match to 7. This field is required.", None),
    ]
