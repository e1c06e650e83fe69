"""Answers each request in the language that its Accept-Language prefers."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_accept_header

from hakem.messages import LANGUAGE
from hakem.messages.catalogues import ENGLISH, LANGUAGES

_LONGEST = 500
_VARIES_BY = "Accept-Language"
_HAS_WORDS = ("/v1/", "/desk/words.json")


@lru_cache(maxsize=64)
def _preferred(header: str) -> str:
    # Without the regions, or Werkzeug would take English for `tr-TR, en;q=0.5`.
    accepted = parse_accept_header(re.sub(r"[-_]\w+", "", header.lower()))
    best = max(LANGUAGES, key=lambda each: (accepted[each], -accepted.find(each)))
    return best if accepted[best] else ENGLISH


def negotiating(app: WSGIApplication) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        language = _preferred(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST])

        def start(line: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            if line >= "400" or environ.get("PATH_INFO", "").startswith(_HAS_WORDS):
                varies = ", ".join(
                    [*(value for name, value in headers if name == "Vary"), _VARIES_BY]
                )
                headers = [each for each in headers if each[0] != "Vary"]
                headers += [("Content-Language", language), ("Vary", varies)]
            return start_response(line, headers, *rest)

        token = LANGUAGE.set(language)
        try:
            return app(environ, start)
        finally:
            LANGUAGE.reset(token)

    return answer
