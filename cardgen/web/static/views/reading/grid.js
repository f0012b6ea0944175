// @ts-check
// A sheet as its grid, in which the user marks headers, strikes out rows and columns, and gives columns their roles.

import { Select } from "../../controls/settings.js";
import { classes, html, useEffect, useRef } from "../../lib/html.js";

/**
 * @typedef {import("../../lib/messages.js").Queries["grid"]["result"]} Page
 * @typedef {Page["rows"][number]} Row
 * @typedef {Page["tables"][number]} Table
 * @typedef {object} Marking
 * @property {(mark: Record<string, any>, values?: Record<string, any>) => Promise<void>} mark `values` are what its controls show meanwhile
 * @property {<T>(key: string, saved: T) => T} value
 */

const ROLES = {
  field: "Other field",
  title: "Title",
  text: "Text",
  copies: "Copies",
  cost: "Cost",
  type: "Type",
  art: "Picture",
  flavor: "Flavour text",
  pile: "Pile",
  id: "Id",
  back: "Back",
  template: "Template",
};

/** @param {{ grid: Page, at: number, marking: Marking }} props */
function SplitButton({ grid, at, marking }) {
  if (grid.hasKeys || !grid.isRead || (at === 0 && !grid.firstColumn)) return null;
  const [label, sign, split] = at
    ? [`Another table from column ${grid.letters[at]}`, "+", grid.columns[at]]
    : ["Join to the table on its left", "←", grid.firstColumn];
  return html`<button aria-label=${label} title=${label} onClick=${() => marking.mark({ split })}>${sign}</button>`;
}

/** @param {{ grid: Page, table?: Table, marking: Marking, isFirst?: boolean }} props */
function Roles({ grid, table, marking, isFirst = false }) {
  const cells = grid.columns.map((index, at) => {
    const column = table?.columns.find((each) => each.index === index);
    const split = isFirst && html`<${SplitButton} grid=${grid} at=${at} marking=${marking} />`;
    if (!table || !column) return html`<td><div>${split}<small>${isFirst && grid.letters[at]}</small></div></td>`;
    const key = `${grid.id} column ${table.header} ${index}`;
    const role = marking.value(key, column.role);
    const give = (/** @type {string} */ given) =>
      marking.mark({ column: { table: table.header, index, role: given } }, { [key]: given });
    const name = isFirst ? column.header : `${column.header} under row ${table.header}`;
    const isOut = role === "out";
    return html`
      <td class=${role in ROLES && role !== "field" ? "has-role" : ""}>
        ${isFirst && grid.start > 0 && html`<b dir="auto">${column.header}</b>`}
        <div>
          ${split}
          <input type="checkbox" aria-label="Use the column ${name}" checked=${!isOut} onChange=${() => give(isOut ? "in" : "out")} />
          <${Select} aria-label="Role of ${name}" options=${{ ...ROLES, out: "Left out" }} value=${role === "in" ? "field" : role} onChange=${give} />
        </div>
      </td>`;
  });
  return html`<tr class="column-roles"><th scope="row">Roles</th>${cells}</tr>`;
}

/** @param {{ grid: Page, row: Row, marking: Marking }} props */
function HeaderButtons({ grid, row, marking }) {
  const headers = grid.tables.map(({ header }) => header).filter(Boolean);
  const isHeader = row.state === "header";
  const toggled = isHeader ? headers.filter((each) => each !== row.number) : [row.number];
  return html`
    <button aria-pressed=${isHeader} aria-label="Header, row ${row.number}" data-control="header" onClick=${() => marking.mark({ headers: toggled })}>Header</button>
    ${
      !isHeader &&
      headers.length > 0 &&
      html`
      <button aria-label="Another table from row ${row.number}" title="Another table starts here" data-control="table" onClick=${() => marking.mark({ headers: [...headers, row.number] })}>+</button>`
    }`;
}

/**
 * Up and down go to the same control of the next row, so that Tab need not pass them all.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !target.dataset.control) return;
  event.preventDefault();
  const alike = [...(target.closest("table")?.querySelectorAll(`[data-control=${target.dataset.control}]`) ?? [])];
  /** @type {HTMLElement | undefined} */ (alike[alike.indexOf(target) + step])?.focus();
}

/** @param {{ grid: Page, marking: Marking, shown?: import("./frame.js").PanelProps["shown"], isBusy: boolean }} props */
export function Grid({ grid, marking, shown, isBusy }) {
  const box = useRef(/** @type {any} */ (null));
  const lastTicked = useRef(0);
  const wanted = shown?.sheet === grid.id ? shown.row : 0;
  useEffect(() => {
    const row = box.current.querySelector(".wanted");
    if (row) row.scrollIntoView({ block: "center" });
    else box.current.scrollTop = 0;
  }, [shown, grid.start]);

  const keyOf = (/** @type {Row} */ row) => `${grid.id} row ${row.number}`;
  const isCard = (/** @type {Row} */ row) => marking.value(keyOf(row), row.state === "card");
  /**
   * With Shift, the rows since the last one follow it.
   * @param {Row} row
   * @param {MouseEvent} event
   */
  function tick(row, event) {
    const from = (event.shiftKey && lastTicked.current) || row.number;
    const [first, last] = [Math.min(from, row.number), Math.max(from, row.number)];
    const toCard = !isCard(row);
    const rows = grid.rows.filter(
      (each) => each.number >= first && each.number <= last && each.state !== "header" && isCard(each) !== toCard,
    );
    lastTicked.current = row.number;
    marking.mark(
      { [toCard ? "keep" : "strike"]: rows.map(({ number }) => number) },
      Object.fromEntries(rows.map((each) => [keyOf(each), toCard])),
    );
  }

  const tableOf = (/** @type {Row | undefined} */ row) => grid.tables.find(({ header }) => header === row?.table);
  const top = tableOf(grid.rows[0]);
  const lines = grid.rows.flatMap((row) => {
    const table = tableOf(row);
    const struck = new Set(table?.columns.filter(({ role }) => role === "out").map(({ index }) => index));
    const isHeader = row.state === "header";
    const line = html`
      <tr key=${row.number} class=${classes("", { header: isHeader, out: grid.isRead && !isHeader && !isCard(row), doubted: row.isDoubted, wanted: row.number === wanted })}>
        <th scope="row">
          <div>
            <label>
              ${grid.isRead && !isHeader && html`<input type="checkbox" data-control="card" aria-label="Row ${row.number} is a card" checked=${isCard(row)} onClick=${(/** @type {MouseEvent} */ event) => tick(row, event)} />`}
              <span>${row.number}</span>
            </label>
            ${grid.isRead && !grid.hasKeys && html`<${HeaderButtons} grid=${grid} row=${row} marking=${marking} />`}
          </div>
        </th>
        ${row.cells.map((text, at) => html`<td dir="auto" class=${struck.has(grid.columns[at]) ? "out" : ""} title=${text.length > 30 ? text : undefined}>${text}</td>`)}
      </tr>`;
    return isHeader && table !== top
      ? [html`<${Roles} key="roles ${row.number}" grid=${grid} table=${table} marking=${marking} />`, line]
      : [line];
  });
  return html`
    <div class="sheet-grid" ref=${box} tabindex="0" role="region" aria-label="The sheet's rows" aria-busy=${isBusy} onKeyDown=${moveFocus}>
      <table>
        <thead><${Roles} grid=${grid} table=${top} marking=${marking} isFirst /></thead>
        <tbody>${lines}</tbody>
      </table>
    </div>`;
}
