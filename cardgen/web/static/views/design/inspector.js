// @ts-check
// Every key that the selected layer may have, in sections. The common ones come first, and the rest unfold.

import { askName } from "../../controls/dialog.js";
import { reported } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { capitalised } from "../../lib/words.js";
import { setHidden } from "./commands.js";
import { ShowWhen } from "./condition.js";
import { KeyField, ownText, resetKeys } from "./key-field.js";
import { LayerName, nameOf } from "./kinds.js";
import { CARD_COLOUR, COMMON, EFFECTS, PANEL, PLACE, TECHNICAL } from "./labels.js";
import { Look } from "./look.js";
import { Place } from "./place.js";
import { childrenOf, design, edit, layerById, select, selected, selectedLayers } from "./session.js";
import { merged } from "./several.js";

/** @typedef {import("./key-controls.js").Spec} Spec */
/** @typedef {{ layer: any, fields: import("../../lib/messages.js").FieldValues[] }} LayerProps */

const MOST_TEXTS = 3; // of a group, whose type is set beside the group's own keys
const TYPE = ["font", "size", "color"];
const WORDS = ["text", "qr"];

/** @type {Set<string>} the titles of the sections that are unfolded, which stay so from layer to layer */
const unfolded = new Set();

/** @param {{ title: string, tool?: unknown, children: unknown }} props */
function Section({ title, tool, children }) {
  return html`
    <div class="form" role="group" aria-label=${title}>
      <h3 class="wide"><span class="title" dir="auto">${title}</span>${tool}</h3>
      ${children}
    </div>`;
}

/** @param {{ title: string, changes?: number, children: unknown }} props */
function Folded({ title, changes = 0, children }) {
  const [isOpen, setOpen] = useState(unfolded.has(title));
  function toggle() {
    unfolded[isOpen ? "delete" : "add"](title);
    setOpen(!isOpen);
  }
  return html`
    <div class="form" role="group" aria-label=${title}>
      <h3 class="wide">
        <button class="unfold" aria-expanded=${isOpen} onClick=${toggle}>${title}</button>
        ${changes > 0 && html`<small class="faint">${changes} set</small>`}
      </h3>
      ${isOpen && children}
    </div>`;
}

/** @param {LayerProps & { specs: Spec[], asTyped?: boolean }} props */
const Keys = ({ specs, ...props }) =>
  specs.map((spec) => html`<${KeyField} key=${spec.name} spec=${spec} ...${props} />`);

/** @type {(layer: any) => Spec[]} */
const specsOf = (layer) => /** @type {any} */ (design).keys[layer.kind];

/** @type {(specs: Spec[], names: string[]) => Spec[]} */
const among = (specs, names) => names.flatMap((name) => specs.filter((spec) => spec.name === name));

/** @param {{ fields: LayerProps["fields"] }} props */
function CardColour({ fields }) {
  const specs = among(/** @type {any} */ (design.tree).templateKeys, [CARD_COLOUR]);
  return (
    specs.length > 0 && html`<div class="form"><${Keys} layer=${layerById("")} fields=${fields} specs=${specs} /></div>`
  );
}

/** @type {(layer: any) => any[]} */
const textsIn = (layer) =>
  childrenOf(layer.id).flatMap((/** @type {any} */ child) =>
    child.kind === "text" && child.boxes.length ? [child] : textsIn(child),
  );

/**
 * Gives each of a layer's keys to the first section that names it.
 * @param {any} layer
 */
