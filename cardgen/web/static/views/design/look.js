// @ts-check
// The deck's `look`, which the ready-made templates, the rule sheet and the box share. What this card follows comes first.

import { Colour } from "../../controls/colour.js";
import { DeckField } from "../../controls/field.js";
import { Font } from "../../controls/font.js";
import { Line } from "../../controls/inputs.js";
import { Picture } from "../../controls/picture.js";
import { html } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { capitalised } from "../../lib/words.js";
import { Places } from "./places.js";
import { chosenSide, design } from "./session.js";
import { TextSettings } from "./text-settings.js";

/** @typedef {import("../../lib/messages.js").Settings} Settings */
/** @typedef {import("../../lib/messages.js").LookUse} LookUse */

export const LOOK = [
  { key: "heading_font", label: "Heading font", control: "font" },
  { key: "font", label: "Text font", control: "font" },
  { key: "label_font", label: "Label font", control: "font" },
  { key: "dark", label: "Main colour", control: "colour" },
  { key: "accent", label: "Accent", control: "colour" },
  { key: "paper", label: "Paper", control: "colour" },
  { key: "ink", label: "Ink", control: "colour" },
];
const KEYS = [
  ...LOOK,
  { key: "emblem", label: "Emblem", control: "emblem" },
  { key: "footer", label: "Small print", control: "line" },
];

/** @type {Record<string, Function>} */
const CONTROLS = { font: Font, colour: Colour, emblem: Picture, line: Line };

/** @returns {any} */
const tree = () => design.tree;

/** @param {{ settings: Settings, use: LookUse, keys: typeof KEYS }} props */
function LookFields({ settings, use, keys }) {
  return keys.map(
    ({ key, label, control }) => html`
    <${DeckField} key=${key} settings=${settings} path=${["look", key]} label=${label} control=${CONTROLS[control]} whole wide=${control !== "colour"}
      placeholder=${use.fonts[key] ?? (key === "emblem" ? "The look's own" : tree().look[key])} />`,
  );
}

/** @param {{ settings: Settings, use: LookUse }} props */
function NamedColours({ settings, use }) {
  const written = Object.keys(settings.joined.look?.colors ?? {});
  const asWritten = (/** @type {string} */ name) =>
    written.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  const groups = use.colors.map(({ label, names }) => ({
    title: `Colour by ${label.toLowerCase()}`,
    names: [...new Set(names.map(asWritten))],
  }));
  const others = written.filter((name) => !groups.some(({ names }) => names.includes(name)));
  if (others.length) groups.push({ title: "Colours of other cards", names: others });
  return groups.map(
    ({ title, names }) => html`
    <h3 class="wide">${title}</h3>
    ${names.map(
      (name) => html`
      <${DeckField} key=${name} settings=${settings} path=${["look", "colors", name]} label=${capitalised(name)} control=${Colour} placeholder="Automatic" whole />`,
    )}`,
  );
}

/** @param {{ id: string, label: string, value: string[] | string | null, hideable: string[], onChange: (hidden: string[] | null) => void }} props */
function HiddenFields({ id, label, value, hideable, onChange }) {
  const hidden = [value || []].flat();
  const labels = Object.fromEntries(tree().fields);
  /** @param {string} name */
  function toggle(name) {
    const changed = hidden.includes(name) ? hidden.filter((each) => each !== name) : [...hidden, name];
    onChange(changed.length ? changed : null);
  }
  return html`
    <div id=${id} class="ticks" role="group" aria-label=${label}>
      ${[...new Set([...hideable, ...hidden])].toSorted().map(
        (name) => html`
        <label key=${name}><input type="checkbox" checked=${hidden.includes(name)} onChange=${() => toggle(name)} />${labels[name] ?? name}</label>`,
      )}
    </div>`;
}

export function Look() {
  const { answer: settings } = useQuery("settings");
  const look = settings?.joined.look ?? {};
  // The answer takes some twenty drawings of the card, so a colour that is being picked doesn't ask again.
  const again = JSON.stringify([tree().digest, look.font, look.heading_font, look.label_font, look.hide, look.places]);
  const { answer, last } = useQuery(settings && "look-use", /** @type {any} */ (chosenSide()), { once: true, again });
  const use = answer ?? last;
  if (!settings || !use) return null;
  const used = KEYS.filter(({ key }) => key in use.fonts || use.used.includes(key));
  const unused = KEYS.filter((each) => !used.includes(each));
  const shared = { settings, use };
  return html`
    <${Places} ...${shared} labels=${Object.fromEntries(tree().fields)} />
    <h3 class="wide">The game's fonts and colours</h3>
    <${LookFields} ...${shared} keys=${used} />
    ${!used.length && html`<p class="wide faint">This side follows none of them. Select a part to change its own.</p>`}
    <${NamedColours} ...${shared} />
    ${
      (use.hideable.length > 0 || look.hide) &&
      html`
      <${DeckField} settings=${settings} path=${["look", "hide"]} label="Leave off the cards" control=${HiddenFields} hideable=${use.hideable} wide />`
    }
    ${
      unused.length > 0 &&
      html`
      <details class="wide folded">
        <summary>Not on this side of this card</summary>
        <div class="form">
          <p class="wide faint">Other cards, the backs, the rule sheet or the box may use these.</p>
          <${LookFields} ...${shared} keys=${unused} />
        </div>
      </details>`
    }
    <${TextSettings} settings=${settings} />`;
}
