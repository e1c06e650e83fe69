// The match that is open, with the director's fixes. The file itself never changes: the fixes go
// with each request, so that undoing one is only to ask again without it.

import * as api from "./api.js";
import { button } from "./dom.js";
import { firstBytesOf } from "./uploads.js";
import { runAudit } from "./waiting.js";
import { say } from "./words.js";

/** @import {Choices, Fix, Place, Replay, Source} from "./types.js" */
/** @typedef {{source: Source, choices: Choices, fixes: Fix[]}} Match The newest fix is last. */

/** @type {Match | null} */
export let match = null;
/** @type {Map<string, Fix[]>} By file, so that they outlast a look at another match. */
const fixesByFile = new Map();
/** @type {(match: Match, replay: Replay, place?: Place) => void} */
let show = () => {};

export function onReplay(/** @type {typeof show} */ showMatch) {
  show = showMatch;
}

export const isMended = (/** @type {string} */ name) => Boolean(fixesByFile.get(name)?.length);
export const forgetFixes = () => fixesByFile.clear();

export function closeMatch() {
  match = null;
}

/** @type {(source: Source, choices: Choices, place?: Place) => Promise<void>} */
export function openMatch(source, choices, place) {
  const opened = { source, choices, fixes: fixesByFile.get(source.name) ?? [] };
  match = opened;
  const again = () => openMatch(source, choices, place);
  const undo = () => {
    fixesByFile.set(source.name, opened.fixes.slice(0, -1));
    again();
  };
  return runAudit(source.name, {
    ask: (signal) => replayOf(opened, signal),
    show: (replay) => show(opened, replay, place),
    again,
    // Under other choices, a fix may name a turn that is no longer there.
    remedy: ({ errors }) =>
      errors.some(({ pointer }) => pointer.startsWith("/fix")) &&
      button(say("desk_undo_fix"), undo),
  });
}

/**
 * Audits the open match with these fixes. If that throws, the match keeps those that it had.
 * @type {(fixes: Fix[], place: Place) => Promise<void>}
 */
export async function changeFixes(fixes, place) {
  const before = match;
  if (!before) return;
  const changed = { ...before, fixes };
  const replay = await replayOf(changed);
  if (match !== before) return;
  match = changed;
  fixesByFile.set(changed.source.name, fixes);
  show(changed, replay, place);
}

/** @type {(match: Match) => URLSearchParams} */
function queryOf({ source, choices, fixes }) {
  const query = new URLSearchParams(choices.query);
  if (source.member !== undefined) query.set("member", source.member);
  for (const { game, turn, text } of fixes) query.set(`fix[${game}.${turn}]`, text);
  return query;
}

/** @type {(match: Match, signal?: AbortSignal) => Promise<Replay>} */
async function replayOf(match, signal) {
  await firstBytesOf([match.source]);
  const replyOf = async (/** @type {string} */ path) => {
    const reply = await api.sendRecord(path, match.source.file, queryOf(match), signal);
    return JSON.parse(await reply.text());
  };
  try {
    return await replyOf("v1/records/replay");
  } catch (error) {
    if (api.asProblem(error).code !== "too_large") throw error;
    // A session with too many turns for a replay may still be audited.
    return { report: await replyOf("v1/records/audit"), frames: [] };
  }
}

/** @type {(match: Match, format: string) => Promise<Blob>} */
export async function copyOf(match, format) {
  await firstBytesOf([match.source]);
  const query = queryOf(match);
  query.delete("expect[length]");
  query.set("to", format);
  return api.sendRecord("v1/records/convert", match.source.file, query);
}
