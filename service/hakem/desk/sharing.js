// The case as a curl line and as a link.

import { requestFor, toQuery } from "./case.js";
import { byId, element, fill } from "./dom.js";
import { key } from "./key.js";
import { enter, state } from "./state.js";
import { say } from "./words.js";

/** @import {Case} from "./types.js" */

const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;

/** The note on a copy stays until the case changes. */
let copiedCase = state.given;

export function showCurl(/** @type {Case} */ stated) {
  const [path, body] = requestFor(stated);
  // A case may come from a stranger's link, and this line goes into a terminal.
  const json = JSON.stringify(body).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const lines = [
    `curl ${quoted(new URL(path, location.href).href)}`,
    "-H 'Content-Type: application/json'",
    key && '-H "Authorization: Bearer $KEY"',
    `-d ${quoted(json)}`,
  ];
  fill(byId("curl"), lines.filter(Boolean).join(" \\\n  "));
  if (state.given !== copiedCase) fill(byId("copied"));
}

/** @type {(from: HTMLElement, text: string, done: string) => Promise<void>} */
async function copy(from, text, done) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served without TLS has no clipboard but this one.
    const area = byId("sharing").appendChild(element("textarea", { value: text }));
    area.select();
    isCopied = document.execCommand("copy");
    area.remove();
    from.focus();
  }
  fill(byId("copied"), isCopied ? done : say("desk_not_copied"));
}

/** What is still being typed is judged first, so that the sender sees what the receiver will. */
function settle() {
  if (state.isPlayADraft || state.typedPosition !== null) enter();
  copiedCase = state.given;
}

const [link, command] = [byId("copy-link"), byId("copy-command")];
link.onclick = () => {
  settle();
  copy(link, new URL(`?${toQuery(copiedCase)}`, location.href).href, say("desk_link_copied"));
};
command.onclick = () => {
  settle();
  copy(command, byId("curl").textContent, say("desk_command_copied"));
};
