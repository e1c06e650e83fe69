// A case is what the desk is asked. It lives in the address, under the names that board.svg takes:
// position, variant, roll, rules[...], cube and cube_owner, and a whole play or the steps so far.

import { BAR, OFF, moveText } from "./words.js";

const FIELDS = ["position", "variant", "roll", "cube", "cube_owner", "play", "steps"];

export function fromAddress() {
  const query = new URLSearchParams(location.search);
  const stated = { position: "start", variant: "backgammon", rules: {} };
  for (const [name, text] of query) {
    const rule = /^rules\[(\w+)\]$/.exec(name);
    if (rule) stated.rules[rule[1]] = parsed(text);
    else if (FIELDS.includes(name)) stated[name] = text;
  }
  if (!query.has("position")) stated.roll ??= "31";
  if (stated.play !== undefined) delete stated.steps;
  return stated;
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function toQuery(stated) {
  const query = new URLSearchParams();
  for (const name of FIELDS) {
    if (stated[name] !== undefined) query.set(name, stated[name]);
  }
  for (const [name, value] of Object.entries(stated.rules)) query.set(`rules[${name}]`, value);
  // These are safe in a query, and a link is easier to read with them.
  return String(query).replace(/%2F|%2C|%3A/g, decodeURIComponent);
}

export function stepsOf(stated) {
  const place = (name) => (name === "bar" ? BAR : name === "off" ? OFF : parsed(name));
  return (
    stated.steps
      ?.toLowerCase()
      .replaceAll("*", "")
      .match(/[^\s,]+/g) ?? []
  ).flatMap((move) => {
    // What is no place goes as it is written, so that the service says what is wrong with it.
    const [first, ...stops] = move.split("/").map(place);
    return stops.length
      ? stops.map((to, index) => ({ from: stops[index - 1] ?? first, to }))
      : [{ from: first }];
  });
}

export function withSteps(stated, steps) {
  return { ...stated, play: undefined, steps: stepsText(steps) || undefined };
}

export const withPlay = (stated, play) => ({ ...stated, play, steps: undefined });
export const unplayed = (stated) => withPlay(stated, undefined);

export const stepsText = (steps) => steps.map(moveText).join(" ");

/** What every request about the case begins with. */
export function positionOf({ position, variant, rules }) {
  const body = { position: /^\s*\{/.test(position) ? parsed(position) : position, variant };
  return Object.keys(rules).length ? { ...body, rules } : body;
}

export function cubeOf({ cube, cube_owner: owner = null }) {
  return cube === undefined ? undefined : { value: parsed(cube), owner };
}

/** Without a cube, or with one that has not been turned, the case names none. */
export function withCube(stated, cube) {
  const turned = cube?.value > 1 ? cube : {};
  return { ...stated, cube: turned.value?.toString(), cube_owner: turned.owner ?? undefined };
}

/** The request that answers the case most fully, as a path and a body. */
export function requestFor(stated) {
  const { roll, play, steps } = stated;
  const [turn, cube] = [{ ...positionOf(stated), roll }, cubeOf(stated)];
  if (roll === undefined) return ["v1/positions", turn];
  if (play !== undefined) return ["v1/plays/validate", { ...turn, cube, play }];
  if (steps !== undefined) return ["v1/plays/next", { ...turn, cube, steps: stepsOf(stated) }];
  return ["v1/plays", turn];
}
