"""A bounded load that checks every reply, and never sends a request twice."""

import random
from collections import Counter
from threading import Event, Lock, Thread

import requests

from tests.drill.questions import HEADERS

CALLERS = 8
PAUSE_SECONDS = 0.05
"""So at most 160 requests a second, which is within nginx's limit."""


class Callers:
    def __init__(self, url, questions):
        self._url, self._questions = url, questions
        self._tally, self._lock, self._enough = Counter(), Lock(), Event()
        self._threads = [Thread(target=self._call, args=[seed]) for seed in range(CALLERS)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._enough.set()
        for thread in self._threads:
            thread.join()

    def tally(self):
        with self._lock:
            return self._tally.copy()

    def _call(self, seed):
        rng = random.Random(seed)
        with requests.Session() as session:
            while not self._enough.wait(PAUSE_SECONDS):
                marks = self._ask(session, rng.choice(self._questions))
                with self._lock:
                    self._tally.update(["sent", *marks])

    def _ask(self, session, question):
        try:
            reply = session.post(
                self._url + question.path, question.body, headers=HEADERS, timeout=30
            )
        except requests.RequestException:
            return ["lost"]
        if reply.status_code == 429 or reply.status_code >= 500:
            return ["lost"]
        if (reply.status_code, reply.content) != (question.status, question.reply):
            return ["wrong"]
        return ["from Redis"] if "detail=redis" in reply.headers.get("Cache-Status", "") else []
