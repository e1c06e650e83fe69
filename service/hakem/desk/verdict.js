// The verdict on the case, or what is wanted before there can be one.

import { onRoll, otherColour } from "./case.js";
import { announce, button, byId, element, fill, joined, line } from "./dom.js";
import { state } from "./state.js";
import { say, term } from "./words.js";

/** @import {Child, Found, Score} from "./types.js" */

const box = byId("verdict");

/** @type {(tone: "legal" | "illegal" | "plain", heading: string, ...rest: Child[]) => void} */
const tell = (tone, heading, ...rest) => announce(box, tone, element("strong", {}, heading), rest);

/** @type {(side: string) => string} */
function colourOf(side) {
  const mover = onRoll(state.stated);
  return side === "mover" ? mover : otherColour(mover);
}

/** @type {(score: Score) => Child} */
const resultOf = ({ winner, kind, points }) =>
  line(winner ? say("desk_wins", { colour: colourOf(winner), kind, points }) : say("desk_drawn"));

export function showVerdict(/** @type {(play: string) => void} */ tryPlay) {
  const { stated, found, typedPosition, isPlayADraft } = state;
  showStanding();
  box.dataset.code = found?.verdict?.violation?.code ?? "";
  if (typedPosition !== null)
    return tell("plain", say("desk_unchecked"), line(say("desk_press_enter")));
  if (!found) return tell("plain", say("desk_waiting"));
  const { problems, score, list, soFar, verdict } = found;
  const [problem] = problems;
  if (problem) {
    tell("plain", say("desk_no_verdict"), problem.isRefusal && line(say("desk_see_field")));
  } else if (score?.over) {
    tell("plain", say("desk_game_over"), resultOf(score));
  } else if (!(list && soFar)) {
    tell("plain", say("desk_choose_dice"), offerIn(found) ?? line(say("desk_then_listed")));
  } else if (isPlayADraft && stated.play !== undefined) {
    tell("plain", say("desk_unchecked"), line(say("desk_press_check")));
  } else if (verdict?.violation) {
    const { code, message, example_play: play } = verdict.violation;
    const proof = play && button(say("desk_show", { play }), () => tryPlay(play));
    tell("illegal", say("illegal", { rule: code }), line(message), proof);
  } else if (verdict?.play) {
    const play = verdict.play.notation || say("no_play");
    tell("legal", say("legal", { play }), verdict.outcome && resultOf(verdict.outcome));
  } else if (soFar.complete) {
    tell("plain", say("desk_turn_passes"));
  } else if (verdict) {
    tell(
      "plain",
      say("desk_legal_so_far"),
      line(say("desk_dice_left", { dice: soFar.dice_left.join(", ") })),
    );
  } else {
    const heading = say("desk_to_play", { game: stated.variant, roll: list.roll.join("-") });
    tell("plain", heading, line(say("desk_how")));
  }
}

/** @type {(found: Found) => Child} */
function offerIn({ position }) {
  const offer = position?.match?.offer;
  if (!offer) return null;
  const [colour, cube] = [colourOf(offer.by), position.cube?.value ?? 1];
  return line(
    offer.kind
      ? say("desk_resignation_pending", { colour, kind: offer.kind })
      : say("desk_double_pending", { colour, offer: offer.type, value: 2 * cube }),
  );
}

/** Who is on roll, what players call the roll, and what was played last. */
function showStanding() {
  const { stated } = state;
  const faces = [...(stated.roll ?? "").replace(/[^1-6]/g, "")].sort().reverse();
  const roll = faces.length ? faces : (state.found?.list?.roll ?? []);
  const name = roll.length === 2 && term("roll_name", roll.join(""));
  const [colour, offer] = [onRoll(stated), state.found?.position?.match?.offer];
  const parts = [
    element("span", { className: `swatch ${colour}` }, say("desk_on_roll", { colour })),
    name !== roll.join("-") && name && element("b", { id: "roll-name" }, name),
    stated.rules.jacoby === true && say("desk_jacoby"),
    offer &&
      stated.roll &&
      (offer.type === "double" ? say("desk_double_taken") : say("desk_offer_pending")),
    stated.after !== undefined && say("desk_by_two_boards"),
    stated.last &&
      say("desk_last_play", { play: stated.last.replace(/: $/, `: ${say("no_play")}`) }),
  ];
  fill(byId("standing"), joined(parts, " · "));
}
