// The public API. A request that is refused, or not answered, throws a Problem.

import { anotherKey, key } from "./key.js";

export class Problem extends Error {
  constructor({ detail, errors = [], candidates = [] }) {
    super(detail);
    Object.assign(this, { errors, candidates });
  }
}

async function ask(address, options, read) {
  for (;;) {
    const tried = key;
    const headers = { ...options.headers, ...(tried && { Authorization: `Bearer ${tried}` }) };
    try {
      const response = await fetch(address, { ...options, headers });
      if (response.ok) return await read(response);
      if (response.status !== 401) throw await problemIn(response);
    } catch (error) {
      if (error instanceof Problem) throw error;
      throw new Problem({
        detail: "The service did not answer. Check the connection, and try again.",
      });
    }
    await anotherKey(tried);
  }
}

async function problemIn(response) {
  const isOurs = response.headers.get("Content-Type") === "application/problem+json";
  const otherwise = { detail: `The service answered with status ${response.status}. Try again.` };
  return new Problem(isOurs ? await response.json() : otherwise);
}

const asJson = (response) => response.json();

export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body) }, asJson);
}

export function audit(file, query) {
  const headers = { "Content-Type": "application/octet-stream" };
  return ask(`v1/records/audit?${query}`, { method: "POST", headers, body: file }, asJson);
}

/** As an element, since an image could neither send a key nor take a click on a point. */
export async function board(query) {
  const text = await ask(`v1/positions/board.svg?${query}`, {}, (response) => response.text());
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

let known = null;

/** By name. They are asked for until they have come. */
export async function variants() {
  known ??= ask("v1/variants", {}, asJson);
  try {
    return new Map((await known).variants.map((variant) => [variant.name, variant]));
  } catch (problem) {
    known = null;
    throw problem;
  }
}
