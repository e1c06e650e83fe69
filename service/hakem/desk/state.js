// The one state of "Check a play". The fields, the address, the board and the verdict all follow it,
// and a reply is shown only while the state is still the one that was asked about.

import { applyId } from "./apply-id.js";
import { fromAddress, toQuery, unplayed } from "./case.js";
import { changed, isACorrection, losesABoard } from "./changes.js";
import { latestOnly } from "./dom.js";
import { inquire } from "./load-case.js";

/** @import {Change} from "./changes.js" */
/** @import {Case, Found} from "./types.js" */

export const state = {
  /** What the user has said. A link holds this, and a verdict depends on nothing else. */
  given: fromAddress(),
  /** `given`, and what its position's ID adds. */
  stated: fromAddress(),
  /** @type {string | null} The text in the position's field, until it is entered. */
  typedPosition: null,
  /** Whether the play is being typed, and is not yet to be judged. */
  isPlayADraft: false,
  /** @type {Found | null} The reply about `given`. It is null while that is awaited. */
  found: null,
  /** @type {Found | null} The last reply about any case. */
  lastFound: null,
};

// The service refuses a much longer one, so the page could not be reloaded.
const LONGEST_ADDRESS = 2000;
const begin = latestOnly();
/** @type {(() => void)[]} */
const listeners = [];

export function onChange(/** @type {() => void} */ listener) {
  listeners.push(listener);
}

/**
 * The only way to alter a case. changes.js says what each kind of change clears.
 * @type {(kind: Change, fields?: Partial<Case>, how?: {isPlayADraft?: boolean}) => void}
 */
export function change(kind, fields = {}, { isPlayADraft = false } = {}) {
  goTo(changed(withTypedPosition(), kind, fields), isPlayADraft);
}

/** Judges what the fields hold, as it stands. */
export const enter = () => goTo(withTypedPosition(), false);

/** There is no verdict while a position is being typed. */
export function typePosition(/** @type {string} */ text) {
  begin();
  state.typedPosition = text;
  show(null);
}

/** Takes a whole case, as from the address. */
export function load(/** @type {Case} */ given, isPlayADraft = false) {
  Object.assign(state, { given, isPlayADraft, typedPosition: null });
  return ask();
}

/** Asks about the case, or again after a failure or in another language. */
export async function ask() {
  if (state.typedPosition !== null) return show(null);
  const isLatest = begin();
  show(null);
  const found = await inquire(state.given, state.isPlayADraft);
  if (!isLatest()) return;
  // An ID that was picked out of a longer text takes that text's place.
  state.given.position = found.stated.position;
  state.lastFound = found;
  show(found);
}

/** Browsers limit how often the address may change, so it does not follow each letter. */
export const addressQuery = () => toQuery(state.isPlayADraft ? unplayed(state.given) : state.given);

function withTypedPosition() {
  const { given } = state;
  const position = state.typedPosition?.trim() ?? given.position;
  if (position === given.position) return given;
  const kind = isACorrection(given.position, position) ? "correction" : "position";
  return changed(given, kind, { position });
}

/** @type {(given: Case, isPlayADraft: boolean) => void} */
function goTo(given, isPlayADraft) {
  if (losesABoard(state.given, given)) history.pushState(null, "");
  load(given, isPlayADraft);
}

function show(/** @type {Found | null} */ found) {
  const { given, lastFound } = state;
  // So that an ID's dice stay in their fields while another reply about it is awaited.
  const read = lastFound?.stated.position === given.position ? lastFound.position : undefined;
  state.stated = applyId(given, read, lastFound?.variants?.get(given.variant));
  state.found = found;
  const query = `?${addressQuery()}`;
  if (query.length <= LONGEST_ADDRESS && query !== location.search)
    history.replaceState(null, "", query + location.hash);
  for (const listener of listeners) listener();
}
