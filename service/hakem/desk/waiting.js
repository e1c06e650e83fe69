// The audit view's waits. An audit can be cancelled, and whatever fails says how to go on.

import { asProblem } from "./api.js";
import { announce, button, byId, complain, line, named } from "./dom.js";
import { ChangedFile } from "./uploads.js";
import { pieces, say } from "./words.js";

/** @import {Problem} from "./api.js" */
/** @import {Child} from "./types.js" */

const [view, summary] = [byId("audit-view"), byId("summary")];
const LASTING = ["unreadable_record", "too_large", "cannot_hold"];

let jobs = 0;
let running = new AbortController();

/**
 * Marks the view as busy until the last of its jobs has ended.
 * @type {<T>(job: () => Promise<T>) => Promise<T>}
 */
export async function whileBusy(job) {
  jobs += 1;
  view.setAttribute("aria-busy", "true");
  try {
    return await job();
  } finally {
    jobs -= 1;
    view.setAttribute("aria-busy", String(jobs > 0));
  }
}

/**
 * The button that helps with a problem, if one does.
 * @type {(problem: Problem, again: () => void) => Child}
 */
export function remedyFor(problem, again) {
  if (problem instanceof ChangedFile)
    return button(say("desk_choose_again"), () => byId("file").click());
  const isLasting = problem.isRefusal || LASTING.includes(problem.code ?? "");
  return !isLasting && button(say("desk_try_again"), again);
}

export function stopAudit() {
  running.abort();
  complain("file");
}

/**
 * Runs one audit in place of any other. It calls `show` only if the reply is still wanted.
 * @template Reply
 * @param {string} name
 * @param {{ask(signal: AbortSignal): Promise<Reply>, show(reply: Reply): void, again(): void,
 *   remedy?(problem: Problem): Child}} steps
 */
export function runAudit(name, { ask, show, again, remedy }) {
  stopAudit();
  running = new AbortController();
  const { signal } = running;
  const cancel = button(say("desk_cancel"), () => {
    stopAudit();
    const retry = button(say("desk_try_again"), again);
    announce(summary, "plain", line(pieces("desk_cancelled", { file: named(name) })), retry);
    retry.focus();
  });
  announce(summary, "plain", line(pieces("desk_auditing", { file: named(name) })), cancel);
  return whileBusy(async () => {
    try {
      const reply = await ask(signal);
      if (signal.aborted) return;
      announce(summary, "plain");
      show(reply);
    } catch (error) {
      const problem = asProblem(error);
      if (signal.aborted) return;
      announce(summary, "plain");
      const way = remedy?.(problem) || remedyFor(problem, again);
      complain("file", named(name), `: ${problem.message}`, way);
      byId("file-error").scrollIntoView({ block: "nearest" });
    }
  });
}
