// Text only ever enters the page as text nodes, so no name or message can become markup.

import { say, term } from "./words.js";

/** @import {Child, Variant} from "./types.js" */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function control(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} ${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => control(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  fill(Object.assign(made, properties), ...children);
  return made;
}

/** @type {(child: Child) => (Node | string)[]} */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  return typeof child === "number" ? [String(child)] : child ? [child] : [];
}

/**
 * Leaves out a child that is false, null or undefined.
 * @type {(parent: Element, ...children: Child[]) => void}
 */
export const fill = (parent, ...children) => parent.replaceChildren(...flattened(children));

/** @type {(text: Child, onclick: () => void) => HTMLButtonElement} */
export const button = (text, onclick) => element("button", { type: "button", onclick }, text);

/** @type {(...children: Child[]) => HTMLElement} */
export const line = (...children) => element("p", {}, ...children);

/** Set apart, so that a name written from right to left cannot turn a score round. */
export const named = (/** @type {string} */ name) => element("bdi", {}, name);

/** @type {(parts: Child[], separator: string) => Child[]} */
export const joined = (parts, separator) =>
  parts.filter(Boolean).flatMap((part, index) => (index ? [separator, part] : [part]));

/** @type {(select: HTMLSelectElement, variants: Map<string, Variant>) => void} */
export function offerVariants(select, variants) {
  for (const name of variants.keys()) {
    const option = [...select.options].find(({ value }) => value === name);
    fill(option ?? select.appendChild(element("option", { value: name })), term("Game", name));
  }
}

/**
 * Shows a message in `${id}-error`, and marks the control. With none, it clears both.
 * @type {(id: string, ...message: Child[]) => void}
 */
export function complain(id, ...message) {
  fill(byId(`${id}-error`), ...message);
  document.getElementById(id)?.setAttribute("aria-invalid", String(message.length > 0));
}

/** @type {(box: HTMLElement, tone: "legal" | "illegal" | "plain", ...children: Child[]) => void} */
export function announce(box, tone, ...children) {
  box.dataset.kind = tone;
  fill(box, ...children);
}

/** Not disabled outright, which would drop the keyboard's focus. */
export const enable = (/** @type {string} */ id, /** @type {unknown} */ isOn) =>
  byId(id).setAttribute("aria-disabled", String(!isOn));

/** Only the last of several overlapping jobs may show its result. */
export function latestOnly() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}

/** Gives the page's fixed parts their words. */
export function putInWords() {
  for (const part of document.querySelectorAll("[data-say]"))
    fill(part, say(part.getAttribute("data-say") ?? ""));
  for (const part of document.querySelectorAll("[data-label]"))
    part.setAttribute("aria-label", say(part.getAttribute("data-label") ?? ""));
}
