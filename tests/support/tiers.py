"""Splits one test's cases between `make test` and `make test-all`."""

import pytest


def quick_for(cases, *quick):
    """Gives the cases as parameters. All but the named ones are marked as slow."""
    assert set(quick) <= set(cases)
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]
