// The Game view: what belongs to the whole deck, and its types with their fields.

import { askName } from "../controls/dialog.js";
import { DeckField } from "../controls/field.js";
import { Glyph, GlyphButton } from "../controls/glyph.js";
import { Choice, NumberInput } from "../controls/inputs.js";
import { PAPERS } from "../controls/settings.js";
import { Data } from "../controls/structures.js";
import { act } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app } from "../lib/store.js";
import { counted } from "../lib/words.js";
import { addField, addType, deleteField, deleteType, deleteValue, renameField, renameType } from "./field-actions.js";
import { GameTasks } from "./games/tasks.js";
import { ReadingButton } from "./reading/of-game.js";
import { AddPagesButton } from "./reading/pages/adding.js";

const HOLDS = { line: "text", boolean: "yes or no", data: "nested data" };

function holds({ kind, of, options }) {
  if (of) return kind === "list" ? `several of ${of}` : `one ${of}`;
  return options.length ? options.join(", ") : (HOLDS[kind] ?? kind);
}

// The keys that the deck and each type have alike.
function Appearance({ settings, at, above = {} }) {
  const { templates, cards } = app.deck;
  const areFinished = cards.length > 0 && cards.every(({ template }) => template === "picture");
  // A pile may give its cards a back too.
  const backs = [...new Set(cards.filter(({ type }) => !at.length || type === at[1]).map(({ backName }) => backName))];
  const common = (key, otherwise) => ({ settings, path: [...at, key], whole: true, placeholder: typeof above[key] === "string" ? above[key] : otherwise });
  return html`
    <${DeckField} ...${common("size", areFinished ? "as they are" : "poker")} label="Size" suggestions=${settings.sizes} control=${typeof at.reduce((data, key) => data?.[key], settings.joined)?.size === "object" ? Data : undefined} />
    <${DeckField} ...${common("template", areFinished ? "picture" : "default")} label="Template" suggestions=${templates} />
    <${DeckField} ...${common("back", backs.join(", ") || "none")} label="Back" suggestions=${["none", ...templates]} />`;
}

function Values({ settings }) {
  const submit = (name) => act("add-value", { name });
  return html`
    <div class="panel">
      <h2>The game's numbers</h2>
      <p class="faint">The rule sheet, the checks and the templates all read these, so they can't disagree.</p>
      <div class="form">
        ${Object.entries(settings.joined.values ?? {}).map(([name, value]) => html`
          <${DeckField} key=${name} settings=${settings} path=${["values", name]} label=${name} wide=${Boolean(value) && typeof value === "object"} whole
            control=${value && typeof value === "object" ? Data : NumberInput}
            aside=${html`<button class="link" aria-label="Remove ${name}" onClick=${() => deleteValue(name)}>remove</button>`} />`)}
        <div class="wide"><button onClick=${() => askName({ title: "New number", button: "Add", hint: "Such as hand or goal.", submit })}><${Glyph} name="add" />New number</button></div>
      </div>
    </div>`;
}

function Type({ type: { name, fields, count }, settings }) {
  const copies = app.deck.cards.filter(({ type }) => type === name).reduce((sum, card) => sum + card.copies, 0);
  return html`
    <div class="panel" role="group" aria-label="The type ${name}">
      <div class="row">
        <h2 dir="auto">${name}</h2>
        <span class="faint">${count.toLocaleString("en")} different, ${counted(copies, "card")} in all</span>
        <span class="push"></span>
        <${GlyphButton} name="rename" label="Rename the type ${name}" onClick=${() => renameType(name)} />
        <${GlyphButton} name="delete" label="Delete the type ${name}" onClick=${() => deleteType(name)} />
      </div>
      <ul class="fields">
        ${fields.filter(({ used }) => used).map((field) => html`
          <li>
            <span dir="auto">${field.label}</span><small>${holds(field)}</small>
            <${GlyphButton} name="rename" label="Rename the field ${field.label}" onClick=${() => renameField(field)} />
            <${GlyphButton} name="delete" label="Delete the field ${field.label}" onClick=${() => deleteField(field, name)} />
          </li>`)}
      </ul>
      <div class="form">
        <div class="wide"><button class="quiet" onClick=${() => addField(name)}><${Glyph} name="add" />Add a field</button></div>
        <${Appearance} settings=${settings} at=${["types", name]} above=${settings.joined} />
        <${DeckField} settings=${settings} path=${["types", name, "copies_per_rule"]} label="Copies of each" control=${NumberInput} placeholder="1" field=${{ min: 0 }} />
      </div>
    </div>`;
}

export function Game() {
  const { deck } = app;
  const { answer: settings, refusal } = useQuery("settings");
  if (!settings) return html`<p class="empty">${refusal}</p>`;
  const { players, paper } = settings.joined;
  return html`
    <div class="bar toolbar">
      <button onClick=${addType}><${Glyph} name="add" />New type</button>
      ${settings.readsFiles && html`<${ReadingButton} />`}
      <${AddPagesButton} />
      <output id="count">${deck.path}</output>
    </div>
    <div class="panels">
      <div>
        <div class="panel">
          <h2>The game</h2>
          <div class="form">
            <${DeckField} settings=${settings} path=${["name"]} label=${deck.languages.length > 1 ? `Name (${deck.languages[0]})` : "Name"} placeholder=${deck.name} wide />
            ${players && typeof players === "object"
              ? [["min", "Fewest players"], ["max", "Most players"]].map(([key, label]) => html`<${DeckField} settings=${settings} path=${["players", key]} label=${label} control=${NumberInput} field=${{ min: 1 }} />`)
              : html`<${DeckField} settings=${settings} path=${["players"]} label="Players" placeholder="2-4" whole />`}
            <${DeckField} settings=${settings} path=${["version"]} label="Version" />
            <${DeckField} settings=${settings} path=${["paper"]} label="Paper" control=${Choice} options=${Object.entries(PAPERS).slice(1)}
              blank=${paper && !settings.keys.paper ? `${PAPERS[paper] ?? paper}, as in the base deck` : undefined} />
            <${Appearance} settings=${settings} at=${[]} />
          </div>
        </div>
        <${GameTasks} settings=${settings} />
        <${Values} settings=${settings} />
      </div>
      <div>${deck.types.map((type) => html`<${Type} type=${type} settings=${settings} />`)}</div>
    </div>`;
}
