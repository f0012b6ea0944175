// @ts-check
// Lists that are edited elsewhere: opening a workbook, and refreshing a Google sheet.

import { Dialog } from "../../controls/dialog.js";
import { attempt } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { openDialog, toast } from "../../lib/store.js";
import { ChangeList } from "./changes.js";

/**
 * A button whose work takes a while.
 * @param {{ run: () => Promise<unknown>, children: unknown }} props
 */
export function SlowButton({ run, children }) {
  const [isBusy, setBusy] = useState(false);
  async function onClick() {
    if (isBusy) return;
    setBusy(true);
    await run();
    setBusy(false);
  }
  return html`<button type="button" aria-busy=${isBusy} onClick=${onClick}>${children}</button>`;
}

/** @param {string} name */
export async function openWorkbook(name) {
  if (await attempt("open-workbook", { name })) toast(`${name} is opening. Save it there, and the cards follow here.`);
}

export async function refreshSheets() {
  const changes = await attempt("refresh-sheets");
  const children = changes && html`<${ChangeList} changes=${changes} />`;
  if (changes) openDialog(Dialog, { title: "Refreshed from Google Sheets", kind: "small", children });
}

/** @param {{ card: number }} props the key of a card that can't be edited here */
export function ListButtons({ card }) {
  const { answer } = useQuery("game-files", { card });
  return html`
    ${answer?.workbooks.map((name) => html`<${SlowButton} run=${() => openWorkbook(name)}>Open the workbook<//>`)}
    ${Boolean(answer?.sheets.length) && html`<${SlowButton} run=${refreshSheets}>Refresh from Google Sheets<//>`}`;
}
