// A browser that blocks storage throws. What was to be kept then lasts until the page is left.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {(store: Store, name: string) => string | null} */
export function remembered(store, name) {
  try {
    return window[store].getItem(name);
  } catch {
    return null;
  }
}

/** @type {(store: Store, name: string, value: string) => void} */
export function remember(store, name, value) {
  try {
    window[store].setItem(name, value);
  } catch {}
}
