// Between a case and the board editor: the boards that it opens with, and the change that it makes.

import * as api from "./api.js";
import { applyId } from "./apply-id.js";
import { cubeFields, onRoll, positionOf, sideFields } from "./case.js";
import { Checkers } from "./checkers.js";

/** @import {Change} from "./changes.js" */
/** @import {Case, Colour, Cube, PositionReport, Variant} from "./types.js" */

/**
 * @typedef {object} Boards
 * @property {Case} given
 * @property {Case} stated
 * @property {PositionReport} [read] The service's reading of the position, if it has one.
 * @property {Checkers} first The position. It is empty if it cannot be read.
 * @property {Checkers | null} second The board after the play.
 */

/** @type {(variant: Variant, position: string) => Promise<PositionReport>} */
export const readPosition = (variant, position) =>
  api.post("v1/positions", positionOf({ position, variant: variant.name, rules: {} }));

/** @type {(variant: Variant, position: string, mover: Colour) => Promise<Checkers>} */
export async function laidOut(variant, position, mover) {
  return new Checkers(variant).layOut((await readPosition(variant, position)).board, mover);
}

/** A lost connection is still thrown. */
function passOverRefusal(/** @type {unknown} */ error) {
  if (!api.asProblem(error).isRefusal) throw error;
  return undefined;
}

/** @type {(given: Case, variant: Variant) => Promise<Boards>} */
export async function boardsOf(given, variant) {
  const mover = onRoll(given);
  /** A board that cannot exist, such as one with a missed hit, must open too. */
  const board = async (/** @type {string} */ text) =>
    (await laidOut(variant, text, mover).catch(passOverRefusal)) ??
    new Checkers(variant).read(text, mover);
  const read = await readPosition(variant, given.position).catch(passOverRefusal);
  return {
    given,
    stated: applyId(given, read, variant),
    read,
    first: (await board(given.position)) ?? new Checkers(variant),
    second: given.after === undefined ? null : await board(given.after),
  };
}

/**
 * The position is written anew, so what stays of an ID has to be said outright.
 * @type {(opened: Boards, now: Checkers, mover: Colour, cube: Cube) => [Change, Partial<Case>]}
 */
export function changeFor({ stated, first, second }, now, mover, cube) {
  const position = now.write(mover);
  const fields = { position, roll: stated.roll, ...sideFields(mover), ...cubeFields(cube) };
  if (position !== first.write(mover)) return ["checkers", fields];
  // The second board is written from the side on roll too.
  const same = { ...fields, id_rules: stated.id_rules, after: second?.write(mover) };
  return [mover === onRoll(stated) ? "cube" : "side", same];
}
