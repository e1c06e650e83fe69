// A match's findings, by kind. Each leads to its turn in the viewer.

import { button, element, joined } from "./dom.js";
import { turnText } from "./frames.js";
import { capitalised, pieces, say, term } from "./words.js";

/** @import {Child, Finding, NameOf, Report} from "./types.js" */

export const MOST_SUGGESTED = 3;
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

/**
 * `goTo` takes a finding's index in the report. It is null where there is no viewer.
 * @type {(report: Report, nameOf: NameOf, goTo: ((index: number) => void) | null) => Child}
 */
export function findingsOf(report, nameOf, goTo) {
  if (!report.findings.length) return null;
  const groups = Object.entries(KINDS).map(([kind, heading]) => {
    const items = report.findings.flatMap((finding, index) => {
      if (finding.kind !== kind) return [];
      const content = contentOf(finding, nameOf);
      if (!goTo) return element("li", {}, element("div", {}, content));
      const more = element("span", { className: "more" }, say("desk_see_board"));
      const control = button([content, more], () => goTo(index));
      control.value = String(index);
      return element("li", {}, control);
    });
    if (!items.length) return null;
    const list = element("ol", { className: kind }, items);
    if (kind !== "note") return [element("h2", {}, say(heading)), list];
    // Folded, so that on a phone they do not push the board away.
    return element("details", {}, element("summary", {}, `${say(heading)}: ${items.length}`), list);
  });
  const more = report.truncated && element("p", { className: "hint" }, say("more_findings"));
  return element("div", { id: "findings", className: "card" }, groups, more);
}

/** @type {(finding: Finding, nameOf: NameOf) => Child} */
export const messageOf = (finding, nameOf) =>
  finding.message_parts.map(({ text, player }) => (player === null ? text : nameOf(player)));

/** @type {(finding: Finding, nameOf: NameOf) => Child} */
function contentOf(finding, nameOf) {
  const { play_text: play, roll, went_on: wentOn, suggestions, note } = finding;
  const turn = (/** @type {string} */ text) => ({ turn: element("code", {}, text) });
  const said = [
    messageOf(finding, nameOf),
    play && pieces("desk_record_has", turn(turnText({ roll, play }))),
    finding.ruled && say("was_ruled"),
    wentOn && say(WENT_ON[wentOn] ?? ""),
    finding.slip && say("likeliest_slip", { slip: finding.slip }),
    ...suggestions
      .slice(0, MOST_SUGGESTED)
      .map((each) => pieces("desk_suggested", turn(turnText(each)))),
    note && say("with_note", { note }),
  ];
  return [heading(finding, nameOf), said.map((each) => each && element("span", {}, each))];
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
