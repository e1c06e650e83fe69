// The viewer's board, and what the audit says of that turn: as it is written, or as suggested.

import { asProblem } from "./api.js";
import { toQuery } from "./case.js";
import { button, byId, control, element, fill, joined, latestOnly, line } from "./dom.js";
import { MOST_SUGGESTED, messageOf } from "./findings.js";
import { caseOf } from "./frame-case.js";
import { findingsAt, frameText, isError, namesIn, placeText, turnText } from "./frames.js";
import { pictureOf } from "./load-case.js";
import { offerFix, offerSuggestion } from "./mending.js";
import { whileBusy } from "./waiting.js";
import { say, term } from "./words.js";

/** @import {Finding, Frame, Replay, Report, ShownTurn} from "./types.js" */

const board = byId("viewer-board");
const link = control("check-turn", HTMLAnchorElement);
const begin = latestOnly();

export function clearTurn() {
  begin();
  fill(board);
}

/** @type {(frame: Frame, replay: Replay, next?: Frame) => void} */
export function showTurn(frame, replay, next) {
  const { report } = replay;
  const findings = findingsAt(frame, report);
  const fault = findings.find(({ suggestions, position }) => suggestions.length > 0 && position);
  const messages = findings.map((finding) =>
    element(
      "p",
      { className: `said ${finding.kind}` },
      isError(finding) && element("strong", {}, `${term("Finding", finding.code)}. `),
      messageOf(finding, namesIn(report)),
    ),
  );
  const accounts = fault ? accountsOf(fault, frame, report) : [];
  fill(
    byId("turn-findings"),
    messages,
    frame.handed_over && line(say("desk_handed_over", { count: frame.handed_over })),
    fault && element("p", { className: "accounts" }, accounts),
  );
  offerFix(frame, replay);
  // A likely typo opens as the audit thinks that it was played.
  if (fault) accounts[fault.kind === "typo" ? 1 : 0]?.click();
  else draw(frame, frame, report);
  if (next) fetchAhead(next, report);
}

/**
 * A button for the turn as it is written, and one for each suggestion.
 * @type {(fault: Finding, frame: Frame, report: Report) => HTMLElement[]}
 */
function accountsOf(fault, frame, report) {
  // Not the frame's own play, which may be a repair.
  const written = { ...fault, play: fault.play_text };
  const suggested = fault.suggestions
    .slice(0, MOST_SUGGESTED)
    .map((each) => ({ ...written, ...each }));
  const controls = [written, ...suggested].map((turn, index) => {
    const words = say(index ? "page_suggested" : "page_as_written", { turn: turnText(turn) });
    return button(words, () => {
      for (const each of controls) each.ariaPressed = String(each === controls[index]);
      offerSuggestion(fault, index ? turn : null);
      draw(turn, frame, report);
    });
  });
  return controls;
}

/** @type {(turn: ShownTurn, frame: Frame, report: Report) => Promise<void>} */
function draw(turn, frame, report) {
  const isLatest = begin();
  const mover = turn.player !== null && namesIn(report)(turn.player);
  fill(
    byId("viewer-turn"),
    element("span", { className: "hint" }, joined([placeText(frame), mover], " · ")),
    " ",
    element("b", {}, turn === frame ? frameText(frame, report) : turnText(turn)),
  );
  // Until the new board is here, the old one must not pass for it.
  board.classList.add("awaited");
  link.removeAttribute("href");
  link.hidden = turn.position === null;
  return whileBusy(async () => {
    try {
      const stated = await caseOf(turn, frame, report);
      const picture = stated ? await pictureOf(stated) : line(say("desk_board_unknown"));
      if (!isLatest()) return;
      fill(board, picture);
      if (stated) link.href = `?${toQuery(stated)}#check`;
    } catch (error) {
      const { message } = asProblem(error);
      if (!isLatest()) return;
      const again = button(say("desk_try_again"), () => draw(turn, frame, report));
      fill(board, element("p", { className: "error", role: "alert" }, message, again));
    }
    board.classList.remove("awaited");
  });
}

/**
 * So that the next step does not wait. A failure is shown only if that step is taken.
 * @type {(frame: Frame, report: Report) => Promise<void>}
 */
async function fetchAhead(frame, report) {
  try {
    const stated = await caseOf(frame, frame, report);
    if (stated) await pictureOf(stated);
  } catch (error) {
    asProblem(error);
  }
}
