// Gathers the files of a drop, and searches its folders as the command does.

/** @import {Upload} from "./types.js" */
/** @typedef {{uploads: Upload[], others: number}} Gathered `others` counts what was passed over. */

// A folder may hold videos too, which would be too large to send.
const MATCH_FILE = /\.(mat|gam|txt|sgf|xg|ogxm|xgp|bgf|json|zip)$/i;
const HIDDEN = /^(\.|~\$|__MACOSX$)/;

/** @type {(drop: DataTransfer) => Promise<Gathered>} */
export async function gather(drop) {
  // A drop is emptied when its event ends, so all of it is taken before the first wait.
  const items = [...drop.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {Gathered} */
  const found = { uploads: [], others: 0 };
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await search(entry, found);
    else if (file) found.uploads.push({ name: file.name, file });
  }
  return found;
}

/** @type {(folder: FileSystemEntry, found: Gathered) => Promise<void>} */
async function search(folder, found) {
  for (const entry of await entriesIn(/** @type {FileSystemDirectoryEntry} */ (folder))) {
    if (HIDDEN.test(entry.name)) continue;
    if (entry.isDirectory) {
      await search(entry, found);
    } else if (MATCH_FILE.test(entry.name)) {
      const file = await fileOf(/** @type {FileSystemFileEntry} */ (entry));
      found.uploads.push({ name: entry.fullPath.slice(1), file });
    } else {
      found.others += 1;
    }
  }
}

/** @type {(entry: FileSystemFileEntry) => Promise<File>} */
const fileOf = (entry) => new Promise((resolve, reject) => entry.file(resolve, reject));

/** @type {(folder: FileSystemDirectoryEntry) => Promise<FileSystemEntry[]>} */
async function entriesIn(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // Chromium gives a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return entries.sort((one, other) => (one.name < other.name ? -1 : 1));
    entries.push(...some);
  }
}
