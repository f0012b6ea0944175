// The selected block of cells: from the active cell to a far corner. Rows are followed by their cards' keys, so the
// selection stays on its cards when they are sorted or others are added.

import { useRef, useState } from "../../lib/html.js";

const within = (number, count) => Math.max(0, Math.min(number, count - 1));

export function useSelection(rows, columns) {
  const [corners, setCorners] = useState([{ row: 0, column: 0 }, { row: 0, column: 0 }]);
  const lastRows = useRef([0, 0]);
  const [active, far] = corners.map(({ key, column }, index) => {
    const found = rows.findIndex((card) => card.key === key);
    return { row: within(found < 0 ? lastRows.current[index] : found, rows.length), column: within(column, columns.length) };
  });
  lastRows.current = [active.row, far.row];
  const [top, bottom] = [Math.min(active.row, far.row), Math.max(active.row, far.row)];
  const [left, right] = [Math.min(active.column, far.column), Math.max(active.column, far.column)];
  const corner = ({ row, column }) => ({ key: rows[within(row, rows.length)]?.key, column: within(column, columns.length) });
  return {
    active, far, top, left,
    cards: rows.slice(top, bottom + 1),
    columns: columns.slice(left, right + 1),
    holds: (row, column) => top <= row && row <= bottom && left <= column && column <= right,
    select: (from, to = from) => setCorners([corner(from), corner(to)]),
    selectCard: (key) => setCorners([{ key, column: 0 }, { key, column: 0 }]),
  };
}

// Where a key moves a cell to, or nothing.
export function moved({ row, column }, event, page) {
  const leap = event.ctrlKey || event.metaKey ? Infinity : 1;
  const by = {
    ArrowUp: [-leap, 0], ArrowDown: [leap, 0], ArrowLeft: [0, -leap], ArrowRight: [0, leap], PageUp: [-page, 0], PageDown: [page, 0],
    Home: [leap > 1 ? -leap : 0, -Infinity], End: [leap > 1 ? leap : 0, Infinity],
  }[event.key];
  return by && { row: row + by[0], column: column + by[1] };
}
