"""Builds the tree of a turn's steps, in the order of `rules.turn.step_tree`."""

import cython
from cython.cimports.cpython.mem import PyMem_Calloc, PyMem_Free, PyMem_Realloc
from cython.cimports.hakem.fast.generator import is_same_board, origins, step
from cython.cimports.hakem.fast.layout import (
    BAR,
    MOST_STEPS,
    Edge,
    EdgeRef,
    Node,
    NodeRef,
    Places,
    SearchRef,
    Stage,
    StageRef,
    highest,
)
from cython.cimports.libc.string import memcpy

_DEAD_END = cython.declare(cython.int, -1)
_MOST_EDGES = cython.declare(cython.int, 2 * BAR)
"""One node has at most an edge for each place and each of two dice."""


@cython.cclass
class CompiledTree:
    """Holds every stage that the dice can reach. Those that lead to a listed play get a number."""

    def __dealloc__(self) -> None:
        PyMem_Free(self.nodes)
        PyMem_Free(self.edges)
        PyMem_Free(self.slots)

    def grow(self, search: SearchRef) -> cython.int:
        """The search must have found its plays."""
        # Most trees have under two nodes and eight edges for each play, and need no more room.
        self._resize_nodes(2 * search.size + 2 * _MOST_EDGES)
        self._resize_edges(8 * search.size + 2 * _MOST_EDGES)
        self._node_for(cython.address(search.start), search.high, search.low)
        index: cython.int = 0
        while index < self.node_count:
            stage = cython.address(self.nodes[index].stage)
            if stage.played < search.found[0].played and stage.mover.held:
                self._make_room()
                self._branch(search, index)
            index += 1
        self._number(search)
        return 0

    def _branch(self, search: SearchRef, index: cython.int) -> cython.int:
        """Adds each step from one node: from the bar down, and the larger die first."""
        node = self.nodes + index
        stage = cython.address(node.stage)
        by_larger: Places = origins(search, stage, node.larger)
        by_smaller: Places = 0
        if node.smaller != node.larger:
            by_smaller = origins(search, stage, node.smaller)
        further = cython.declare(Stage)
        choice: cython.int
        node.first_edge = self.edge_count
        left: Places = by_larger | by_smaller
        while left:
            origin: cython.int = highest(left)
            left ^= 1 << origin
            for choice in range(2):
                if not (by_smaller if choice else by_larger) >> origin & 1:
                    continue
                further = node.stage
                step(
                    search, cython.address(further), origin, node.smaller if choice else node.larger
                )
                other: cython.int = node.larger if choice else node.smaller
                if further.played == search.dice:
                    other = 0
                edge = self.edges + self.edge_count
                edge.step = further.steps[further.played - 1 & MOST_STEPS - 1]
                edge.node = self._node_for(cython.address(further), other, other)
                self.edge_count += 1
        node.last_edge = self.edge_count
        return 0

    def _node_for(self, stage: StageRef, larger: cython.int, smaller: cython.int) -> cython.int:
        """Finds the node with this board and these dice left, or adds it."""
        slot = self._slot_for(stage, larger)
        if not slot[0]:
            node = self.nodes + self.node_count
            node.stage = stage[0]
            node.larger, node.smaller = larger, smaller
            node.first_edge, node.last_edge = 0, 0
            node.number = _DEAD_END
            self.node_count += 1
            slot[0] = self.node_count
        return slot[0] - 1

    def _slot_for(self, stage: StageRef, larger: cython.int) -> cython.p_int:
        """Gives the slot of that node, or the free slot where it belongs."""
        at: cython.uint = _hash(stage) & self.slot_count - 1
        while self.slots[at]:
            node = self.nodes + self.slots[at] - 1
            has_same_dice: cython.bint = node.larger == larger and node.stage.played == stage.played
            if has_same_dice and is_same_board(cython.address(node.stage), stage):
                break
            at = at + 1 & self.slot_count - 1
        return self.slots + at

    def _make_room(self) -> cython.int:
        """Makes room for one more node's steps, so that nothing moves while they are added."""
        if self.edge_count + _MOST_EDGES > self.edge_room:
            self._resize_edges(2 * self.edge_room)
        if self.node_count + _MOST_EDGES > self.node_room:
            self._resize_nodes(2 * self.node_room)
        return 0

    def _resize_edges(self, room: cython.int) -> cython.int:
        self.edges = cython.cast(EdgeRef, _resized(self.edges, room * cython.sizeof(Edge)))
        self.edge_room = room
        return 0

    def _resize_nodes(self, room: cython.int) -> cython.int:
        self.nodes = cython.cast(NodeRef, _resized(self.nodes, room * cython.sizeof(Node)))
        self.node_room = room
        # A power of two, and at least twice the room, so that a free slot is always near.
        self.slot_count = 4 << highest(room)
        PyMem_Free(self.slots)
        self.slots = cython.cast(
            cython.p_int, PyMem_Calloc(self.slot_count, cython.sizeof(cython.int))
        )
        if self.slots == cython.NULL:
            raise MemoryError
        index: cython.int
        for index in range(self.node_count):
            node = self.nodes + index
            self._slot_for(cython.address(node.stage), node.larger)[0] = index + 1
        return 0

    def _number(self, search: SearchRef) -> cython.void:
        """Marks the nodes of the listed plays and those on the way to them, then numbers them."""
        index: cython.int
        for index in range(search.size):
            # The same board may be reached with other dice left, as when a checker is borne off.
            ending = search.found + index
            at: cython.uint = _hash(ending) & self.slot_count - 1
            while self.slots[at]:
                node = self.nodes + self.slots[at] - 1
                is_complete: cython.bint = (
                    node.stage.played >= ending.played or not ending.mover.held
                )
                if is_complete and is_same_board(cython.address(node.stage), ending):
                    node.number = 0
                at = at + 1 & self.slot_count - 1
        edge: cython.int
        for index in range(self.node_count - 1, -1, -1):
            node = self.nodes + index
            for edge in range(node.first_edge, node.last_edge):
                if self.nodes[self.edges[edge].node].number != _DEAD_END:
                    node.number = 0
                    break
        count: cython.int = 0
        for index in range(self.node_count):
            if self.nodes[index].number != _DEAD_END:
                self.nodes[index].number = count
                count += 1


@cython.cfunc
def _resized(memory: cython.p_void, size: cython.size_t) -> cython.p_void:
    grown = PyMem_Realloc(memory, size)
    if grown == cython.NULL:
        raise MemoryError
    return grown


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _hash(stage: StageRef) -> cython.uint:
    """Mixes the mover's counts, which tell nearly all of a turn's boards apart."""
    words = cython.declare(cython.ulonglong[4])
    memcpy(words, stage.mover.counts, cython.sizeof(words))
    odd: cython.ulonglong = 0x9E3779B97F4A7C15
    mixed: cython.ulonglong = 0
    index: cython.int
    for index in range(4):
        mixed = (mixed ^ mixed >> 29 ^ words[index]) * odd
    return cython.cast(cython.uint, mixed >> 32)
