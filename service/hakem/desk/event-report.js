// Many files' report: a summary, and the matches by round. Each opens its own report.

import * as api from "./api.js";
import { announce, button, byId, complain, element, fill, joined, line, named } from "./dom.js";
import { KINDS } from "./findings.js";
import { scoreLine, showMatch } from "./match-report.js";
import { language, pieces, say } from "./words.js";

/** @import {AuditedFile, Child, EventReport, Report} from "./types.js" */

/** @type {(kind: string, text: string) => HTMLElement} */
const tag = (kind, text) => element("span", { className: `tag ${kind}` }, text);

/** @type {(reports: Report[]) => Child} */
function tagsOf(reports) {
  const kinds = reports.flatMap(({ findings }) => findings.map(({ kind }) => kind));
  return Object.entries(KINDS).map(([kind, heading]) => {
    const count = kinds.filter((each) => each === kind).length;
    return kind !== "note" && count > 0 && tag(kind, `${say(heading)}: ${count}`);
  });
}

/** @type {(event: EventReport, choice: Child, fetchAs: (format: string) => Promise<Blob>) => void} */
export function showEvent({ files, counts, duplicates }, choice, fetchAs) {
  const reports = files.flatMap(({ report }) => report ?? []);
  const count = reports.filter(({ verdict, complete }) => verdict === "clean" && !complete).length;
  const isFine = counts.clean === files.length && !count;
  const summary = element("div", { id: "event-summary", className: "verdict", role: "status" });
  announce(
    summary,
    counts.irregular ? "illegal" : isFine ? "legal" : "plain",
    element("strong", {}, say("tally", counts)),
    count > 0 && line(say("tally_incomplete", { count })),
    line(tagsOf(reports)),
    duplicates.map((names) =>
      line(pieces("desk_one_match", { files: joined(names.map(named), ", ") })),
    ),
    choice,
    element(
      "p",
      { className: "row" },
      button(say("desk_save_page"), () => save(fetchAs, "html")),
      button(say("desk_save_sheet"), () => save(fetchAs, "csv")),
    ),
  );
  const order = new Intl.Collator(language(), { numeric: true }).compare;
  const rounds = [...new Set(reports.map(({ details }) => details.round ?? ""))];
  rounds.sort((one, other) => Number(!one) - Number(!other) || order(one, other));
  const lists = rounds.map((name) =>
    listed(
      /^\d+$/.test(name) ? say("page_round", { name }) : name || say("page_no_round"),
      files.filter(({ report }) => report && (report.details.round ?? "") === name),
    ),
  );
  const unreadable = files.filter(({ problem }) => problem);
  const rest = unreadable.length > 0 && listed(say("page_not_judged_at_all"), unreadable);
  announce(byId("summary"), "plain");
  fill(byId("event"), summary, element("div", { className: "card" }, lists, rest));
}

/** @type {(heading: string, files: AuditedFile[]) => Child} */
function listed(heading, files) {
  const items = files.map(({ name, report, problem }) => {
    const file = element("span", { className: "hint" }, named(name));
    if (!report)
      return element("li", {}, element("div", {}, file, new api.Problem(problem ?? {}).message));
    const state = report.complete
      ? report.verdict === "clean" && tag("clean", say("page_clean"))
      : tag("damage", say("page_incomplete"));
    const tags = element("span", {}, tagsOf([report]), state);
    const control = button([element("span", {}, scoreLine(report)), file, tags], () => {
      for (const each of byId("event").querySelectorAll("li button"))
        each.setAttribute("aria-current", String(each === control));
      showMatch(report, name, null);
      byId("summary").focus({ preventScroll: true });
      byId("summary").scrollIntoView({ block: "start" });
    });
    return element("li", {}, control);
  });
  return [element("h2", {}, named(heading)), element("ul", { className: "matches" }, items)];
}

/** @type {(fetchAs: (format: string) => Promise<Blob>, format: string) => Promise<void>} */
async function save(fetchAs, format) {
  byId("audit-view").setAttribute("aria-busy", "true");
  try {
    const href = URL.createObjectURL(await fetchAs(format));
    element("a", { href, download: `${say("page_title")}.${format}` }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    complain("file", api.asProblem(error).message);
  }
  byId("audit-view").setAttribute("aria-busy", "false");
}
