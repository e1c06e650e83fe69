// Many files' report: a summary, the matches that need a decision, the dice, and every match.

import * as api from "./api.js";
import { choiceLine } from "./choices.js";
import { diceCard } from "./dice-statistics.js";
import { announce, button, byId, element, fill, line } from "./dom.js";
import { listsOf, tagsOf } from "./event-list.js";
import { save } from "./saving.js";
import { firstBytesOf } from "./uploads.js";
import { say } from "./words.js";

/** @import {Child, Choices, EventReport, Upload} from "./types.js" */
/**
 * `others` counts the files of a folder that were passed over. `open` takes a match's file name.
 * @typedef {{uploads: Upload[], others: number, choices: Choices, open(name: string): void}} Context
 */

const SAVED_AS = { html: "desk_save_page", xlsx: "desk_save_workbook", csv: "desk_save_csv" };

/** @type {(event: EventReport, context: Context) => void} */
export function showEvent(event, context) {
  const { search, decisions, matches } = listsOf(event, context.open);
  fill(
    byId("event"),
    summaryOf(event, context),
    search,
    decisions,
    diceCard(event.dice_statistics),
    matches,
  );
}

/** @type {(event: EventReport, context: Context) => Child} */
function summaryOf({ files, counts, decisions }, { uploads, others, choices }) {
  const reports = files.flatMap(({ report }) => report ?? []);
  const count = reports.filter(({ verdict, complete }) => verdict === "clean" && !complete).length;
  const isFine = counts.clean === files.length && !count;
  const saves = Object.entries(SAVED_AS).map(([format, words]) =>
    button(say(words), () =>
      save("event-save", `${say("page_title")}.${format}`, async () => {
        await firstBytesOf(uploads);
        return api.eventAs(uploads, choices.query, format);
      }),
    ),
  );
  const summary = element("div", { id: "event-summary", className: "verdict", role: "status" });
  announce(
    summary,
    counts.irregular || decisions.length ? "illegal" : isFine ? "legal" : "plain",
    element("strong", {}, say("tally", counts)),
    count > 0 && line(say("tally_incomplete", { count })),
    others > 0 && line(say("tally_others", { count: others })),
    !decisions.length && line(say("page_nothing_to_decide")),
    line(tagsOf(reports)),
    choiceLine(choices),
    element("p", { id: "event-mended", hidden: true }, say("desk_event_without_fixes")),
    element("p", { className: "heading" }, saves),
    element("p", { id: "event-save-error", className: "error", role: "alert" }),
  );
  return summary;
}
