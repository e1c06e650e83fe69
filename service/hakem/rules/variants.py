"""The variants that Hakem referees. Nothing else in the rules knows one by name."""

from dataclasses import replace

from hakem.rules import blocking, pinning
from hakem.rules.hitting import HITTING, hit_and_run
from hakem.rules.position import Position, Side
from hakem.rules.rule_fields import NextStarter, Opening, Rules
from hakem.rules.tracks import FACING, SAME_WAY
from hakem.rules.variant import Variant


def _start(checkers: dict[int, int]) -> Position:
    return Position(Side.of(checkers), Side.of(checkers))


BACKGAMMON = Variant(
    name="backgammon",
    description="The international game, with the doubling cube and the triple win.",
    start=_start({24: 2, 13: 5, 8: 3, 6: 5}),
    track=FACING,
    landing=HITTING,
    strikes=(hit_and_run,),
    rules=Rules(),
    default_length=7,
)

TAVLA = replace(
    BACKGAMMON,
    name="tavla",
    description="The Turkish game: no cube, and a mars (gammon) is the highest win.",
    rules=Rules(
        opening=Opening.ROLL_AGAIN,
        next_starter=NextStarter.WINNER,
        triple_win=False,
        use_cube=False,
        crawford_rule=False,
    ),
    default_length=5,
)

NACKGAMMON = replace(
    BACKGAMMON,
    name="nackgammon",
    description="Backgammon with four back checkers a side.",
    start=_start({24: 2, 23: 2, 13: 4, 8: 3, 6: 4}),
)

HYPERGAMMON = replace(
    BACKGAMMON,
    name="hypergammon",
    description="Backgammon with three checkers a side.",
    start=_start({24: 1, 23: 1, 22: 1}),
)

LONGGAMMON = replace(
    BACKGAMMON,
    name="longgammon",
    description="Backgammon with every checker starting on the 24-point.",
    start=_start({24: 15}),
)

PORTES = replace(TAVLA, name="portes", description="The Greek game, played and scored as tavla.")

PLAKOTO = Variant(
    name="plakoto",
    description="The Greek pinning game: a blot is held where it stands, and nothing is hit.",
    start=_start({24: 15}),
    track=FACING,
    landing=pinning.PINNING,
    early_finish=pinning.mother,
    has_draws=True,
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)

FEVGA = Variant(
    name="fevga",
    description="The Greek blocking game: both sides run one way, and one checker closes a point.",
    start=_start({24: 15}),
    track=SAME_WAY,
    landing=blocking.BLOCKING,
    holds=(blocking.first_checker,),
    end_bans=(blocking.starting_quarter,),
    strikes=(blocking.shut_in,),
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)

LONG_NARDY = Variant(
    name="long_nardy",
    description="The Russian blocking game: fevga's track, with one checker a turn from the head.",
    start=_start({24: 15}),
    track=SAME_WAY,
    landing=blocking.BLOCKING,
    holds=(blocking.head_limit,),
    step_bans=(blocking.none_past,),
    rules=TAVLA.rules,
    default_length=TAVLA.default_length,
)

VARIANTS = {
    variant.name: variant
    for variant in (
        *(BACKGAMMON, TAVLA, NACKGAMMON, HYPERGAMMON, LONGGAMMON, PORTES),
        *(PLAKOTO, FEVGA, LONG_NARDY),
    )
}
