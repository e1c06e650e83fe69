// The one rule for stale state: what each kind of change to a case clears. Whatever a row does not
// name is kept. The table in docs/desk.md says the same for users.

/** @import {Case} from "./types.js" */

/** How each part of a case is cleared. */
const PARTS = /** @satisfies {Record<string, (given: Case) => Partial<Case>>} */ ({
  dice: () => ({ roll: undefined }),
  writtenPlay: ({ isListed }) => (isListed ? {} : { play: undefined }),
  listedPlay: ({ isListed }) => (isListed ? { play: undefined, isListed: false } : {}),
  steps: () => ({ steps: undefined }),
  secondBoard: () => ({ after: undefined }),
  cube: () => ({ cube: undefined, cube_owner: undefined }),
  side: () => ({ mover: undefined }),
  lastPlay: () => ({ last: undefined }),
  idRules: () => ({ id_rules: undefined }),
  jacobyBox: ({ rules: { jacoby: _, ...others } }) => ({ rules: others }),
  houseRules: () => ({ rules: {} }),
});

const PLAY = /** @type {const} */ (["writtenPlay", "listedPlay", "steps", "secondBoard"]);
const TURN = /** @type {const} */ ([...PLAY, "dice", "cube", "side", "lastPlay", "idRules"]);

const CLEARS = /** @satisfies {Record<string, readonly (keyof typeof PARTS)[]>} */ ({
  /** A position is pasted, or typed anew. If it is an ID, it has its own say on Jacoby. */
  position: [...TURN, "jacobyBox"],
  /** A slip in the position's text is mended. */
  correction: ["listedPlay", "secondBoard", "lastPlay", "idRules"],
  /** Checkers are moved in the editor, which also states the side on roll and the cube. */
  checkers: [...PLAY, "lastPlay", "idRules"],
  /** The editor gives the same checkers, with the other side on roll. */
  side: ["listedPlay", "steps", "lastPlay"],
  /** The editor gives the same checkers and side. */
  cube: [],
  nextTurn: [...PLAY, "dice"],
  newGame: TURN,
  /** Another variant is chosen, in which these checkers can stay. */
  variant: ["cube", "idRules", "houseRules"],
  /** Another variant is chosen, which begins at its own start. */
  otherGame: [...PLAY, "cube", "side", "lastPlay", "idRules", "houseRules"],
  houseRule: [],
  dice: ["listedPlay"],
  /** A play is given in any of its forms, or taken away. */
  play: PLAY,
});

/** @typedef {keyof typeof CLEARS} Change */

/** @type {(given: Case, kind: Change, fields: Partial<Case>) => Case} */
export function changed(given, kind, fields) {
  let kept = given;
  for (const part of CLEARS[kind]) kept = { ...kept, ...PARTS[part](kept) };
  return { ...kept, ...fields };
}

/**
 * Whether Back should return to the case before. It does wherever a board would else be lost.
 * @type {(before: Case, now: Case) => boolean}
 */
export const losesABoard = (before, now) =>
  before.position !== now.position ||
  before.variant !== now.variant ||
  before.mover !== now.mover ||
  (before.after !== undefined && now.after === undefined);

const MOST_CORRECTED = 4;

/** Whether one text is the other with a slip mended, and so still the same case. */
export function isACorrection(/** @type {string} */ before, /** @type {string} */ now) {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, now.length);
  while (start < shorter && before[start] === now[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === now.at(-1 - end)) end++;
  return Math.max(before.length, now.length) - start - end <= MOST_CORRECTED;
}
