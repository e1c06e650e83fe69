// What an ID says besides its checkers: the dice, the cube and the Jacoby rule.

import { withCube } from "./case.js";

/** @import {Case, PositionReport, Variant} from "./types.js" */

const MOST_CORRECTED = 4;

/** Whether one text is the other with a slip mended, and so still the same case. */
export function isACorrection(/** @type {string} */ before, /** @type {string} */ now) {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, now.length);
  while (start < shorter && before[start] === now[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === now.at(-1 - end)) end++;
  return Math.max(before.length, now.length) - start - end <= MOST_CORRECTED;
}

/** @type {(read?: PositionReport) => boolean} */
export const hasJacoby = (read) => Boolean(read?.match?.jacoby && read.match.length === 0);

/**
 * An ID fills in what the case leaves open. One that `isNew` also replaces what the case had, and
 * so does anything in which it differs from the one `before` it.
 * @param {Case} stated
 * @param {PositionReport} read
 * @param {{variant?: Variant, isNew: boolean, before?: PositionReport}} how
 * @returns {Case}
 */
export function adopt(stated, read, { variant, isNew, before }) {
  const isAnId =
    read.match || read.cube || read.found_id || stated.position.includes(read.position_id ?? "\n");
  /** @param {(read: PositionReport) => unknown} part */
  const replaces = (part) =>
    (isNew && isAnId) || (before && JSON.stringify(part(before)) !== JSON.stringify(part(read)));
  const { jacoby: _, ...others } = stated.rules;
  const rules = replaces(hasJacoby) && (read.match || hasJacoby(before)) ? others : stated.rules;
  const carried = read.roll?.join("");
  const adopted = {
    ...(replaces(({ cube }) => cube) ? withCube(stated, null) : stated),
    position: read.found_id ?? stated.position,
    mover: isNew && isAnId ? undefined : stated.mover,
    roll: isAnId && replaces(({ roll }) => roll) ? carried : (stated.roll ?? carried),
    rules: hasJacoby(read) && variant?.rules.use_cube ? { jacoby: true, ...rules } : rules,
  };
  // The dice are rolled only once a double is taken.
  const offer = read.match?.offer;
  if (offer?.type !== "double" || adopted.roll === undefined || adopted.cube) return adopted;
  const owner = offer.by === "mover" ? "opponent" : "mover";
  return withCube(adopted, { value: 2 * (read.cube?.value ?? 1), owner });
}
