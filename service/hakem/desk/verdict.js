// The verdict on a case, or what is wanted before there can be one.

import { announce, button, byId, element } from "./dom.js";
import { resultText, titled } from "./words.js";

const HOW = "Type a play, pick one from the list, or click a light checker and then where it goes.";

const box = byId("verdict");
const line = (text) => element("p", {}, text);
const say = (kind, heading, ...rest) =>
  announce(box, kind, element("strong", {}, heading), ...rest);

export function showVerdict({ stated, problems, score, list, soFar, verdict }, { tryPlay, goOn }) {
  const nextTurn = (play) => button("Next turn", () => goOn(play.position));
  if (problems.length) {
    announce(box, "plain");
  } else if (score.over) {
    say("plain", "The game is over", line(resultText(score)));
  } else if (!list) {
    say("plain", "Choose the dice", line("Then the legal plays are listed."));
  } else if (verdict?.violation) {
    const { code, message, example_play: example } = verdict.violation;
    const proof = example && button(`Show ${example}`, () => tryPlay(example));
    say("illegal", "Illegal", element("code", {}, code), line(message), proof);
  } else if (verdict?.play) {
    const { play, outcome } = verdict;
    say(
      "legal",
      `Legal: ${play.notation || "no play"}`,
      outcome ? line(resultText(outcome)) : nextTurn(play),
    );
  } else if (soFar.complete) {
    say("plain", "No legal play: the turn passes", nextTurn(soFar.play));
  } else if (verdict) {
    say("plain", "Legal so far", line(`Dice left: ${soFar.dice_left.join(", ")}.`));
  } else {
    say("plain", `${titled(stated.variant)}, ${list.roll.join("-")} to play`, line(HOW));
  }
}
