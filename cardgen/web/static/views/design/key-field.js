// One key in the inspector. A value is saved on Enter or on leaving it, since half of a formula is a mistake.

import { Colour } from "../../controls/colour.js";
import { Field } from "../../controls/field.js";
import { Font } from "../../controls/font.js";
import { Choice, Flag, Line, NumberInput, useWhole } from "../../controls/inputs.js";
import { Picture } from "../../controls/picture.js";
import { reported } from "../../lib/actions.js";
import { classes, html, useLayoutEffect, useRef } from "../../lib/html.js";
import { app } from "../../lib/store.js";
import { capitalised } from "../../lib/words.js";
import { chooseBinding } from "./bind.js";
import { design, edit, keyTarget } from "./session.js";

const CONTROLS = { colour: Colour, font: Font, choice: Choice, flag: Flag, number: NumberInput, picture: Picture };
const STEPS = { opacity: 0.1, inner: 0.1, zoom: 0.1, grey: 0.1, line_height: 0.05, paragraph_gap: 0.05, tracking: 0.01, stroke_width: 0.1, outline_width: 0.1 };
const WHOLE = ["rotate", "grow", "polygon", "rays", "track", "columns", "numbers", "max_lines"];
const WORDS = { shadow: ["true"], glow: ["true"], fade: ["top", "bottom", "left", "right", "edges"], clip: ["true", "ellipse", "{polygon: 6}"] };
const LABELS = { rect: "Fill", ellipse: "Fill", line: "Colour", color: "Colour", polygon: "Corners", rays: "Wedges", track: "Cells", grid: "Columns and rows", use: "Template", slot: "Slot", qr: "Address or text" };

const hasFormula = (text) => /\{[{%]/.test(text ?? "");

function Lines({ id, code, ...props }) {
  const typing = useWhole(props);
  const area = useRef();
  const text = typing.value;
  useLayoutEffect(() => {
    area.current.style.height = "0";
    area.current.style.height = `${Math.min(area.current.scrollHeight + 2, 150)}px`;
  }, [text]);
  return html`
    <textarea id=${id} ref=${area} rows="1" dir="auto" spellcheck=${!code} ...${typing} class=${classes(typing.class ?? "", { code, formula: hasFormula(text) })} />`;
}

const isLong = (spec, text) => hasFormula(text) || ["code", "text"].includes(spec.control) || (text.startsWith("{") && text.length > 20);

function KeyControl({ spec, inheritedText, now, value, ...props }) {
  const { isTyping } = props.draft;
  const text = isTyping ? value : value || inheritedText;
  const chosen = useRef();
  if (!isTyping || !chosen.current) chosen.current = isLong(spec, text) ? Lines : (CONTROLS[spec.control] ?? Line);
  const control = chosen.current;
  // Typing a formula, or taking one out, changes the control under the cursor.
  const hadFocus = document.activeElement?.id === props.id;
  useLayoutEffect(() => void (hadFocus && document.getElementById(props.id)?.focus()), [control]);
  const own = {
    choice: { options: spec.options },
    flag: { value: text.replace(/^yes$/i, "true").replace(/^(no)?$/i, "false") },
    number: { step: STEPS[spec.name] ?? (WHOLE.includes(spec.name) ? 1 : 0.5) },
    colour: { swatch: now },
    line: { suggestions: spec.name === "use" ? app.deck.templates : WORDS[spec.name] },
  }[control === Lines ? "" : spec.control];
  return html`<${control} ...${props} value=${text} whole code=${spec.control !== "text" || hasFormula(text)} ...${own} />`;
}

export function KeyField({ layer, spec, placeholder }) {
  const { tree } = design;
  const value = layer.values[spec.name];
  const own = value && !value.origin ? value.text : "";
  const text = value?.text ?? "";
  const save = (typed, was) => edit("set", { name: spec.name, text: typed, was });
  async function bind() {
    const chosen = await chooseBinding(spec);
    if (chosen !== undefined) reported(save(chosen, own));
  }
  const [group, entry] = spec.name.split(/\.(.*)/);
  const label = entry ?? LABELS[group] ?? capitalised(group.replaceAll("_", " "));
  const isMain = spec.name === layer.kind;
  const shown = group === "vars" && /^#\w+$/.test(text) ? { ...spec, control: "colour" } : spec;
  const aside = html`
    ${value?.origin && html`<small class="origin">${value.origin}</small>`}
    ${!entry && html`<button type="button" class=${classes("link bind", { always: isMain })} aria-label="Bind ${label}" title="Take it from a field" onClick=${bind}>${isMain ? "Bind to a field…" : "Bind"}</button>`}`;
  return html`
    <${Field} target=${keyTarget(layer, spec.name, label)} label=${label} saved=${own} revision=${tree.revision} aside=${aside}
      field=${{ name: spec.name }} control=${KeyControl} spec=${shown} inherited=${Boolean(value?.origin)} inheritedText=${value?.origin ? text : ""} now=${value?.now}
      placeholder=${placeholder} wide=${isMain || isLong(spec, text) || text.length > 14 || ["font", "picture"].includes(spec.control)}>
      ${value?.formula && html`
        <small class="worked-out">
          <b>ƒ</b><span class="title" dir="auto">${value.now ? `Formula. Here: ${value.now}` : "Formula"}</span>
          ${value.now && (!isMain || spec.control === "colour") && html`<button type="button" class="link" aria-label="Replace the formula of ${label}" title="Use ${value.now} on every card" onClick=${() => reported(save(value.now, own))}>Replace</button>`}
        </small>`}
      <small class="doc">${spec.doc}</small>
    <//>`;
}
