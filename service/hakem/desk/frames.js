// A replay's frames in words. Player 0 always has the light checkers, at the bottom.

import { named } from "./dom.js";
import { capitalised, say } from "./words.js";

/** @import {Colour, Finding, Frame, NameOf, Place, Report} from "./types.js" */

/** @type {Record<string, string>} */
const ACTIONS = {
  opening_roll: "desk_frame_opening_roll",
  double: "desk_frame_double",
  take: "desk_frame_take",
  pass: "desk_frame_pass",
  beaver: "desk_frame_beaver",
  raccoon: "desk_frame_raccoon",
  resign: "desk_frame_resign",
  accept: "desk_frame_accept",
  reject: "desk_frame_reject",
  forfeit: "desk_frame_forfeit",
  set_position: "desk_frame_set_position",
  award: "desk_frame_award",
  claim_time: "desk_frame_claim_time",
  pause: "desk_frame_pause",
  resume: "desk_frame_resume",
  set_score: "desk_frame_set_score",
  set_clock: "desk_frame_set_clock",
};

/** @type {(report: Report) => NameOf} */
export const namesIn = (report) => (seat) =>
  named(report.players[seat] || say("Player", { value: seat }));

/** @type {(seat: number | null) => Colour} */
export const colourOf = (seat) => (seat === 1 ? "dark" : "light");

/** @type {(frame: Frame, report: Report) => Finding[]} */
export const findingsAt = (frame, report) =>
  frame.findings.flatMap((index) => report.findings[index] ?? []);

export const isError = (/** @type {Finding} */ finding) => finding.severity === "error";

/** @type {(place: Place) => string} */
export function placeText({ game, turn }) {
  const inGame = capitalised(say("in_game", { number: game }));
  return turn === null ? inGame : `${inGame}, ${say("in_turn", { number: turn })}`;
}

/** @type {(turn: {roll: number[] | null, play: string | null}) => string} */
export const turnText = ({ roll, play }) =>
  [roll?.join("-"), play === "" ? say("no_play") : play].filter(Boolean).join(": ");

/** @type {(frame: Frame, report: Report) => string} */
export function frameText(frame, report) {
  if (frame.type === "play") return turnText(frame) || "?";
  if (frame.type !== "result") {
    const action = say(ACTIONS[frame.type] ?? frame.type);
    return frame.roll ? `${action} ${frame.roll.join("-")}` : action;
  }
  if (frame.player === null) return say("desk_frame_no_winner");
  const points = report.games.find(({ number }) => number === frame.game)?.points;
  return say("desk_frame_wins", { points: points ?? 0 });
}
