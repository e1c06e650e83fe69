"""Every way to play a turn step by step, in one value."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, NamedTuple, TypedDict, cast

import orjson

from hakem.fast import path as fast
from hakem.rules.turn.plays import LegalPlays
from hakem.rules.turn.step_tree import step_tree
from hakem.shapes import Json, as_json, reply


@reply("TreeStep")
class TreeStep(NamedTuple):
    """One checker moved by one die, and the node that this leads to."""

    origin: Annotated[int, "A point, or 25 for the bar."]
    destination: Annotated[int, "A point, or 0 for off."]
    die: Annotated[int, "The die that the step uses."]
    hit: Annotated[bool, "Whether it sends a blot to the bar. A pin is no hit."]
    node: Annotated[int, "Its place in `nodes`."]


@reply("TreeNode")
class TreeNode(NamedTuple):
    """Where a turn stands after some steps."""

    dice_left: Annotated[tuple[int, ...], "The dice not used, whether or not they can be."]
    complete: Annotated[bool, "Whether the turn is over."]
    next: Annotated[tuple[TreeStep, ...], "The steps that can still end in a listed play."]


@reply("StepTree")
class StepTreeReply(TypedDict):
    """Every way to play a turn step by step."""

    nodes: Annotated[
        list[TreeNode],
        "The first is the turn's start. Orders that reach the same board with the same dice "
        "left share a node.",
    ]


@dataclass(frozen=True)
class StepTree:
    """A turn's steps as a tree. It is held as JSON, as a server only passes it on."""

    _encoded: bytes = field(repr=False)

    @cached_property
    def nodes(self) -> tuple[TreeNode, ...]:
        """The first node is the turn's start."""
        return tuple(_node(node) for node in self.to_dict()["nodes"])

    def to_json(self) -> bytes:
        """Gives the reply of `/v1/plays/tree` in UTF-8."""
        return self._encoded

    def to_dict(self) -> Json:
        """Gives the reply of `/v1/plays/tree`."""
        return cast(Json, orjson.loads(self._encoded))


def _node(node: Json) -> TreeNode:
    steps = tuple(TreeStep(*step.values()) for step in node["next"])
    return TreeNode(tuple(node["dice_left"]), node["complete"], steps)


def tree_of(legal: LegalPlays) -> StepTree:
    if written := fast.write_tree(legal):
        return StepTree(written)
    nodes = [
        TreeNode(dice_left, is_complete, tuple(TreeStep(*step, node) for step, node in steps))
        for dice_left, is_complete, steps in step_tree(legal)
    ]
    return StepTree(orjson.dumps(StepTreeReply(nodes=as_json(nodes))))
