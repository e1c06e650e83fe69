// A match's findings, and the board of the one that is open.

import * as api from "./api.js";
import { toQuery, turnOf, withCube, withPlay } from "./case.js";
import { button, byId, element, fill, joined, latestOnly, line } from "./dom.js";
import { pictureOf } from "./load-case.js";
import { capitalised, pieces, say, term } from "./words.js";

/** @import {Case, Child, Finding, Report} from "./types.js" */
/** @typedef {(seat: number) => HTMLElement} NameOf */

/** @type {Record<string, string>} The gravest first, each with its heading. */
export const KINDS = {
  foul: "page_fouls",
  doubt: "page_doubts",
  typo: "page_typos",
  score: "page_score",
  damage: "page_damage",
  note: "page_notes",
};
/** @type {Record<string, string>} */
const WENT_ON = {
  as_written: "went_on_as_written",
  with_repair: "went_on_with_repair",
  either: "went_on_either",
};
const TURN_RULES = /** @type {const} */ (["hit_and_run", "triple_win", "use_cube", "jacoby"]);
const MOST_SHOWN = 3;

const panel = element("div", { id: "finding" });
const isWide = matchMedia("(min-width: 56rem), (min-width: 35rem) and (orientation: landscape)");
const begin = latestOnly();

/** @type {HTMLElement | null} */
let opened = null;

/** @type {(roll: number[] | null, play: string | null) => string} */
const turnText = (roll, play) => [roll?.join("-"), play].filter(Boolean).join(": ");

/** @type {(report: Report, nameOf: NameOf) => Child} */
export function findingsOf(report, nameOf) {
  if (!report.findings.length) return null;
  const groups = Object.entries(KINDS).map(([kind, heading]) => {
    const found = report.findings.filter((each) => each.kind === kind);
    const items = found.map((finding) => element("li", {}, itemOf(finding, report, nameOf)));
    return (
      found.length > 0 && [
        element("h2", {}, say(heading)),
        element("ol", { className: kind }, items),
      ]
    );
  });
  const more = report.truncated && element("p", { className: "hint" }, say("more_findings"));
  const card = element("div", { id: "findings", className: "card" }, groups, more);
  const first = card.querySelector("ol:not(.note) button");
  if (isWide.matches && first instanceof HTMLElement) first.click();
  return card;
}

/** @type {(finding: Finding, report: Report, nameOf: NameOf) => Child} */
function itemOf(finding, report, nameOf) {
  const {
    message_parts: parts,
    play_text: play,
    roll,
    went_on: wentOn,
    suggestions,
    note,
  } = finding;
  const [best] = suggestions;
  const turn = (/** @type {string} */ text) => ({ turn: element("code", {}, text) });
  const said = [
    parts.map(({ text, player }) => (player === null ? text : nameOf(player))),
    play && pieces("desk_record_has", turn(turnText(roll, play))),
    finding.ruled && say("was_ruled"),
    wentOn && say(WENT_ON[wentOn] ?? ""),
    finding.slip && say("likeliest_slip", { slip: finding.slip }),
    best && pieces("desk_suggested", turn(turnText(best.roll, best.play || say("no_play")))),
    note && say("with_note", { note }),
  ];
  const content = [heading(finding, nameOf), said.map((each) => each && element("span", {}, each))];
  if (!finding.position) return element("div", {}, content);
  const control = button(
    [content, element("span", { className: "more" }, say("desk_see_board"))],
    () => {
      if (control === opened && !isWide.matches) return closeFinding();
      closeFinding();
      opened = control;
      control.setAttribute("aria-expanded", "true");
      showBoard(finding, report, nameOf, finding.kind === "typo" ? 0 : -1);
    },
  );
  control.setAttribute("aria-expanded", "false");
  return control;
}

