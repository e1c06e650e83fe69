"""The chance that fair dice stray at least as far from their average as some dice did."""

import math
from collections.abc import Mapping, Sequence

_NEGLIGIBLE = 1e-30
"""Counts that are less likely than this are left out, which keeps a large event quick."""
_ROUNDING = 1 + 1e-7

Distribution = dict[int, float]
"""The chance of each count."""


def of_faces(counts: Sequence[int]) -> float:
    """This is Pearson's chi-squared test for six faces, which has five degrees of freedom."""
    expected = sum(counts) / len(counts)
    statistic = math.fsum((count - expected) ** 2 for count in counts) / expected
    tail = math.sqrt(2 * statistic / math.pi) * math.exp(-statistic / 2) * (1 + statistic / 3)
    return min(math.erfc(math.sqrt(statistic / 2)) + tail, 1.0)


def of_successes(made: int, tries: Mapping[float, int]) -> float:
    """Adds up the chances of all counts that are no likelier than `made`, above it or below.

    `tries` has the number of tries for each chance of success.
    """
    total: Distribution = {0: 1.0}
    for chance, count in tries.items():
        total = _sum_of(total, _binomial(count, chance))
    most = total.get(made, 0.0) * _ROUNDING
    return min(math.fsum(chance for chance in total.values() if chance <= most), 1.0)


def _binomial(tries: int, chance: float) -> Distribution:
    distribution = {}
    for made in range(tries + 1):
        missed = tries - made
        # In logarithms, as the number of ways is too large for a float.
        ways = math.lgamma(tries + 1) - math.lgamma(made + 1) - math.lgamma(missed + 1)
        distribution[made] = math.exp(ways + made * math.log(chance) + missed * math.log1p(-chance))
    return _trimmed(distribution)


def _sum_of(first: Distribution, second: Distribution) -> Distribution:
    total: Distribution = {}
    for one, its_chance in first.items():
        for another, chance in second.items():
            total[one + another] = total.get(one + another, 0.0) + its_chance * chance
    return _trimmed(total)


def _trimmed(distribution: Distribution) -> Distribution:
    return {count: chance for count, chance in distribution.items() if chance > _NEGLIGIBLE}
