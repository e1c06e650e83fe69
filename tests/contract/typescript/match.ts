// Plays a tavla match through the contract's own types, with no cast, and has its record audited.

import createClient from "openapi-fetch";
import type { components, paths } from "./hakem.js";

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

  async function choose({ phase, turn, position, roll }: Schemas["MatchState"]): Promise<Action> {
    if (turn === null) return { type: "opening_roll", dice: dice() };
    if (phase === "roll") return { type: "roll", player: turn, roll: dice() };
    const body: Schemas["PlaysRequest"] = { variant: "tavla", position, roll };
    const { plays } = answer(await hakem.POST("/v1/plays", { body }));
    return { type: "play", player: turn, play: plays[below(plays.length)]?.steps ?? [] };
  }

  const setup: Schemas["StartRequest"] = { variant: "tavla", length: 3 };
  const record: Schemas["JsonRecord"] = { version: 1, players: ["Ayla", "Berk"], setup, actions: [] };
  let { state } = answer(await hakem.POST("/v1/matches/start", { body: setup }));
  while (state.winner === null) {
    const actions: Action[] = [await choose(state)];
    const reply = answer(await hakem.POST("/v1/matches/act", { body: { state, actions } }));
    if (reply.violation) throw new Error(reply.violation.message);
    record.actions.push(...actions);
    state = reply.state;
  }
  const report = answer(await hakem.POST("/v1/records/audit", { body: record }));
  return { state, report };
}
