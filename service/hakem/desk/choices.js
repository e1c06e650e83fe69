// How the director wants files judged. The choices stay until the director changes them.

import { byId, control, line } from "./dom.js";
import { say, term } from "./words.js";

/** @import {Child, Choices} from "./types.js" */

const length = control("file-length", HTMLInputElement);
const variant = control("file-variant", HTMLSelectElement);
const repair = control("repair", HTMLInputElement);
const rules = [...byId("file-rules").querySelectorAll("input")];

/**
 * Gives null if the length is not one that a match can have.
 * @returns {Choices | null}
 */
export function readChoices() {
  if (!length.validity.valid) return null;
  const query = new URLSearchParams({ repair: `${repair.checked}` });
  const words = [];
  if (variant.value) {
    query.set("variant", variant.value);
    words.push(term("Game", variant.value));
  }
  for (const box of rules.filter(({ checked }) => checked)) {
    query.set(`rules[${box.name}]`, box.value);
    words.push(box.parentElement?.textContent.trim() ?? "");
  }
  if (length.value) {
    query.set("expect[length]", `${length.valueAsNumber}`);
    words.push(`${say("desk_expected_length")}: ${length.valueAsNumber}`);
  }
  return { query, words };
}

/**
 * Every verdict repeats the choices, as they may have been made for an earlier file.
 * @type {(choices: Choices) => Child}
 */
export const choiceLine = ({ words }) =>
  words.length > 0 && line(say("desk_your_choice", { choice: words.join(". ") }));
