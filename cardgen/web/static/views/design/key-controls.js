// @ts-check
// The controls for a key's value. Each is given text or a mapping, and gives one of those.

import { Colour } from "../../controls/colour.js";
import { Font } from "../../controls/font.js";
import { GlyphButton } from "../../controls/glyph.js";
import { Choice, Flag, Line, NumberInput, useWhole } from "../../controls/inputs.js";
import { Picture } from "../../controls/picture.js";
import { Select } from "../../controls/settings.js";
import { classes, html, useLayoutEffect, useRef } from "../../lib/html.js";
import { app } from "../../lib/store.js";
import { choiceLabel } from "./labels.js";

/** @typedef {{ name: string, doc: string, control: string, options: string[], gradients?: boolean }} Spec */
/** @typedef {{ label: string, value: any, onChange: (value: any) => void, [other: string]: any }} Props */

/** @type {Record<string, number>} */
const STEPS = {
  opacity: 0.1,
  inner: 0.1,
  zoom: 0.1,
  grey: 0.1,
  line_height: 0.05,
  paragraph_gap: 0.05,
  tracking: 0.01,
  stroke_width: 0.1,
  outline_width: 0.1,
};
const WHOLE = ["rotate", "grow", "polygon", "rays", "track", "columns", "numbers", "max_lines"];
/** @type {Record<string, string[]>} */
const OPTIONS = {
  fade: ["top", "bottom", "left", "right", "edges"],
  clip: ["false", "true", "ellipse", "{polygon: 6}"],
};
const DIRECTIONS = [
  ["90", "Gradient downwards"],
  ["0", "Gradient across"],
  ["45", "Diagonal gradient"],
  ["radial", "Gradient from the centre"],
];
const MOST_COLOURS = 8;

export const isGradient = (/** @type {any} */ data) => Array.isArray(data?.linear ?? data?.radial);
export const isShadow = (/** @type {Spec} */ { name }) => name === "shadow" || name === "glow";

/**
 * A formula, or anything else as a template has it. It is saved on Enter or on leaving, since half of it is a mistake.
 * @param {any} props
 */
export function Code({ id, ...props }) {
  const typing = useWhole(props);
  const area = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    area.current.style.height = "0";
    area.current.style.height = `${Math.min(area.current.scrollHeight + 2, 150)}px`;
  }, [typing.value]);
  return html`<textarea id=${id} ref=${area} rows="1" dir="auto" spellcheck=${false} ...${typing} class=${classes("code", { unsaved: typing.class })} />`;
}

/** @param {Props} props */
function Gradient({ id, label, value, onChange }) {
  const kind = value.linear ? "linear" : "radial";
  /** @type {string[]} */
  const colours = value[kind];
  const direction = kind === "radial" ? kind : String(value.angle ?? 90);
  const directions = DIRECTIONS.some(([each]) => each === direction)
    ? DIRECTIONS
    : [...DIRECTIONS, [direction, `Gradient at ${direction}°`]];

  function turn(/** @type {string} */ to) {
    if (to === "plain") onChange(colours[Math.floor(colours.length / 2)]);
    else
      onChange(
        to === "radial" ? { radial: colours, stops: value.stops } : { linear: colours, angle: to, stops: value.stops },
      );
  }
  // With one more or fewer, the colours are spaced evenly again.
  const recolour = (/** @type {string[]} */ all) =>
    onChange({ ...value, [kind]: all, stops: all.length === colours.length ? value.stops : undefined });
  return html`
    <div class="gradient" role="group" aria-label="${label}: gradient">
      <${Select} id=${id} aria-label=${id ? null : label} options=${[["plain", "One colour"], ...directions]} value=${direction} onChange=${turn} />
      ${colours.map(
        (colour, index) => html`
        <div class="joined">
          <${Colour} label="${label} ${index + 1}" whole value=${colour} onChange=${(/** @type {string} */ text) => text && recolour(colours.with(index, text))} />
          ${colours.length > 2 && html`<${GlyphButton} name="close" label="Remove ${label} ${index + 1}" onClick=${() => recolour(colours.toSpliced(index, 1))} />`}
        </div>`,
      )}
      ${colours.length < MOST_COLOURS && html`<button type="button" class="link" onClick=${() => recolour([...colours, ...colours.slice(-1)])}>Add a colour</button>`}
    </div>`;
}

/** @param {Props} props `used` is the shadow as it is drawn, with all its parts */
function Shadow({ id, label, value, used, onChange }) {
  const isOn = Boolean(value) && !["false", "no", "none"].includes(value);
  const shadow = isOn && used && { ...used, ...(typeof value === "object" ? value : {}) };
  const set = (/** @type {string} */ part) => (/** @type {any} */ data) =>
    data && onChange({ ...shadow, [part]: data });
  const shift = (/** @type {number} */ axis) => (/** @type {string} */ text) =>
    set("offset")(shadow.offset.with(axis, text || "0"));
  /** @type {(name: string, text: string, change: (text: string) => void) => unknown} */
  const number = (name, text, change) => html`
    <span>${name}<${NumberInput} label="${label}: ${name}" whole step=${0.1} value=${text} onChange=${change} /></span>`;
  return html`
    <${Flag} id=${id} value=${String(isOn)} onChange=${onChange} />
    ${
      shadow &&
      html`
      <${Colour} label="${label}: Colour" whole value=${shadow.color} onChange=${set("color")} />
      <div class="shadow-sizes">
        ${number("Across", shadow.offset[0], shift(0))}${number("Down", shadow.offset[1], shift(1))}${number("Blur", shadow.blur, set("blur"))}
      </div>`
    }`;
}

/** @param {Props & { spec: Spec }} props */
export function ValueControl({ spec, used, ...props }) {
  const { name, control } = spec;
  if (isShadow(spec)) return html`<${Shadow} ...${props} used=${used} />`;
  if (control === "colour" && isGradient(props.value)) return html`<${Gradient} ...${props} />`;
  const value = typeof props.value === "string" ? props.value : "";
  const given = { ...props, value, whole: true };
  if (control === "choice" || name in OPTIONS) {
    const options = (OPTIONS[name] ?? spec.options).map((option) => [option, choiceLabel(name, option)]);
    return html`<${Choice} ...${given} options=${options} blank=${value ? "" : (props.placeholder ?? "None")} />`;
  }
  if (control === "flag") return html`<${Flag} ...${given} value=${String(/^(true|yes)$/i.test(value))} />`;
  if (control === "number")
    return html`<${NumberInput} ...${given} step=${STEPS[name] ?? (WHOLE.includes(name) ? 1 : 0.5)} />`;
  if (control === "colour") return html`<${Colour} ...${given} placeholder=${props.placeholder ?? "None"} />`;
  if (control === "font") return html`<${Font} ...${given} />`;
  if (control === "picture") return html`<${Picture} ...${given} />`;
  // The server reads a list without its brackets.
  const bare = props.draft?.isTyping ? value : value.replace(/^\[(.*,.*)\]$/, "$1");
  return html`<${Line} ...${given} value=${bare} suggestions=${name === "use" ? app.deck.templates : undefined} />`;
}
