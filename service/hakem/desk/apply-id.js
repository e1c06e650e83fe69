// What an ID says besides its checkers: the dice, the cube and the Jacoby rule. They are worked out
// from the position each time and never stored, so they cannot outlive it.

import { withCube } from "./case.js";

/** @import {Case, PositionReport, Variant} from "./types.js" */

/**
 * Fills in what the case leaves open.
 * @type {(given: Case, read?: PositionReport, variant?: Variant) => Case}
 */
export function applyId(given, read, variant) {
  const stated = { ...given, roll: given.roll ?? read?.roll?.join("") };
  if (read?.match?.jacoby && read.match.length === 0) stated.id_rules = "jacoby";
  if (stated.id_rules === "jacoby" && variant?.rules.use_cube)
    stated.rules = { jacoby: true, ...given.rules };
  // The dice are rolled only once a double is taken.
  const offer = read?.match?.offer;
  if (offer?.type !== "double" || stated.roll === undefined || stated.cube) return stated;
  const owner = offer.by === "mover" ? "opponent" : "mover";
  return withCube(stated, { value: 2 * (read?.cube?.value ?? 1), owner });
}
