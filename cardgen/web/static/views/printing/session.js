// @ts-check
// The choices for printing and exporting, which the Sheets view and the dialog share, and the server remembers.

import { act } from "../../lib/actions.js";
import { useEffect, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { app, choose, update } from "../../lib/store.js";
import { given, isSet, withMarkPrinted, without } from "./choices.js";

/** @import { OptionEntry, Preview, PrintForm, Remembered } from "../../lib/messages.js" */
/** @import { Chosen } from "./choices.js" */

// Other views show these too, so they are settings of the whole page.
const PAGE_SETTINGS = { paper: "paper", layout: "layout", low_ink: "low-ink" };
const TYPING_MS = 250;

export const session = {
  /** @type {Chosen} */
  printing: { copies_per_rule: true },
  /** @type {Chosen} */
  exporting: { to: "png" },
  isRecalled: false,
  round: 0, // counts what was made, since a print changes what "only what changed" holds and what the menus offer
};

/** @returns {Chosen} */
function pageSettings() {
  return Object.fromEntries(Object.entries(PAGE_SETTINGS).map(([name, setting]) => [name, app.settings[setting]]));
}

export const printChoices = () => withMarkPrinted({ ...session.printing, ...pageSettings() });

/** @param {Chosen} changes */
function apply(changes) {
  session.printing = { ...session.printing, ...without(changes, Object.keys(PAGE_SETTINGS)) };
  const shared = Object.entries(PAGE_SETTINGS).filter(([name]) => name in changes);
  choose(Object.fromEntries(shared.map(([name, setting]) => [setting, changes[name]])));
}

/** @param {Chosen} changes */
export function choosePrinting(changes) {
  apply(changes);
  remember();
}

/** @param {Chosen} changes */
export function chooseExporting(changes) {
  session.exporting = { ...session.exporting, ...changes };
  update();
  remember();
}

export function noteMade() {
  session.round += 1;
  update();
}

let isSending = false;
let hasNews = false;

// While one request is under way, only the latest choices wait for their turn.
async function remember() {
  hasNews = true;
  if (isSending) return;
  isSending = true;
  while (hasNews) {
    hasNews = false;
    const choices = { printing: printChoices(), exporting: session.exporting };
    // Choices that can't be kept for tomorrow still hold for today.
    await act("remember-print-choices", { choices }).then(forgetBrowsersOffset, () => {});
  }
  isSending = false;
}

// An earlier version kept the offset in the browser.
const browsersOffset = () => [localStorage.getItem("right") ?? "", localStorage.getItem("down") ?? ""];

function forgetBrowsersOffset() {
  localStorage.removeItem("right");
  localStorage.removeItem("down");
}

// Takes up the remembered choices, once. What the address says goes first.
export function useRecall() {
  /** @type {Remembered | undefined} */
  const remembered = useQuery(session.isRecalled ? null : "print-choices").answer;
  useEffect(() => {
    if (!remembered || session.isRecalled) return;
    const already = Object.entries(pageSettings()).filter(([, value]) => isSet(value));
    session.isRecalled = true;
    session.exporting = { ...session.exporting, ...remembered.exporting };
    apply({ offset: browsersOffset(), ...remembered.printing, ...Object.fromEntries(already) });
  }, [remembered]);
}

/** @returns {{ answer?: PrintForm, refusal?: string }} */
export function useForm() {
  return useQuery("print-form", { language: app.settings.language }, { again: session.round });
}

/**
 * The settings of the chosen printer.
 * @param {PrintForm} form
 */
export const savedIn = (form) => form.printers[String(session.printing.printer)] ?? {};

/**
 * @param {PrintForm} form
 * @param {OptionEntry[]} options
 */
export const givenToPrint = (form, options = form.printing) => given(options, printChoices(), savedIn(form));

/**
 * What would be made. It is asked for once the typing pauses, since half a value is mostly a wrong one.
 * @param {"print-preview" | "export-preview"} name
 * @param {Chosen} chosen
 * @returns {{ answer?: Preview, refusal?: string, waiting?: boolean }}
 */
export function usePreview(name, chosen) {
  const latest = JSON.stringify(chosen);
  const [asked, setAsked] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(latest), TYPING_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const query = useQuery(name, { chosen: JSON.parse(asked), language: app.settings.language }, { again: session.round });
  return { ...query, waiting: query.waiting || asked !== latest };
}
