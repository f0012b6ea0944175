// The one dialog for printing, exports and a release. It shows the sheets first.

import { Dialog } from "../controls/dialog.js";
import { Glyph } from "../controls/glyph.js";
import { Pages } from "../controls/pages.js";
import { LAYOUTS, PAPERS, Select } from "../controls/settings.js";
import { act, reported } from "../lib/actions.js";
import { html, useState } from "../lib/html.js";
import { addressOf, download, useQuery } from "../lib/server.js";
import { app, openDialog } from "../lib/store.js";
import { capitalised, counted } from "../lib/words.js";

const MARKS = { "": "Crop marks", crosses: "Crosses", lines: "Lines", none: "None" };
const BLEEDS = { "": "None", "2mm": "2 mm", "3mm": "3 mm" };

// The choices last as long as the page, for the next round of printing.
let last = { make: "", which: "", copies_per_rule: true };

const fetchFile = (name) => reported(download(addressOf("made", { name })));

function Made({ made: { folder, files, count, lines } }) {
  return html`
    <div class="panel made" role="status">
      <h2>${count ? `Saved in ${folder}` : "Nothing to print"}</h2>
      <ul>
        ${files.map((name) => html`
          <li key=${name}>${name.split("/").at(-1)}<button aria-label="Download ${name.split("/").at(-1)}" onClick=${() => fetchFile(name)}><${Glyph} name="download" />Download</button></li>`)}
      </ul>
      ${count > files.length && html`<p class="faint">And ${counted(count - files.length, "more file")} in that folder.</p>`}
      ${lines.map((line) => html`<p class=${line.startsWith(" ") ? "faint" : null}>${line.replace(/ +/g, " ")}</p>`)}
    </div>`;
}

function PrintFields({ form, choices, select, check, text }) {
  const { types, piles, rulebook } = app.deck;
  const parts = [...types.map(({ name }) => [`type:${name}`, `The type ${name}`]), ...(piles.length > 1 ? piles.map((name) => [`pile:${name}`, `The pile ${name}`]) : [])];
  const which = [["", "All the cards"], ["changed", "Only what changed"], ...choices.prints.map((name) => [`since:${name}`, `What changed since “${name}”`]), ...(parts.length > 1 ? parts : [])];
  return html`
    ${select("which", "Cards", which)}
    <div class="pair">${select("paper", "Paper", { ...PAPERS, "": "The deck's" })}${select("layout", "Layout", { ...LAYOUTS, single: "One a page" })}</div>
    <div class="pair">${select("marks", "Cutting guides", MARKS)}${select("bleed", "Bleed", BLEEDS)}</div>
    <div class="pair">
      ${select("printer", "Saved printer", [["", "None"], ...choices.printers])}
      ${!form.layout && select("flip", "Turns over on", { "": form.printer ? "As saved" : "The long edge", short: "The short edge" })}
    </div>
    ${check("copies_per_rule", "Every copy, not a proof")}
    ${check("low_ink", "Low ink")}
    ${check("fill_blanks", "Blank cards in the empty slots")}
    ${check("box", "A tuck box")}
    ${rulebook && check("booklet", "The rules as a booklet")}
    ${text("save_print", "Remember this print as", "round 1")}`;
}

// Returns the options of `cardgen build`.
function chosenIn({ which, make: _, ...form }) {
  const [, kind, name] = which.match(/^(\w*):?(.*)/);
  return { ...form, changed: kind === "changed", since: kind === "since" ? name : "", only: ["type", "pile"].includes(kind) ? which : "" };
}

function Printing({ close }) {
  const { paper, layout, language, "low-ink": lowInk } = app.settings;
  const [form, setForm] = useState({ paper, layout, low_ink: lowInk, ...last, save_print: "" });
  const [outcome, setOutcome] = useState({});
  const set = (name, value) => (setForm((last = { ...form, [name]: value })), setOutcome({}));
  const { answer: choices } = useQuery("print-choices");
  const target = choices?.targets.find(({ name }) => name === form.make);
  const chosen = chosenIn(form);
  const preview = useQuery("print-preview", { language, chosen: JSON.stringify(form.make ? { copies_per_rule: true } : { ...chosen, save_print: "" }) });
  const fields = {
    select: (name, label, options) => html`<label class="field"><span>${label}</span><${Select} options=${options} value=${form[name] ?? ""} onChange=${(value) => set(name, value)} /></label>`,
    check: (name, label) => html`<label class="switch"><input type="checkbox" checked=${Boolean(form[name])} onChange=${({ target: box }) => set(name, box.checked)} />${label}</label>`,
    text: (name, label, example) => html`<label class="field"><span>${label}</span><input placeholder=${example} value=${form[name] ?? ""} onInput=${({ target: input }) => set(name, input.value)} /></label>`,
  };
  function run() {
    if (form.make === "release") return act("release");
    if (!target) return act("build", { chosen, language });
    const settings = Object.fromEntries(target.flags.map(({ name }) => [name, form[`flag ${name}`]]));
    return act("export", { target: target.name, settings, force: Boolean(form.force), language });
  }
  async function onSubmit(event) {
    event.preventDefault();
    if (outcome.waiting) return;
    setOutcome({ waiting: true });
    setOutcome(await run().then((made) => ({ made }), (error) => ({ refusal: error.message })));
  }
  const makes = [["", "PDFs to print at home"], ...(choices?.targets ?? []).map(({ name, help }) => [name, name === "png" ? "A PNG of each card" : help]), ["release", "A release, to publish"]];
  const { answer } = preview;
  return html`
    <${Dialog} title="Print and export" close=${close} kind="printing">
      <div class="split">
        <div class="scrolls" tabindex="0" role="group" aria-label="Sheets">
          ${outcome.made ? html`<${Made} made=${outcome.made} />`
            : answer && !answer.cards ? html`<p class="empty">No card has changed, so there is nothing to print.</p>`
            : html`<${Pages} query=${preview} pages=${answer?.pages} pixels=${520} />`}
        </div>
        <form onSubmit=${onSubmit}>
          <div class="form scrolls">
            ${fields.select("make", "Make", makes)}
            ${choices && !form.make && html`<${PrintFields} form=${form} choices=${choices} ...${fields} />`}
            ${target?.flags.map(({ name, help, example }) => (example ? fields.text : fields.check)(`flag ${name}`, capitalised(help.split(/\.( |$)/)[0]), example.length > 1 ? example : ""))}
            ${form.make === "release" && html`<p class="faint">One zip with the cards, rules and box for A4 and Letter, in colour and low ink, in each language. The deck must have no mistake, warning or open doubt.</p>`}
          </div>
          <footer>
            ${outcome.refusal && html`<p class="note error" role="alert">${outcome.refusal}</p>`}
            ${app.deck.counts.errors > 0 && form.make !== "release" && fields.check("force", `Go on despite ${counted(app.deck.counts.errors, "mistake")}`)}
            <output class="faint">${answer && `${counted(answer.cards, "card")}${form.make ? "" : ` on ${counted(answer.sheets, "sheet")}`}`}</output>
            <button class="primary" autofocus aria-busy=${outcome.waiting}>${outcome.waiting ? "Working…" : form.make === "release" ? "Make the release" : target ? "Export" : "Make the PDFs"}</button>
          </footer>
        </form>
      </div>
    <//>`;
}

export const showPrinting = () => openDialog(Printing);
