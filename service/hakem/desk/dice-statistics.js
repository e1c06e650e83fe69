// An event's dice: the service's verdict, a chart of the faces, and each player's figures.

import { element, line, named } from "./dom.js";
import { language, say } from "./words.js";

/** @import {Child, DiceFigures, DiceStatistics} from "./types.js" */

// As on the committee's page, a larger chance is just common, and smaller ones are all alike.
const COMMON = 0.05;
const LONGEST_ODDS = 1_000_000;

const whole = (/** @type {number} */ number) => Math.round(number).toLocaleString(language());

/** @type {(statistics: DiceStatistics) => Child} */
export function diceCard({ verdict, message, all, players }) {
  const isUnusual = verdict === "unusual";
  const heads = ["page_rolls", "page_doubles", "page_entries", "page_least_likely"].map((words) =>
    element("th", { scope: "col" }, say(words)),
  );
  const unusualFirst = players.toSorted((one, other) => +other.unusual - +one.unusual);
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td"), heads)),
    element("tbody", {}, [all, ...unusualFirst].map(rowOf)),
  );
  const figures = element(
    "details",
    { open: isUnusual },
    element("summary", {}, say("desk_dice_by_player")),
    element("div", { className: "figures", tabIndex: 0 }, table),
    element("p", { className: "hint" }, say("page_dice_method")),
  );
  const said = line(isUnusual ? element("strong", {}, message) : message);
  return element(
    "div",
    { id: "dice", className: "card" },
    element("div", {}, element("h2", {}, say("page_dice")), said),
    all.rolls > 0 && [chartOf(all), figures],
  );
}

/**
 * The bars start at zero, so that a small difference looks small.
 * @type {(figures: DiceFigures) => Child}
 */
function chartOf({ faces, rolls }) {
  const due = (2 * rolls) / faces.length;
  const tallest = Math.max(...faces);
  const bars = faces.map((count, index) => {
    const bar = element("span", { className: "bar" });
    bar.style.setProperty("--share", `${count / tallest}`);
    return element("li", {}, element("b", {}, index + 1), bar, element("span", {}, whole(count)));
  });
  const chart = element("ol", { className: "faces" }, bars);
  chart.style.setProperty("--due", `${due / tallest}`);
  const caption = say("page_faces", { due: whole(due) });
  return element("figure", {}, chart, element("figcaption", { className: "hint" }, caption));
}

/** @type {(figures: DiceFigures) => HTMLElement} */
function rowOf({ name, rolls, doubles, entries, p, unusual }) {
  const cells = [
    whole(rolls),
    `${whole(doubles)} (${whole(rolls / 6)})`,
    `${whole(entries.made)}/${whole(entries.tries)} (${whole(entries.expected)})`,
    [
      chanceText(p),
      " ",
      unusual && element("span", { className: "tag foul" }, say("page_unusual")),
    ],
  ];
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, name === undefined ? say("page_everyone") : named(name)),
    cells.map((cell) => element("td", {}, cell)),
  );
}

/** @type {(chances: DiceFigures["p"]) => string} */
function chanceText(chances) {
  const known = Object.values(chances).filter((chance) => chance !== null);
  if (!known.length) return "–";
  const least = Math.min(...known);
  if (least > COMMON) return say("page_common");
  if (least < 1 / LONGEST_ODDS) return say("page_under_one_in", { odds: whole(LONGEST_ODDS) });
  return say("page_one_in", { odds: whole(Number((1 / least).toPrecision(2))) });
}
