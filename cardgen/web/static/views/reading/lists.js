// @ts-check
// A list's sheets, of which one shows as its grid.

import { Select } from "../../controls/settings.js";
import { classes, html, useEffect, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { app } from "../../lib/store.js";
import { Grid } from "./grid.js";
import { Pager } from "./pager.js";

/** @typedef {{ id: string, file: string, name: string, isRead: boolean, cards: number }} SheetTab */

const SEPARATORS = { comma: "Commas", semicolon: "Semicolons", tab: "Tabs", bar: "Bars", none: "Nothing" };

/** @param {{ tabs: SheetTab[], open: SheetTab, onOpen: (at: number) => void, marking: import("./grid.js").Marking }} props */
function Tabs({ tabs, open, onOpen, marking }) {
  const isOneFile = tabs.every(({ file }) => file === open.file);
  return html`
    <ul class="sheet-tabs" aria-label="Sheets">
      ${tabs.map((tab, at) => {
        const name = [!isOneFile && tab.file, tab.name].filter(Boolean).join(" · ");
        const isRead = marking.value(`sheet ${at}`, tab.isRead);
        const toggle = () => {
          onOpen(at);
          marking.mark({ sheet: tab.id, isRead: !isRead }, { [`sheet ${at}`]: !isRead });
        };
        return html`
          <li class=${classes("", { open: tab === open, out: !isRead })}>
            ${tab.name && html`<input type="checkbox" aria-label="Read the sheet ${name}" checked=${isRead} onChange=${toggle} />`}
            <button class="quiet" aria-current=${tab === open} onClick=${() => onOpen(at)}>
              <span dir="auto">${name}</span>${tab.isRead && html`<small>${tab.cards}</small>`}
            </button>
          </li>`;
      })}
    </ul>`;
}

/** @param {import("./frame.js").PanelProps} props */
export function Lists({ answer, drop, cures, waiting, shown, onMark }) {
  const tabs = /** @type {SheetTab[]} */ (answer.lists);
  const [page, setPage] = useState({
    at: Math.max(
      0,
      tabs.findIndex(({ isRead }) => isRead),
    ),
    start: 0,
    row: 0,
  });
  const [everywhere, setEverywhere] = useState(false);
  const [sent, setSent] = useState({ open: 0, done: 0, values: /** @type {Record<string, any>} */ ({}) });
  const tab = tabs[page.at] ?? tabs[0];
  const args = { sheet: tab.id, start: page.start, row: page.row, ...(drop && { drop, cures }) };
  const asked = useQuery(drop ? "dropped-grid" : "grid", args, {
    once: Boolean(drop),
    again: drop ? 0 : `${sent.done} ${app.deck.revision}`,
  });
  const grid = asked.answer;
  const isBusy = Boolean(sent.open > 0 || waiting || asked.waiting);
  useEffect(() => {
    if (!isBusy) setSent((/** @type {typeof sent} */ old) => (old.open ? old : { ...old, values: {} }));
  }, [isBusy]);
  useEffect(() => {
    if (shown?.row) setPage({ at: tabs.findIndex(({ id }) => id === shown.sheet), start: 0, row: shown.row });
  }, [shown]);
  // An answer may put one sheet in the place of another, which is then the one to look at.
  const firstRead = tabs.findIndex(({ isRead }) => isRead);
  useEffect(() => {
    if (firstRead >= 0 && !tab.isRead && !sent.open) setPage({ at: firstRead, start: 0, row: 0 });
  }, [firstRead]);

  /** @type {import("./grid.js").Marking} */
  const marking = {
    value: (key, saved) => (isBusy ? (sent.values[key] ?? saved) : saved),
    async mark(mark, values = {}) {
      setSent((/** @type {typeof sent} */ old) => ({
        ...old,
        open: old.open + 1,
        values: { ...old.values, ...values },
      }));
      const isJoined = mark.split !== undefined && mark.split === grid?.firstColumn;
      if (isJoined) setPage({ at: Math.max(page.at - 1, 0), start: 0, row: 0 });
      await onMark({ sheet: grid?.id, ...mark, ...(mark.column && { column: { ...mark.column, everywhere } }) });
      setSent((/** @type {typeof sent} */ old) => ({ ...old, open: old.open - 1, done: old.done + 1 }));
    },
  };
  const hasOthers = tabs.some((each) => each !== tab && each.isRead && each.file === tab.file);
  const how = grid?.hasKeys ? "" : "Press Header on the row that names the columns, and + on a row or column where another table starts. ";
  return html`
    ${tabs.length > 1 && html`<${Tabs} tabs=${tabs} open=${tab} marking=${marking} onOpen=${(/** @type {number} */ at) => setPage({ at, start: 0, row: 0 })} />`}
    <p class="faint">
      ${tab.isRead ? `${how}Untick what is no part of a card, and say what each column is for.` : tabs.length > 1 ? "This sheet is not read. Tick it if it holds cards." : "No cards could be read from this."}
    </p>
    ${asked.refusal && !isBusy && html`<p class="note error" role="alert">${asked.refusal}</p>`}
    ${
      grid &&
      html`
      <${Grid} key=${grid.id} grid=${grid} marking=${marking} shown=${shown} isBusy=${isBusy} />
      <div class="row">
        ${
          grid.separator &&
          html`
          <label class="switch">Between cells
            <${Select} options=${SEPARATORS} value=${marking.value("separator", grid.separator)} onChange=${(/** @type {string} */ separator) => marking.mark({ cure: { separator } }, { separator })} />
          </label>`
        }
        ${
          hasOthers &&
          tab.isRead &&
          html`
          <label class="switch"><input type="checkbox" checked=${everywhere} onChange=${() => setEverywhere(!everywhere)} />Mark a column on every sheet that has it</label>`
        }
        ${tab.isRead && html`<button class="link" onClick=${() => marking.mark({ reset: true })}>Clear this sheet's marks</button>`}
        <${Pager} noun="Rows" start=${grid.start} size=${grid.pageRows} total=${grid.total} onStart=${(/** @type {number} */ start) => setPage({ at: page.at, start, row: 0 })} />
      </div>`
    }`;
}
