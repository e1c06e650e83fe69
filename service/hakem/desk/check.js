// Check a play: shows the state, and turns what is done on the page into a new one.

import {
  cubeOf,
  fromAddress,
  onRoll,
  otherColour,
  toQuery,
  unplayed,
  withCube,
  withOnRoll,
  withPlay,
} from "./case.js";
import { byId, control, element, enable, fill } from "./dom.js";
import { inquire } from "./load-case.js";
import { showProblems } from "./problems.js";
import { showCurl } from "./sharing.js";
import { change, onChange, state } from "./state.js";
import { showSteps } from "./stepping.js";
import { showTurnForm } from "./turn-form.js";
import { showVerdict } from "./verdict.js";
import { language, say } from "./words.js";

/** @import {Case} from "./types.js" */

const [view, board, plays] = [byId("check-view"), byId("board"), byId("plays")];
const typed = control("play", HTMLInputElement);

let [shownCheckers, shownList] = ["", ""];

export async function open() {
  const [wanted, { stated, draft }] = [fromAddress(), state];
  if (state.lastFound && toQuery(wanted) === toQuery(draft ? unplayed(stated) : stated)) return;
  await change(wanted);
}

export function reword() {
  if (state.lastFound) change(state.stated, { draft: state.draft });
}

const checkersOf = (/** @type {Case} */ { position, variant, mover }) =>
  [position, variant, mover].join();

onChange(() => {
  const { stated, found, draft } = state;
  view.setAttribute("aria-busy", String(!found && draft !== "position"));
  const text = stated.play ?? stated.steps ?? "";
  if (typed.value !== text) typed.value = text;
  if (found?.board) {
    fill(board, found.board);
    shownCheckers = checkersOf(stated);
  }
  // A board of the same checkers still takes taps. Another one must not be mistaken for this.
  board.inert = shownCheckers !== checkersOf(stated);
  board.classList.toggle("behind", !found?.board);
  showTurnForm();
  showProblems(found?.problems ?? [], { tryPlay, tryAgain: () => change(stated) });
  showVerdict(tryPlay);
  const next = nextCase();
  enable("next-turn", next);
  // Asked for ahead, so that on a slow line the next board is ready for taps.
  if (next && !state.isPicked) inquire(next, () => next, false);
  showPlays();
  showSteps();
  showCurl(stated);
});

function showPlays() {
  const { stated, found } = state;
  const turn = language() + toQuery(unplayed(stated));
  // Made anew only for another turn, so that the arrow keys can walk through it.
  if (turn !== shownList) {
    shownList = found?.list ? turn : "";
    const choices = found?.list?.plays.map(({ notation: value }) =>
      element("label", {}, element("input", { type: "radio", name: "play", value }), value),
    );
    fill(plays, choices);
    fill(byId("plays-heading"), say("desk_legal_plays", { count: choices?.length }));
    byId("listing").hidden = !choices?.length;
  }
  const chosen = found ? found.verdict?.play?.notation : stated.play;
  for (const radio of plays.querySelectorAll("input")) radio.checked = radio.value === chosen;
}

/** The legal play that hands the turn over, if there is one. */
function endOfTurn() {
  const { found, draft } = state;
  const verdict = found?.verdict ?? found?.soFar;
  return draft || found?.problems.length || verdict?.outcome ? null : verdict?.play;
}

/** From a button that the answer removes. */
function tryPlay(/** @type {string} */ play) {
  byId("undo").focus({ preventScroll: true });
  change(withPlay(state.stated, play));
}

/** On a phone, the board and the verdict are above the fields and the list. */
function showTheBoard() {
  byId("verdict").scrollIntoView({ block: "nearest" });
  board.scrollIntoView({ block: "nearest" });
}

/** So that the play stays when a die is corrected. Another roll stays, for the service to refuse. */
function withoutItsRoll(/** @type {string} */ play, roll = "") {
  const sorted = (/** @type {string} */ dice) => [...dice.replace("-", "")].sort().join("");
  return play.replace(/^([1-6]-?[1-6]):\s*/, (label, dice) =>
    sorted(dice) === sorted(roll) ? "" : label,
  );
}

byId("play-form").onsubmit = (event) => {
  event.preventDefault();
  const { stated } = state;
  const play = withoutItsRoll(typed.value.trim(), stated.roll);
  change(stated.after === undefined ? withPlay(stated, play) : stated);
  showTheBoard();
};
typed.oninput = () => change(withPlay(state.stated, typed.value || undefined), { draft: "play" });
plays.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement)
    change(withPlay(state.stated, target.value), { isPicked: true });
});
plays.addEventListener(
  "click",
  ({ detail: clicks }) => clicks && requestAnimationFrame(showTheBoard),
);

/** The other side's turn, once this one has ended legally. */
function nextCase() {
  const [{ stated, found }, play] = [state, endOfTurn()];
  if (!(play && found?.list)) return null;
  const cube = cubeOf(stated) ?? found.position?.cube;
  const owner = cube?.owner && (cube.owner === "mover" ? "opponent" : "mover");
  const last = `${found.list.roll.join("-")}: ${play.notation}`;
  const next = { ...unplayed(stated), position: play.position, roll: undefined, last };
  return withOnRoll(withCube(next, cube && { ...cube, owner }), otherColour(onRoll(stated)));
}

byId("next-turn").onclick = () => {
  const next = nextCase();
  if (!next) return;
  change(next, { isAStop: true });
  byId("first-die").focus({ preventScroll: true });
};
