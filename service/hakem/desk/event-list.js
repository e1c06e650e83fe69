// An event's matches: those that need a decision, and then all of them by round, with a search.

import * as api from "./api.js";
import { button, byId, element, fill, joined, named } from "./dom.js";
import { KINDS } from "./findings.js";
import { scoreLine } from "./match-report.js";
import { isMended } from "./open-match.js";
import { pieces, say } from "./words.js";

/** @import {Child, EventReport, Report} from "./types.js" */

/** It outlasts a new audit of the same files, as after a change of language. */
let searched = "";

export function forgetSearch() {
  searched = "";
}

/** @type {(kind: string, text: string) => HTMLElement} */
const tag = (kind, text) => element("span", { className: `tag ${kind}` }, text);

/** @type {(reports: Report[]) => Child} */
export function tagsOf(reports) {
  const kinds = reports.flatMap(({ findings }) => findings.map(({ kind }) => kind));
  return Object.entries(KINDS).map(([kind, heading]) => {
    const count = kinds.filter((each) => each === kind).length;
    return kind !== "note" && count > 0 && tag(kind, `${say(heading)}: ${count}`);
  });
}

/** @type {(event: EventReport, open: (name: string) => void) => Record<"search" | "decisions" | "matches", Child>} */
export function listsOf(event, open) {
  const itemOf = itemMaker(event, open);
  const titles = new Map(
    event.rounds.flatMap(({ name, title, files }) => files.map((file) => [file, name && title])),
  );
  const toDecide = event.decisions.map(({ file, reason, message }) => {
    const item = itemOf(file, titles.get(file), element("strong", {}, message));
    item.className = reason === "result" ? "score" : reason;
    return item;
  });
  const decisions =
    toDecide.length > 0 &&
    element(
      "div",
      { id: "decisions", className: "card" },
      listed(`${say("page_decisions")}: ${toDecide.length}`, toDecide),
    );

  const unreadable = event.files.filter(({ problem }) => problem).map(({ name }) => name);
  const groups = [...event.rounds, { title: say("page_not_judged_at_all"), files: unreadable }];
  const sections = groups
    .filter(({ files }) => files.length > 0)
    .map(({ title, files }) => {
      const items = files.map((name) => itemOf(name));
      return listed(title, items);
    });
  const matches = element("div", { id: "rounds", className: "card" }, sections);
  return { search: searchOf(sections), decisions, matches };
}

/** @type {(heading: string, items: HTMLElement[]) => HTMLElement} */
const listed = (heading, items) =>
  element(
    "section",
    {},
    element("h2", {}, named(heading)),
    element("ul", { className: "matches" }, items),
  );

/**
 * Gives the function that makes a file's item.
 * @type {(event: EventReport, open: (name: string) => void) =>
 *   (name: string, round?: string | null, reason?: Child) => HTMLElement}
 */
function itemMaker({ files, short_names: shortNames, duplicates }, open) {
  const byName = new Map(
    files.map((file, index) => [file.name, { ...file, shortName: shortNames[index] }]),
  );
  const fileName = (/** @type {string} */ name) => named(byName.get(name)?.shortName ?? name);
  return (name, round, reason) => {
    const { report, problem } = byName.get(name) ?? {};
    const where = joined([round && named(round), fileName(name)], " · ");
    const file = element("span", { className: "hint" }, where);
    if (!report)
      return element("li", {}, element("div", {}, file, new api.Problem(problem ?? {}).message));
    const state = report.complete
      ? report.verdict === "clean" && tag("clean", say("page_clean"))
      : tag("damage", say("page_incomplete"));
    const copies = duplicates
      .find((names) => names.includes(name))
      ?.filter((each) => each !== name);
    const alsoIn = copies && pieces("desk_also_in", { files: joined(copies.map(fileName), ", ") });
    const control = button(
      [
        element("span", {}, scoreLine(report)),
        reason,
        file,
        alsoIn && element("span", { className: "hint copies" }, alsoIn),
        element("span", {}, tagsOf([report]), state, element("span", { className: "mended" })),
      ],
      () => {
        // Safari gives a button no focus on a click, and Back is to return here.
        control.focus({ preventScroll: true });
        open(name);
      },
    );
    control.value = name;
    return element("li", {}, control);
  };
}

/** The event's own report is of the files as they were given, so it says which have fixes since. */
export function markMended() {
  for (const control of byId("event").querySelectorAll("button")) {
    const mark = control.querySelector(".mended");
    if (mark) fill(mark, isMended(control.value) && tag("clean", say("desk_has_fixes")));
  }
  byId("event-mended").hidden = !byId("event").querySelector(".mended .tag");
}

/** So that "isik" finds "Işık", whatever the keyboard. */
const plain = (/** @type {string} */ text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");

/** A copy's name is left out, or a search for one file would find its copies too. */
function wordsOf(/** @type {HTMLElement} */ item) {
  const parts = item.querySelectorAll(":scope > * > :not(.copies)");
  return [...parts].map((part) => part.textContent).join(" ");
}

/**
 * Shows the matches that have every word that is typed: in a name, the round, the file or a tag.
 * @type {(sections: HTMLElement[]) => Child}
 */
function searchOf(sections) {
  const items = sections.flatMap((section) => {
    const round = section.querySelector("h2")?.textContent;
    const own = [...section.querySelectorAll("li")];
    return own.map((item) => ({ item, text: plain(`${round} ${wordsOf(item)}`) }));
  });
  const field = element("input", { id: "search", type: "search", value: searched });
  field.placeholder = say("desk_search");
  field.ariaLabel = field.placeholder;
  const count = element("p", { id: "search-count", className: "hint", role: "status" });
  const search = () => {
    searched = field.value;
    const words = plain(searched).split(/\s+/);
    for (const { item, text } of items) item.hidden = !words.every((word) => text.includes(word));
    for (const section of sections) section.hidden = !section.querySelector("li:not([hidden])");
    const shown = items.filter(({ item }) => !item.hidden).length;
    const isSearching = searched.trim() !== "";
    field.classList.toggle("searching", isSearching);
    fill(count, isSearching && say("desk_search_count", { shown, all: items.length }));
  };
  field.oninput = search;
  search();
  return element("div", { role: "search" }, field, count);
}
