// Setting up a board by hand: the position, or the board after a play.

import * as api from "./api.js";
import { cubeOf, onRoll, otherColour } from "./case.js";
import { Checkers, COLOURS } from "./checkers.js";
import { button, byId, complain, control, element, enable, fill, joined } from "./dom.js";
import { inPlainWords } from "./problems.js";
import { draw, listen } from "./setup-board.js";
import { boardsOf, changeFor, laidOut, readPosition } from "./setup-case.js";
import { ask, change, onChange, state } from "./state.js";
import { say, term } from "./words.js";

/** @import {Boards} from "./setup-case.js" */
/** @import {Colour, Cube} from "./types.js" */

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
/** @type {Boards} The case as it was when the editor opened. */
let opened;
/** @type {Checkers[]} The board before each edit, for Undo. */
let earlier = [];
/** @type {Checkers | null} The start or the empty board, until it is edited. */
let untouched = null;

const mover = () => /** @type {Colour} */ (side.value);
const asColour = (/** @type {string} */ name) => COLOURS.find((colour) => colour === name);

export const setUpPosition = () => open(false);
export const setUpAfter = () => open(true);

// The editor belongs to the case that it opened on, and closes when that is left.
onChange(() => {
  if (dialog.open && opened.given !== state.given) dialog.close();
});
addEventListener("popstate", () => dialog.close());

async function open(/** @type {boolean} */ wantsAfter) {
  const { given, lastFound } = state;
  const variant = lastFound?.variants?.get(given.variant);
  if (!variant) return;
  const boards = await boardsOf(given, variant).catch(api.asProblem);
  if (boards instanceof api.Problem) return ask();
  if (given !== state.given || dialog.open) return;
  opened = boards;
  isAfter = wantsAfter;
  earlier = [];
  const { stated, first, second, read } = boards;
  checkers = ((isAfter && second) || first).copy();
  side.value = onRoll(stated);
  const held = cubeOf(stated) ?? read?.cube;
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
  enable("setup-undo", earlier.length);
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

function remember() {
  earlier.push(checkers);
  checkers = checkers.copy();
}

function undo() {
  checkers = earlier.pop() ?? checkers;
  show();
}

/** Whether the board holds work by hand, which a button must not end without asking. */
const hasWork = () => earlier.length > 0 && checkers !== untouched;

/** Asks first, if there is work to lose. */
function throwAway(/** @type {() => void} */ goOn) {
  if (!hasWork()) return goOn();
  const stopAsking = () => {
    byId("setup-undo").focus();
    show();
  };
  const keep = button(say("desk_keep_board"), stopAsking);
  const discard = button(say("desk_discard"), () => {
    stopAsking();
    goOn();
  });
  complain("setup", say("desk_ask_discard"), element("span", { className: "row" }, discard, keep));
  keep.focus();
}

/** @type {(from: string, to: string) => void} */
function carry(from, to) {
  const spare = asColour(from);
  if (spare && !checkers.unplaced(spare))
    return complain("setup", say("desk_all_placed", { colour: spare }));
  remember();
  const colour = spare ?? checkers.at(from).pop();
  if (colour) checkers.put(colour, to);
  show();
}

function remove(/** @type {string} */ place) {
  if (!checkers.at(place).length) return;
  remember();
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

function replaceWith(/** @type {Checkers} */ board) {
  remember();
  checkers = board;
  untouched = board;
  begin();
}

byId("empty-board").onclick = () => throwAway(() => replaceWith(new Checkers(checkers.variant)));
byId("start-board").onclick = () =>
  throwAway(async () => {
    try {
      replaceWith(await laidOut(checkers.variant, "start", "light"));
    } catch (error) {
      complain("setup", api.asProblem(error).message);
    }
  });
byId("setup-undo").onclick = undo;
byId("setup-cancel").onclick = () => throwAway(() => dialog.close());
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  throwAway(() => dialog.close());
});
dialog.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z") undo();
});

function bearOffTheRest() {
  remember();
  checkers.bearOffTheRest();
  show();
  byId("setup-done").focus();
}

/** @type {() => Cube} */
function chosenCube() {
  const holder = owner.value === mover() ? "mover" : "opponent";
  const value = byId("setup-cube").hidden ? 1 : Number(cube.value);
  return { value, owner: owner.value ? holder : null };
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
    change("play", { after: text });
  } else {
    const [kind, fields] = changeFor(opened, checkers, mover(), chosenCube());
    try {
      await readPosition(checkers.variant, text);
    } catch (error) {
      const { errors, message } = api.asProblem(error);
      return complain("setup", errors.map(inPlainWords).join(" ") || message);
    }
    if (!dialog.open) return;
    change(kind, fields);
  }
  dialog.close();
  byId("board").scrollIntoView({ block: "nearest" });
});
