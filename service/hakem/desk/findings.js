// An audit's findings, and the board of the one that is open.

import * as api from "./api.js";
import { requestFor, toQuery, withCube, withPlay } from "./case.js";
import { button, byId, element, fill, latestOnly } from "./dom.js";
import { titled } from "./words.js";

const TURN_RULES = ["hit_and_run", "triple_win", "use_cube", "jacoby"];

const panel = element("div", { id: "finding" });
const isWide = matchMedia("(min-width: 56rem), (min-width: 35rem) and (orientation: landscape)");
const begin = latestOnly();

let opened = null;

export function findingsOf(report, nameOf) {
  if (!report.findings.length) return null;
  const isNote = ({ severity }) => severity !== "error";
  const errorsFirst = [...report.findings].sort((one, other) => isNote(one) - isNote(other));
  const items = errorsFirst.map((finding) => {
    const parts = described(finding, nameOf);
    if (!finding.position)
      return element("li", { className: finding.severity }, element("div", {}, parts));
    const control = button(
      [...parts, element("span", { className: "more" }, "See the board")],
      () =>
        control === opened && !isWide.matches
          ? closeFinding()
          : openFinding(control, finding, report, nameOf),
    );
    control.setAttribute("aria-expanded", "false");
    return element("li", { className: finding.severity }, control);
  });
  const list = element("ol", { id: "findings" }, items);
  if (isWide.matches) list.querySelector(".error button")?.click();
  const more =
    report.truncated &&
    element("p", { className: "hint" }, "There are more findings than a report holds.");
  return element("div", { className: "card" }, element("h2", {}, "Findings"), list, more);
}

function described(
  { severity, code, game, turn, line, action_index: action, player, message_parts: parts },
  nameOf,
) {
  const place = Object.entries({ Game: game, turn, line, action }).filter(
    ([, number]) => number !== null,
  );
  const title = titled(code).replace("Writers", "Writer's");
  return [
    element("strong", {}, severity === "error" ? title : `Note: ${title}`),
    element(
      "span",
      { className: "hint" },
      place.map((pair) => pair.join(" ")).join(", "),
      player !== null && [" · ", nameOf(player)],
    ),
    element(
      "span",
      {},
      parts.map((part) => (part.player === null ? part.text : nameOf(part.player))),
    ),
  ];
}

export function closeFinding() {
  begin();
  opened?.setAttribute("aria-expanded", "false");
  opened = null;
  panel.remove();
}

async function openFinding(control, finding, report, nameOf) {
  closeFinding();
  const isLatest = begin();
  (opened = control).setAttribute("aria-expanded", "true");
  try {
    const stated = await caseOf(finding, report);
    const board = await api.board(toQuery(stated));
    if (!isLatest()) return;
    const [title, place] = described(finding, nameOf);
    const written = finding.code === "illegal_play" &&
      finding.play_text && [", and the record has ", element("code", {}, finding.play_text)];
    fill(
      panel,
      element("h3", {}, title, " ", place),
      element("div", { className: "board" }, board),
      element(
        "p",
        {},
        nameOf(finding.player),
        " has the light checkers",
        written,
        ". ",
        element("a", { href: `?${toQuery(stated)}#check` }, "Check plays from here"),
      ),
    );
  } catch (problem) {
    if (!(problem instanceof api.Problem)) throw problem;
    if (!isLatest()) return;
    fill(panel, element("p", { className: "error", role: "alert" }, problem.message));
  }
  placePanel();
  if (!isWide.matches) control.parentElement.scrollIntoView({ block: "nearest" });
}

// Beside the list where there is room, and otherwise under its finding.
function placePanel() {
  if (opened) (isWide.matches ? byId("finding-place") : opened.parentElement).append(panel);
}

async function caseOf({ code, position, roll, cube, play_text: play }, report) {
  const usual = (await api.variants()).get(report.variant).rules;
  const changed = TURN_RULES.filter((name) => report.rules[name] !== usual[name]);
  const rules = Object.fromEntries(changed.map((name) => [name, report.rules[name]]));
  if (cube?.value > usual.max_cube) rules.max_cube = cube.value;
  const stated = withCube({ position, variant: report.variant, roll: roll?.join(""), rules }, cube);
  if (code !== "illegal_play" || !roll) return stated;
  // The text may have a writer's marks in it, or say less than the board after it did.
  const played = withPlay(stated, play ?? undefined);
  const verdict = await api.post(...requestFor(played)).catch(() => null);
  return verdict?.violation ? played : stated;
}

isWide.onchange = placePanel;