/** @type {(finding: Finding, nameOf: NameOf) => Child} */
function heading({ code, game, turn, line, action_index: action, player }, nameOf) {
  const numbers = { in_game: game, in_turn: turn, in_line: line, in_action: action };
  const place = Object.entries(numbers).flatMap(([words, number]) =>
    number === null ? [] : say(words, { number }),
  );
  const where = [capitalised(place.join(", ")), player !== null && nameOf(player)];
  return [
    element("strong", {}, term("Finding", code)),
    " ",
    element("span", { className: "hint" }, joined(where, " · ")),
  ];
}

export function closeFinding() {
  begin();
  opened?.setAttribute("aria-expanded", "false");
  opened = null;
  panel.remove();
}

/**
 * With the suggestion of this number, or with -1, the turn as it is written.
 * @type {(finding: Finding, report: Report, nameOf: NameOf, shown: number) => Promise<void>}
 */
async function showBoard(finding, report, nameOf, shown) {
  const [isLatest, hadFocus] = [begin(), panel.contains(document.activeElement)];
  try {
    const stated = await caseOf(finding, report, shown);
    const board = await pictureOf(stated);
    if (!isLatest()) return;
    const suggested = finding.suggestions
      .slice(0, MOST_SHOWN)
      .map(({ roll, play }) =>
        say("page_suggested", { turn: turnText(roll, play || say("no_play")) }),
      );
    const turn = turnText(finding.roll, finding.play_text);
    const choices = [say("page_as_written", { turn }), ...suggested].map((text, index) => {
      const choice = button(text, () => showBoard(finding, report, nameOf, index - 1));
      choice.setAttribute("aria-pressed", String(index - 1 === shown));
      return choice;
    });
    fill(
      panel,
      element("h3", {}, heading(finding, nameOf)),
      element("div", { className: "board" }, board),
      turn && element("p", { className: "row" }, choices),
      line(
        pieces("desk_has_light", { name: nameOf(finding.player ?? 0) }),
        " ",
        element("a", { href: `?${toQuery(stated)}#check` }, say("desk_check_from_here")),
      ),
    );
    if (hadFocus) choices[shown + 1]?.focus({ preventScroll: true });
  } catch (error) {
    const { message } = api.asProblem(error);
    if (!isLatest()) return;
    fill(panel, element("p", { className: "error", role: "alert" }, message));
  }
  placePanel();
  if (!isWide.matches) panel.scrollIntoView({ block: "nearest" });
}

// Beside the list where there is room, and otherwise under its finding.
function placePanel() {
  const place = isWide.matches ? byId("finding-place") : opened?.parentElement;
  if (opened && panel.parentElement !== place) place?.append(panel);
}

/** @type {(finding: Finding, report: Report, shown: number) => Promise<Case>} */
async function caseOf(finding, report, shown) {
  const { code, position, roll, cube, play_text: play, suggestions } = finding;
  const variant =
    report.games.find((game) => game.number === finding.game)?.variant ?? report.variant;
  const usual = (await api.variants()).get(variant)?.rules ?? report.rules;
  const changed = TURN_RULES.filter((name) => report.rules[name] !== usual[name]);
  /** @type {Case["rules"]} */
  const rules = Object.fromEntries(changed.map((name) => [name, report.rules[name]]));
  if (cube && cube.value > usual.max_cube) rules.max_cube = cube.value;
  const turn = suggestions[shown] ?? { roll, play };
  const board = {
    position: position ?? "",
    variant,
    roll: turn.roll?.join(""),
    rules,
  };
  const stated = withCube(board, cube);
  // A rung that was handed over has fewer dice than any roll that the desk could state.
  if (!turn.roll || turn.play === null || finding.handed_over) return stated;
  // The text may have a writer's marks in it, or say less than the board after it did.
  const asked = { ...turnOf(stated), play: turn.play };
  const verdict = await api.post("v1/plays/validate", asked).catch(() => null);
  const isMisleading = shown < 0 && code === "illegal_play" && verdict?.legal;
  return verdict && !isMisleading ? withPlay(stated, turn.play) : stated;
}

isWide.onchange = placePanel;
