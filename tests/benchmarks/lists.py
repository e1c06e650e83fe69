import hakem
from tests.benchmarks import workload
from tests.benchmarks.figures import microseconds, over, show
from tests.support.boards import LARGEST_LIST


def _tree(request):
    return hakem.Board(request["position"]).step_tree(request["roll"]).to_json()


def measure(_folder):
    """a Position ID and a roll to the JSON list, against gnubg_nn.moves with steps"""
    largest = [(LARGEST_LIST, "11")] * 20
    took = microseconds(
        {
            "peer": workload.peer(),
            "ours": over(workload.list_requests(), workload.play_list),
            "tree": over(workload.list_requests(), _tree),
            "tree, largest": over([{"position": LARGEST_LIST, "roll": "11"}] * 20, _tree),
            "peer, largest": workload.peer(largest),
            "ours, largest": over(
                [{"position": position, "roll": roll} for position, roll in largest],
                workload.play_list,
            ),
        },
        rounds=21,
    )
    show("A turn", took["ours"], took["peer"], "µs", at_most=0.8)
    show("The 2,140-play list", took["ours, largest"], took["peer, largest"], "µs", at_most=1.0)
    show("A tree, against its list", took["tree"], took["ours"], "µs", at_most=3)
    show(
        "The largest tree, against its list",
        took["tree, largest"],
        took["ours, largest"],
        "µs",
        at_most=3,
    )
