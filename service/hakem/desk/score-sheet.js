// A match's games as a table, whose columns add up to the score.

import { element, joined } from "./dom.js";
import { say, term } from "./words.js";

/** @import {AuditedGame, Child, Report} from "./types.js" */

const SEATS = [0, 1];

/** @type {(text: Child, scope?: string) => HTMLElement} */
const head = (text, scope = "col") => element("th", { scope }, text);
/** @type {(...children: Child[]) => HTMLElement} */
const cell = (...children) => element("td", {}, ...children);
/** @type {(points: number) => HTMLElement} */
const gain = (points) =>
  cell(points !== 0 && element("b", {}, `${points > 0 ? "+" : "−"}${Math.abs(points)}`));

/** @type {(from: number[], to: number[]) => Child} */
function jump(from, to) {
  if (`${from}` === `${to}`) return null;
  const words = say("score_jumps", { due: from.join("–"), stated: to.join("–") });
  const gains = SEATS.map((seat) => gain((to[seat] ?? 0) - (from[seat] ?? 0)));
  return element(
    "tr",
    { className: "jump" },
    head("", "row"),
    cell(from.join("–")),
    gains,
    cell(words),
  );
}

/** @type {(report: Report, nameOf: (seat: number) => HTMLElement) => HTMLElement} */
export function scoreSheet({ games, findings, score }, nameOf) {
  // A wrong score line is shown by its jump, and is no fault of the game that follows it.
  const errors = findings.filter(
    ({ severity, code }) =>
      severity === "error" && !["wrong_score", "unexpected_conditions"].includes(code),
  );
  const rows = games.map((game, index) => {
    const isIrregular = errors.some((each) => each.game === game.number);
    const remarks = [
      ...remarksOn(game),
      isIrregular && element("em", {}, say("desk_is_irregular")),
    ];
    return [
      element(
        "tr",
        {},
        head(game.number, "row"),
        cell(game.score_before.join("–")),
        SEATS.map((seat) => gain(game.winner === seat ? (game.points ?? 0) : 0)),
        cell(joined(remarks, ", ")),
      ),
      jump(game.score_after, games[index + 1]?.score_before ?? score),
    ];
  });
  const heads = [say("desk_game"), say("desk_at"), nameOf(0), nameOf(1), say("desk_how_it_ended")];
  const total = [
    head(say("desk_score"), "row"),
    cell(),
    score.map((points) => cell(points)),
    cell(),
  ];
  const table = element(
    "table",
    {},
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        heads.map((text) => head(text)),
      ),
    ),
    element("tbody", {}, jump([0, 0], games[0]?.score_before ?? score), rows),
    element("tfoot", {}, element("tr", {}, total)),
  );
  return element("div", { className: "card" }, element("h2", {}, say("page_sheet")), table);
}

/** @type {(game: AuditedGame) => Child[]} */
function remarksOn(game) {
  const {
    winner,
    points,
    recorded_points: recorded,
    ended_by: how,
    cube_value: cube,
    judged,
  } = game;
  const kind = ["", "", "gammon", "backgammon"][(points ?? 0) / cube];
  const undecided = how === "unfinished" ? say("is_unfinished") : say("is_drawn");
  return [
    winner === null ? undecided : term("ending", how),
    how === "bear_off" && judged && kind && term("kind", kind),
    cube > 1 && say("desk_cube_on", { cube }),
    game.crawford === "now" && say("desk_crawford_game"),
    ![null, points].includes(recorded) && say("desk_recorded_as", { points: recorded }),
    !judged && say("desk_not_judged"),
  ];
}
