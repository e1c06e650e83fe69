// Asks for a bearer key once the service has refused a request.

import { byId, complain, control } from "./dom.js";
import { remember, remembered } from "./storage.js";
import { say } from "./words.js";

const STORED_AS = "hakem-key";
// A server refuses a much longer header before it looks at the key, and so never asks again.
const USABLE = /^[!-~]{1,4000}$/;
const form = byId("key-form");
const input = control("key", HTMLInputElement);

/** @type {Promise<void> | null} */
let asking = null;
export let key = USABLE.exec(remembered("sessionStorage", STORED_AS) ?? "")?.[0];

/**
 * Settles when there is another key to try than the one that was refused.
 * @param {string | undefined} refused
 */
export async function anotherKey(refused) {
  if (key !== refused) return;
  asking ??= new Promise((resolve) => {
    complain("key", ...(refused ? [say("desk_wrong_key")] : []));
    form.hidden = false;
    input.select();
    input.focus();
    form.onsubmit = (event) => {
      event.preventDefault();
      const typed = input.value.trim();
      if (!USABLE.test(typed)) {
        complain("key", say("desk_not_a_key"));
        input.select();
        return;
      }
      key = typed;
      remember("sessionStorage", STORED_AS, key);
      form.hidden = true;
      byId(location.hash === "#audit" ? "to-audit" : "to-check").focus();
      asking = null;
      resolve();
    };
  });
  await asking;
}
