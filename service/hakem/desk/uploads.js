// The files that were given: their names, and whether they can still be read.

import { Problem } from "./api.js";
import { say } from "./words.js";

/** @import {Source, Upload} from "./types.js" */

/** A browser will not read a file that has changed on disk since it was chosen. */
export class ChangedFile extends Problem {
  constructor() {
    super({ detail: say("desk_file_changed") });
  }
}

/**
 * Call it before a file is sent, or a changed one looks like a lost connection.
 * @type {(uploads: Upload[]) => Promise<string[]>}
 */
export async function firstBytesOf(uploads) {
  try {
    return await Promise.all(uploads.map(({ file }) => file.slice(0, 2).text()));
  } catch {
    throw new ChangedFile();
  }
}

/**
 * An event's report knows a file only by its name, so each gets one that a form sends unchanged.
 * @type {(uploads: Upload[]) => Upload[]}
 */
export function withOwnNames(uploads) {
  const taken = new Set();
  return uploads.map(({ name, file }) => {
    const plain = name.replace(/["\\\r\n]|%22/g, "_");
    let own = plain;
    for (let copy = 2; taken.has(own); copy++) own = `${plain} (${copy})`;
    taken.add(own);
    return { name: own, file };
  });
}

/**
 * In an event's report, a file of a zip has the zip's name and a slash before its own.
 * @type {(name: string, uploads: Upload[]) => Source | undefined}
 */
export function sourceOf(name, uploads) {
  const itself = uploads.find((upload) => upload.name === name);
  if (itself) return itself;
  const zip = uploads.find((upload) => name.startsWith(`${upload.name}/`));
  return zip && { name, file: zip.file, member: name.slice(zip.name.length + 1) };
}
