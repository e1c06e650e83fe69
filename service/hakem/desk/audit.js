// Audit a match, or many: takes the files, and moves between an event and its matches.

import * as api from "./api.js";
import { readChoices } from "./choices.js";
import { byId, complain, control, fill, latestOnly, offerVariants } from "./dom.js";
import { forgetSearch, markMended } from "./event-list.js";
import { showEvent } from "./event-report.js";
import { gather } from "./folders.js";
import { clearMatch, showMatch } from "./match-report.js";
import { closeMatch, forgetFixes, onReplay, openMatch } from "./open-match.js";
import { firstBytesOf, sourceOf, withOwnNames } from "./uploads.js";
import { shownPlace } from "./viewer.js";
import { runAudit, stopAudit, whileBusy } from "./waiting.js";
import { say } from "./words.js";

/** @import {Gathered} from "./folders.js" */
/** @import {Choices, Place} from "./types.js" */

const chooser = control("file", HTMLInputElement);
const variant = control("file-variant", HTMLSelectElement);
const begin = latestOnly();

/** @type {Gathered} */
let given = { uploads: [], others: 0 };
/** @type {Choices | null} What the event was judged by. It is null unless an event is shown. */
let eventChoices = null;
/** @type {string | null} The name of the event's match that is open in place of its list. */
let opened = null;
/** @type {{scroll: number, focus: Element | null}} Where the list was left. */
let left = { scroll: 0, focus: null };

export async function open() {
  followHistory();
  try {
    offerVariants(variant, await api.variants());
  } catch (error) {
    complain("file", api.asProblem(error).message);
  }
}

export function reword() {
  if (variant.length > 1) open();
  send();
}

export function takeDropped(/** @type {DataTransfer} */ drop) {
  whileBusy(async () => {
    const found = await gather(drop).catch(() => null);
    take(found ?? { uploads: [], others: 0 });
    if (!found?.uploads.length)
      complain("file", say(found ? "desk_empty_folder" : "desk_folder_unreadable"));
  });
}

function take(/** @type {Gathered} */ { uploads, others }) {
  given = { uploads: withOwnNames(uploads), others };
  opened = null;
  history.replaceState(null, "");
  // Fixes, a search and a place in a match all belong to the files that were there.
  forgetFixes();
  forgetSearch();
  clear();
  send();
}

function clear() {
  stopAudit();
  closeMatch();
  clearMatch();
  eventChoices = null;
  fill(byId("event"));
  byId("event").hidden = false;
  byId("leaving").hidden = true;
}

function send() {
  const { uploads, others } = given;
  const [first] = uploads;
  const [isLatest, choices, place] = [begin(), readChoices(), shownPlace()];
  clear();
  if (!choices) return complain("file", say("desk_wrong_length"));
  if (!first) return;
  whileBusy(async () => {
    // A file that cannot be read is reported by its audit.
    const [start] = await firstBytesOf([first]).catch(() => []);
    if (!isLatest()) return;
    if (uploads.length === 1 && start !== "PK") return openMatch(first, choices, place);
    const name = uploads.length > 1 ? say("desk_files", { count: uploads.length }) : first.name;
    return runAudit(name, {
      ask: async (signal) => {
        await firstBytesOf(uploads);
        return api.auditEvent(uploads, choices.query, signal);
      },
      show: (event) => {
        eventChoices = choices;
        showEvent(event, { uploads, others, choices, open: openFromList });
        if (opened) showOfEvent(opened, place);
      },
      again: send,
    });
  });
}

/** A match is a stop in the browser's history, so that Back returns to the list. */
function openFromList(/** @type {string} */ name) {
  left = { scroll: scrollY, focus: document.activeElement };
  history.replaceState({ match: null }, "");
  history.pushState({ match: name }, "");
  showOfEvent(name);
}

/** @type {(name: string, place?: Place) => void} */
function showOfEvent(name, place) {
  const source = sourceOf(name, given.uploads);
  if (!(source && eventChoices)) return;
  opened = name;
  byId("event").hidden = true;
  byId("leaving").hidden = false;
  clearMatch();
  openMatch(source, eventChoices, place);
  // With a place, it was open already, and the director is busy with a choice.
  if (place) return;
  byId("summary").focus({ preventScroll: true });
  byId("match").scrollIntoView();
}

function showList() {
  opened = null;
  stopAudit();
  closeMatch();
  clearMatch();
  markMended();
  byId("event").hidden = false;
  byId("leaving").hidden = true;
  if (left.focus instanceof HTMLElement) left.focus.focus({ preventScroll: true });
  scrollTo(0, left.scroll);
}

/** A stop that this view did not make, as by the link in the header, changes nothing. */
function followHistory() {
  const wanted = history.state?.match;
  if (!eventChoices || wanted === undefined || wanted === opened) return;
  if (wanted === null) showList();
  else showOfEvent(wanted);
}

onReplay(showMatch);
byId("to-event").onclick = () => (history.state?.match ? history.back() : showList());
chooser.onchange = () => {
  const uploads = [...(chooser.files ?? [])].map((file) => ({ name: file.name, file }));
  if (uploads.length) take({ uploads, others: 0 });
  // So that the same file can be chosen again once it is mended.
  chooser.value = "";
};
byId("file-form").onchange = ({ target }) => target !== chooser && send();
byId("file-form").onsubmit = (event) => event.preventDefault();
