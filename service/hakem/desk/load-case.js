// Asks the service all that the desk shows about a case.

import * as api from "./api.js";
import { applyId } from "./apply-id.js";
import { cubeOf, positionOf, toPicture, turnOf, unplayed } from "./case.js";

/** @import {Case, Found} from "./types.js" */

/**
 * Goes as far as the case can be judged. A play that `isDraft` is left unjudged.
 * @param {Case} wanted
 * @param {boolean} isDraft
 */
export async function inquire(wanted, isDraft) {
  /** @type {Found} */
  const found = { stated: wanted, problems: [] };
  /** @type {<T>(reply: Promise<T> | false) => Promise<T | undefined>} */
  const tried = async (reply) => {
    try {
      return (await reply) || undefined;
    } catch (error) {
      found.problems.push(api.asProblem(error));
    }
  };
  [found.variants, found.position] = await Promise.all([
    tried(api.variants()),
    tried(api.post("v1/positions", positionOf(wanted))),
  ]);
  if (!(found.variants && found.position)) return found;
  const position = found.position.found_id ?? wanted.position;
  const variant = found.variants.get(wanted.variant);
  found.stated = applyId({ ...wanted, position }, found.position, variant);

  const stated = isDraft ? unplayed(found.stated) : found.stated;
  const { roll, play, after, steps } = stated;
  const [turn, hasRoll] = [turnOf(stated), roll !== undefined];
  const isWhole = hasRoll && (play ?? after) !== undefined;
  [found.score, found.list, found.soFar, found.verdict, found.board] = await Promise.all([
    tried(api.post("v1/score", { ...positionOf(stated), cube: cubeOf(stated) })),
    tried(hasRoll && api.post("v1/plays", { ...positionOf(stated), roll })),
    tried(hasRoll && api.post("v1/plays/next", { ...turn, steps: steps ?? "" })),
    tried(isWhole && api.post("v1/plays/validate", { ...turn, play, after })),
    tried(pictureOf(hasRoll ? stated : unplayed(stated))),
  ]);
  if (steps) found.verdict = found.soFar;
  // A finished game refuses every question about a turn, and the desk just says that it is over.
  if (found.score?.over && found.board) found.problems = [];
  return found;
}

/**
 * As much of the case as can be drawn.
 * @type {(stated: Case) => Promise<Element>}
 */
export async function pictureOf(stated) {
  try {
    return await api.board(toPicture(stated));
  } catch (error) {
    const isPlayed = toPicture(unplayed(stated)) !== toPicture(stated);
    if (!(isPlayed || stated.roll) || !api.asProblem(error).isRefusal) throw error;
    return pictureOf(isPlayed ? unplayed(stated) : { ...stated, roll: undefined });
  }
}
