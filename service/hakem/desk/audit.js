// Audit a match, or many: sends the files, and shows the report.

import * as api from "./api.js";
import {
  announce,
  byId,
  complain,
  control,
  fill,
  latestOnly,
  line,
  named,
  offerVariants,
} from "./dom.js";
import { showEvent } from "./event-report.js";
import { closeFinding } from "./findings.js";
import { showMatch } from "./match-report.js";
import { pieces, say, term } from "./words.js";

const [view, summary] = [byId("audit-view"), byId("summary")];
const [chooser, length] = [
  control("file", HTMLInputElement),
  control("file-length", HTMLInputElement),
];
const variant = control("file-variant", HTMLSelectElement);
const rules = [...byId("file-rules").querySelectorAll("input")];
const begin = latestOnly();

/** @type {File[]} */
let chosen = [];

export async function open() {
  try {
    offerVariants(variant, await api.variants());
  } catch (error) {
    complain("file", api.asProblem(error).message);
  }
}

export function reword() {
  if (variant.length > 1) open();
  if (chosen.length) send();
}

export function take(/** @type {File[]} */ files) {
  if (!files.length) return;
  // What was chosen for other files is not to judge these.
  if (chosen.length) {
    variant.value = length.value = "";
    for (const box of rules) box.checked = false;
  }
  chosen = files;
  send();
}

function asked() {
  const query = new URLSearchParams({ repair: `${control("repair", HTMLInputElement).checked}` });
  const words = [];
  if (length.value) query.set("expect[length]", `${length.valueAsNumber}`);
  if (variant.value) {
    query.set("variant", variant.value);
    words.push(term("Game", variant.value));
  }
  for (const box of rules.filter(({ checked }) => checked)) {
    query.set(`rules[${box.name}]`, box.value);
    words.push(box.parentElement?.textContent.trim());
  }
  return {
    query,
    choice: words.length > 0 && line(say("desk_your_choice", { choice: words.join(". ") })),
  };
}

async function send() {
  const [files, { query, choice }] = [chosen, asked()];
  const [first] = files;
  if (!length.validity.valid) return complain("file", say("desk_wrong_length"));
  if (!first) return complain("file");
  const isLatest = begin();
  const name = files.length > 1 ? say("desk_files", { count: files.length }) : first.name;
  view.setAttribute("aria-busy", "true");
  complain("file");
  closeFinding();
  for (const id of ["report", "event"]) fill(byId(id));
  announce(summary, "plain", line(pieces("desk_auditing", { file: named(name) })));
  try {
    const starts = await Promise.all(files.map(startOf));
    if (files.length > 1 || starts[0] === "PK") {
      const event = await api.auditEvent(files, query);
      if (isLatest()) showEvent(event, choice, (format) => api.eventAs(files, query, format));
    } else {
      const report = await api.audit(first, query);
      if (isLatest()) showMatch(report, name, choice);
    }
  } catch (error) {
    const { message } = api.asProblem(error);
    if (!isLatest()) return;
    announce(summary, "plain");
    complain("file", named(name), `: ${message}`);
  }
  if (isLatest()) view.setAttribute("aria-busy", "false");
}

// Otherwise a folder, or a file that has changed since it was chosen, looks like a lost connection.
async function startOf(/** @type {File} */ file) {
  try {
    return await file.slice(0, 2).text();
  } catch {
    throw new api.Problem({ detail: say("desk_cannot_open") });
  }
}

chooser.onchange = () => {
  take([...(chooser.files ?? [])]);
  // So that the same file can be chosen again once it is mended.
  chooser.value = "";
};
byId("file-form").onchange = ({ target }) => target !== chooser && send();
byId("file-form").onsubmit = (event) => event.preventDefault();
