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
const BUTTONS = { "": "Make the PDFs", release: "Make the release", calibration: "Make the sheet" };
const BLEEDS = { "": "None", "2mm": "2 mm", "3mm": "3 mm" };

// The choices last as long as the page, for the next round of printing. The printer's offset is kept by the browser.
let last = { make: "", which: "", copies_per_rule: true, right: localStorage.right, down: localStorage.down };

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

const papersOf = ({ paper }) => ({ ...PAPERS, "": `${paper} (usual)` });

const flipsOf = ({ printer }) => ({ "": printer ? "As saved" : "The long edge", short: "The short edge" });

const Offset = ({ number }) => html`<div class="pair">${number("right", "Move backs: X, mm")}${number("down", "Move backs: Y, mm")}</div>`;

function PrintFields({ form, choices, select, check, text, number }) {
  const { types, piles, rulebook } = app.deck;
  const parts = [...types.map(({ name }) => [`type:${name}`, `The type ${name}`]), ...(piles.length > 1 ? piles.map((name) => [`pile:${name}`, `The pile ${name}`]) : [])];
  const which = [["", "All the cards"], ["changed", "Only what changed"], ...choices.prints.map((name) => [`since:${name}`, `What changed since “${name}”`]), ...(parts.length > 1 ? parts : [])];
  return html`
    ${select("which", "Cards", which)}
    <div class="pair">${select("paper", "Paper", papersOf(choices))}${select("layout", "Layout", { ...LAYOUTS, single: "One a page" })}</div>
    <div class="pair">${select("marks", "Cutting guides", MARKS)}${select("bleed", "Bleed", BLEEDS)}</div>
    <div class="pair">
      ${select("printer", "Saved printer", [["", "None"], ...choices.printers])}
      ${!form.layout && select("flip", "Turns over on", flipsOf(form))}
    </div>
    ${check("copies_per_rule", "Every copy, not a proof")}
    ${check("low_ink", "Low ink")}
    ${check("fill_blanks", "Blank cards in the empty slots")}
    ${check("box", "A tuck box")}
    ${rulebook && check("booklet", "The rules as a booklet")}
    ${text("save_print", "Remember this print as", "round 1")}
    ${!form.layout && html`<${Offset} number=${number} />`}`;
}

// Returns the options of `cardgen build`.
function chosenIn({ which, make: _, ...form }) {
  const [, kind, name] = which.match(/^(\w*):?(.*)/);
  return { ...form, ...(form.layout && { right: "", down: "" }), changed: kind === "changed", since: kind === "since" ? name : "", only: ["type", "pile"].includes(kind) ? which : "" };
}

function Printing({ close }) {
  const { paper, layout, language, "low-ink": lowInk } = app.settings;
  const [form, setForm] = useState({ paper, layout, low_ink: lowInk, ...last, save_print: "" });
  const [outcome, setOutcome] = useState({});
  function set(name, value) {
    setForm((last = { ...form, [name]: value }));
    if (name === "right" || name === "down") localStorage[name] = value;
    if (name === "make" || form.make !== "calibration") setOutcome({});
  }
  const { answer: choices } = useQuery("print-choices");
  const target = choices?.targets.find(({ name }) => name === form.make);
  const chosen = chosenIn(form);
  const preview = useQuery("print-preview", { language, chosen: JSON.stringify(form.make ? { copies_per_rule: true } : { ...chosen, save_print: "" }) });
  const fields = {
    select: (name, label, options) => html`<label class="field"><span>${label}</span><${Select} options=${options} value=${form[name] ?? ""} onChange=${(value) => set(name, value)} /></label>`,
    check: (name, label) => html`<label class="switch"><input type="checkbox" checked=${Boolean(form[name])} onChange=${({ target: box }) => set(name, box.checked)} />${label}</label>`,
    text: (name, label, example) => html`<label class="field"><span>${label}</span><input placeholder=${example} value=${form[name] ?? ""} onInput=${({ target: input }) => set(name, input.value)} /></label>`,
    number: (name, label) => html`
      <label class="field"><span>${label}</span><input type="number" step="any" min="-20" max="20" placeholder=${form.printer ? "As saved" : "0"}
        defaultValue=${form[name]} onInput=${({ target: input }) => set(name, input.value)} /></label>`,
  };
  function run() {
    if (form.make === "calibration") return act("calibrate", { chosen });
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
  const makes = [["", "PDFs to print at home"], ...(choices?.targets ?? []).map(({ name, help }) => [name, name === "png" ? "A PNG of each card" : help]), ["release", "A release, to publish"], ["calibration", "A sheet to line up the backs"]];
  const { answer } = preview;
  return html`
    <${Dialog} title="Print and export" close=${close} kind="printing">
      <div class="split">
        <div class="scrolls" tabindex="0" role="group" aria-label="Sheets">
          ${outcome.made ? html`<${Made} made=${outcome.made} />`
            : form.make === "calibration" ? html`<p class="empty">Most printers move the backs a little. This sheet measures how far, so that they can be moved back.</p>`
            : answer && !answer.cards ? html`<p class="empty">No card has changed, so there is nothing to print.</p>`
            : html`<${Pages} query=${preview} pages=${answer?.pages} pixels=${520} />`}
        </div>
        <form onSubmit=${onSubmit}>
          <div class="form scrolls">
            ${fields.select("make", "Make", makes)}
            ${choices && !form.make && html`<${PrintFields} form=${form} choices=${choices} ...${fields} />`}
            ${target?.flags.map(({ name, help, example }) => (example ? fields.text : fields.check)(`flag ${name}`, capitalised(help.split(/\.( |$)/)[0]), example.length > 1 ? example : ""))}
            ${choices && form.make === "calibration" && html`
              <div class="pair">${fields.select("paper", "Paper", papersOf(choices))}${fields.select("flip", "Turns over on", flipsOf(form))}</div>
              <${Offset} ...${fields} />`}
            ${form.make === "release" && html`<p class="faint">One zip with the cards, rules and box for A4 and Letter, in colour and low ink, in each language. The deck must have no mistake, warning or open doubt.</p>`}
          </div>
          <footer>
            ${outcome.refusal && html`<p class="note error" role="alert">${outcome.refusal}</p>`}
            ${app.deck.counts.errors > 0 && (target || !form.make) && fields.check("force", `Go on despite ${counted(app.deck.counts.errors, "mistake")}`)}
            <output class="faint">${answer && form.make !== "calibration" && `${counted(answer.cards, "card")}${form.make ? "" : ` on ${counted(answer.sheets, "sheet")}`}`}</output>
            <button class="primary" autofocus aria-busy=${outcome.waiting}>${outcome.waiting ? "Working…" : target ? "Export" : BUTTONS[form.make]}</button>
          </footer>
        </form>
      </div>
    <//>`;
}

export const showPrinting = () => openDialog(Printing);
