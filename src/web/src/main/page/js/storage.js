// What the browser keeps. docs/page.md lists the formats, which later releases must still read.

const VERSION = 1;

/** Holds what localStorage may not: it can be blocked or full, or hold a later release's data. */
const fallback = new Map();

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`hexbridge.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns what was saved, with a default for each field that is missing or of another type.
 *
 * @template {Record<string, unknown>} Fields
 * @param {string} name
 * @param {Fields} defaults
 * @returns {Fields}
 */
export function load(name, defaults) {
  const saved = fallback.get(name) ?? stored(name);
  const fields = Object.entries(defaults).map(([field, standard]) => {
    const value = saved?.version === VERSION ? saved[field] : undefined;
    return [field, value?.constructor === standard?.constructor ? value : standard];
  });
  return Object.fromEntries(fields);
}

/**
 * @param {string} name
 * @param {object} fields
 */
export function save(name, fields) {
  const entry = { version: VERSION, ...fields };
  fallback.set(name, entry);
  try {
    if (!(stored(name)?.version > VERSION)) {
      localStorage.setItem(`hexbridge.${name}`, JSON.stringify(entry));
      fallback.delete(name);
    }
  } catch {
    // The fallback serves until the tab closes.
  }
}
