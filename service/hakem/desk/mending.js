// Mends the turn that the viewer shows: by a suggestion, or by the turn that the director types.

import { asProblem } from "./api.js";
import { byId, complain, control } from "./dom.js";
import { changeFixes, match } from "./open-match.js";
import { remedyFor, whileBusy } from "./waiting.js";

/** @import {Finding, Fix, Frame, Place, Replay, ShownTurn} from "./types.js" */

const [form, opener, accept] = [byId("fix-form"), byId("type-turn"), byId("accept")];
const field = control("fix", HTMLInputElement);
const CUBE_ACTIONS = ["double", "take", "pass", "beaver", "raccoon"];

/** @type {typeof match} Whose fix is on its way. A second must wait, as it builds on the first. */
let awaited = null;

/** @type {(turn: Pick<ShownTurn, "roll" | "play">) => string} As a cell of a .mat file. */
const cellOf = ({ roll, play }) => (roll ? `${roll.join("")}: ${play ?? ""}`.trim() : "");

/** @type {(place: Place) => string | undefined} */
const fixAt = ({ game, turn }) =>
  match?.fixes.findLast((fix) => fix.game === game && fix.turn === turn)?.text;

/** @type {(frame: Frame, replay: Replay) => void} */
export function offerFix(frame, { frames }) {
  const isPlay = frame.type === "play";
  opener.hidden = frame.turn === null || !(isPlay || CUBE_ACTIONS.includes(frame.type));
  accept.hidden = true;
  byId("remove-turn").hidden = !isPlay;
  byId("undo-fix").hidden = !match?.fixes.length;
  showForm(false);
  complain("fix");
  field.value = fixAt(frame) ?? (isPlay ? cellOf(frame) : cubeCellsAt(frame, frames));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) add(frame, field.value.trim());
  };
  byId("remove-turn").onclick = () => add(frame, "");
}

/** @type {(place: Place, frames: Frame[]) => string} */
function cubeCellsAt({ game, turn }, frames) {
  const cells = frames
    .filter((frame) => frame.game === game && frame.turn === turn)
    .map(({ type, cube }) => {
      /** @type {Record<string, string>} */
      const written = { double: `Doubles => ${cube.value * 2}`, take: "Takes", pass: "Drops" };
      return written[type];
    });
  return cells.filter(Boolean).join("; ");
}

/**
 * Only the suggestion that is on the board can be accepted.
 * @type {(fault: Finding, suggestion: ShownTurn | null) => void}
 */
export function offerSuggestion(fault, suggestion) {
  accept.hidden = !suggestion;
  if (!suggestion) return;
  accept.onclick = () => {
    // An earlier fix of this turn may have other cells, such as a double, which must stay.
    const cells = (fixAt(fault) ?? "").split(";").map((cell) => cell.trim());
    const dice = (/** @type {string} */ text) => [...text.replace(/:.*|\D/g, "")].sort().join("");
    const faulty = cells.findIndex((cell) => dice(cell) === dice(`${fault.roll}`));
    cells[faulty < 0 ? cells.length : faulty] = cellOf(suggestion);
    add(fault, cells.filter(Boolean).join("; "));
  };
}

function showForm(/** @type {boolean} */ isShown) {
  form.hidden = !isShown;
  opener.ariaExpanded = String(isShown);
}

/** @type {(place: Place, text: string) => Promise<void>} */
const add = ({ game, turn }, text) =>
  mend([...(match?.fixes ?? []), { game, turn, text }], { game, turn });

/** @type {(fixes: Fix[], place: Place) => Promise<void>} */
async function mend(fixes, place) {
  const mended = match;
  if (mended === awaited) return;
  awaited = mended;
  complain("fix");
  await whileBusy(async () => {
    try {
      await changeFixes(fixes, place);
      // The control that was used is gone.
      byId("viewer").focus({ preventScroll: true });
    } catch (error) {
      const problem = asProblem(error);
      if (match !== mended) return;
      // A refusal's own summary names the field of the query, which means nothing here.
      const message = problem.errors.map((each) => each.message).join(" ") || problem.message;
      const again = () => mend(fixes, place);
      complain("fix", message, remedyFor(problem, again));
      byId("fix-error").scrollIntoView({ block: "nearest" });
    } finally {
      if (awaited === mended) awaited = null;
    }
  });
}

opener.onclick = () => {
  showForm(form.hidden === true);
  if (!form.hidden) field.focus();
};
byId("undo-fix").onclick = () => {
  const last = match?.fixes.at(-1);
  if (match && last) mend(match.fixes.slice(0, -1), last);
};
