// @ts-check
// Which rows and columns the table has. They stay put while they are edited, whatever the cards come to hold.

/** @typedef {import("../../lib/messages.js").FieldState} FieldState */
/** @typedef {Pick<FieldState, "name" | "label" | "kind"> & Partial<FieldState> & { id: number | string, width: number, own?: boolean }} Column */

/** @type {Record<string, number>} */
const WIDTHS = { text: 300, number: 84, boolean: 84, line: 170, list: 200, effect: 200 }; // px
const [SHORT, USUAL] = [96, 124];

/**
 * Keeps the order that was shown. What is new goes after whatever it follows in `now`, or last if it is last there.
 * @template T
 * @param {T[]} shown
 * @param {T[]} now
 */
export function inShownOrder(shown, now) {
  const [known, present] = [new Set(shown), new Set(now)];
  /** @type {Map<T | undefined, T[]>} */
  const following = new Map();
  /** @type {T | undefined} */
  let last;
  for (const each of now) {
    if (known.has(each)) last = each;
    else if (following.has(last)) following.get(last)?.push(each);
    else following.set(last, [each]);
  }
  const kept = shown.filter((each) => present.has(each));
  const atEnd = following.get(last) ?? [];
  following.delete(last);
  return [
    ...(following.get(undefined) ?? []),
    ...kept.flatMap((each) => [each, ...(following.get(each) ?? [])]),
    ...atEnd,
  ];
}

/**
 * A row stays though it no longer matches the filters, and a card that is new shows though it doesn't yet.
 * @param {{ keys: number[], hidden: Set<number> }} rows as the filters and the sort left them
 * @param {number[]} now the keys of all the cards
 */
export const keptRows = ({ keys, hidden }, now) => ({
  keys: inShownOrder(
    keys,
    now.filter((key) => !hidden.has(key)),
  ),
  hidden,
});

/**
 * @param {Column[]} shown
 * @param {FieldState[]} fields of the types in view
 * @param {boolean} hasPiles
 * @returns {Column[]}
 */
export function keptColumns(shown, fields, hasPiles) {
  const before = new Map(shown.map((column) => [column.id, column]));
  const wanted = fields.filter(({ key, used, name }) => used || before.has(key) || ["title", "text"].includes(name));
  const first = [...new Map(wanted.toReversed().map((field) => [field.key, field])).values()];
  const [title, ...others] = wanted
    .filter((field) => first.includes(field))
    .map((field) => ({ ...field, id: field.key }));
  /** @type {(name: string, label: string, kind: FieldState["kind"]) => Omit<Column, "width">} */
  const own = (name, label, kind) => ({ id: name, name, label, kind, own: true });
  const settings = [own("type", "Type", "choice"), own("copies", "Copies", "number")];
  const piles = hasPiles || before.has("pile") ? [own("pile", "Pile", "choice")] : [];
  const now = new Map(
    [...(title ? [title] : []), ...settings, ...piles, ...others].map((column) => [column.id, column]),
  );
  // A new column goes last, so that none of the others moves.
  const ids = [...new Set([...before.keys(), ...now.keys()])];
  return ids.flatMap((id) => {
    const column = now.get(id);
    return column
      ? [{ ...column, width: before.get(id)?.width ?? (column.short ? SHORT : (WIDTHS[column.kind] ?? USUAL)) }]
      : [];
  });
}

const collator = new Intl.Collator("en", { numeric: true });

/**
 * Blanks go last, in either direction.
 * @param {[key: number, text: string][]} cells
 * @param {number} by 1 or -1
 */
export function sortedKeys(cells, by) {
  const compare = (/** @type {string} */ one, /** @type {string} */ other) => {
    const difference = Number(one) - Number(other);
    return Number.isNaN(difference) ? collator.compare(one, other) : difference;
  };
  return cells
    .toSorted(([, one], [, other]) => Number(!one) - Number(!other) || by * compare(one, other))
    .map(([key]) => key);
}
