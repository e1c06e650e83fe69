// One turn on a player's device. It checks drags and undoes them by the tree alone.
// Points are in the mover's numbering: 25 is the bar, and 0 is off.

export type Step = { from: number; to: number; die: number; hit: boolean; node: number };
export type TreeNode = { dice_left: number[]; complete: boolean; next: Step[] };
export type Tree = { nodes: TreeNode[] };

export class Turn {
  private readonly steps: Step[] = [];

  constructor(private readonly tree: Tree) {}

  /** It has the dice that are left, the steps that may follow, and whether the play is complete. */
  get node(): TreeNode {
    const index = this.steps.at(-1)?.node ?? 0;
    return this.tree.nodes[index] as TreeNode;
  }

  /** Makes the step and returns it. If the drag is illegal, it returns nothing. */
  drag(from: number, to: number): Step | undefined {
    const step = this.node.next.find((each) => each.from === from && each.to === to);
    if (step) this.steps.push(step);
    return step;
  }

  /** Takes back the last step and returns it. If it was a hit, put that checker back too. */
  undo(): Step | undefined {
    return this.steps.pop();
  }

  /** Gives the action to send to the server, once the play is complete. */
  action(player: number) {
    if (!this.node.complete) return undefined;
    const play = this.steps.map(({ from, to, die }) => ({ from, to, die }));
    return { type: "play" as const, player, play };
  }
}
