// @ts-check
// The dialog that makes files: PDFs to print, an export, a release, or the sheet that lines up a printer's backs.

import { askToDelete, Dialog } from "../../controls/dialog.js";
import { Glyph } from "../../controls/glyph.js";
import { Setting } from "../../controls/settings.js";
import { act } from "../../lib/actions.js";
import { html, useEffect, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { app, choose, openDialog, toast } from "../../lib/store.js";
import { MODIFIER } from "../../lib/words.js";
import { Reading } from "../reading.js";
import { showPages } from "../reading/of-game.js";
import { given, isSet, without } from "./choices.js";
import { Fields, GroupedFields } from "./fields.js";
import { Previewed, Problems } from "./results.js";
import {
  chooseExporting,
  choosePrinting,
  givenToPrint,
  noteMade,
  printChoices,
  savedIn,
  session,
  useForm,
  usePreview,
  useRecall,
} from "./session.js";
import { Task } from "./task.js";

/** @import { OptionEntry, PrintForm } from "../../lib/messages.js" */
/** @typedef {{ form: PrintForm, close: () => void }} TabProps */

// It is offered beside the button, and only while there are mistakes that it gets past.
const withoutForce = (/** @type {OptionEntry[]} */ options) => options.filter(({ name }) => name !== "force");

/** @param {{ form: PrintForm }} props */
export function PrintFields({ form }) {
  return html`<${GroupedFields} options=${withoutForce(form.printing)} chosen=${printChoices()} saved=${savedIn(form)} onChoose=${choosePrinting} />`;
}

// The top bar's menu, which the dialog covers.
function Language() {
  const { languages, language } = app.deck;
  const options = languages.map((/** @type {string} */ tag) => [tag === language ? "" : tag, tag]);
  return (
    languages.length > 1 &&
    html`<div class="field"><span>Language</span><${Setting} name="language" label="Language" options=${options} /></div>`
  );
}

/** @param {TabProps} props */
function Print({ form, close }) {
  const chosen = givenToPrint(form);
  const preview = usePreview("print-preview", chosen);
  /** @param {boolean} force */
  async function make(force) {
    const outcome = await act("build", { chosen: { ...chosen, force }, language: app.settings.language });
    // The name is used up: the next print would replace the one that it stands for.
    if (outcome.made) choosePrinting({ save_print: "" });
    return outcome;
  }
  return html`
    <${Task} button="Make the PDFs" make=${make} preview=${preview.answer} subject=${JSON.stringify([without(chosen, ["save_print"]), app.settings.language])} close=${close}
      beside=${html`<${Previewed} preview=${preview} pixels=${520} onLeave=${close} />`}>
      <${Language} />
      <${PrintFields} form=${form} />
    <//>`;
}

/** @param {TabProps} props */
function Export({ form, close }) {
  const target = form.targets.find(({ name }) => name === session.exporting.to) ?? form.targets[0];
  const options = withoutForce(form.exporting).filter(({ name }) => target.options.includes(name));
  const chosen = given(options, session.exporting);
  const preview = usePreview("export-preview", chosen);
  const make = (/** @type {boolean} */ force) =>
    act("export", { target: target.name, chosen: { ...chosen, force }, language: app.settings.language });
  const onTarget = (/** @type {{ currentTarget: HTMLSelectElement }} */ { currentTarget }) =>
    chooseExporting({ to: currentTarget.value });
  return html`
    <${Task} button="Make the export" make=${make} preview=${preview.answer} subject=${JSON.stringify([target.name, chosen, app.settings.language])} close=${close}
      beside=${html`<${Previewed} preview=${preview} isExport onLeave=${close} />`}>
      <label class="field">
        <span>Export to</span>
        <select value=${target.name} onChange=${onTarget}>${form.targets.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}</select>
      </label>
      <${Language} />
      <${Fields} options=${options} chosen=${session.exporting} onChoose=${chooseExporting} />
    <//>`;
}

/** @param {TabProps} props */
function Release({ close }) {
  const { problems: known, doubts } = app.deck;
  // The page knows only the first language's problems, and none of the box's.
  const { answer, waiting } = useQuery(known.length ? null : "release-obstacles");
  const problems = answer ?? known;
  const { answer: settings } = useQuery("settings");
  const toGame = () => (close(), choose({ view: "game" }));
  const verdict = waiting ? "Checking the deck…" : "The deck has no mistake, warning or open doubt.";
  const beside = html`
    ${problems.length > 0 && html`<${Problems} title="Before a release, mend this" problems=${problems} onLeave=${close} />`}
    ${doubts.length > 0 && html`<div class="made"><${Reading} notes=${[]} onPages=${showPages} /></div>`}
    ${problems.length + doubts.length === 0 && html`<p class="empty">${verdict}</p>`}`;
  return html`
    <${Task} button="Make the release" make=${() => act("release")} subject=${String(app.deck.revision)} beside=${beside} close=${close}>
      <p>One zip to publish, with the cards, rules and box for A4 and Letter, in colour and low ink, in each language.</p>
      <p>It also holds a cover picture, the credits and a page on how to print.</p>
      ${settings && !settings.joined.version && html`
        <p class="note">The game has no version, so players can't tell this release from the next. <button type="button" class="link" onClick=${toGame}>Give it one in the Game view</button></p>`}
    <//>`;
}

/** @param {string} name */
function deletePrinter(name) {
  async function submit() {
    await act("remove-printer", { name });
    choosePrinting({ printer: "" });
    noteMade();
  }
  return askToDelete({ title: `Delete the printer “${name}”`, text: "Its settings are lost, for all your games.", submit });
}

/** @param {TabProps} props */
function Calibrate({ form, close }) {
  const name = String(session.printing.save ?? "").trim();
  const chosen = without(givenToPrint(form, form.calibrating), ["save"]);
  const saved = String(chosen.printer ?? "");
  async function save() {
    const { printer } = await act("add-printer", { name, chosen });
    choosePrinting({ printer, save: "", flip: "", margin: "", offset: [] });
    toast(`Saved the printer “${printer}”, and chose it.`);
    return null;
  }
  const beside = html`<p class="empty">Most printers move the backs a little. This sheet measures how far, so that they can be moved back.</p>`;
  return html`
    <${Task} button=${isSet(name) ? "Save the printer" : "Make the sheet"} make=${isSet(name) ? save : () => act("calibrate", { chosen })}
      beside=${beside} close=${close}>
      <${Fields} options=${form.calibrating} chosen=${printChoices()} saved=${savedIn(form)} onChoose=${choosePrinting} />
      ${saved && html`<p><button type="button" onClick=${() => deletePrinter(saved)}>Delete the printer “${saved}”…</button></p>`}
    <//>`;
}

const TABS = { Print, Export, Release, Calibrate };

/** @param {{ close: () => void }} props */
function Printing({ close }) {
  const [tab, setTab] = useState(/** @type {keyof typeof TABS} */ ("Print"));
  const { answer: form, refusal } = useForm();
  const isReady = form && session.isRecalled;
  // The dialog opens before its form has come.
  useEffect(() => {
    const button = document.querySelector("dialog.printing footer .primary");
    if (button instanceof HTMLElement) button.focus();
  }, [Boolean(isReady)]);
  const tabs = html`
    <div class="tasks" role="group" aria-label="What to make">
      ${Object.keys(TABS).map(
        (name) => html`
        <button aria-pressed=${name === tab} onClick=${() => setTab(/** @type {keyof typeof TABS} */ (name))}>${name}</button>`,
      )}
    </div>`;
  return html`
    <${Dialog} title="Print and export" tools=${tabs} close=${close} kind="printing">
      ${isReady ? html`<${TABS[tab]} form=${form} close=${() => close()} />` : html`<p class="empty">${refusal ?? "Reading the deck…"}</p>`}
    <//>`;
}

export const showPrinting = () => openDialog(Printing);

export function PrintButton() {
  useRecall();
  return html`<button class="primary" title="Print or export (${MODIFIER}P)" onClick=${showPrinting}><${Glyph} name="print" />Print…</button>`;
}
