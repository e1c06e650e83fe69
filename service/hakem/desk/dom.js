// Text only ever enters the page as text nodes, so no name or message can become markup.

import { titled } from "./words.js";

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/** Leaves out a child that is false, null or undefined. */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter((child) => child || child === 0));
}

export function button(text, onclick) {
  return element("button", { type: "button", onclick }, text);
}

export function variantOptions(variants) {
  return [...variants.keys()].map((name) => element("option", { value: name }, titled(name)));
}

/** Shows a message in `${id}-error`, and marks the control. With none, it clears both. */
export function complain(id, ...message) {
  fill(byId(`${id}-error`), ...message);
  byId(id)?.setAttribute("aria-invalid", String(message.length > 0));
}

/** Fills a verdict's box. `kind` is legal, illegal or plain. */
export function announce(box, kind, ...children) {
  box.dataset.kind = kind;
  fill(box, ...children);
}

/** Only the last of several overlapping jobs may show its result. */
export function latestOnly() {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return () => mine === latest;
  };
}
