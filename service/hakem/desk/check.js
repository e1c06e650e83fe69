// Check a play: shows the state, and turns what is done on the page into a new one.

import {
  cubeFields,
  cubeOf,
  fromAddress,
  onRoll,
  otherColour,
  sideFields,
  toQuery,
  unplayed,
} from "./case.js";
import { changed } from "./changes.js";
import { withSidesSwapped } from "./checkers.js";
import { byId, control, element, enable, fill } from "./dom.js";
import { inquire } from "./load-case.js";
import { showProblems } from "./problems.js";
import { showCurl } from "./sharing.js";
import { addressQuery, ask, change, enter, load, onChange, state } from "./state.js";
import { showSteps } from "./stepping.js";
import { showTurnForm } from "./turn-form.js";
import { showVerdict } from "./verdict.js";
import { language, say } from "./words.js";

/** @import {Case} from "./types.js" */

const [view, board, plays] = [byId("check-view"), byId("board"), byId("plays")];
const typed = control("play", HTMLInputElement);

let [shownCheckers, shownList] = ["", ""];

export async function open() {
  const wanted = fromAddress();
  const isShown = state.lastFound && toQuery(wanted) === addressQuery();
  if (!isShown) await load(wanted);
}

export function reword() {
  if (state.lastFound) ask();
}

const checkersOf = (/** @type {Case} */ { position, variant, mover }) =>
  [position, variant, mover].join();

onChange(() => {
  const { stated, found, typedPosition } = state;
  view.setAttribute("aria-busy", String(!found && typedPosition === null));
  const text = stated.play ?? stated.steps ?? "";
  if (typed.value !== text) typed.value = text;
  if (found?.board) {
    fill(board, found.board);
    shownCheckers = checkersOf(stated);
  }
  // A board of the same checkers still takes taps. Another one must not be mistaken for this.
  board.inert = typedPosition !== null || shownCheckers !== checkersOf(stated);
  board.classList.toggle("behind", !found?.board);
  showTurnForm();
  showProblems(found?.problems ?? [], { tryPlay, tryAgain: ask });
  showVerdict(tryPlay);
  const next = nextTurn();
  enable("next-turn", next);
  byId("next-rung").hidden = !nextRung();
  // Asked for ahead, so that on a slow line the next board is ready for taps.
  if (next && !stated.isListed) inquire(changed(state.given, "nextTurn", next), false);
  showPlays();
  showSteps();
  showCurl(stated);
});

function showPlays() {
  const { stated, found } = state;
  const turn = [language(), state.typedPosition, toQuery(unplayed(stated))].join();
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
  const { found, isPlayADraft } = state;
  const verdict = found?.verdict ?? found?.soFar;
  return isPlayADraft || found?.problems.length || verdict?.outcome ? null : verdict?.play;
}

/** From a button that the answer removes. */
function tryPlay(/** @type {string} */ play) {
  byId("undo").focus({ preventScroll: true });
  change("play", { play });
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
  if (stated.after === undefined) change("play", { play });
  else enter();
  showTheBoard();
};
typed.oninput = () => change("play", { play: typed.value || undefined }, { isPlayADraft: true });
plays.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) change("play", { play: target.value, isListed: true });
});
plays.addEventListener(
  "click",
  ({ detail: clicks }) => clicks && requestAnimationFrame(showTheBoard),
);

/** What goes on from a legal play, whoever plays next. */
function afterThePlay() {
  const [{ stated, found }, play] = [state, endOfTurn()];
  if (!(play && found?.list)) return null;
  const last = `${found.list.roll.join("-")}: ${play.notation}`;
  const cube = cubeOf(stated) ?? found.position?.cube;
  return { play, roll: found.list.roll, cube, fields: { last, id_rules: stated.id_rules } };
}

/** The other side's turn, once this one has ended legally. */
function nextTurn() {
  const ended = afterThePlay();
  if (!ended) return null;
  const { play, cube, fields } = ended;
  const owner = cube?.owner && (cube.owner === "mover" ? "opponent" : "mover");
  return {
    ...fields,
    ...cubeFields(cube && { ...cube, owner: owner ?? null }),
    ...sideFields(otherColour(onRoll(state.stated))),
    position: play.position,
  };
}

/** The same side's next double, in a game with ladders. Only the user knows if this is one. */
function nextRung() {
  const [{ stated, found }, ended] = [state, afterThePlay()];
  if (!(ended && found?.variants?.get(stated.variant)?.has_ladders)) return null;
  const { play, roll, cube, fields } = ended;
  const [die = 6, other] = roll;
  if (die !== other || die === 6 || play.steps.length < 4) return null;
  const position = withSidesSwapped(play.position);
  return { ...fields, ...cubeFields(cube), position, roll: `${die + 1}${die + 1}` };
}

byId("next-turn").onclick = () => {
  const next = nextTurn();
  if (!next) return;
  change("nextTurn", next);
  byId("first-die").focus({ preventScroll: true });
};
byId("next-rung").onclick = () => {
  const next = nextRung();
  if (!next) return;
  byId("undo").focus({ preventScroll: true });
  change("nextTurn", next);
};
