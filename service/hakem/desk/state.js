// The one state of "Check a play". The fields, the address, the board and the verdict all follow it,
// and a reply is shown only while the state is still the one that was asked about.

import { adopt } from "./apply-id.js";
import { fromAddress, toQuery, unplayed } from "./case.js";
import { latestOnly } from "./dom.js";
import { inquire } from "./load-case.js";

/** @import {Case, Found, PositionReport} from "./types.js" */

export const state = {
  stated: fromAddress(),
  /** @type {"position" | "play" | null} The field that is being typed in, and is not yet judged. */
  draft: null,
  /** Whether the play was picked from the list. */
  isPicked: false,
  /** @type {Found | null} The reply about `stated`. It is null while that is awaited. */
  found: null,
  /** @type {Found | null} The last reply about any case. */
  lastFound: null,
};

// The service refuses a much longer one, so the page could not be reloaded.
const LONGEST_ADDRESS = 2000;
const begin = latestOnly();
/** @type {{isNew: boolean, before?: PositionReport} | null} Until the position has been read. */
let unread = null;
let show = () => {};

export function onChange(/** @type {() => void} */ showState) {
  show = showState;
}

/**
 * @param {Case} stated
 * @param {{draft?: typeof state.draft, isAStop?: boolean, isPicked?: boolean,
 *   position?: "new" | "corrected"}} how
 * A stop is a place in the history that Back returns to.
 */
export async function change(
  stated,
  { draft = null, isAStop = false, isPicked = false, position } = {},
) {
  const isLatest = begin();
  if (position) {
    const before = unread?.before ?? state.lastFound?.position;
    unread = { isNew: position === "new" || Boolean(unread?.isNew), before };
  } else if (stated.position !== state.stated.position || stated.roll !== state.stated.roll) {
    unread = null;
  }
  state.isPicked = isPicked || (state.isPicked && stated.play === state.stated.play);
  if (isAStop) history.pushState(null, "");
  hold(stated, draft, null);
  if (draft === "position") return;
  const found = await inquire(
    stated,
    (read, variant) => adopt(stated, read, { variant, isNew: false, ...unread }),
    draft === "play",
  );
  if (!isLatest()) return;
  if (found.position) unread = null;
  state.lastFound = found;
  hold(found.stated, draft, found);
}

/** @type {(stated: Case, draft: typeof state.draft, found: Found | null) => void} */
function hold(stated, draft, found) {
  Object.assign(state, { stated, draft, found });
  // Browsers limit how often the address may change, so it does not follow each letter.
  const query = `?${toQuery(draft ? unplayed(stated) : stated)}`;
  const fits = draft !== "position" && query.length <= LONGEST_ADDRESS;
  if (fits && query !== location.search) history.replaceState(null, "", query + location.hash);
  show();
}
