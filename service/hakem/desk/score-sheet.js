// An audit's games as a table.

import { element } from "./dom.js";
import { spaced } from "./words.js";

const ENDINGS = { bear_off: "borne off", pass: "double passed", mother: "mother pinned" };
const WINS = { 2: "gammon", 3: "backgammon" };

const row = (...cells) => element("tr", {}, cells);
const head = (text, scope = "col") => element("th", { scope }, text);
const cell = (...children) => element("td", {}, ...children);

export function scoreSheet({ games, findings, score }, nameOf) {
  const errors = findings.filter(({ severity }) => severity === "error");
  const irregular = new Set(errors.map(({ game }) => game));
  const rows = games.map((game) => {
    const won = (seat) => cell(game.winner === seat && element("b", {}, `+${game.points}`));
    const mark = irregular.has(game.number) && [", ", element("em", {}, "irregular")];
    return row(
      head(game.number, "row"),
      cell(game.score_before.join("–")),
      won(0),
      won(1),
      cell(remarksOn(game), mark),
    );
  });
  const heads = ["Game", "At", nameOf(0), nameOf(1), "How it ended"].map((text) => head(text));
  const total = row(head("Score", "row"), cell(), ...score.map((points) => cell(points)), cell());
  const table = element(
    "table",
    {},
    element("thead", {}, row(...heads)),
    element("tbody", {}, rows),
    element("tfoot", {}, total),
  );
  return element("div", { className: "card" }, element("h2", {}, "Score sheet"), table);
}

function remarksOn({
  winner,
  points,
  recorded_points: recorded,
  ended_by: how,
  cube_value: cube,
  crawford,
  judged,
}) {
  const isDrawn = winner === null && how !== "unfinished";
  const remarks = [
    isDrawn ? "drawn" : (ENDINGS[how] ?? spaced(how)),
    how === "bear_off" && judged && WINS[points / cube],
    cube > 1 && `cube on ${cube}`,
    crawford === "now" && "Crawford game",
    ![null, points].includes(recorded) && `recorded as ${recorded}`,
    !judged && "not judged to its end",
  ];
  return remarks.filter(Boolean).join(", ");
}
