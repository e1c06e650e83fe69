// Playing step by step: on the board, or with a button for each step that may come next.

import { button, byId, fill } from "./dom.js";
import { OFF, moveText } from "./words.js";

const [board, choices] = [byId("board"), byId("next-steps")];

let turn = null;
let lifted = null;
let pressed = null;

/**
 * `next` are the steps that may come, and `dice` those that are left. `take` also gets steps that
 * were not offered. With no `offered` there is no turn to play.
 */
export function offer(offered) {
  // Two dice can bear off the same checker, and the service chooses between them.
  const next = [...new Map(offered?.next.map((step) => [moveText(step), step])).values()];
  turn = offered && { ...offered, next };
  // A checker that was lifted while the last step was being judged stays in the hand.
  if (!(turn && canLift(lifted))) lifted = null;
  const hadFocus = choices.contains(document.activeElement);
  fill(
    choices,
    next.map((step) => button(moveText(step) + (step.hit ? "*" : ""), () => take(step))),
  );
  const onwards = choices.firstChild ?? byId("verdict").querySelector("button") ?? byId("judge");
  if (hadFocus) onwards.focus({ preventScroll: true });
  highlight();
}

export function putDown() {
  lifted = null;
  highlight();
}

function take(step) {
  putDown();
  turn.take(step);
}

const placeOf = (target) => Number(target.closest("[data-place]")?.dataset.place);
const canLift = (place) =>
  place !== OFF && board.querySelector(`[data-place="${place}"] [data-checker=mover]`);

function highlight() {
  const next = turn?.next ?? [];
  for (const group of board.querySelectorAll("[data-place]")) {
    const place = placeOf(group);
    const marks = {
      "can-move": turn?.isHinting && lifted === null && next.some(({ from }) => from === place),
      "can-land": next.some(({ from, to }) => from === lifted && to === place),
      lifted: place === lifted,
    };
    for (const [mark, isOn] of Object.entries(marks)) group.classList.toggle(mark, Boolean(isOn));
  }
}

/** A click on another own checker is a change of mind, unless the dice add up to the way there. */
function changesMind(place) {
  const sums = turn.dice.map((_, last) =>
    turn.dice.slice(0, last + 1).reduce((sum, die) => sum + die),
  );
  return canLift(place) && ![...turn.dice, ...sums].includes(lifted - place);
}

board.onclick = ({ target }) => {
  const place = placeOf(target);
  if (!turn || Number.isNaN(place)) return;
  if (place === lifted) lifted = null;
  else if (lifted === null || changesMind(place)) lifted = canLift(place) ? place : null;
  else take({ from: lifted, to: place });
  highlight();
};

// With a mouse, a checker can be dragged too. A finger's drag scrolls the page.
board.onmousedown = ({ target }) => (pressed = placeOf(target));
board.onmouseup = ({ target }) => {
  const [from, to] = [pressed, placeOf(target)];
  pressed = null;
  if (turn && to >= OFF && to !== from && canLift(from)) take({ from, to });
};
