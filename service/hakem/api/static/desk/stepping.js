// Playing step by step: on the board, or with a button for each step that may come next.

import { button, byId, fill } from "./dom.js";
import { OFF, moveText } from "./words.js";

const [board, choices] = [byId("board"), byId("next-steps")];

let offered = [];
let take = null;
let isHinting = false;
let lifted = null;

/** `onStep` is null where there is no turn to play. It also gets steps that were not offered. */
export function offer(steps, onStep, { hint = false } = {}) {
  // Two dice can bear off the same checker, and the service chooses between them.
  offered = [...new Map(steps.map((step) => [moveText(step), step])).values()];
  [take, isHinting, lifted] = [onStep, hint, null];
  const hadFocus = choices.contains(document.activeElement);
  fill(
    choices,
    offered.map((step) => button(moveText(step) + (step.hit ? "*" : ""), () => take(step))),
  );
  if (hadFocus) (choices.firstChild ?? byId("undo")).focus({ preventScroll: true });
  highlight();
}

function highlight() {
  for (const group of board.querySelectorAll("[data-place]")) {
    const place = Number(group.dataset.place);
    const marks = {
      "can-move": isHinting && lifted === null && offered.some(({ from }) => from === place),
      "can-land": offered.some(({ from, to }) => from === lifted && to === place),
      lifted: place === lifted,
    };
    for (const [mark, isOn] of Object.entries(marks)) group.classList.toggle(mark, isOn);
  }
}

board.onclick = ({ target }) => {
  const group = target.closest("[data-place]");
  if (!(group && take)) return;
  const [from, place] = [lifted, Number(group.dataset.place)];
  const canLift = place !== OFF && group.querySelector("[data-checker=mover]");
  lifted = null;
  if (from === null || (canLift && place > from)) lifted = canLift ? place : null;
  else if (place !== from) take({ from, to: place });
  highlight();
};
