// Turns a turn of a match into a case, which a board picture and "Check a play" both take.

import * as api from "./api.js";
import { turnOf, withCube, withOnRoll, withPlay } from "./case.js";
import { colourOf, findingsAt } from "./frames.js";

/** @import {Case, Cube, Frame, Report, ShownTurn} from "./types.js" */

const TURN_RULES = /** @type {const} */ (["hit_and_run", "triple_win", "use_cube", "jacoby"]);

/**
 * `turn` is the frame itself, or another account of it. Gives null where the board is not known.
 * @type {(turn: ShownTurn, frame: Frame, report: Report) => Promise<Case | null>}
 */
export async function caseOf(turn, frame, report) {
  const { position, player, roll, play } = turn;
  if (position === null) return null;
  const board = { position, variant: frame.variant, rules: await rulesOf(frame, report) };
  const stated = withOnRoll(withCube(board, cubeFor(player ?? 0, frame)), colourOf(player));
  // A rung that was handed over has fewer dice than any roll that a case can state.
  if (!roll || frame.type !== "play" || turn.handed_over) return stated;
  const rolled = { ...stated, roll: roll.join("") };
  if (play === null) return rolled;
  const findings = findingsAt(frame, report);
  if (frame.steps && !findings.length) return withPlay(rolled, play);

  // The text may have a writer's marks in it, or say less than the board after it did.
  const verdict = await api
    .post("v1/plays/validate", { ...turnOf(rolled), play })
    .catch((error) => {
      if (!api.asProblem(error).isRefusal) throw error;
    });
  const isIllegal = findings.some(
    (each) =>
      each.code === "illegal_play" && each.play_text === play && `${each.roll}` === `${roll}`,
  );
  return !verdict || (isIllegal && verdict.legal) ? rolled : withPlay(rolled, play);
}

/**
 * A frame names the cube's owner by seat, and a case by whose turn it is.
 * @type {(player: number, frame: Frame) => Cube}
 */
function cubeFor(player, { cube: { value, owner } }) {
  if (owner === null) return /** @type {Cube} */ ({ value, owner });
  return /** @type {Cube} */ ({ value, owner: owner === player ? "mover" : "opponent" });
}

/**
 * Only the rules that differ from the variant's own.
 * @type {(frame: Frame, report: Report) => Promise<Case["rules"]>}
 */
async function rulesOf({ variant, cube }, report) {
  const usual = (await api.variants()).get(variant)?.rules ?? report.rules;
  const changed = TURN_RULES.filter((name) => report.rules[name] !== usual[name]);
  /** @type {Case["rules"]} */
  const rules = Object.fromEntries(changed.map((name) => [name, report.rules[name]]));
  if (cube.value > usual.max_cube) rules.max_cube = cube.value;
  return rules;
}
