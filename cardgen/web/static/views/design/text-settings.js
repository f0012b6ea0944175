// @ts-check
// The deck's keywords, pips and text styles. Each is a mapping of names, which is saved whole.

import { Colour } from "../../controls/colour.js";
import { DeckField } from "../../controls/field.js";
import { Font } from "../../controls/font.js";
import { GlyphButton } from "../../controls/glyph.js";
import { Choice, Flag, Line, NumberInput } from "../../controls/inputs.js";
import { Picture } from "../../controls/picture.js";
import { Data } from "../../controls/structures.js";
import { html } from "../../lib/html.js";

/** @typedef {{ name: string, value: any, onChange: (value: any) => void }} EntryProps */
/** @typedef {{ key: string, label: string, control: Function, wide?: boolean, [other: string]: any }} Setting */

const NUMBER = "[number]"; // stands for the formula that prints the number after a keyword

/** @param {EntryProps} props */
function Reminder({ name, value, onChange }) {
  return html`
    <div class="field wide">
      <${Line} label="Reminder of ${name}" placeholder="Its reminder, if any" whole value=${(value ?? "").replace(/\{\{\s*n\s*\}\}/g, NUMBER)}
        onChange=${(/** @type {string} */ text) => onChange(text.replaceAll(NUMBER, "{{ n }}"))} />
    </div>`;
}

/**
 * Makes the form of an entry that is a colour alone, or a mapping of settings.
 * @param {Setting[]} settings
 */
const formOf =
  (settings) =>
  (/** @type {EntryProps} */ { name, value, onChange }) => {
    const keys = value && typeof value === "string" ? { color: value } : value || {};
    /** @type {(key: string, text: string) => void} */
    const set = (key, text) => {
      const changed = Object.fromEntries(Object.entries({ ...keys, [key]: text }).filter(([, each]) => each !== ""));
      onChange(Object.keys(changed).length ? changed : "");
    };
    return settings.map(
      ({ key, label, control, wide, ...rest }) => html`
    <div class=${wide ? "field wide" : "field"}>
      <span>${label}</span>
      <${keys[key] && typeof keys[key] === "object" ? Data : control} label="${label} of ${name}" value=${keys[key] ?? ""} whole ...${rest}
        onChange=${(/** @type {string} */ text) => set(key, text)} />
    </div>`,
    );
  };

const SECTIONS = [
  {
    key: "keywords",
    title: "Keywords",
    hint: `They print in bold. On a line by itself, one is followed by its reminder, in which ${NUMBER} is the number after it.`,
    adding: "Add a keyword, such as Flying",
    fresh: "",
    Entry: Reminder,
  },
  {
    key: "pips",
    title: "Pips",
    hint: "With a pip called R, a cost of 2RR prints as three symbols.",
    adding: "Add a pip, such as R",
    fresh: { color: "#e8744f" },
    Entry: formOf([
      { key: "color", label: "Colour", control: Colour },
      {
        key: "shape",
        label: "Shape",
        control: Choice,
        options: ["circle", "square", "diamond", "hexagon", "none"],
        blank: "The usual",
      },
      { key: "icon", label: "Icon", control: Picture, iconsOnly: true, placeholder: "Its letter", wide: true },
    ]),
  },
  {
    key: "text_styles",
    title: "Text styles",
    hint: "In a card's text, <fire>3 damage</fire> takes the style called fire. The styles keyword and reminder change those.",
    adding: "Add a style, such as fire",
    fresh: { color: "#b3261e" },
    Entry: formOf([
      { key: "color", label: "Colour", control: Colour },
      { key: "highlight", label: "Highlight", control: Colour },
      { key: "font", label: "Font", control: Font, wide: true },
      { key: "bold", label: "Bold", control: Flag },
      { key: "italic", label: "Italic", control: Flag },
      { key: "small_caps", label: "Small capitals", control: Flag },
      {
        key: "size",
        label: "Times the size",
        control: NumberInput,
        placeholder: "1",
        step: 0.1,
        field: { min: 0.5, max: 2 },
      },
    ]),
  },
];

/** @param {{ id: string, value: any, section: (typeof SECTIONS)[number], onChange: (value: any) => void }} props */
function Entries({ id, value, section: { Entry, adding, fresh }, onChange }) {
  const entries = value && typeof value === "object" ? value : {};
  /** @param {string} name */
  function remove(name) {
    const others = Object.entries(entries).filter(([each]) => each !== name);
    onChange(others.length ? Object.fromEntries(others) : null);
  }
  const add = (/** @type {string} */ name) =>
    name && !Object.hasOwn(entries, name) && onChange({ ...entries, [name]: fresh });
  return html`
    ${Object.entries(entries).map(
      ([name, entry]) => html`
      <div class="form named-entry" key=${name}>
        <div class="wide row">
          <b dir="auto">${name}</b><span class="push"></span>
          <${GlyphButton} name="close" label="Remove ${name}" onClick=${() => remove(name)} />
        </div>
        <${Entry} name=${name} value=${entry} onChange=${(/** @type {any} */ changed) => onChange({ ...entries, [name]: changed })} />
      </div>`,
    )}
    <${Line} id=${id} placeholder=${adding} whole value="" onChange=${(/** @type {string} */ text) => add(text.trim())} />`;
}

/** @param {{ settings: import("../../lib/messages.js").Settings }} props */
export function TextSettings({ settings }) {
  return SECTIONS.map(
    (section) => html`
    <details class="wide folded text-settings" key=${section.key}>
      <summary>${section.title} <span class="faint">${Object.keys(settings.joined[section.key] ?? {}).join(", ")}</span></summary>
      <p class="faint">${section.hint}</p>
      <${DeckField} settings=${settings} path=${[section.key]} label=${section.title} control=${Entries} section=${section} />
    </details>`,
  );
}
