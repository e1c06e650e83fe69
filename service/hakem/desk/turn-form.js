// The fields that state a turn: the position, the variant, the dice and the house rules.

import { hasJacoby, isACorrection } from "./apply-id.js";
import { USUAL_VARIANT, unplayed, withCube, withPlay } from "./case.js";
import { byId, control, element, fill, offerVariants } from "./dom.js";
import { setUpAfter, setUpPosition } from "./setup.js";
import { change, state } from "./state.js";
import { remember } from "./storage.js";

/** @import {Case, Variant} from "./types.js" */

const SHORTEST_POSITION = 14;
const form = byId("turn-form");
const position = control("position", HTMLInputElement);
const variant = control("variant", HTMLSelectElement);
const dice = ["first-die", "second-die"].map((id) => control(id, HTMLSelectElement));
const boxes = [...byId("rules").querySelectorAll("input")];

/** @type {string | undefined} */
let shownRoll;
/** The position as it stood before the typing that is under way. */
let untouched = "";

for (const die of dice) {
  const faces = [..."123456"].map((face) => element("option", { value: face }, face));
  fill(die, element("option", { value: "", disabled: true, selected: true }, "–"), faces);
}

const variantOf = (/** @type {string} */ name) => state.lastFound?.variants?.get(name);

export function showTurnForm() {
  const { stated, found, lastFound, draft } = state;
  if (found?.variants) offerVariants(variant, found.variants);
  if (position.value !== stated.position) position.value = stated.position;
  if (draft !== "position") untouched = stated.position;
  variant.value = stated.variant;
  const [, ...written] = /^([1-6])-?([1-6])$/.exec(stated.roll ?? "") ?? [];
  // A link may give a roll by its name.
  const faces = written.length || !stated.roll ? written : (lastFound?.list?.roll ?? []);
  // One die that is chosen waits for the other.
  if (faces.join("") !== shownRoll) {
    shownRoll = faces.join("");
    for (const [index, die] of dice.entries()) die.value = `${faces[index] ?? ""}`;
  }
  /** @type {Record<string, unknown>} */
  const rules = { ...variantOf(stated.variant)?.rules, ...stated.rules };
  for (const box of boxes) box.checked = rules[box.name] === true;
  if (boxes.some(({ name }) => name in stated.rules)) byId("rules").setAttribute("open", "");
}

/** The play stays. Steps become a whole play, as taps on the new board begin a turn of their own. */
function withPosition(/** @type {string} */ text) {
  const { stated } = state;
  return {
    ...(stated.steps ? withPlay(stated, stated.steps) : stated),
    position: text,
    last: undefined,
  };
}

function readPosition() {
  if (state.draft !== "position") return;
  const text = position.value.trim();
  const how = isACorrection(untouched, text) ? "corrected" : "new";
  change(withPosition(text), { isAStop: true, position: how });
}

position.oninput = () => change(withPosition(position.value), { draft: "position" });
position.onblur = readPosition;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  readPosition();
});
// A whole position takes the field's place, wherever the caret is. A piece of one is put in.
position.addEventListener("paste", (event) => {
  const text = (event.clipboardData?.getData("text") ?? "").replace(/\s+/g, " ").trim();
  const replacesAll =
    (position.selectionEnd ?? 0) - (position.selectionStart ?? 0) === position.value.length;
  if (!text || (text.length < SHORTEST_POSITION && !replacesAll)) return;
  event.preventDefault();
  // The play in its field may belong to the last case, so it waits for Check.
  const draft = (state.stated.play ?? state.stated.steps ?? state.stated.after) ? "play" : null;
  change(withPosition(text), { isAStop: true, position: "new", draft });
});

/** @type {(name: string) => Case} */
function newGame(name) {
  const { roll, rules, variant: was } = state.stated;
  // An ID's Jacoby rule was that game's.
  const { jacoby: _, ...others } = rules;
  const kept = hasJacoby(state.lastFound?.position) ? others : rules;
  return { position: "start", variant: name, roll, rules: name === was ? kept : {} };
}

/** @type {(one: Variant, other: Variant) => boolean} */
const movesAlike = (one, other) =>
  ["landing", "track", "checkers"].every(
    (name) => `${Reflect.get(one, name)}` === `${Reflect.get(other, name)}`,
  );

variant.onchange = () => {
  const { stated, lastFound } = state;
  const [was, now] = [variantOf(stated.variant), variantOf(variant.value)];
  const read = lastFound?.position;
  remember("localStorage", USUAL_VARIANT, variant.value);
  // Checkers that were played under another game's rules, or from its start, are not this game's.
  const cameFromItsStart = stated.last !== undefined || read?.position === was?.start;
  const isAnotherGame =
    was && now && read && (!movesAlike(was, now) || (was.start !== now.start && cameFromItsStart));
  const kept = withCube({ ...stated, variant: variant.value, rules: {} }, null);
  change(isAnotherGame ? newGame(variant.value) : kept, { isAStop: true });
};
byId("new-game").onclick = () =>
  change({ ...newGame(state.stated.variant), roll: undefined }, { isAStop: true });
byId("set-up").onclick = setUpPosition;
byId("set-after").onclick = setUpAfter;

for (const die of dice) {
  die.onchange = () => {
    const roll = dice.map((each) => each.value).join("");
    if (roll.length < dice.length) return;
    // A play that was typed or tapped stays when a die is corrected. A listed one was the old roll's.
    change({ ...(state.isPicked ? unplayed(state.stated) : state.stated), roll });
  };
}
for (const box of boxes) {
  box.onchange = () =>
    change({ ...state.stated, rules: { ...state.stated.rules, [box.name]: box.checked } });
}
