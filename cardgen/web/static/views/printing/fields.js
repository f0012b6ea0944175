// @ts-check
// A control for each described option, by its shape.

import { html, useState } from "../../lib/html.js";
import { applicable, asOffered, grouped, isSet, isTwofold, menuOf, usualOf } from "./choices.js";

/** @import { OptionEntry } from "../../lib/messages.js" */
/** @import { Chosen, Value } from "./choices.js" */
/** @typedef {Record<string, string>} Saved */
/** @typedef {{ currentTarget: HTMLInputElement }} Typing */

const OTHER = "\n"; // no value holds a line break

/**
 * A menu. Unless its option takes only the choices, its last entry opens a box for any other value.
 * @param {{ option: OptionEntry, label?: string, menu: [string, string][], value: string, onChange: (value: string) => void }} props
 */
function Menu({ option, label = option.label, menu, value, onChange }) {
  const [wantsOther, setWantsOther] = useState(false);
  const isOpen = option.shape !== "choice";
  const isListed = menu.some(([each]) => each === value);
  const isOther = isOpen && (wantsOther || !isListed);
  /** @param {Typing} event */
  function onChoose({ currentTarget }) {
    setWantsOther(currentTarget.value === OTHER);
    onChange(currentTarget.value === OTHER ? "" : currentTarget.value);
  }
  /** @param {Typing} event */
  function onInput({ currentTarget }) {
    setWantsOther(true);
    onChange(currentTarget.value);
  }
  return html`
    <select aria-label=${label} value=${isOther ? OTHER : value} onChange=${onChoose}>
      ${menu.map(([each, words]) => html`<option value=${each}>${words}</option>`)}
      ${isOpen ? html`<option value=${OTHER}>Something else…</option>` : !isListed && html`<option value=${value}>${value}</option>`}
    </select>
    ${isOther && html`<input aria-label="${label}: something else" placeholder="such as ${option.example}" value=${value} onInput=${onInput} autocomplete="off" />`}`;
}

/**
 * A menu for each value so far, and one for the next.
 * @param {{ option: OptionEntry, value: string[], onChange: (value: string[]) => void }} props
 */
function Several({ option, value, onChange }) {
  const rows = value.at(-1) === "" ? value : [...value, ""];
  /** @param {number} at @param {string} text */
  function set(at, text) {
    const changed = rows.with(at, text);
    onChange(changed.slice(0, Math.max(changed.findLastIndex(Boolean), at) + 1));
  }
  return rows.map((text, at) => {
    const blank = rows.some((other, index) => other && index !== at) ? "And no more" : option.blank;
    return html`
      <${Menu} key=${at} option=${option} label=${at ? `${option.label}, ${at + 1}` : option.label} menu=${[["", blank], ...option.choices]}
        value=${text} onChange=${(/** @type {string} */ typed) => set(at, typed)} />`;
  });
}

/** @param {{ option: OptionEntry, saved: Saved, value: string[], onChange: (value: string[]) => void }} props */
function Twofold({ option, saved, value, onChange }) {
  const usual = usualOf(option, saved).split(",");
  const halves = option.shape === "two-numbers" ? ["columns", "rows"] : ["X, mm", "Y, mm"];
  const both = [value[0] ?? "", value[1] ?? ""];
  return html`
    <div class="pair">
      ${halves.map(
        (half, at) => html`
        <label class="half">
          <span>${half}</span>
          <input aria-label="${option.label}: ${half}" placeholder=${usual[at]} value=${both[at]} autocomplete="off"
            onInput=${(/** @type {Typing} */ { currentTarget }) => onChange(both.with(at, currentTarget.value))} />
        </label>`,
      )}
    </div>`;
}

/** @param {{ option: OptionEntry, saved: Saved, value: Value | undefined, onChange: (value: Value) => void }} props */
function Control({ option, saved, value, onChange }) {
  const [text, texts] = [typeof value === "string" ? value : "", Array.isArray(value) ? value : []];
  if (option.shape === "texts") return html`<${Several} option=${option} value=${texts} onChange=${onChange} />`;
  if (isTwofold(option))
    return html`<${Twofold} option=${option} saved=${saved} value=${texts} onChange=${onChange} />`;
  if (option.choices.length)
    return html`<${Menu} option=${option} menu=${menuOf(option, saved, text)} value=${text} onChange=${onChange} />`;
  const placeholder = saved[option.name] ?? (option.blank || (option.example && `such as ${option.example}`));
  return html`
    <input aria-label=${option.label} placeholder=${placeholder} value=${text} autocomplete="off"
      onInput=${(/** @type {Typing} */ { currentTarget }) => onChange(currentTarget.value)} />`;
}

/** @typedef {{ options: OptionEntry[], chosen: Chosen, saved?: Saved, onChoose: (changes: Chosen) => void }} FieldsProps */

/** @param {FieldsProps & { explained?: boolean }} props */
export function Fields({ options, chosen, saved = {}, onChoose, explained = true }) {
  return applicable(options, chosen).map((option) => {
    const { name, label, help } = option;
    const onChange = (/** @type {Value} */ value) => onChoose({ [name]: value });
    const control =
      option.shape === "switch"
        ? html`
        <label class="switch">
          <input type="checkbox" checked=${Boolean(chosen[name])} onChange=${(/** @type {Typing} */ { currentTarget }) => onChange(currentTarget.checked)} />
          ${label}
        </label>`
        : html`<span>${label}</span><${Control} option=${asOffered(option, chosen)} saved=${saved} value=${chosen[name]} onChange=${onChange} />`;
    return html`
      <div key=${name} class="field" data-option=${name} title=${explained ? null : help}>
        ${control}
        ${explained && html`<small>${help}</small>`}
      </div>`;
  });
}

/** @param {FieldsProps & { heading: string }} props */
function Group({ heading, ...fields }) {
  const { options, chosen } = fields;
  const inUse = applicable(options, chosen).filter(({ name }) => isSet(chosen[name]));
  return html`
    <details class="option-group">
      <summary>${heading}${inUse.length > 0 && html`<small>${inUse.map(({ label }) => label).join(", ")}</small>`}</summary>
      <div class="form"><${Fields} ...${fields} /></div>
    </details>`;
}

/**
 * The common options, and the others folded. A folded heading names those that are in use, so that none acts unseen.
 * @param {FieldsProps} props
 */
export function GroupedFields({ options, ...rest }) {
  const { common, groups } = grouped(options);
  return html`
    <${Fields} options=${common} explained=${false} ...${rest} />
    <div>${groups.map(([heading, own]) => html`<${Group} key=${heading} heading=${heading} options=${own} ...${rest} />`)}</div>`;
}
