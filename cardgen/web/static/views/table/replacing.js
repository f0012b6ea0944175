// @ts-check
// What find and replace may touch. A name leads to a picture, a scene or another card, and would no longer.

/** @typedef {{ text: string, exact?: boolean, whole?: boolean }} Search */

const ICON = /(?<![\p{L}\p{N}]):[\w-]+:/gu;

/** @param {Search} search */
export function patternOf({ text, exact, whole }) {
  const words = text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/['’]/g, "['’]");
  return text
    ? new RegExp(whole ? `(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])` : words, exact ? "gu" : "giu")
    : null;
}

/**
 * Whether a cell holds words that print, and not a name such as `blurry-photo`.
 * @param {{ name: string, kind: string }} field
 * @param {string} text
 */
export const isWords = ({ name, kind }, text) =>
  name.startsWith("title") || kind === "text" || (kind === "line" && !/^[a-z0-9_./-]+$/.test(text));

/**
 * An icon in a text is spared, unless the search is for one.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {string} replacement
 */
export function replaced(text, pattern, replacement) {
  const icons = pattern.source.includes(":") ? [] : [...text.matchAll(ICON)];
  const isInIcon = (/** @type {number} */ at) =>
    icons.some(({ index, 0: icon }) => index <= at && at < index + icon.length);
  return text.replace(pattern, (found, at) => (isInIcon(at) ? found : replacement));
}
