// Check a play: holds the case, and shows what the service says each time that it changes.

import {
  cubeOf,
  fromAddress,
  stepsOf,
  toQuery,
  unplayed,
  withCube,
  withPlay,
  withSteps,
} from "./case.js";
import { byId, element, fill, latestOnly } from "./dom.js";
import { inquire } from "./inquiry.js";
import { showProblems } from "./problems.js";
import { showCurl } from "./sharing.js";
import { offer, putDown } from "./stepping.js";
import * as turnForm from "./turn-form.js";
import { showVerdict } from "./verdict.js";
import { counted } from "./words.js";

const [view, board, plays, typed] = ["check-view", "board", "plays", "play"].map(byId);
const begin = latestOnly();

let stated = null;
let accepted = [];
let shownList = null;
let shownPlay = "";
let pickedPlay = null;
// Until it has been read, as the roll in a new ID replaces the dice.
let isNewPosition = false;

export async function open() {
  const wanted = fromAddress();
  if (stated && toQuery(wanted) === toQuery(stated)) return;
  await ask(wanted);
  // On a phone, the verdict that a link was sent for is below the form and the board.
  if (wanted.play ?? wanted.steps) byId("verdict").scrollIntoView({ block: "nearest" });
}

async function ask(wanted) {
  const isLatest = begin();
  if (stated && toQuery(unplayed(wanted)) !== toQuery(unplayed(stated))) setAside(true);
  hold(wanted);
  accepted = stepsOf(wanted);
  view.setAttribute("aria-busy", "true");
  const found = await inquire(wanted, isNewPosition);
  if (!isLatest()) return;
  hold(found.stated);
  accepted = found.accepted ?? [];
  if (found.position) isNewPosition = false;
  setAside(false);
  show(found);
  view.setAttribute("aria-busy", "false");
}

/** The plays and steps of the last turn are not to be picked for the next. */
function setAside(isAside) {
  for (const part of [board, plays, byId("next-steps")]) part.inert = isAside;
  if (isAside) putDown();
}

function hold(wanted) {
  stated = wanted;
  const query = `?${toQuery(stated)}`;
  if (query !== location.search) history.replaceState(null, "", query + location.hash);
  const play = stated.play ?? stated.steps ?? "";
  if (play !== shownPlay) typed.value = shownPlay = play;
}

function show(found) {
  if (found.variants) turnForm.show(stated, found.variants);
  if (found.board) fill(board, found.board);
  board.classList.toggle("stale", !found.board);
  showProblems(found.problems, { tryPlay, tryAgain: () => ask(stated) });
  showVerdict(found, {
    tryPlay,
    goOn: (position) => goOn(position, cubeOf(stated) ?? found.position.cube),
  });
  byId("verdict").classList.remove("outdated");
  showPlays(found);
  showSteps(found.soFar);
  showCurl(stated);
}

function showPlays({ list, verdict }) {
  // Made anew only for another turn, so that the arrow keys can walk through it.
  if (list !== shownList) {
    shownList = list;
    const choice = ({ notation }) =>
      element(
        "label",
        {},
        element("input", { type: "radio", name: "play", value: notation }),
        notation,
      );
    fill(plays, list?.plays.map(choice));
    fill(byId("plays-heading"), list && counted(list.count, "legal play"));
    byId("listing").hidden = !list?.count;
  }
  for (const radio of plays.querySelectorAll("input"))
    radio.checked = radio.value === verdict?.play?.notation;
}

function showSteps(soFar) {
  const take = (step) => ask(withSteps(stated, [...accepted, step]));
  const isHinting = stated.play === undefined;
  offer(soFar && { next: soFar.next, dice: soFar.dice_left, take, isHinting });
  fill(byId("steps-heading"), isHinting ? "Step by step" : "Start again");
  byId("stepping").hidden = !soFar;
  // Not disabled outright, which would drop the keyboard's focus.
  const isBlank = stated.play === undefined && stated.steps === undefined;
  for (const id of ["undo", "clear"]) byId(id).setAttribute("aria-disabled", String(isBlank));
}

/** From a button that the answer removes. */
function tryPlay(play) {
  byId("judge").focus({ preventScroll: true });
  ask(withPlay(stated, play));
}

function goOn(position, cube) {
  if (stated.roll === undefined) return;
  const owner = { mover: "opponent", opponent: "mover" }[cube?.owner];
  // An entry of its own, so that Back takes the turn back.
  history.pushState(null, "");
  byId("first-die").focus();
  ask(withCube({ ...unplayed(stated), position, roll: undefined }, { ...cube, owner }));
}

/** So that the play stays when a die is corrected. Another roll stays, for the service to refuse. */
function withoutItsRoll(play, roll = "") {
  const sorted = (dice) => [...dice.replace("-", "")].sort().join("");
  return play.replace(/^([1-6]-?[1-6]):\s*/, (label, dice) =>
    sorted(dice) === sorted(roll) ? "" : label,
  );
}

turnForm.listen({
  rules: () => stated.rules,
  amend(changes) {
    if (changes.roll) isNewPosition = false;
    // A typed play stays when a die is corrected. One that was picked belonged to the old roll.
    const isPicked = changes.roll && (stated.steps || stated.play === pickedPlay);
    ask({ ...(isPicked ? unplayed(stated) : stated), ...changes });
  },
  pasted(position) {
    isNewPosition = true;
    history.pushState(null, "");
    ask(withCube({ ...unplayed(stated), position }, null));
  },
});
byId("play-form").onsubmit = (event) => {
  event.preventDefault();
  typed.value = shownPlay = withoutItsRoll(typed.value.trim(), stated.roll);
  pickedPlay = null;
  ask(withPlay(stated, shownPlay));
};
typed.oninput = () =>
  byId("verdict").classList.toggle("outdated", Boolean(shownPlay) && typed.value !== shownPlay);
plays.onchange = ({ target }) => ask(withPlay(stated, (pickedPlay = target.value)));
byId("undo").onclick = () => ask(withSteps(stated, stepsOf(stated).slice(0, -1)));
byId("clear").onclick = () => {
  typed.value = shownPlay = "";
  ask(unplayed(stated));
};
