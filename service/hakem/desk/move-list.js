// One game's moves, beside the board.

import { button, byId, element, fill } from "./dom.js";
import { colourOf, findingsAt, frameText, isError, namesIn } from "./frames.js";
import { term } from "./words.js";

/** @import {Frame, Replay, Report} from "./types.js" */

const list = byId("moves");

/**
 * `goTo` takes a frame's index in the replay.
 * @type {(replay: Replay, game: number, goTo: (index: number) => void) => void}
 */
export function listMoves({ frames, report }, game, goTo) {
  const items = frames.map((frame, index) => {
    if (frame.game !== game) return null;
    const control = button(rowOf(frame, report), () => goTo(index));
    control.value = String(index);
    control.tabIndex = -1;
    return element("li", {}, control);
  });
  fill(list, items);
}

/** @type {(frame: Frame, report: Report) => HTMLElement[]} */
function rowOf(frame, report) {
  const mover = element("span");
  if (frame.player !== null) {
    mover.className = `swatch ${colourOf(frame.player)}`;
    mover.role = "img";
    mover.ariaLabel = namesIn(report)(frame.player).textContent;
  }
  const findings = findingsAt(frame, report);
  const error = findings.find(isError);
  const isFixed = findings.some(({ code }) => code === "fixed");
  const move = element(
    "span",
    {},
    element(frame.type === "play" ? "code" : "em", {}, frameText(frame, report)),
    " ",
    error && element("span", { className: `tag ${error.kind}` }, term("blame", error.kind)),
    isFixed && element("span", { className: "tag clean" }, term("finding", "fixed")),
  );
  return [element("span", { className: "hint" }, frame.turn), mover, move];
}

/** Only the current move is a stop for the Tab key, as the arrow keys reach the others. */
export function markMove(/** @type {number} */ index) {
  const hasFocus = list.contains(document.activeElement);
  for (const control of list.querySelectorAll("button")) {
    const isCurrent = control.value === String(index);
    control.ariaCurrent = String(isCurrent);
    control.tabIndex = isCurrent ? 0 : -1;
    if (!isCurrent) continue;
    if (hasFocus) control.focus({ preventScroll: true });
    // Not scrollIntoView, which would move the page too.
    const top = control.offsetTop - list.scrollTop;
    if (top < 0 || top + control.offsetHeight > list.clientHeight)
      list.scrollTop = control.offsetTop - (list.clientHeight - control.offsetHeight) / 2;
  }
}
