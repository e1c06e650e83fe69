// Setting up a board by hand: the position, or the board after a play.

import * as api from "./api.js";
import {
  cubeOf,
  onRoll,
  otherColour,
  positionOf,
  withAfter,
  withCube,
  withOnRoll,
  withPlay,
} from "./case.js";
import { Checkers, COLOURS } from "./checkers.js";
import { button, byId, complain, control, element, fill, joined } from "./dom.js";
import { inPlainWords } from "./problems.js";
import { draw, listen } from "./setup-board.js";
import { change, state } from "./state.js";
import { say, term } from "./words.js";

/** @import {Case, Colour, Variant} from "./types.js" */

const dialog = control("setup", HTMLDialogElement);
const form = control("setup-form", HTMLFormElement);
const [cube, owner] = [
  control("cube", HTMLSelectElement),
  control("cube-owner", HTMLSelectElement),
];
const choice = (/** @type {string} */ name) =>
  /** @type {RadioNodeList} */ (form.elements.namedItem(name));
const [tool, side] = [choice("tool"), choice("side")];

/** @type {Checkers} */
let checkers;
/** @type {string | null} */
let lifted = null;
let isAfter = false;
/** @type {{text: string, checkers: Checkers} | null} It may be one that cannot exist, and so not be read back. */
let lastAfter = null;

const mover = () => /** @type {Colour} */ (side.value);
const asColour = (/** @type {string} */ name) => COLOURS.find((colour) => colour === name);

/** @type {(variant: Variant, position: string, colour: Colour) => Promise<Checkers>} */
async function laidOut(variant, position, colour) {
  const asked = positionOf({ position, variant: variant.name, rules: {} });
  return new Checkers(variant).layOut((await api.post("v1/positions", asked)).board, colour);
}

export const setUpPosition = () => open(false);
export const setUpAfter = () => open(true);

async function open(/** @type {boolean} */ wantsAfter) {
  const { stated, lastFound } = state;
  const variant = lastFound?.variants?.get(stated.variant);
  if (!variant) return;
  isAfter = wantsAfter;
  side.value = onRoll(stated);
  const text = (isAfter && stated.after) || stated.position;
  const known = isAfter && lastAfter?.text === text && lastAfter.checkers.copy();
  try {
    checkers = known || (await laidOut(variant, text, mover()));
  } catch (error) {
    if (!api.asProblem(error).isRefusal) return change(stated);
    checkers = new Checkers(variant);
  }
  const held = cubeOf(stated) ?? lastFound?.position?.cube;
  const values = new Set([1, 2, 4, 8, 16, 32, 64, held?.value ?? 1]);
  fill(
    cube,
    [...values].map((value) => element("option", { value: `${value}` }, value)),
  );
  cube.value = `${held?.value ?? 1}`;
  owner.value = held?.owner === "opponent" ? otherColour(mover()) : held?.owner ? mover() : "";
  const game = stated.variant;
  fill(byId("setup-title"), isAfter ? say("desk_after_title") : say("desk_setup_title", { game }));
  byId("setup-turn").hidden = isAfter;
  byId("setup-cube").hidden = !(stated.rules.use_cube ?? variant.rules.use_cube);
  begin();
  dialog.showModal();
}

function begin() {
  tool.value = COLOURS.find((colour) => checkers.unplaced(colour)) ?? "move";
  show();
}

/** @type {(stillLifted?: string | null) => void} */
function show(stillLifted = null) {
  lifted = stillLifted;
  complain("setup");
  draw(checkers, mover(), lifted);
  owner.disabled = cube.value === "1";
  const counts = COLOURS.map((colour) => {
    const [off, unplaced] = [checkers.count(colour, `off-${colour}`), checkers.unplaced(colour)];
    const parts = [
      say("desk_in_play", { count: checkers.count(colour) - off }),
      say("desk_borne_off", { count: off }),
      unplaced > 0 && element("strong", {}, say("desk_unplaced", { count: unplaced })),
    ];
    const className = `swatch ${colour}`;
    return element("p", { className }, `${term("Colour", colour)}: `, joined(parts, ", "));
  });
  fill(byId("counts"), counts);
  const hint = asColour(tool.value)
    ? "desk_tap_to_add"
    : tool.value === "move"
      ? "desk_tap_to_move"
      : "desk_tap_to_remove";
  fill(byId("setup-hint"), say(hint));
}

/** @type {(from: string, to: string) => void} */
function carry(from, to) {
  const spare = asColour(from);
  if (spare && !checkers.unplaced(spare))
    return complain("setup", say("desk_all_placed", { colour: spare }));
  const colour = spare ?? checkers.at(from).pop();
  if (colour) checkers.put(colour, to);
  show();
}

function remove(/** @type {string} */ place) {
  checkers.at(place).pop();
  show();
}

listen({
  tap(place) {
    if (tool.value === "remove") remove(place);
    else if (asColour(tool.value)) carry(tool.value, place);
    else if (lifted && lifted !== place) carry(lifted, place);
    else show(!lifted && checkers.at(place).length ? place : null);
  },
  remove,
  drag: carry,
  colourAt: (from) => asColour(from) ?? checkers.at(from).at(-1),
});

cube.oninput = () => {
  owner.value = cube.value === "1" ? "" : owner.value || mover();
};
form.onchange = () => show();
byId("empty-board").onclick = () => {
  checkers = new Checkers(checkers.variant);
  begin();
};
byId("start-board").onclick = async () => {
  try {
    checkers = await laidOut(checkers.variant, "start", "light");
    begin();
  } catch (error) {
    complain("setup", api.asProblem(error).message);
  }
};
byId("setup-cancel").onclick = () => dialog.close();

function bearOffTheRest() {
  for (const colour of COLOURS) while (checkers.unplaced(colour)) checkers.put(colour, "off-");
  show();
  byId("setup-done").focus();
}

/** @type {(position: string) => Case} */
function withTheBoard(position) {
  const { stated } = state;
  const holder = owner.value ? (owner.value === mover() ? "mover" : "opponent") : null;
  const value = byId("setup-cube").hidden ? 1 : Number(cube.value);
  const kept = stated.steps ? withPlay(stated, stated.steps) : stated;
  return withOnRoll(
    withCube({ ...kept, position, last: undefined }, { value, owner: holder }),
    mover(),
  );
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // The notation takes a missing checker for one that is borne off, so that has to be said.
  if (COLOURS.some((colour) => checkers.unplaced(colour)))
    return complain(
      "setup",
      say("desk_some_unplaced"),
      button(say("desk_rest_are_off"), bearOffTheRest),
    );
  const text = checkers.write(mover());
  if (isAfter) {
    lastAfter = { text, checkers };
    change(withAfter(state.stated, text));
  } else {
    const stated = withTheBoard(text);
    try {
      await api.post("v1/positions", positionOf({ ...stated, rules: {} }));
    } catch (error) {
      const { errors, message } = api.asProblem(error);
      return complain("setup", errors.map(inPlainWords).join(" ") || message);
    }
    if (!dialog.open) return;
    change(stated, { isAStop: true, draft: (stated.play ?? stated.after) ? "play" : null });
  }
  dialog.close();
  byId("board").scrollIntoView({ block: "nearest" });
});
