// Asks the service all that the desk shows about a case.

import * as api from "./api.js";
import { cubeOf, positionOf, requestFor, stepsOf, stepsText, toQuery, unplayed } from "./case.js";

const MOST_KEPT = 12;

const post = (stated) => answer(...requestFor(stated));
const recent = new Map();

/** A step or an undo leaves most of the questions as they were. */
function answer(path, body) {
  const question = path + JSON.stringify(body);
  const reply = recent.get(question) ?? api.post(path, body);
  reply.catch(() => recent.delete(question));
  recent.delete(question);
  recent.set(question, reply);
  if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value);
  return reply;
}

/**
 * Goes as far as the case can be judged, and gives what it found along with the `problems`.
 * The roll inside an ID is used where the case has none, or with `takesItsRoll`.
 */
export async function inquire(stated, takesItsRoll) {
  const found = { stated, problems: [] };
  try {
    found.variants = await api.variants();
    [found.position, found.score] = await Promise.all([
      post({ ...stated, roll: undefined }),
      answer("v1/score", { ...positionOf(stated), cube: cubeOf(stated) }),
    ]);
    const carried = found.position.roll?.join("");
    const roll = takesItsRoll ? (carried ?? stated.roll) : (stated.roll ?? carried);
    found.stated = { ...stated, roll, position: found.position.found_id ?? stated.position };
    found.board = await api.board(toQuery(await judge(found)));
  } catch (problem) {
    if (!(problem instanceof api.Problem)) throw problem;
    found.problems.push(problem);
  }
  return found;
}

/** Gives as much of the case as can be drawn. */
async function judge(found) {
  const { stated } = found;
  let drawn = { ...unplayed(stated), roll: undefined };
  try {
    if (stated.roll === undefined || found.score.over) return drawn;
    [found.list, found.soFar] = await Promise.all([post(unplayed(stated)), after(stated, [])]);
    drawn = unplayed(stated);
    if (stated.play !== undefined) found.verdict = await post(stated);
    else if (stated.steps) await follow(found);
    return stated;
  } catch (problem) {
    if (!problem.errors?.length) throw problem;
    found.problems.push(problem);
    return drawn;
  }
}

function after(stated, steps) {
  return post({ ...unplayed(stated), steps: stepsText(steps) });
}

/** A step that is refused is shown, but the turn goes on from the one before it. */
async function follow(found) {
  const { stated } = found;
  found.verdict = await post(stated);
  found.accepted = stepsOf(stated).slice(0, found.verdict.violation?.step_index);
  found.soFar = found.verdict.legal ? found.verdict : await after(stated, found.accepted);
}
