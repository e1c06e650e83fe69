// The page's words, from the service's own catalogue, in the language that the reader chose.

import { remember, remembered } from "./storage.js";

/** @import {Child, Move} from "./types.js" */

export const BAR = 25;
export const OFF = 0;
const STORED_AS = "hakem-language";

/**
 * @param {string | null} wanted With none, the browser's own preference counts.
 * @returns {Promise<{language: string, names: Record<string, string>,
 *   sentences: Record<string, string | string[]>, untranslated: string[], forms: number[]}>}
 */
async function load(wanted) {
  const headers = wanted ? { "Accept-Language": wanted } : undefined;
  return (await fetch("desk/words.json", { headers })).json();
}

let words = await load(remembered("localStorage", STORED_AS));

export const language = () => words.language;
export const languageNames = () => words.names;

/** @param {string} wanted */
export async function chooseLanguage(wanted) {
  words = await load(wanted);
  remember("localStorage", STORED_AS, wanted);
}

/**
 * A sentence in pieces, so that a fact can be an element.
 * @param {string} code
 * @param {Record<string, Child>} facts
 * @returns {Child[]}
 */
export function pieces(code, facts = {}) {
  const entry = words.sentences[code] ?? code;
  const form = pluralForm(code, Number(facts.count ?? 0));
  const template = typeof entry === "string" ? entry : (entry[form] ?? entry[0] ?? "");
  return template.split(/\{(.*?)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [name = "", family] = piece.split(":");
    if (family === "points") return say("points", { count: facts[name] });
    return family ? term(family, String(facts[name])) : facts[name];
  });
}

/** @type {(code: string, count: number) => number} */
function pluralForm(code, count) {
  // A sentence that is still in English takes English plurals.
  if (words.untranslated.includes(code)) return count === 1 ? 0 : 1;
  return words.forms[count < 200 ? count : 100 + (count % 100)] ?? 0;
}

/** @type {(code: string, facts?: Record<string, Child>) => string} */
export const say = (code, facts) => pieces(code, facts).join("");

/**
 * The words for one of the API's codes. With a capital, the family gives them one.
 * @param {string} family
 * @param {string} value
 */
export function term(family, value) {
  const found = String(words.sentences[`${family.toLowerCase()}.${value}`] ?? value);
  return /^[A-Z]/.test(family) ? capitalised(found) : found;
}

/** @param {string} text */
export const capitalised = (text) =>
  text.replace(/^./, (letter) => letter.toLocaleUpperCase(words.language));

/** A refusal names a variant as a request does, such as long_nardy. */
export const withGamesNamed = (/** @type {string} */ text) =>
  text.replace(/\b[a-z]+_[a-z]+\b/g, (name) => term("game", name));

/** @param {Move} move */
export function moveText({ from, to }) {
  /** @param {number} place */
  const name = (place) => (place === BAR ? "bar" : place === OFF ? "off" : place);
  return `${name(from)}/${name(to)}`;
}
