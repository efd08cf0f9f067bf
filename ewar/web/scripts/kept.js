/** Unsaved edits, kept in the browser: for this tab through a reload, and for any tab after it. */

/**
 * @typedef {object} Kept
 * @property {string} text
 * @property {string} version Of the file that was edited.
 * @property {import("./editor/draft.js").Edit[]} edits Those that are not in the text yet.
 */

/** @param {string} file */
function keyOf(file) {
  return `ewar ${document.documentElement.dataset.campaign} ${file}`;
}

/**
 * Every tab's draft of a file, as JSON, the latest last.
 * @param {string} file
 * @returns {string[]}
 */
function everyTabs(file) {
  return JSON.parse(localStorage.getItem(keyOf(file)) ?? "[]");
}

/**
 * @param {string} file
 * @returns {Kept | null}
 */
export function kept(file) {
  return JSON.parse(sessionStorage.getItem(keyOf(file)) ?? everyTabs(file).at(-1) ?? "null");
}

/**
 * Keeps a draft or, given none, drops this tab's. Another tab's is never dropped.
 * @param {string} file
 * @param {Kept | null} draft
 */
export function keep(file, draft) {
  const [key, now] = [keyOf(file), draft && JSON.stringify(draft)];
  const others = everyTabs(file).filter((it) => it !== sessionStorage.getItem(key) && it !== now);
  sessionStorage.removeItem(key);
  try {
    if (now) sessionStorage.setItem(key, now);
    if (now || others.length) localStorage.setItem(key, JSON.stringify(others.concat(now ?? [])));
    else localStorage.removeItem(key);
  } catch {
    // The storage is full. `outlivesTab` says so, and the editor then warns before it closes.
  }
}

/**
 * @param {string} file
 * @param {string} text
 */
export function outlivesTab(file, text) {
  return everyTabs(file).some((it) => JSON.parse(it).text === text);
}
