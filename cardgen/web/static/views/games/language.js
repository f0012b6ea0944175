// @ts-check
// Giving the game another language.

import { FormDialog } from "../../controls/dialog.js";
import { act, offerUndo } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { app, openDialog } from "../../lib/store.js";

const COMMON =
  `ar bg ca cs da de el en es et eu fa fi fr gl he hi hr hu id is it ja ko lt lv nb nl pl pt pt-BR ro ru sk sl sr sv
  th tr uk vi zh-Hans zh-Hant`.split(/\s+/);
const OTHER = "other";
const names = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });

/** @param {{ name: string, label: string, tags: string[], usual?: string }} props */
function LanguageField({ name, label, tags, usual = "" }) {
  const [tag, setTag] = useState(usual);
  const options = tags.map((each) => [each, names.of(each) ?? each]).sort((a, b) => a[1].localeCompare(b[1]));
  const onChange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => setTag(target.value);
  return html`
    <div class="field">
      <span id="${name}-label">${label}</span>
      <select name=${tag === OTHER ? null : name} aria-labelledby="${name}-label" required value=${tag} onChange=${onChange}>
        ${[["", "Choose…"], ...options, [OTHER, "Another, by its code"]].map(([value, words]) => html`<option value=${value}>${words}</option>`)}
      </select>
    </div>
    ${tag === OTHER && html`<label class="field"><span>Its code, such as cy for Welsh</span><input name=${name} required pattern="[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*" autocomplete="off" /></label>`}`;
}

/** @param {import("../../lib/messages.js").Settings} settings */
export async function addLanguage(settings) {
  const [was, { languages }] = [settings.joined.languages ?? null, app.deck];
  /** @param {{ first: string, added: string }} answers */
  async function submit({ first, added }) {
    const before = was ? languages : [first];
    if (before.includes(added)) throw new Error("The game is in that language already. Choose another.");
    return act("set-key", { path: ["languages"], value: [...before, added], was });
  }
  const children = html`
    ${!was && html`<${LanguageField} name="first" label="The cards are written in" tags=${COMMON} usual="en" />`}
    <${LanguageField} name="added" label="Translate them into" tags=${COMMON.filter((tag) => !was || !languages.includes(tag))} />
    <p class="faint">What you haven't translated prints in the first language, and Checks lists it.</p>`;
  const receipt = await openDialog(FormDialog, { title: "Add a language", button: "Add", children, submit });
  const where = app.deck.cards.some(({ readOnly }) => readOnly)
    ? `Translate in new columns of your spreadsheet, with names such as “Text (${app.deck.languages.at(-1)})”.`
    : "Each card now has fields for its translation.";
  offerUndo(receipt, `${where} The menu at the top shows the cards in either language.`);
}
