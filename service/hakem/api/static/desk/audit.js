// Audit a match: sends the file, and shows its score sheet and its findings.

import * as api from "./api.js";
import { announce, byId, complain, element, fill, latestOnly } from "./dom.js";
import { closeFinding, findingsOf } from "./findings.js";
import { counted, spaced, titled } from "./words.js";

const [view, chooser, variant, summary, report] = [
  "audit-view",
  "file",
  "file-variant",
  "summary",
  "report",
].map(byId);
const ENDINGS = { bear_off: "borne off", pass: "double passed", mother: "mother pinned" };
const begin = latestOnly();

let chosen = null;

export async function open() {
  try {
    const names = [...(await api.variants()).keys()];
    if (variant.length === 1)
      variant.append(...names.map((name) => element("option", { value: name }, titled(name))));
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
    const found = await api.audit(file, variant.value && `variant=${variant.value}`);
    if (!isLatest()) return;
    show(found, fileName());
  } catch (problem) {
    if (!(problem instanceof api.Problem)) throw problem;
    if (!isLatest()) return;
    announce(summary, "plain");
    complain("file", fileName(), `: ${problem.message}`);
  }
  view.setAttribute("aria-busy", "false");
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

function show(found, fileName) {
  // A name is set apart, so that one written from right to left cannot turn the score round.
  const nameOf = (seat) =>
    element("bdi", { className: "name" }, found.players[seat] || `Player ${seat}`);
  const errors = found.findings.filter(({ severity }) => severity === "error").length;
  const isClean = found.verdict === "clean";
  const tally = `${counted(errors, "error")}${found.truncated ? " or more" : ""}`;
  const length = found.length ? `match to ${found.length}` : "money play";
  announce(
    summary,
    isClean ? "legal" : "illegal",
    element("strong", {}, isClean ? "Clean: no rule was broken" : `Irregular: ${tally}`),
    element("p", { className: "score" }, nameOf(0), ` ${found.score.join(" – ")} `, nameOf(1)),
    element(
      "p",
      {},
      fileName,
      ` · ${titled(found.variant)}, ${length}`,
      found.winner !== null && [", won by ", nameOf(found.winner)],
    ),
  );
  fill(report, scoreSheet(found, nameOf), findingsOf(found, nameOf));
}

function scoreSheet({ games }, nameOf) {
  const row = (...cells) => element("tr", {}, cells);
  const head = (text, scope = "col") => element("th", { scope }, text);
  const cell = (...children) => element("td", {}, ...children);
  const rows = games.map((game) => {
    const won = (seat) => cell(game.winner === seat && element("b", {}, `+${game.points}`));
    const isDrawn = game.winner === null && game.ended_by !== "unfinished";
    const remarks = [
      isDrawn ? "drawn" : (ENDINGS[game.ended_by] ?? spaced(game.ended_by)),
      game.cube_value > 1 && `cube on ${game.cube_value}`,
      game.crawford === "now" && "Crawford game",
      ![null, game.points].includes(game.recorded_points) && `recorded as ${game.recorded_points}`,
      !game.judged && "not judged to its end",
    ];
    return row(
      head(game.number, "row"),
      cell(game.score_before.join("–")),
      won(0),
      won(1),
      cell(remarks.filter(Boolean).join(", ")),
    );
  });
  const heads = ["Game", "At", nameOf(0), nameOf(1), "How it ended"].map((text) => head(text));
  const table = element(
    "table",
    {},
    element("thead", {}, row(...heads)),
    element("tbody", {}, rows),
  );
  return element(
    "div",
    { id: "sheet", className: "card" },
    element("h2", {}, "Score sheet"),
    table,
  );
}

chooser.onchange = () => {
  take([...chooser.files]);
  // So that the same file can be chosen again once it is mended.
  chooser.value = "";
};
variant.onchange = () => chosen && send(chosen);
