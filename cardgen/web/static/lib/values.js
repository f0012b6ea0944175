// @ts-check
// A field's value is text, a list or a mapping. In the table's cells all are text, as they are in a spreadsheet.

/** @typedef {import("./messages.js").Data} Data */

/** @param {unknown} value */
export const isMapping = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** @param {unknown} value */
export const isNested = (value) =>
  typeof value === "object" && Object.values(value ?? {}).some((each) => each && typeof each === "object");

/**
 * A cell is divided at the strongest separator that it holds, whether or not that was put between its items.
 * @param {string[]} items
 */
const wouldBeMisread = (items) => /[\n;|]|^\[/.test(items.join("")) || (items.length === 1 && items[0].includes(","));

/**
 * The server's editor/values.py does the same.
 * @param {Data | undefined} value
 * @returns {string}
 */
export function asCell(value) {
  if (isNested(value) || (Array.isArray(value) && wouldBeMisread(value.map(String)))) return JSON.stringify(value);
  if (Array.isArray(value)) return value.join(value.some((each) => String(each).includes(",")) ? "; " : ", ");
  if (value && typeof value === "object")
    return Object.entries(value)
      .map(([key, each]) => (each ? `${key}: ${each}` : key))
      .join(", ");
  return value ?? "";
}

/**
 * Files don't keep the spaces around a cell, nor tell a blank from nothing.
 * @param {Data | undefined} one
 * @param {Data | undefined} other
 */
export const isSame = (one, other) => asCell(one).normalize().trim() === asCell(other).normalize().trim();

/**
 * Only the strongest separator divides a cell, as when cardgen reads a spreadsheet.
 * @param {string} text
 */
function itemsIn(text) {
  const separator = ["\n", ";", "|"].find((mark) => text.includes(mark)) ?? ",";
  return text
    .split(separator)
    .map((each) => each.trim())
    .filter(Boolean);
}

/**
 * @param {string} text
 * @param {{ kind: string }} field
 * @returns {Data}
 */
export function fromCell(text, { kind }) {
  if (!text.trim() || !["list", "effect", "data"].includes(kind)) return text;
  if (/^\s*[[{]/.test(text)) {
    try {
      return JSON.parse(text, (_, value) => (typeof value === "object" ? value : String(value)));
    } catch {
      return text;
    }
  }
  if (kind === "list") return itemsIn(text);
  if (kind === "data" && !text.includes(":")) return text;
  const pairs = itemsIn(text).map((item) => item.split(/:(.*)/s));
  return Object.fromEntries(pairs.map(([name, amount = ""]) => [name.trim(), amount.trim() || "1"]));
}
