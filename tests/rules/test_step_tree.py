"""The tree says what `next_steps` says, which is held to the brute force."""

import random

import pytest

import hakem
from hakem.notation import native
from hakem.rules.games import VARIANTS, changed_rules
from tests.support.boards import LARGEST_LIST
from tests.support.paths import agreed, require_compiled
from tests.support.table_boards import EVERY_KIND


def board_of(turn):
    variant = turn.variant
    return hakem.Board(
        native.write(turn.position), variant.name, changed_rules(variant), roll=turn.roll
    )


def check_against_next_steps(board, rng):
    """Reaches each node by one of its ways, which is chosen at random."""
    nodes, ways, places = board.step_tree().nodes, {0: [()]}, set()
    for number, node in enumerate(nodes):
        steps = rng.choice(ways[number])
        turn = board.next_steps(steps=steps)
        assert turn.legal
        assert (node.dice_left, node.complete) == (turn.dice_left, turn.complete)
        assert tuple(step[:4] for step in node.next) == turn.next
        places.add((turn.position_so_far, turn.dice_left))
        for step in node.next:
            ways.setdefault(step.node, []).append((*steps, step[:4]))
    assert len(places) == len(nodes), "orders that meet share a node"


@EVERY_KIND
def test_each_node_is_what_the_steps_to_it_give(turns):
    rng = random.Random(1)
    for board in map(board_of, turns(40)):
        if len(board.legal_plays()) < 40:
            check_against_next_steps(board, rng)


@EVERY_KIND
def test_both_generators_give_the_same_tree(turns):
    agreed(lambda board: board.step_tree().to_json(), list(map(board_of, turns(60))))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_route_gives_the_tree_of_a_position_or_a_state(api, variant):
    match = hakem.Match(variant, turn=0, roll="65")
    expected = match.board.step_tree().to_dict()
    assert api.answer("/v1/plays/tree", position="start", roll="65", variant=variant) == expected
    assert api.answer("/v1/plays/tree", state=match.to_dict()) == expected


def test_a_small_tree_in_full():
    assert hakem.Board("5,2/6x2").step_tree("62").nodes == (
        ((6, 2), False, ((5, 0, 6, False, 1), (5, 3, 2, False, 2), (2, 0, 2, False, 3))),
        ((2,), False, ((2, 0, 2, False, 4),)),
        ((6,), False, ((3, 0, 6, False, 5),)),
        ((6,), False, ((5, 0, 6, False, 4),)),
        ((), True, ()),
        ((), True, ()),
    )


def test_a_roll_that_cannot_be_played_is_complete_at_once():
    assert hakem.Board("bar/6x2").step_tree("66").nodes == (((6, 6, 6, 6), True, ()),)


def test_the_largest_tree_has_the_size_that_the_manual_states():
    require_compiled()
    tree = hakem.Board(LARGEST_LIST).step_tree("11")
    assert sum(node.complete for node in tree.nodes) == 2140
    assert len(tree.nodes) < 3000
    assert len(tree.to_json()) < 700_000


def test_a_tree_and_its_list_are_cached_apart(make_api):
    api, request = make_api(), {"position": LARGEST_LIST, "roll": "11"}
    replies = [api.client.post(path, json=request) for path in ("/v1/plays", "/v1/plays/tree") * 2]
    assert ["hit" in reply.headers["Cache-Status"] for reply in replies] == [
        False,
        False,
        True,
        True,
    ]
    assert replies[0].data == replies[2].data != replies[1].data == replies[3].data
