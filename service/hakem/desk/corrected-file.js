// Lists the director's fixes, and saves the match with them.

import { byId, complain, element, fill } from "./dom.js";
import { placeText } from "./frames.js";
import { copyOf } from "./open-match.js";
import { save } from "./saving.js";
import { say } from "./words.js";

/** @import {Match} from "./open-match.js" */
/** @import {Report} from "./types.js" */

/** @type {(match: Match, report: Report) => void} */
export function showCopy(match, report) {
  // A later fix of a turn replaces an earlier one.
  const fixes = new Map(match.fixes.map((fix) => [placeText(fix), fix.text]));
  const repairs = report.findings.filter(({ repaired }) => repaired).length;
  const isCorrected = fixes.size > 0 || repairs > 0;
  const items = [...fixes].map(([place, text]) =>
    element("li", {}, `${place} · `, text ? element("code", {}, text) : say("desk_turn_removed")),
  );
  fill(byId("copy-heading"), say(isCorrected ? "desk_save_corrected" : "desk_save_copy"));
  fill(byId("fixes"), items);
  fill(
    byId("copy-hint"),
    fixes.size > 0 && `${say("desk_fixes_unsaved")} `,
    repairs > 0 && say("desk_copy_has_repairs", { count: repairs }),
  );
  complain("copy");
  byId("copy").hidden = false;

  const stem = match.source.name.replace(/^.*\/|\.\w+$/g, "");
  const name = isCorrected ? say("desk_corrected_name", { name: stem }) : stem;
  for (const control of byId("copy-buttons").querySelectorAll("button")) {
    const format = control.value;
    control.onclick = () => save("copy", `${name}.${format}`, () => copyOf(match, format));
  }
}
