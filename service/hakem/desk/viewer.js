// The match viewer: which frame of the replay is shown, and the ways to reach another.

import { byId, control, element, enable, fill } from "./dom.js";
import { colourOf, isError, namesIn, placeText } from "./frames.js";
import { listMoves, markMove } from "./move-list.js";
import { clearTurn, showTurn } from "./turn-panel.js";
import { term } from "./words.js";

/** @import {Finding, Frame, Place, Replay, Report} from "./types.js" */

const [viewer, board] = [byId("viewer"), byId("viewer-board")];
const games = control("viewer-game", HTMLSelectElement);
const SWIPE_PIXELS = 40;

/** @type {Replay | null} */
let replay = null;
/** The index of the frame that is shown. */
let at = 0;
/** @type {PointerEvent | null} */
let swipeStart = null;

/** @returns {Place | undefined} */
export const shownPlace = () => replay?.frames[at];

export function closeViewer() {
  replay = null;
  viewer.hidden = true;
  clearTurn();
}

/** @type {(shown: Replay, place?: Place) => void} */
export function showViewer(shown, place) {
  const { frames, report } = shown;
  if (!frames.length) return closeViewer();
  replay = shown;
  viewer.hidden = false;
  const numbers = new Set(frames.map(({ game }) => game));
  fill(
    games,
    [...numbers].map((game) => element("option", { value: `${game}` }, gameText(game, report))),
  );
  const errors = framesWithErrors(shown);
  byId("next-finding").hidden = !errors.length;
  goTo(place ? indexOf(place, frames) : (errors[0] ?? 0), { isNewReplay: true });
}

/** @type {(game: number, report: Report) => string} */
function gameText(game, report) {
  const found = report.games.find(({ number }) => number === game);
  const variant = report.rotation && found && term("Game", found.variant);
  const parts = [placeText({ game, turn: null }), found?.score_before.join("–"), variant];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(replay: Replay) => number[]} */
function framesWithErrors(shown) {
  const places = shown.report.findings.flatMap((finding, index) =>
    isError(finding) ? [frameOf(finding, index, shown.frames)] : [],
  );
  return places.sort((one, other) => one - other);
}

/**
 * A finding about no turn, such as a wrong score line, leads to the start of its game.
 * @type {(finding: Finding, index: number, frames: Frame[]) => number}
 */
function frameOf(finding, index, frames) {
  const own = frames.findIndex(({ findings }) => findings.includes(index));
  return own >= 0 ? own : indexOf(finding, frames);
}

/**
 * Several frames may share a turn, and a turn may be gone. So the tests go from strict to loose.
 * @type {(place: Place & Partial<Pick<Frame, "type" | "player">>, frames: Frame[]) => number}
 */
function indexOf({ game, turn, type, player }, frames) {
  const isThere = (/** @type {Frame} */ frame) => frame.game === game && frame.turn === turn;
  /** @type {((frame: Frame) => boolean)[]} */
  const tests = [
    (frame) => isThere(frame) && frame.type === type && frame.player === player,
    (frame) => isThere(frame) && frame.findings.length > 0,
    (frame) => frame.game === game && (frame.turn ?? Infinity) >= (turn ?? 0),
    (frame) => frame.game >= game,
  ];
  const found = tests.map((test) => frames.findIndex(test)).find((index) => index >= 0);
  return found ?? frames.length - 1;
}

/** @type {(index: number, how?: {isNewReplay?: boolean}) => void} */
function goTo(index, { isNewReplay = false } = {}) {
  const frame = replay?.frames[index];
  if (!(replay && frame)) return;
  const { frames, report } = replay;
  if (isNewReplay || frame.game !== frames[at]?.game) {
    // The focus would be lost with the old list.
    if (byId("moves").contains(document.activeElement)) viewer.focus({ preventScroll: true });
    listMoves(replay, frame.game, goTo);
  }
  at = index;
  games.value = `${frame.game}`;
  enable("step-back", index > 0);
  enable("step-on", index < frames.length - 1);
  for (const finding of byId("report").querySelectorAll("button"))
    finding.ariaCurrent = String(frame.findings.includes(Number(finding.value)));
  showPlayers(frame, report);
  markMove(index);
  showTurn(frame, replay, frames[index + 1]);
}

/** @type {(frame: Frame, report: Report) => void} */
function showPlayers(frame, report) {
  const nameOf = namesIn(report);
  for (const seat of [0, 1]) {
    const name = element("span", { className: `swatch ${colourOf(seat)}` }, nameOf(seat));
    fill(byId(`seat-${seat}`), name, element("b", {}, frame.score[seat]));
    byId(`seat-${seat}`).classList.toggle("acts", frame.player === seat);
  }
}

export function goToFinding(/** @type {number} */ index) {
  const finding = replay?.report.findings[index];
  if (!(replay && finding)) return;
  goTo(frameOf(finding, index, replay.frames));
  viewer.focus({ preventScroll: true });
  viewer.scrollIntoView({ block: "start" });
}

byId("step-back").onclick = () => goTo(at - 1);
byId("step-on").onclick = () => goTo(at + 1);
games.onchange = () => goTo(replay?.frames.findIndex(({ game }) => `${game}` === games.value) ?? 0);
byId("next-finding").onclick = () => {
  const errors = replay ? framesWithErrors(replay) : [];
  goTo(errors.find((index) => index > at) ?? errors[0] ?? at);
};

addEventListener("keydown", (event) => {
  const { target, key, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (!replay || byId("audit-view").hidden || altKey || ctrlKey || metaKey || shiftKey) return;
  if (!(target instanceof Element) || target.matches("input:not([type=file]), select")) return;
  const isThisGame = (/** @type {Frame} */ { game }) => game === replay?.frames[at]?.game;
  /** @type {Record<string, number>} */
  const anywhere = { ArrowLeft: at - 1, ArrowRight: at + 1 };
  /** @type {Record<string, number>} Elsewhere these keys scroll the page. */
  const inTheList = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    Home: replay.frames.findIndex(isThisGame),
    End: replay.frames.findLastIndex(isThisGame),
  };
  const index = anywhere[key] ?? (viewer.contains(target) ? inTheList[key] : undefined);
  if (index === undefined) return;
  event.preventDefault();
  goTo(index);
});

board.addEventListener("pointerdown", (event) => {
  // A second finger is a pinch.
  swipeStart = event.isPrimary ? event : null;
  // Held by the box, as the picture under the finger may be replaced meanwhile.
  if (event.pointerType === "touch") board.setPointerCapture(event.pointerId);
});
board.addEventListener("pointerup", ({ clientX, clientY }) => {
  if (!swipeStart) return;
  const across = clientX - swipeStart.clientX;
  const down = clientY - swipeStart.clientY;
  swipeStart = null;
  if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down))) goTo(at - Math.sign(across));
});
