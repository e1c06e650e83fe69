// Playing step by step: on the board, or with a button for each step that may come next.
// A tap is taken at once, whatever the service has still to say. A wrong step stays until it is undone.

import * as api from "./api.js";
import { turnOf } from "./case.js";
import { button, byId, enable, fill } from "./dom.js";
import { ask, change, state } from "./state.js";
import { moveText, OFF } from "./words.js";

/** @import {Move} from "./types.js" */

const [board, choices] = [byId("board"), byId("next-steps")];

/** @type {number | null} */
let lifted = null;
/** @type {number | null} */
let pressed = null;
/** @type {{text?: string, moves: Move[]}} The steps that were last made here, as text and as moves. */
let made = { moves: [] };
let [hadFocus, edits] = [false, Promise.resolve()];

const canPlay = () => state.stated.roll !== undefined && !state.found?.score?.over && !board.inert;

export function showSteps() {
  const { stated, found } = state;
  if (!canPlay()) lifted = null;
  // Two dice can bear off the same checker, and the service chooses between them.
  const next = new Map(found?.soFar?.next.map((step) => [moveText(step), step]));
  hadFocus ||= choices.contains(document.activeElement);
  fill(
    choices,
    [...next].map(([text, step]) => button(text + (step.hit ? "*" : ""), () => take(step))),
  );
  if (found && hadFocus) {
    const otherwise = byId(found.verdict?.play ? "next-turn" : "undo");
    (choices.querySelector("button") ?? otherwise).focus({ preventScroll: true });
    hadFocus = false;
  }
  const isPlayed = (stated.play ?? stated.steps ?? stated.after) !== undefined;
  for (const id of ["undo", "clear"]) enable(id, isPlayed);
  highlight();
}

/** The moves in the play's field. Only the service can read text that was not made here. */
async function movesSoFar() {
  const { stated } = state;
  const text = stated.steps ?? stated.play;
  if (!text || text === made.text) return text ? made.moves : [];
  return (await api.post("v1/plays/next", { ...turnOf(stated), steps: text })).steps_read;
}

/** One after another, as an edit may have to wait for the service. */
function edit(/** @type {() => Promise<Move[]>} */ edited) {
  edits = edits.then(async () => {
    const before = state.stated;
    try {
      const moves = await edited();
      if (state.stated.position !== before.position) return;
      made = { text: moves.map(moveText).join(" "), moves };
      change("play", { steps: made.text || undefined });
    } catch (error) {
      // Text that cannot be read has no steps to keep. After a lost connection, it is asked again.
      if (api.asProblem(error).isRefusal) change("play");
      else ask();
    }
  });
}

function take(/** @type {Move} */ { from, to }) {
  lifted = null;
  edit(async () => [...(state.stated.steps ? await movesSoFar() : []), { from, to }]);
}

/** @type {(target: EventTarget | null) => number | null} */
function placeOf(target) {
  const place = target instanceof Element && target.closest("[data-place]");
  return place ? Number(place.getAttribute("data-place")) : null;
}

/** The picture may be behind, or stop at a wrong step, so a checker may be where a step took it. */
function canLift(/** @type {number} */ place) {
  const hasArrived = state.stated.steps === made.text && made.moves.some(({ to }) => to === place);
  const isDrawn = board.querySelector(`[data-place="${place}"] [data-checker=mover]`);
  return place !== OFF && Boolean(isDrawn || hasArrived);
}

function highlight() {
  const { stated, found } = state;
  const moves = found?.soFar?.moves ?? [];
  const isHinting = lifted === null && (stated.play ?? stated.after) === undefined;
  for (const group of board.querySelectorAll("[data-place]")) {
    const place = placeOf(group);
    const marks = {
      "can-move": isHinting && moves.some(({ from }) => from === place),
      "can-land": moves.some(({ from, to }) => from === lifted && to === place),
      lifted: place === lifted,
    };
    for (const [mark, isOn] of Object.entries(marks)) group.classList.toggle(mark, isOn);
  }
}

// On the pointer, and not on a click, which is lost if a new picture comes between down and up.
board.addEventListener("pointerdown", ({ target, button }) => {
  pressed = button === 0 ? placeOf(target) : null;
});
board.addEventListener("pointerup", ({ clientX, clientY }) => {
  const [from, place] = [pressed, placeOf(document.elementFromPoint(clientX, clientY))];
  pressed = null;
  if (from === null || place === null || !canPlay()) return;
  // A finger's drag scrolls the page, and never gets here.
  if (from !== place) {
    if (canLift(from)) take({ from, to: place });
  } else if (lifted === null) lifted = canLift(place) ? place : null;
  else if (lifted === place) lifted = null;
  else take({ from: lifted, to: place });
  highlight();
});

byId("undo").onclick = () => {
  lifted = null;
  edit(async () => (await movesSoFar()).slice(0, -1));
};
byId("clear").onclick = () => {
  lifted = null;
  change("play");
};
