// One match's report: its headline, its findings, its viewer and its score sheet.

import { choiceLine } from "./choices.js";
import { showCopy } from "./corrected-file.js";
import { announce, byId, element, fill, joined, line, named } from "./dom.js";
import { findingsOf } from "./findings.js";
import { namesIn } from "./frames.js";
import { scoreSheet } from "./score-sheet.js";
import { closeViewer, goToFinding, showViewer } from "./viewer.js";
import { pieces, say, term } from "./words.js";

/** @import {Match} from "./open-match.js" */
/** @import {Child, Place, Replay, Report} from "./types.js" */

/** @type {(report: Report) => Child} */
export const scoreLine = (report) => [
  namesIn(report)(0),
  " ",
  element("b", { className: "points" }, report.score.join(" – ")),
  " ",
  namesIn(report)(1),
];

function headline(/** @type {Report} */ { verdict, complete, findings, truncated }) {
  if (verdict === "clean") return complete ? say("desk_clean") : say("desk_clean_so_far");
  const count = findings.filter(({ severity }) => severity === "error").length;
  const errors = say("desk_errors", { count }) + (truncated ? "+" : "");
  return complete
    ? say("desk_irregular", { errors })
    : say("desk_incomplete_irregular", { errors });
}

export function clearMatch() {
  closeViewer();
  byId("copy").hidden = true;
  announce(byId("summary"), "plain");
  for (const id of ["report", "sheet"]) fill(byId(id));
}

/**
 * The viewer opens at `place`, or without one at the first error.
 * @type {(match: Match, replay: Replay, place?: Place) => void}
 */
export function showMatch(match, replay, place) {
  const { report, frames } = replay;
  const { verdict, complete, variant, length, winner, encoding, dice } = report;
  const nameOf = namesIn(report);
  const games = (report.rotation ?? [variant]).map((name) => term("Game", name));
  const facts = [
    named(match.source.name),
    `${games.join(" / ")}, ${length ? say("match_to", { length }) : say("money_play")}`,
    winner !== null && pieces("desk_won_by", { name: nameOf(winner) }),
    encoding && !encoding.startsWith("utf") && say("read_as", { encoding }),
    dice === "verified" && say("dice_verified"),
    dice === "unverified" && say("dice_unverified"),
  ];
  announce(
    byId("summary"),
    verdict !== "clean" ? "illegal" : complete ? "legal" : "plain",
    element("strong", {}, headline(report)),
    element("p", { className: "score" }, scoreLine(report)),
    line(joined(facts, " · ")),
    choiceLine(match.choices),
    match.fixes.length > 0 && line(say("desk_judged_with_fixes")),
    !frames.length && report.games.length > 0 && line(say("desk_no_viewer")),
  );
  fill(byId("report"), findingsOf(report, nameOf, frames.length ? goToFinding : null));
  fill(byId("sheet"), scoreSheet(report, nameOf));
  showCopy(match, report);
  showViewer(replay, place);
}
