// Puts each problem with a case beside the field that it points at.

import { button, complain } from "./dom.js";
import { say, withGamesNamed } from "./words.js";

/** @import {Problem} from "./api.js" */

const GENERAL = "check";
/** @type {Record<string, string>} */
const FIELDS = {
  position: "position",
  cube: "position",
  cube_owner: "position",
  variant: "variant",
  roll: "roll",
  rules: "rules",
  play: "play",
  steps: "play",
  after: "play",
};

/**
 * The service's own words on these name the fields of a request.
 * @param {Problem["errors"][number]} error
 */
export function inPlainWords({ pointer, code, message }) {
  const [, field = ""] = pointer.split("/");
  if (field === "rules") return say(code === "conflict" ? "desk_needs_cube" : "desk_wrong_rule");
  if (field === "variant") return say("desk_wrong_variant");
  if (field === "roll") return say("desk_wrong_roll");
  const isTheCubes = field.startsWith("cube") || (field === "position" && code === "conflict");
  return isTheCubes ? say("desk_wrong_cube") : withGamesNamed(message);
}

/** @type {(problems: Problem[], remedies: {tryPlay(play: string): void, tryAgain(): void}) => void} */
export function showProblems(problems, { tryPlay, tryAgain }) {
  const said = problems.flatMap(({ errors, message }) =>
    errors.length
      ? errors.map((error) => [
          FIELDS[error.pointer.split("/")[1] ?? ""] ?? GENERAL,
          inPlainWords(error),
        ])
      : [[GENERAL, message]],
  );
  const candidates = [...new Set(problems.flatMap((problem) => problem.candidates))];
  for (const id of new Set([GENERAL, ...Object.values(FIELDS)])) {
    const messages = new Set(said.filter(([field]) => field === id).map(([, text]) => text));
    const remedy =
      id === GENERAL
        ? button(say("desk_try_again"), tryAgain)
        : id === "play" && candidates.map((play) => button(play, () => tryPlay(play)));
    complain(id, ...(messages.size ? [[...messages].join(" "), remedy] : []));
  }
}
