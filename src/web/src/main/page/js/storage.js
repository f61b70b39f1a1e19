// What the browser keeps, which all tabs share: each use reads it anew, and no module holds a copy
// to write back. docs/page.md lists the formats, which later releases must still read.

const PREFIX = "hexbridge.";
const VERSION = 1;

/**
 * Holds what localStorage may not: it can be blocked or full, or hold a later release's data.
 *
 * @type {Map<string, Record<string, unknown>>}
 */
const unsaved = new Map();

/** Whether something will be gone when the tab closes. */
export const hasUnsavedData = () => unsaved.size > 0;

/**
 * @template Result
 * @param {(storage: Storage) => Result} use
 * @param {"localStorage" | "sessionStorage"} [area]
 */
function withStorage(use, area = "localStorage") {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

/** @param {string} name */
const stored = (name) => withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? ""));

/**
 * Returns an entry's fields, or null if there is none that this release reads.
 *
 * @param {string} name
 * @returns {Record<string, unknown> | null}
 */
export function read(name) {
  const entry = unsaved.get(name) ?? stored(name);
  return entry?.version === VERSION ? entry : null;
}

/**
 * Returns an entry's fields, with a default for each that is missing or of another type.
 *
 * @template {Record<string, unknown>} Fields
 * @param {Record<string, unknown> | null} entry
 * @param {Fields} defaults
 * @returns {Fields}
 */
export function withDefaults(entry, defaults) {
  const fields = Object.entries(defaults).map(([field, standard]) => {
    const value = entry?.[field];
    return [field, value?.constructor === standard?.constructor ? value : standard];
  });
  return Object.fromEntries(fields);
}

/**
 * Changes some fields of an entry, and keeps the others, known to this release or not.
 *
 * @param {string} name
 * @param {object} changes
 */
export function update(name, changes) {
  const entry = { ...read(name), ...changes, version: VERSION };
  unsaved.set(name, entry);
  if (!(stored(name)?.version > VERSION)) {
    withStorage((storage) => {
      storage.setItem(PREFIX + name, JSON.stringify(entry));
      unsaved.delete(name);
    });
  }
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

/** @param {string} start */
export function namesStartingWith(start) {
  const saved = (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...saved, ...unsaved.keys()])].filter((name) => name.startsWith(start));
}

/**
 * Returns what this tab alone keeps until it closes.
 *
 * @param {string} name
 * @returns {unknown}
 */
export const readForTab = (name) =>
  withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? ""), "sessionStorage");

/**
 * @param {string} name
 * @param {object} value
 */
export function writeForTab(name, value) {
  withStorage((storage) => {
    // If the new value does not fit, the old one must not pass for it.
    storage.removeItem(PREFIX + name);
    storage.setItem(PREFIX + name, JSON.stringify(value));
  }, "sessionStorage");
}

/**
 * Reports what other tabs may have changed. A hidden tab catches up when it is shown.
 *
 * @param {() => void} listener
 */
export function onOutsideChange(listener) {
  const report = () => document.hidden || listener();
  addEventListener("storage", report);
  document.addEventListener("visibilitychange", report);
}
