// The toolbar's controls. Each is bound to one of the page's settings.

import { html, useMemo } from "../lib/html.js";
import { app, choose } from "../lib/store.js";

export const VISIONS = {
  "": "Full colour",
  grey: "Greyscale",
  protan: "Protanopia (no red)",
  deutan: "Deuteranopia (no green)",
  tritan: "Tritanopia (no blue)",
};
export const PAPERS = { "": "The deck's paper", a4: "A4", letter: "Letter", a3: "A3", legal: "Legal", tabloid: "Tabloid" };
export const LAYOUTS = { "": "Both sides", fronts: "Fronts only", fold: "Fold", single: "One a page" };

// `options` is a list of values, or of [value, label] pairs, or an object of labels. A menu of commands has the
// `value` "" and a first entry such as "Add…".
export function Select({ options, value, onChange, ...rest }) {
  const pairs = Array.isArray(options) ? options.map((each) => (Array.isArray(each) ? each : [each, each])) : Object.entries(options);
  if (value && !pairs.some(([each]) => each === value)) pairs.push([value, value]);
  const isMenu = value === "" && /^$|…$/.test(pairs[0]?.[1]);
  function changed({ target }) {
    const chosen = target.value;
    if (value === "") target.value = ""; // a menu stays on its first entry, whether or not anything is drawn again
    onChange?.(chosen);
  }
  // An arrow key would choose a closed menu's first entry unseen, and never get past it.
  function onKeyDown(event) {
    // In a menu of commands, a letter would run the entry that starts with it, as D does Delete.
    const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (isLetter && event.target.matches("select.menu")) event.preventDefault();
    if (!isMenu || !["ArrowDown", "ArrowUp"].includes(event.key) || event.altKey || !event.target.matches("select")) return;
    event.preventDefault();
    event.target.showPicker?.();
  }
  return html`
    <select value=${value ?? undefined} onChange=${changed} onKeyDown=${onKeyDown} ...${rest}>
      ${pairs.map(([each, label]) => html`<option value=${each}>${label}</option>`)}
    </select>`;
}

export function Setting({ name, label, options, ...rest }) {
  return html`<${Select} aria-label=${label} options=${options} value=${app.settings[name]} onChange=${(value) => choose({ [name]: value })} ...${rest} />`;
}

export function Switch({ name, label, letter }) {
  return html`
    <label class="switch" title="${label} (${letter})">
      <input type="checkbox" aria-keyshortcuts=${letter} checked=${app.settings[name]} onChange=${({ target }) => choose({ [name]: target.checked })} />
      ${label}
    </label>`;
}

export function InkSwitches() {
  return html`
    <${Switch} name="low-ink" label="Low ink" letter="L" />
    <${Setting} name="vision" label="Colour vision" options=${VISIONS} aria-keyshortcuts="v" />`;
}

export const LinesSwitch = () => html`<${Switch} name="lines" label="Cut and safe lines" letter="C" />`;

export const Paper = () => html`<${Setting} name="paper" label="Paper" options=${PAPERS} />`;

function Filter({ name, label, all }) {
  const names = useMemo(() => [...new Set(app.deck.cards.map((card) => card[name]))], [app.deck.cards]);
  if (names.length < 2 && !app.settings[name]) return null;
  return html`<${Setting} name=${name} label=${label} options=${[["", all], ...names]} />`;
}

export function Filters({ onEnter }) {
  function onKeyDown(event) {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    onEnter();
  }
  return html`
    <input id="search" type="search" placeholder="Search cards  ( / )" aria-label="Search cards" autocomplete="off"
      value=${app.settings.search} onInput=${({ target }) => choose({ search: target.value })} onKeyDown=${onKeyDown} />
    <${Filter} name="type" label="Type" all="All types" />
    <${Filter} name="pile" label="Pile" all="All piles" />`;
}
