// The checkers of a board that is being set up. Any may stand anywhere: the service judges the result.

import { otherColour } from "./case.js";

/** @import {Board, Colour, Variant} from "./types.js" */

/** @type {Colour[]} */
export const COLOURS = ["light", "dark"];
const GROUP = /^(bar|2[0-4]|1\d|[1-9])(?:x(\d+))?(p)?$/;

/** Hakem's notation, as the other side would write it. */
export const withSidesSwapped = (/** @type {string} */ text) => text.split("/").reverse().join("/");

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

  /**
   * Reads what `write` wrote, for a board that the service refuses to read as it cannot exist.
   * It gives null for any other text.
   * @type {(text: string, mover: Colour) => this | null}
   */
  read(text, mover) {
    const sides = text.split("/");
    if (sides.length !== 2) return null;
    // The opponent's checkers were there first, so the mover's land on them.
    for (const colour of [otherColour(mover), mover]) {
      const side = sides[colour === mover ? 0 : 1] ?? "";
      for (const group of side === "-" ? [] : side.split(",")) {
        const [, name, times = "1", pin] = GROUP.exec(group) ?? [];
        if (!name || Number(times) > this.unplaced(colour)) return null;
        const place = name === "bar" ? "bar-" : `${this.numberFor(colour, Number(name))}`;
        for (let count = Number(times); count > 0; count--) {
          if (pin && count === 1) this.at(place).unshift(colour);
          else this.put(colour, place);
        }
      }
    }
    this.bearOffTheRest();
    return this;
  }

  bearOffTheRest() {
    for (const colour of COLOURS) while (this.unplaced(colour) > 0) this.put(colour, "off-");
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
    // A blot that is hit stays on top, ready to go to the bar. Else the last to come is the first to go.
    const opposing = stack.filter((each) => each !== colour);
    const isAHit = this.variant.landing === "hit" && opposing.length === 1;
    if (isAHit) stack.unshift(colour);
    else stack.push(colour);
  }

  /** Only a lone checker can be pinned. Two close the point. */
  isPinned(/** @type {string} */ place) {
    const [lowest, second] = this.at(place);
    return this.variant.landing === "pin" && second !== undefined && second !== lowest;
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
