// A case is what the desk is asked. It lives in the address, under the names that board.svg takes.
// Its texts are the service's to read.

import { remembered } from "./storage.js";

/** @import {Case, Colour, Cube, Replies} from "./types.js" */

export const USUAL_VARIANT = "hakem-variant";
const DRAWN = /** @type {const} */ ([
  "position",
  "variant",
  "roll",
  "cube",
  "cube_owner",
  "play",
  "steps",
  "after",
  "mover",
]);
const FIELDS = /** @type {const} */ ([...DRAWN, "last", "id_rules"]);

export function fromAddress() {
  const query = new URLSearchParams(location.search);
  /** @type {Case} */
  const stated = { position: "start", variant: "backgammon", rules: {} };
  for (const name of FIELDS) stated[name] = query.get(name) ?? /** @type {never} */ (stated[name]);
  for (const [name, text] of query) {
    const [, rule] = /^rules\[(\w+)\]$/.exec(name) ?? [];
    if (rule) stated.rules[rule] = parsed(text);
  }
  if (!query.has("position")) stated.roll ??= "31";
  // A link says all of its case. Only the bare page begins with the game that this club plays.
  if (!query.size) stated.variant = remembered("localStorage", USUAL_VARIANT) ?? stated.variant;
  if (stated.mover !== "dark") stated.mover = undefined;
  if (stated.play !== undefined) return withPlay(stated, stated.play);
  return stated.steps ? withSteps(stated, stated.steps) : withAfter(stated, stated.after);
}

/** @type {(text: string) => unknown} */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @type {(stated: Case, names?: readonly (typeof FIELDS)[number][]) => string} */
export function toQuery(stated, names = FIELDS) {
  const query = new URLSearchParams();
  for (const name of names) {
    if (stated[name] !== undefined) query.set(name, stated[name]);
  }
  for (const [name, value] of Object.entries(stated.rules)) query.set(`rules[${name}]`, `${value}`);
  // These are safe in a query, and a link is easier to read with them.
  return String(query).replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

export const toPicture = (/** @type {Case} */ stated) => toQuery(stated, DRAWN);

/** @type {(stated: Case) => Case} */
export const unplayed = (stated) => ({
  ...stated,
  play: undefined,
  steps: undefined,
  after: undefined,
});
/** @typedef {(stated: Case, text: string | undefined) => Case} WithText */
/** @type {WithText} */
export const withPlay = (stated, play) => ({ ...unplayed(stated), play });
/** @type {WithText} */
export const withSteps = (stated, steps) => ({ ...unplayed(stated), steps: steps || undefined });
/** @type {WithText} */
export const withAfter = (stated, after) => ({ ...unplayed(stated), after });

/** @type {(colour: Colour) => Colour} */
export const otherColour = (colour) => (colour === "light" ? "dark" : "light");
/** @type {(stated: Case) => Colour} */
export const onRoll = ({ mover }) => (mover ? "dark" : "light");
/** @type {(colour: Colour) => Pick<Case, "mover">} */
export const sideFields = (colour) => ({ mover: colour === "dark" ? colour : undefined });
/** @type {(stated: Case, colour: Colour) => Case} */
export const withOnRoll = (stated, colour) => ({ ...stated, ...sideFields(colour) });

/** What every request about the case begins with. */
export function positionOf(/** @type {Case} */ { position, variant, rules }) {
  const body = { position: /^\s*\{/.test(position) ? parsed(position) : position, variant };
  return Object.keys(rules).length ? { ...body, rules } : body;
}

/** @type {(stated: Case) => Cube | undefined} */
export function cubeOf({ cube, cube_owner: owner = null }) {
  return cube === undefined ? undefined : /** @type {Cube} */ ({ value: parsed(cube), owner });
}

/**
 * Without a cube, or with one that has not been turned, the case names none.
 * @type {(cube?: Cube | null) => Pick<Case, "cube" | "cube_owner">}
 */
export function cubeFields(cube) {
  const turned = cube && cube.value > 1 ? cube : undefined;
  return { cube: turned?.value.toString(), cube_owner: turned?.owner ?? undefined };
}

/** @type {(stated: Case, cube?: Cube | null) => Case} */
export const withCube = (stated, cube) => ({ ...stated, ...cubeFields(cube) });

/** @type {(stated: Case) => object} */
export const turnOf = (stated) => ({
  ...positionOf(stated),
  roll: stated.roll,
  cube: cubeOf(stated),
});

/**
 * The request that answers the case most fully.
 * @type {(stated: Case) => [keyof Replies, object]}
 */
export function requestFor(stated) {
  const { roll, play, steps, after } = stated;
  if (roll === undefined) return ["v1/positions", positionOf(stated)];
  if ((play ?? after) !== undefined)
    return ["v1/plays/validate", { ...turnOf(stated), play, after }];
  if (steps !== undefined) return ["v1/plays/next", { ...turnOf(stated), steps }];
  return ["v1/plays", { ...positionOf(stated), roll }];
}