function sectionsOf(layer) {
  const absent = ["if", "hidden", ...(layer.inherited ? ["name", "slot"] : [])];
  let left = specsOf(layer).filter(({ name }) => !absent.includes(name));
  function take(/** @type {string[]} */ names) {
    const taken = among(left, names);
    left = left.filter((spec) => !taken.includes(spec));
    return taken;
  }
  const isText = layer.kind === "text";
  // On a text, `size` is the type size.
  const placing = take(PLACE.filter((name) => name !== "size" || !isText));
  const naming = take(["name"]);
  const technical = take(TECHNICAL);
  const isPlain = isText || ["icon", "picture", "texture", "frame"].includes(layer.kind);
  const common = take([layer.kind, ...COMMON.filter((name) => name !== layer.kind), ...(isPlain ? [] : PANEL)]);
  const panel = take([...PANEL, "dash", "padding"]);
  const effects = take(EFFECTS);
  return { naming, common, panel, effects, more: left, placing, technical };
}

/** @param {LayerProps} props */
function LayerKeys({ layer, fields }) {
  const { naming, common, panel, effects, more, placing, technical } = sectionsOf(layer);
  const setIn = (/** @type {Spec[]} */ specs) => specs.map(({ name }) => name).filter((name) => ownText(layer, name));
  const keys = (/** @type {Spec[]} */ specs, of = layer) =>
    html`<${Keys} layer=${of} fields=${fields} specs=${specs} />`;
  /** @type {(title: string, specs: Spec[]) => unknown} */
  const folded = (title, specs) =>
    specs.length > 0 && html`<${Folded} key=${title} title=${title} changes=${setIn(specs).length}>${keys(specs)}<//>`;
  const moved = setIn(placing).filter((name) => layer.inherited || ["move", "resize"].includes(name));
  const resetPlace =
    moved.length > 0 &&
    html`<button class="link" aria-label="Reset position and size" onClick=${() => resetKeys(layer, moved)}>Reset</button>`;
  const texts = textsIn(layer);
  return html`
    <div class="form">${keys([...naming, ...common])}</div>
    ${
      texts.length <= MOST_TEXTS &&
      texts.map(
        (text) => html`
      <${Section} key=${text.id} title=${capitalised(nameOf(text))} tool=${html`<button class="link" aria-label="Select ${nameOf(text)}" onClick=${() => select(text.id)}>Select</button>`}>
        ${keys(among(specsOf(text), TYPE), text)}
      <//>`,
      )
    }
    <${Section} title="Position and size" tool=${resetPlace}>
      ${layer.boxes.length ? html`<${Place} layer=${layer} />` : html`<p class="wide faint">This card doesn't show it.</p>`}
    <//>
    <div class="form show-when"><${ShowWhen} layer=${layer} fields=${fields} /></div>
    ${folded(layer.kind === "text" ? "More about the text" : "More settings", more)}
    ${folded(layer.kind === "text" ? "Background and border" : "Border and edges", panel)}
    ${folded("Effects", effects)}
    <${Folded} title="Advanced">
      <p class="wide faint">In ${layer.file}${layer.line ? `, line ${layer.line}` : ""}</p>
      ${keys([...technical, ...placing])}
    <//>`;
}

/** @param {{ layers: any[], fields: LayerProps["fields"] }} props */
function SharedKeys({ layers, fields }) {
  const keysIn = (/** @type {"common" | "more" | "panel" | "effects"} */ section) =>
    layers.flatMap((layer) =>
      sectionsOf(layer)
        [section].filter(({ name }) => !WORDS.includes(name))
        .map((spec) => ({ layer, spec })),
    );
  const ofTexts = layers
    .flatMap(textsIn)
    .flatMap((layer) => among(specsOf(layer), TYPE).map((spec) => ({ layer, spec })));
  const all = merged([...ofTexts, ...keysIn("common"), ...keysIn("more"), ...keysIn("panel"), ...keysIn("effects")]);
  const isIn =
    (/** @type {import("./several.js").LayerKey[]} */ keys) =>
    (/** @type {import("./several.js").LayerKey} */ { layer, spec }) =>
      keys.some((key) => key.layer.id === layer.id && key.spec === spec);
  /** @type {(keys: import("./several.js").LayerKey[]) => unknown[]} */
  const boxes = (keys) =>
    all
      .filter(isIn(keys))
      .map(
        ({ layer, spec }) =>
          html`<${KeyField} key="${layer.id} ${spec.name}" layer=${layer} spec=${spec} fields=${fields} />`,
      );
  /** @type {(title: string, inside: unknown[]) => unknown} */
  const folded = (title, inside) => inside.length > 0 && html`<${Folded} key=${title} title=${title}>${inside}<//>`;
  return html`
    <div class="form">${boxes([...ofTexts, ...keysIn("common")])}</div>
    ${folded("More settings", boxes(keysIn("more")))}
    ${folded("Background and border", boxes(keysIn("panel")))}
    ${folded("Effects", boxes(keysIn("effects")))}`;
}

