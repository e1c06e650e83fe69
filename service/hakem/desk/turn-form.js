// The fields that state a turn: the position, the variant, the dice and the house rules.

import { byId, element, fill, variantOptions } from "./dom.js";

const form = byId("turn-form");
const [position, variant] = [byId("position"), byId("variant")];
const dice = [byId("first-die"), byId("second-die")];
const boxes = [...form.querySelectorAll("[type=checkbox]")];

let usualRules = {};
let shownPosition = null;
let shownRoll = null;

for (const die of dice) {
  const faces = [1, 2, 3, 4, 5, 6].map((face) => element("option", { value: face }, face));
  fill(die, element("option", { value: "", disabled: true, selected: true }, "–"), faces);
}

export function show(stated, variants) {
  if (!variant.length) fill(variant, variantOptions(variants));
  // What is being entered is not to be wiped by a reply about something else.
  if (stated.position !== shownPosition) position.value = shownPosition = stated.position;
  variant.value = stated.variant;
  if (stated.roll !== shownRoll) {
    const [, ...faces] = /^([1-6])-?([1-6])$/.exec((shownRoll = stated.roll)) ?? [];
    dice.forEach((die, index) => (die.value = faces[index] ?? ""));
  }
  usualRules = variants.get(stated.variant)?.rules ?? {};
  for (const box of boxes) box.checked = stated.rules[box.name] ?? usualRules[box.name];
  if (boxes.some(({ name }) => name in stated.rules)) byId("rules").open = true;
}

/** Calls `amend` with each change, and `pasted` with each new position. */
export function listen({ rules, amend, pasted }) {
  function readPosition() {
    position.value = position.value.trim();
    if (position.value !== shownPosition) pasted((shownPosition = position.value));
  }
  // A position is replaced whole far more often than it is edited.
  position.onfocus = () => position.select();
  form.addEventListener("change", readPosition, { capture: true });
  position.oninput = (event) => /Paste|Drop/.test(event.inputType) && readPosition();
  form.onsubmit = (event) => {
    event.preventDefault();
    readPosition();
  };

  variant.onchange = () =>
    amend({ variant: variant.value, rules: {}, cube: undefined, cube_owner: undefined });
  for (const die of dice) {
    die.onchange = () => {
      const roll = dice.map((each) => each.value).join("");
      if (roll.length === dice.length) amend({ roll });
    };
  }
  for (const box of boxes) {
    box.onchange = () => {
      const changed = { ...rules(), [box.name]: box.checked };
      if (box.checked === usualRules[box.name]) delete changed[box.name];
      amend({ rules: changed });
    };
  }
}
