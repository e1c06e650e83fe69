// Picks a position or a play out of text as people copy it. The field then shows what was picked.

const GNU_LETTER = "[A-Za-z0-9+/]";
const XGID = /(?<![-A-Za-z])[-A-Za-z]{26}(?::-?\d+){3}:\w+(?::\d+){5}(?![\d:])/g;
const LABELLED_ID = new RegExp(
  `Position ID\\s*:\\s*(${GNU_LETTER}{14})(?:[^:]*Match ID\\s*:\\s*(${GNU_LETTER}{12}))?`,
  "gi",
);
const TWO_IDS = new RegExp(`^(${GNU_LETTER}{14})\\s+(${GNU_LETTER}{12})$`, "g");

// What a sentence, a chat program or a web page puts around a piece of text.
function bare(text) {
  return text.replace(/\p{Cf}/gu, "").replace(/^[\s"'`“”‘’]+|[\s"'`“”‘’.]+$/g, "");
}

/** Text with several IDs is left whole, for the service to refuse. */
export function positionIn(pasted) {
  const text = bare(pasted);
  const gnuIds = [...text.matchAll(LABELLED_ID), ...text.matchAll(TWO_IDS)];
  const found = [
    ...(text.match(XGID) ?? []).map((id) => `XGID=${id}`),
    ...gnuIds.map(([, ...ids]) => ids.filter(Boolean).join(":")),
  ];
  return found.length === 1 ? found[0] : text;
}

/** A match file has the roll before the play. Another roll than this one is no mere label. */
export function playIn(pasted, roll = "") {
  const sorted = (dice) => [...dice.replace("-", "")].sort().join("");
  return bare(pasted).replace(/^([1-6]-?[1-6]):\s*/, (label, dice) =>
    sorted(dice) === sorted(roll) ? "" : label,
  );
}
