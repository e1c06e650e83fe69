// Saves what the service makes of the files.

import { asProblem } from "./api.js";
import { complain, element } from "./dom.js";
import { remedyFor, whileBusy } from "./waiting.js";

/**
 * A failure is shown in `${id}-error`, until the next try.
 * @type {(id: string, fileName: string, make: () => Promise<Blob>) => Promise<void>}
 */
export function save(id, fileName, make) {
  complain(id);
  return whileBusy(async () => {
    try {
      const href = URL.createObjectURL(await make());
      element("a", { href, download: fileName }).click();
      URL.revokeObjectURL(href);
    } catch (error) {
      const problem = asProblem(error);
      const again = () => save(id, fileName, make);
      complain(id, problem.message, remedyFor(problem, again));
    }
  });
}
