// The fields that state a turn: the position, the variant, the dice and the house rules.

import { USUAL_VARIANT } from "./case.js";
import { byId, control, element, fill, offerVariants } from "./dom.js";
import { setUpAfter, setUpPosition } from "./setup.js";
import { change, enter, state, typePosition } from "./state.js";
import { remember } from "./storage.js";

/** @import {Variant} from "./types.js" */

const SHORTEST_POSITION = 14;
const form = byId("turn-form");
const position = control("position", HTMLInputElement);
const variant = control("variant", HTMLSelectElement);
const dice = ["first-die", "second-die"].map((id) => control(id, HTMLSelectElement));
const boxes = [...byId("rules").querySelectorAll("input")];

/** @type {string | undefined} */
let shownRoll;

for (const die of dice) {
  const faces = [..."123456"].map((face) => element("option", { value: face }, face));
  fill(die, element("option", { value: "", disabled: true, selected: true }, "–"), faces);
}

const variantOf = (/** @type {string} */ name) => state.lastFound?.variants?.get(name);

export function showTurnForm() {
  const { stated, found, lastFound, typedPosition } = state;
  if (found?.variants) offerVariants(variant, found.variants);
  const text = typedPosition ?? stated.position;
  if (position.value !== text) position.value = text;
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

function readPosition() {
  if (state.typedPosition !== null) enter();
}

position.oninput = () => typePosition(position.value);
// Leaving the field enters it. But the reply moves the page, so a click that is under way ends first.
let isPressing = false;
position.onblur = () => {
  if (!isPressing) readPosition();
};
addEventListener("pointerdown", () => {
  isPressing = true;
});
for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, () => {
    isPressing = false;
    if (document.activeElement !== position) readPosition();
  });
}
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
  change("position", { position: text });
});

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
  if (isAnotherGame) change("otherGame", { variant: variant.value, position: "start" });
  else change("variant", { variant: variant.value });
};
byId("new-game").onclick = () => change("newGame", { position: "start" });
byId("set-up").onclick = setUpPosition;
byId("set-after").onclick = setUpAfter;

for (const die of dice) {
  die.onchange = () => {
    const roll = dice.map((each) => each.value).join("");
    if (roll.length < dice.length) return;
    change("dice", { roll });
  };
}
for (const box of boxes) {
  box.onchange = () =>
    change("houseRule", { rules: { ...state.given.rules, [box.name]: box.checked } });
}
