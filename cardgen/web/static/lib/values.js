// A field's value is text, a list or a mapping. In the table's cells all are text, as they are in a spreadsheet.

export const isMapping = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
export const isNested = (value) => Boolean(value) && typeof value === "object" && Object.values(value).some((each) => each && typeof each === "object");

export function asCell(value) {
  if (isNested(value)) return JSON.stringify(value);
  if (isMapping(value)) return Object.entries(value).map(([key, each]) => (each ? `${key}: ${each}` : key)).join(", ");
  if (Array.isArray(value)) return value.join(value.some((each) => each?.includes(",")) ? "; " : ", ");
  return value ?? "";
}

// Only the strongest separator divides a cell, as when cardgen reads a spreadsheet.
const itemsIn = (text) => text.split(["\n", ";", "|"].find((mark) => text.includes(mark)) ?? ",").map((each) => each.trim()).filter(Boolean);

export function fromCell(text, { kind }) {
  if (!text.trim() || !["list", "effect", "data"].includes(kind)) return text;
  if (/^\s*[[{]/.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  }
  if (kind === "list") return itemsIn(text);
  if (kind === "data" && !text.includes(":")) return text;
  return Object.fromEntries(itemsIn(text).map((item) => [item.split(":")[0].trim(), item.split(":").slice(1).join(":").trim() || "1"]));
}
