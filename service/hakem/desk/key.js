// Asks for a bearer key once the service has refused a request.

import { byId, complain } from "./dom.js";

const STORED_AS = "hakem-key";
const form = byId("key-form");
const input = byId("key");

let asking = null;
export let key = withStorage((storage) => storage.getItem(STORED_AS));

// A browser that blocks storage throws, and the key then lasts until the page is left.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** Settles when there is another key to try than the one that was refused. */
export async function anotherKey(refused) {
  if (key !== refused) return;
  asking ??= new Promise((resolve) => {
    complain("key", ...(refused ? ["The service does not know that key."] : []));
    form.hidden = false;
    input.select();
    input.focus();
    form.onsubmit = (event) => {
      event.preventDefault();
      const typed = input.value.trim();
      if (!/^[!-~]+$/.test(typed)) {
        complain("key", "A key is one word of plain letters, digits and signs.");
        return;
      }
      key = typed;
      withStorage((storage) => storage.setItem(STORED_AS, key));
      form.hidden = true;
      document.querySelector("nav [aria-current=page]").focus();
      asking = null;
      resolve();
    };
  });
  await asking;
}
