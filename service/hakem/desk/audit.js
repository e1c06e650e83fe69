// Audit a match: sends the file, and shows its score sheet and its findings.

import * as api from "./api.js";
import { announce, byId, complain, element, fill, latestOnly, variantOptions } from "./dom.js";
import { closeFinding, findingsOf } from "./findings.js";
import { scoreSheet } from "./score-sheet.js";
import { counted, titled } from "./words.js";

const [view, chooser, variant, summary, report] = [
  "audit-view",
  "file",
  "file-variant",
  "summary",
  "report",
].map(byId);
const begin = latestOnly();

let chosen = null;

export async function open() {
  try {
    const options = variantOptions(await api.variants());
    if (variant.length === 1) variant.append(...options);
  } catch (problem) {
    complain("file", problem.message);
  }
}

export function take(files) {
  if (files.length > 1)
    complain("file", "That is several files. The desk takes one match at a time.");
  else if (files.length) send((chosen = files[0]));
}

async function send(file) {
  const isLatest = begin();
  const fileName = () => element("bdi", {}, file.name);
  view.setAttribute("aria-busy", "true");
  complain("file");
  closeFinding();
  fill(report);
  announce(summary, "plain", element("p", {}, "Auditing ", fileName(), "…"));
  try {
    await requireReadable(file);
    const overrides = chosenOverrides();
    const found = await api.audit(file, new URLSearchParams(overrides.map(({ field }) => field)));
    if (!isLatest()) return;
    show(found, fileName(), overrides);
  } catch (problem) {
    if (!(problem instanceof api.Problem)) throw problem;
    if (!isLatest()) return;
    announce(summary, "plain");
    complain("file", fileName(), `: ${problem.message}`);
  }
  view.setAttribute("aria-busy", "false");
}

/** Each with its field in the query, and its words on the page. */
function chosenOverrides() {
  const rules = [...view.querySelectorAll("[type=checkbox]:checked")].map((box) => ({
    field: [`rules[${box.name}]`, box.value],
    words: box.parentElement.textContent.trim(),
  }));
  return variant.value
    ? [{ field: ["variant", variant.value], words: titled(variant.value) }, ...rules]
    : rules;
}

// Otherwise a folder, or a file that has changed since it was chosen, looks like a lost connection.
async function requireReadable(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new api.Problem({
      detail: "This cannot be opened. If it is a file and not a folder, choose it again.",
    });
  }
}

function headline({ verdict, complete }, tally) {
  if (verdict !== "clean") return `${complete ? "Irregular" : "Incomplete and irregular"}: ${tally}`;
  return complete ? "Clean: no rule was broken" : "Incomplete: no fault found so far";
}

function show(found, fileName, overrides) {
  // A name is set apart, so that one written from right to left cannot turn the score round.
  const nameOf = (seat) =>
    element("bdi", { className: "name" }, found.players[seat] || `Player ${seat}`);
  const errors = found.findings.filter(({ severity }) => severity === "error").length;
  const isClean = found.verdict === "clean";
  const tally = `${counted(errors, "error")}${found.truncated ? " or more" : ""}`;
  const length = found.length ? `match to ${found.length}` : "money play";
  announce(
    summary,
    !isClean ? "illegal" : found.complete ? "legal" : "plain",
    element("strong", {}, headline(found, tally)),
    element("p", { className: "score" }, nameOf(0), ` ${found.score.join(" – ")} `, nameOf(1)),
    element(
      "p",
      {},
      fileName,
      ` · ${titled(found.variant)}, ${length}`,
      found.winner !== null && [", won by ", nameOf(found.winner)],
      found.encoding && !found.encoding.startsWith("utf") && ` · read as ${found.encoding}`,
    ),
    overrides.length > 0 &&
      element(
        "p",
        {},
        `Judged by your choice, whatever the file says: ${overrides.map(({ words }) => words).join(". ")}.`,
      ),
  );
  const parts = [scoreSheet(found, nameOf), findingsOf(found, nameOf)];
  fill(report, isClean ? parts : parts.reverse());
}

chooser.onchange = () => {
  take([...chooser.files]);
  // So that the same file can be chosen again once it is mended.
  chooser.value = "";
};
byId("file-form").onchange = ({ target }) => target !== chooser && chosen && send(chosen);
