// Every key that the selected layer may have. Those in use and the usual ones show, and the rest unfold.

import { askName } from "../../controls/dialog.js";
import { html, useState } from "../../lib/html.js";
import { KeyField } from "./key-field.js";
import { LayerName, placeKeys } from "./kinds.js";
import { Look } from "./look.js";
import { design, edit, selected } from "./session.js";

const EFFECTS = ["opacity", "shadow", "glow", "blend", "fade"];
const RULES = ["if", "for", "with", "style", "name", "low_ink", "stamp"];
const USUAL = ["font", "size", "color", "align", "valign", "bold", "italic", "fill", "stroke", "background", "radius", "fit", "gap", "justify", "inner", "tile", "cells", "opacity", "if"];

function Section({ title, layer, specs, usual = USUAL, placeholders = {}, children }) {
  const [all, setAll] = useState(false);
  const [kept] = useState(new Set()); // a key that is cleared stays, with the focus in it
  for (const { name } of specs) if (layer.values[name] || usual.includes(name)) kept.add(name);
  const rank = ({ name }) => (usual.includes(name) ? usual.indexOf(name) : usual.length);
  const shown = specs.filter(({ name }) => kept.has(name)).toSorted((one, other) => rank(one) - rank(other));
  const more = specs.filter(({ name }) => !kept.has(name));
  if (!specs.length && !children) return null;
  return html`
    <h3 class="wide">
      ${title}${children}
      ${more.length > 0 && html`<button class="link" aria-expanded=${all} aria-label="${all ? "Fewer" : `${more.length} more`} keys: ${title}" onClick=${() => setAll(!all)}>${all ? "Fewer" : `${more.length} more`}</button>`}
    </h3>
    ${[...shown, ...(all ? more : [])].map((spec) => html`<${KeyField} key=${spec.name} layer=${layer} spec=${spec} placeholder=${placeholders[spec.name]} />`)}`;
}

function LayerKeys({ layer }) {
  const specs = design.keys[layer.kind].filter(({ name }) => name !== layer.kind);
  const main = design.keys[layer.kind].find(({ name }) => name === layer.kind);
  const place = placeKeys(layer);
  const among = (names) => names.flatMap((name) => specs.filter((spec) => spec.name === name));
  const own = specs.filter(({ name }) => ![...place, ...EFFECTS, ...RULES].includes(name));
  const uses = (...names) => names.some((name) => layer.values[name] && place.includes(name));
  const usual = [...(layer.arrangedBy || uses("box", "at", "inset") ? [] : ["x", "y"]), ...(uses("box", "size") ? [] : ["width", "height"]), "rotate"];
  const [box] = layer.boxes;
  const { look } = design.tree;
  const placeholders = box && { x: "0", y: "0", rotate: "0", width: String(Number(box.width.toFixed(1))), height: String(Number(box.height.toFixed(1))) };
  return html`
    ${main && html`<${KeyField} layer=${layer} spec=${main} />`}
    <${Section} title=${layer.arrangedBy ? `Size in its ${layer.arrangedBy}` : "Place"} layer=${layer} specs=${among(place)} usual=${usual} placeholders=${placeholders} />
    <${Section} title="Appearance" layer=${layer} specs=${own} placeholders=${layer.kind === "text" ? { font: look.font, color: look.ink } : {}} />
    <${Section} title="Effects" layer=${layer} specs=${among(EFFECTS)} placeholders=${{ opacity: "1" }} />
    <${Section} title="Conditions and names" layer=${layer} specs=${among(RULES)} />`;
}

function TemplateKeys({ layer }) {
  const specs = design.tree.templateKeys;
  const group = (name, title, text, hint) => {
    const submit = (entry) => edit("set", { name: `${name}.${entry}`, text, was: "" });
    return html`
      <${Section} title=${title} layer=${layer} specs=${specs.filter((spec) => spec.name.startsWith(`${name}.`))}>
        <button class="link" aria-label="Add to ${title}" onClick=${() => askName({ title: `Add to ${name}`, button: "Add", hint, submit })}>Add</button>
      <//>`;
  };
  return html`
    <${Look} />
    <${Section} title="This template" layer=${layer} specs=${specs.filter(({ name }) => !name.includes("."))} />
    ${group("vars", "Named values", "#808080", "A colour or a number that several layers share.")}
    ${group("styles", "Styles", "{size: 9}", "A set of keys that several layers share.")}`;
}

// A line in which a formula was typed becomes a text area at once, and that must not get the rest of the keystroke.
const endEnter = (event) => event.key === "Enter" && event.target.matches("input:not([type])") && event.preventDefault();

export function Inspector() {
  const layer = selected();
  return html`
    <div class="inspector scrolls" role="group" aria-label="Inspector" tabindex="-1" onKeyDown=${endEnter} key="${design.tree.template} ${layer.id} ${layer.kind}">
      <div class="form">
        <div class="wide heading">
          <h2><${LayerName} layer=${layer} /></h2>
          <small class="faint">${layer.bundled ? `In the bundled look ${layer.file}. Your first change copies it into the deck.` : `In ${layer.file}${layer.line ? `, line ${layer.line}` : ""}`}</small>
        </div>
        ${layer.problems.map(({ severity, message }) => html`<p class="wide note ${severity}" dir="auto">${message}</p>`)}
        ${layer.id ? html`<${LayerKeys} layer=${layer} />` : html`<${TemplateKeys} layer=${layer} />`}
      </div>
    </div>`;
}
