// The board on which checkers are set up: a button for each place, for a finger, a mouse or the keys.

import { COLOURS } from "./checkers.js";
import { byId, element, fill } from "./dom.js";
import { say, term } from "./words.js";

/** @import {Checkers} from "./checkers.js" */
/** @import {Colour} from "./types.js" */

const [TALLEST, DRAG_FROM] = [5, 8];
const ROWS = [
  "13 14 15 16 17 18 bar-dark 19 20 21 22 23 24 off-dark".split(" "),
  "12 11 10 9 8 7 bar-light 6 5 4 3 2 1 off-light".split(" "),
];
const [grid, dialog] = [byId("setup-board"), byId("setup")];
const ghost = dialog.appendChild(element("i", { id: "ghost", hidden: true }));

const buttons = new Map(
  ROWS.flatMap((row, isBottom) =>
    row.map((place) => {
      const kind = Number(place) ? `point-${Number(place) % 2}` : place.replace(/-.*/, "");
      const className = `${isBottom ? "bottom" : "top"} ${kind}`;
      const made = element("button", {
        type: "button",
        className,
        tabIndex: place === "13" ? 0 : -1,
      });
      made.dataset.spot = place;
      return /** @type {const} */ ([place, grid.appendChild(made)]);
    }),
  ),
);

/** @type {(checkers: Checkers, mover: Colour, lifted: string | null) => void} */
export function draw(checkers, mover, lifted) {
  for (const [place, control] of buttons) {
    const [stack, isPinned] = [checkers.at(place), checkers.isPinned(place)];
    const number = Number(place) && checkers.numberFor(mover, Number(place));
    const shown =
      stack.length > TALLEST ? [...stack.slice(0, TALLEST - 1), ...stack.slice(-1)] : stack;
    const discs = shown.map((colour, height) => {
      const isCounted = stack.length > TALLEST && height === shown.lastIndexOf(colour);
      const className = `${colour}${isPinned && !height ? " pinned" : ""}`;
      return element("i", { className }, isCounted && checkers.count(colour, place));
    });
    const [kind, owner] = place.split("-");
    const isABar = kind === "bar";
    const edge = number || (isABar ? say("desk_bar") : say("desk_off"));
    fill(control, element("small", {}, edge), discs);
    control.disabled = isABar && checkers.variant.landing !== "hit";
    control.setAttribute("aria-pressed", String(place === lifted));
    const held = COLOURS.filter((colour) => stack.includes(colour)).map(
      (colour) => `${checkers.count(colour, place)} ${term("colour", colour)}`,
    );
    const name = number
      ? say("desk_point", { number })
      : say(isABar ? "desk_bar_of" : "desk_tray_of", { colour: owner });
    const pin = isPinned && say("desk_pinned", { colour: stack[0] });
    control.setAttribute("aria-label", [name, ...held, pin].filter(Boolean).join(", "));
  }
}

/** @type {(target: EventTarget | null, name: string) => string | undefined} */
const marked = (target, name) =>
  (target instanceof Element && target.closest(`[${name}]`)?.getAttribute(name)) || undefined;
const placeOf = (/** @type {EventTarget | null} */ target) => marked(target, "data-spot");

/**
 * A drag comes `from` a place, or from a colour's spare checkers.
 * @param {{tap(place: string): void, remove(place: string): void,
 *   drag(from: string, to: string): void, colourAt(from: string): Colour | undefined}} hands
 */
export function listen({ tap, remove, drag, colourAt }) {
  /** @type {{from: string, x: number, y: number} | null} */
  let held = null;
  const letGo = () => {
    held = null;
    ghost.hidden = true;
  };
  dialog.onpointerdown = ({ target, clientX: x, clientY: y }) => {
    const from = placeOf(target) ?? marked(target, "data-spare");
    held = from && colourAt(from) ? { from, x, y } : null;
  };
  dialog.onpointermove = ({ clientX: x, clientY: y }) => {
    if (!held || (ghost.hidden && Math.hypot(x - held.x, y - held.y) < DRAG_FROM)) return;
    Object.assign(ghost, { hidden: false, className: colourAt(held.from) });
    ghost.style.translate = `${x}px ${y}px`;
  };
  dialog.onpointerup = ({ clientX, clientY }) => {
    const to = placeOf(document.elementFromPoint(clientX, clientY));
    if (held && to && !buttons.get(to)?.disabled && !ghost.hidden && to !== held.from)
      drag(held.from, to);
    letGo();
  };
  dialog.onpointercancel = letGo;

  for (const [place, control] of buttons) {
    control.onclick = () => tap(place);
    // The board is one stop for Tab, and the arrows move within it.
    control.onfocus = () => {
      for (const each of buttons.values()) each.tabIndex = each === control ? 0 : -1;
    };
    control.onkeydown = (event) => {
      const to = neighbour(place, event.key);
      if (to) buttons.get(to)?.focus();
      else if (["Delete", "Backspace"].includes(event.key)) remove(place);
      else return;
      event.preventDefault();
    };
  }
}

/** @type {(place: string, key: string) => string | undefined} */
function neighbour(place, key) {
  const rows = ROWS.map((row) => row.filter((each) => !buttons.get(each)?.disabled));
  const row = rows.findIndex((each) => each.includes(place));
  const column = rows[row]?.indexOf(place) ?? 0;
  if (key === "ArrowUp" || key === "ArrowDown") return rows[Number(key === "ArrowDown")]?.[column];
  const way = key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : 0;
  return way ? (rows[row]?.[column + way] ?? place) : undefined;
}
