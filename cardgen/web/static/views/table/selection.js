// @ts-check
// The selected block of cells: from the active cell to a far corner. A corner is a card's key and a column's id, so it
// stays on its cell whatever comes, goes or moves around it.

/** @typedef {{ row: number, column: number }} Position */
/** @typedef {{ card: number, column: number | string }} Corner */

/** @type {(number: number, count: number) => number} */
const within = (number, count) => Math.max(0, Math.min(number, count - 1));

export class Selection {
  /** @type {[Corner, Corner] | null} */
  #corners = null;
  /** @type {number[]} */
  #cards = [];
  /** @type {(number | string)[]} */
  #columns = [];
  /** @type {Position} */
  #last = { row: 0, column: 0 }; // from where the arrows go on once the active cell is gone

  /**
   * Takes the rows and columns as they are now.
   * @param {number[]} cards
   * @param {(number | string)[]} columns
   */
  show(cards, columns) {
    [this.#cards, this.#columns] = [cards, columns];
    if (!this.#corners && cards.length) this.select({ row: 0, column: 0 });
    this.#last = this.active ?? {
      row: within(this.#last.row, cards.length),
      column: within(this.#last.column, columns.length),
    };
  }

  /** Null once its card or its column is gone: what is typed then must not go to a neighbour. */
  get active() {
    return this.#corners && this.#find(this.#corners[0]);
  }

  get anchor() {
    return this.active ?? this.#last;
  }

  get far() {
    return (this.active && this.#corners && this.#find(this.#corners[1])) ?? this.anchor;
  }

  /** The rows and the columns that are selected, each from the first to before the last. */
  get block() {
    const [one, other, size] = [this.anchor, this.far, this.active ? 1 : 0];
    const [top, left] = [Math.min(one.row, other.row), Math.min(one.column, other.column)];
    return { top, left, bottom: Math.max(one.row, other.row) + size, right: Math.max(one.column, other.column) + size };
  }

  /**
   * @param {Position} from
   * @param {Position} to
   */
  select(from, to = from) {
    const corner = (/** @type {Position} */ { row, column }) => ({
      card: this.#cards[within(row, this.#cards.length)],
      column: this.#columns[within(column, this.#columns.length)],
    });
    this.#corners = this.#cards.length ? [corner(from), corner(to)] : null;
  }

  /** @param {number} card whose row may be yet to come */
  selectCard(card) {
    this.#corners = [
      { card, column: this.#columns[0] },
      { card, column: this.#columns[0] },
    ];
  }

  /** Starts again at the first row, as after another filter, unless the active card is still there. */
  reset() {
    if (!this.active) this.select({ row: 0, column: this.#last.column });
  }

  /** @param {Corner} corner */
  #find({ card, column }) {
    const found = { row: this.#cards.indexOf(card), column: this.#columns.indexOf(column) };
    return found.row < 0 || found.column < 0 ? null : found;
  }
}

/**
 * Where a key moves a cell to, or nothing.
 * @param {Position} from
 * @param {Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey">} event
 * @param {number} page its rows
 */
export function moved({ row, column }, event, page) {
  const leap = event.ctrlKey || event.metaKey ? Infinity : 1;
  /** @type {Record<string, [number, number] | undefined>} */
  const steps = {
    ArrowUp: [-leap, 0],
    ArrowDown: [leap, 0],
    ArrowLeft: [0, -leap],
    ArrowRight: [0, leap],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [leap > 1 ? -leap : 0, -Infinity],
    End: [leap > 1 ? leap : 0, Infinity],
  };
  const by = steps[event.key];
  return by && { row: row + by[0], column: column + by[1] };
}