/** @param {LayerProps} props */
function TemplateKeys({ layer, fields }) {
  /** @type {Spec[]} */
  const specs = /** @type {any} */ (design.tree).templateKeys;
  /** @type {(name: string, title: string, text: string, hint: string) => unknown} */
  const group = (name, title, text, hint) => {
    const submit = (/** @type {string} */ entry) => edit("set", { name: `${name}.${entry}`, text, was: "" });
    const add = () => askName({ title: `Add to ${title}`, button: "Add", hint, submit });
    return html`
      <h3 class="wide">${title}<button class="link" aria-label="Add to ${title}" onClick=${add}>Add</button></h3>
      <${Keys} layer=${layer} fields=${fields} asTyped specs=${specs.filter((spec) => spec.name.startsWith(`${name}.`) && spec.name !== CARD_COLOUR)} />`;
  };
  return html`
    <div class="form"><${Look} /></div>
    <${Section} title="The whole card"><${Keys} layer=${layer} fields=${fields} specs=${among(specs, ["background"])} /><//>
    <${Folded} title="The template's formulas">
      <p class="wide faint">In ${layer.file}</p>
      <${Keys} layer=${layer} fields=${fields} specs=${specs.filter(({ name }) => !name.includes(".") && name !== "background")} />
      ${group("vars", "Named values", "#808080", "A colour or a number that several layers share.")}
      ${group("styles", "Styles", "{size: 9}", "A set of keys that several layers share.")}
    <//>`;
}

/** @param {{ layer: any }} props */
function PartTools({ layer }) {
  return html`
    <div class="part-tools">
      <button onClick=${() => setHidden([layer], !layer.hidden)}>${layer.hidden ? "Show this part" : "Hide this part"}</button>
      ${(layer.inherited || layer.changed) && html`<button disabled=${!layer.changed} onClick=${() => reported(edit("reset"))}>Reset this part</button>`}
    </div>`;
}

export function Inspector() {
  const layer = selected();
  const { answer, last, refusal } = useQuery("design-fields", {});
  // Its forms offer the cards' fields, and a dialog that opened before those had come would stay empty.
  if (!answer && !last && !refusal) return html`<div class="inspector scrolls" />`;
  const fields = answer ?? last ?? [];
  const layers = selectedLayers();
  if (layers.length > 1) {
    return html`
      <div class="inspector scrolls" role="group" aria-label="Inspector" tabindex="-1" key=${layers.map(({ id }) => id).join(" ")}>
        <div class="heading"><h2>${layers.length} layers</h2></div>
        <${SharedKeys} layers=${layers} fields=${fields} />
      </div>`;
  }
  return html`
    <div class="inspector scrolls" role="group" aria-label="Inspector" tabindex="-1" key="${/** @type {any} */ (design.tree).template} ${layer.id} ${layer.kind}">
      <div class="heading">
        <h2><${LayerName} layer=${layer} /></h2>
        ${layer.id && html`<${PartTools} layer=${layer} />`}
      </div>
      ${layer.problems.map((/** @type {any} */ { severity, message }) => html`<p class="note ${severity}" dir="auto">${message}</p>`)}
      ${(!layer.id || layer.label === "frame") && html`<${CardColour} fields=${fields} />`}
      <${layer.id ? LayerKeys : TemplateKeys} layer=${layer} fields=${fields} />
    </div>`;
}
