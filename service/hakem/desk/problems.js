// Puts each problem with a case beside the field that it points at.

import { button, complain } from "./dom.js";

const GENERAL = "check";
const FIELDS = {
  position: "position",
  cube: "position",
  variant: "variant",
  roll: "roll",
  rules: "rules",
  play: "play",
  steps: "play",
};

export function showProblems(problems, { tryPlay, tryAgain }) {
  const messages = new Map([GENERAL, ...Object.values(FIELDS)].map((id) => [id, new Set()]));
  for (const { errors, message } of problems) {
    if (!errors.length) messages.get(GENERAL).add(message);
    for (const error of errors)
      messages.get(FIELDS[error.pointer.split("/")[1]] ?? GENERAL).add(error.message);
  }
  const candidates = problems.flatMap((problem) => problem.candidates);
  const remedies = {
    [GENERAL]: button("Try again", tryAgain),
    play: candidates.map((play) => button(play, () => tryPlay(play))),
  };
  for (const [id, said] of messages) {
    if (said.size) complain(id, [...said].join(" "), remedies[id]);
    else complain(id);
  }
}
