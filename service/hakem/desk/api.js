// The public API. A request that is refused, or not answered, throws a Problem.

import { anotherKey, key } from "./key.js";
import { language, say, withGamesNamed } from "./words.js";

/** @import {EventReport, ProblemDocument, Replies, Upload, Variant} from "./types.js" */

const MOST_KEPT = 40;
const PATIENCE_MS = 20_000;
/** @type {Record<string, string>} */
const OWN_WORDS = { too_large: "desk_too_large", busy: "desk_busy", rate_limited: "desk_busy" };

export class Problem extends Error {
  /** @param {Partial<ProblemDocument>} document */
  constructor({ code, detail, errors = [], candidates = [] }) {
    // The service's own words on these are for programmers.
    const own =
      code === "unreadable_record" && errors.length ? "desk_not_a_record" : OWN_WORDS[code ?? ""];
    super(own ? say(own) : withGamesNamed(detail ?? ""));
    /** The request itself was at fault, so it is no use to send it again. */
    this.isRefusal = errors.length > 0 || code === "game_over";
    this.code = code;
    this.errors = errors;
    this.candidates = candidates;
  }
}

/** Lets any other error through, as that is a fault of the page. */
export function asProblem(/** @type {unknown} */ error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** @type {(address: string, options: RequestInit, patience?: number) => Promise<Blob>} */
async function ask(address, options, patience) {
  for (;;) {
    const tried = key;
    const headers = new Headers(options.headers);
    headers.set("Accept-Language", language());
    if (tried) headers.set("Authorization", `Bearer ${tried}`);
    try {
      const signal = patience ? AbortSignal.timeout(patience) : options.signal;
      const response = await fetch(address, { ...options, headers, signal });
      if (response.ok) return await response.blob();
      if (response.status !== 401) throw await problemIn(response);
    } catch (error) {
      throw error instanceof Problem ? error : new Problem({ detail: say("desk_no_answer") });
    }
    await anotherKey(tried);
  }
}

/** @param {Response} response */
async function problemIn(response) {
  const isOurs = response.headers.get("Content-Type") === "application/problem+json";
  return new Problem(isOurs ? await response.json() : { detail: say("desk_no_answer") });
}

/** @type {Map<string, Promise<string>>} */
const recent = new Map();

/**
 * A step or an undo leaves most of the questions as they were, so replies are kept.
 * @type {(address: string, body?: string) => Promise<string>}
 */
function kept(address, body) {
  const question = [language(), address, body].join();
  const posting = body && { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const reply =
    recent.get(question) ?? ask(address, posting || {}, PATIENCE_MS).then((blob) => blob.text());
  reply.catch(() => recent.delete(question));
  recent.delete(question);
  recent.set(question, reply);
  if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value ?? "");
  return reply;
}

/** @type {<Path extends keyof Replies>(path: Path, body: object) => Promise<Replies[Path]>} */
export const post = async (path, body) => JSON.parse(await kept(path, JSON.stringify(body)));

/** As an element, since an image could neither send a key nor take a click on a point. */
export async function board(/** @type {string} */ query) {
  const text = await kept(`v1/positions/board.svg?${query}`);
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

export async function variants() {
  /** @type {{variants: Variant[]}} */
  const reply = JSON.parse(await kept("v1/variants"));
  return new Map(reply.variants.map((variant) => [variant.name, variant]));
}

/**
 * Sends a match file to one of the record routes.
 * @type {(path: string, file: File, query: URLSearchParams, signal?: AbortSignal) => Promise<Blob>}
 */
export function sendRecord(path, file, query, signal) {
  const headers = { "Content-Type": "application/octet-stream" };
  return ask(`${path}?${query}`, { method: "POST", headers, body: file, signal });
}

/** @type {(uploads: Upload[], query: URLSearchParams, format: string, signal?: AbortSignal) => Promise<Blob>} */
export function eventAs(uploads, query, format, signal) {
  const body = new FormData();
  for (const { file, name } of uploads) body.append("file", file, name);
  return ask(`v1/events/audit?${query}&format=${format}`, { method: "POST", body, signal });
}

/** @type {(uploads: Upload[], query: URLSearchParams, signal: AbortSignal) => Promise<EventReport>} */
export const auditEvent = async (uploads, query, signal) =>
  JSON.parse(await (await eventAs(uploads, query, "json", signal)).text());
