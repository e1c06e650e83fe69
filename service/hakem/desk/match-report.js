// One match's report: its headline, its findings and its score sheet.

import { announce, byId, element, fill, joined, line, named } from "./dom.js";
import { closeFinding, findingsOf } from "./findings.js";
import { scoreSheet } from "./score-sheet.js";
import { pieces, say, term } from "./words.js";

/** @import {Child, Report} from "./types.js" */

/** @type {(report: Report) => (seat: number) => HTMLElement} */
export const namesIn = (report) => (seat) =>
  named(report.players[seat] || say("Player", { value: seat }));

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

/** @type {(report: Report, file: string, choice: Child) => void} */
export function showMatch(report, file, choice) {
  const { verdict, complete, variant, length, winner, encoding, dice } = report;
  const nameOf = namesIn(report);
  const games = (report.rotation ?? [variant]).map((name) => term("Game", name));
  const facts = [
    named(file),
    `${games.join(" / ")}, ${length ? say("match_to", { length }) : say("money_play")}`,
    winner !== null && pieces("desk_won_by", { name: nameOf(winner) }),
    encoding && !encoding.startsWith("utf") && say("read_as", { encoding }),
    dice === "verified" && say("dice_verified"),
    dice === "unverified" && say("dice_unverified"),
  ];
  closeFinding();
  announce(
    byId("summary"),
    verdict !== "clean" ? "illegal" : complete ? "legal" : "plain",
    element("strong", {}, headline(report)),
    element("p", { className: "score" }, scoreLine(report)),
    line(joined(facts, " · ")),
    choice,
  );
  const parts = [scoreSheet(report, nameOf), findingsOf(report, nameOf)];
  fill(byId("report"), verdict === "clean" ? parts : parts.reverse());
}
