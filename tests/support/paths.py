"""The compiled path and the general one, side by side."""

import os
from contextlib import contextmanager

import pytest

from hakem.errors import HakemError
from hakem.fast import path as fast


def require_compiled():
    if not fast.IS_BUILT:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the fast path is not compiled")


@contextmanager
def general_path():
    fast.allow(False)
    try:
        yield
    finally:
        fast.allow(True)


def outcome(answer, question):
    try:
        return answer(question)
    except HakemError as problem:
        return problem.to_dict()


def agreed(answer, questions):
    """The answers, once each has proved the same on both paths."""
    require_compiled()
    assert fast.generator_in_use() == "compiled"
    compiled = [outcome(answer, question) for question in questions]
    with general_path():
        assert fast.generator_in_use() == "general"
        for question, given in zip(questions, compiled, strict=True):
            assert given == outcome(answer, question), question
    return compiled
