// The API's codes and numbers, as a player would say them.

export const BAR = 25;
export const OFF = 0;

export const spaced = (code) => code.replaceAll("_", " ");
export const titled = (code) => spaced(code).replace(/^./, (letter) => letter.toUpperCase());
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function moveText({ from, to }) {
  const name = (place) => ({ [BAR]: "bar", [OFF]: "off" })[place] ?? place;
  return `${name(from)}/${name(to)}`;
}

export function resultText({ winner, kind, points }) {
  return winner
    ? `The ${winner} wins ${counted(points, "point")} (${kind}).`
    : "The game is drawn.";
}
