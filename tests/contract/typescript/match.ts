// Plays a tavla match through the contract's own types, with no cast, and has its record audited.

import createClient from "openapi-fetch";
import type { components, paths } from "./hakem.js";
import { Turn } from "./turn.js";

type Schemas = components["schemas"];
type Action = Schemas["Action"];

function answer<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

export async function playMatch(baseUrl: string) {
  const hakem = createClient<paths>({ baseUrl });
  let seed = 1;
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const dice = () => [1 + below(6), 1 + below(6)];

  // It drags from any point to any other, and now and then takes a step back.
  function dragged(tree: Schemas["StepTree"], player: number): Action {
    const turn = new Turn(tree);
    for (;;) {
      const before = turn.node;
      const action = turn.action(player);
      if (action) return action;
      const made = turn.drag(below(26), below(26));
      if (made && below(3) === 0 && (turn.undo() !== made || turn.node !== before)) {
        throw new Error("The step was not taken back.");
      }
    }
  }

  function choose({ state: { turn }, tree }: Schemas["MatchReply"]): Action {
    if (turn === null) return { type: "opening_roll", dice: dice() };
    return tree ? dragged(tree, turn) : { type: "roll", player: turn, roll: dice() };
  }

  const setup: Schemas["StartRequest"] = { variant: "tavla", length: 3 };
  const record: Schemas["JsonRecord"] = { version: 1, players: ["Ayla", "Berk"], setup, actions: [] };
  let reply = answer(await hakem.POST("/v1/matches/start", { body: setup }));
  while (reply.state.winner === null) {
    const actions: Action[] = [choose(reply)];
    const body: Schemas["ActRequest"] = { state: reply.state, actions, include: ["tree"] };
    reply = answer(await hakem.POST("/v1/matches/act", { body }));
    if (reply.violation) throw new Error(reply.violation.message);
    record.actions.push(...actions);
  }
  const report = answer(await hakem.POST("/v1/records/audit", { body: record }));
  return { state: reply.state, report };
}
