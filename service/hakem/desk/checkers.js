// The checkers of a board that is being set up. Any may stand anywhere: the service judges the result.

import { otherColour } from "./case.js";

/** @import {Board, Colour, Variant} from "./types.js" */

/** @type {Colour[]} */
export const COLOURS = ["light", "dark"];

/** A place is a point in the light side's numbering, as "13", or is like "bar-dark" or "off-light". */
export class Checkers {
  /** @type {Map<string, Colour[]>} Each from the edge of the board inwards. */
  #stacks = new Map();

  /** @param {Variant} variant */
  constructor(variant) {
    this.variant = variant;
  }

  /** @type {(board: Board, mover: Colour) => this} */
  layOut(board, mover) {
    for (const colour of COLOURS) {
      const side = colour === mover ? board.mover : board.opponent;
      this.at(`bar-${colour}`).push(...Array(side.bar).fill(colour));
      this.at(`off-${colour}`).push(...Array(side.off).fill(colour));
      for (const [point, count] of Object.entries(side.points)) {
        const stack = this.at(`${this.numberFor(colour, Number(point))}`);
        stack.splice(
          side.pinned.includes(Number(point)) ? 0 : stack.length,
          0,
          ...Array(count).fill(colour),
        );
      }
    }
    return this;
  }

  copy() {
    const copy = new Checkers(this.variant);
    copy.#stacks = structuredClone(this.#stacks);
    return copy;
  }

  /** Turns the light side's number for a point into this colour's, and back. */
  numberFor(/** @type {Colour} */ colour, /** @type {number} */ point) {
    return colour === "light" ? point : (this.variant.track[point - 1] ?? point);
  }

  at(/** @type {string} */ place) {
    const stack = this.#stacks.get(place) ?? [];
    this.#stacks.set(place, stack);
    return stack;
  }

  /** @type {(colour: Colour, place?: string) => number} */
  count(colour, place) {
    const checkers = place ? this.at(place) : [...this.#stacks.values()].flat();
    return checkers.filter((each) => each === colour).length;
  }

  unplaced(/** @type {Colour} */ colour) {
    return this.variant.checkers - this.count(colour);
  }

  /** On a bar or in a tray, it goes to its own colour's. */
  put(/** @type {Colour} */ colour, /** @type {string} */ place) {
    const stack = this.at(place.replace(/-.*/, `-${colour}`));
    // Where nothing is pinned, a blot that is landed on stays on top, ready to go to the bar.
    if (this.variant.landing === "pin") stack.push(colour);
    else stack.splice(stack.includes(colour) ? stack.indexOf(colour) : 0, 0, colour);
  }

  isPinned(/** @type {string} */ place) {
    const [lowest, ...others] = this.at(place);
    return this.variant.landing === "pin" && others.some((colour) => colour !== lowest);
  }

  /** In Hakem's notation. */
  write(/** @type {Colour} */ mover) {
    return [mover, otherColour(mover)].map((colour) => this.#side(colour)).join("/");
  }

  #side(/** @type {Colour} */ colour) {
    const points = Array.from({ length: 24 }, (_, index) => 24 - index);
    const places = points.map((own) => [`${own}`, `${this.numberFor(colour, own)}`]);
    const groups = [["bar", `bar-${colour}`], ...places].map(([name, place = ""]) => {
      const count = this.count(colour, place);
      const pin = this.isPinned(place) && this.at(place)[0] === colour ? "p" : "";
      return count && `${name}${count > 1 ? `x${count}` : ""}${pin}`;
    });
    return groups.filter(Boolean).join(",") || "-";
  }
}
