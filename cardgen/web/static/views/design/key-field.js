// @ts-check
// One key in the inspector. It shows the value that this card has, and its formula only to those who ask.

import { Field } from "../../controls/field.js";
import { reported } from "../../lib/actions.js";
import { drafts, onPage } from "../../lib/drafts.js";
import { html, useState } from "../../lib/html.js";
import { chooseBinding } from "./bind.js";
import { Cases, isByField } from "./cases.js";
import { readTaken, readWording, writeWording } from "./formulas.js";
import { Code, isGradient, isShadow, ValueControl } from "./key-controls.js";
import { labelOf } from "./labels.js";
import { LOOK } from "./look.js";
import { chosenCard, chosenSide, design, edit, keyTarget } from "./session.js";
import { Wording } from "./wording.js";

/** @typedef {import("./key-controls.js").Spec} Spec */
/** @typedef {import("./cases.js").ByField} ByField */
/** @typedef {import("../../lib/messages.js").FieldValues} FieldValues */

const SHORT = 3; // characters
const PICKED = ["colour", "picture", "font", "number"];

const isWording = (/** @type {Spec} */ { name, control }) => control === "text" || name === "qr";

/**
 * What is typed for a key where an edit would write it.
 * @param {any} layer
 * @param {string} name
 * @returns {string}
 */
export const ownText = (layer, name) =>
  layer.values[name] && !layer.values[name].origin ? layer.values[name].text : "";

/**
 * Takes keys out, as one step, so that the look's, a style's or the usual values show again.
 * @param {any} layer
 * @param {string[]} names
 */
export function resetKeys(layer, names) {
  const options = { selection: { id: layer.id }, side: chosenSide(), merge: crypto.randomUUID() };
  for (const name of names) {
    drafts.discard(({ target }) => target.id === keyTarget(layer, name, "").id);
    if (layer.names) reported(edit("set-layers", { names: layer.names, text: "" }, options));
    else reported(edit("set", { name, text: "", was: ownText(layer, name) }, options));
  }
}

const textOf = (/** @type {any} */ data) => (typeof data === "string" ? data : JSON.stringify(data));

/** @param {string} text as textOf gives it, or as it was typed */
function dataIn(text) {
  try {
    return text.startsWith('{"') ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/**
 * Whether a control can't show a value as it is typed, and so shows its result.
 * @param {Spec} spec
 * @param {any} value
 */
function isAutomatic(spec, value) {
  if (!value || isByField(value.data)) return false;
  if (isWording(spec)) return !readWording(value.text);
  if (value.formula || spec.control === "code") return true;
  if (spec.control !== "colour")
    return typeof value.data === "object" && !Array.isArray(value.data) && !isShadow(spec) && spec.name !== "clip";
  // Any other word is the name of one of the template's values.
  const colours = isGradient(value.data) ? (value.data.linear ?? value.data.radial) : [value.text];
  return !colours.every(
    (/** @type {string} */ text) =>
      text === "none" ||
      CSS.supports(
        "color",
        text.replace(/^[a-z ]+$/i, (name) => name.replaceAll(" ", "")),
      ),
  );
}

/**
 * Such as "from Faction".
 * @param {string} text
 * @param {FieldValues[]} fields
 */
function sourceOf(text, fields) {
  const field = fields.find(({ name }) => name === readTaken(text));
  const shared = LOOK.find(({ key }) => text === `{{ look.${key} }}`);
  return (field ?? shared) ? `from ${(field ?? shared)?.label}` : "automatic";
}

/**
 * `value` is the draft's, or else `own`. `shown` stands for it unless something new is on its way to the files.
 * @param {any} props
 */
function KeyControl({ own, shown, asFormula, typed, begun, setBegun, usual, forOthers, ...props }) {
  const { spec, value, draft, onChange } = props;
  const isNew = draft.isTyping || (value !== "" && value !== own);
  if (asFormula) return html`<${Code} ...${props} value=${isNew ? value : typed} />`;
  const data = isNew ? (draft.isTyping || isWording(spec) ? value : dataIn(value)) : shown;
  if (begun || isByField(data)) {
    function change(/** @type {ByField} */ chosen) {
      // With no case yet, it is only a form on the page.
      const hasCases = Object.keys(chosen.cases ?? {}).length > 0;
      setBegun(hasCases ? null : chosen);
      onChange(textOf(hasCases ? chosen : (chosen.else ?? "")));
    }
    return html`<${Cases} spec=${spec} label=${props.label} fields=${props.fields} usual=${usual} forOthers=${forOthers} value=${begun ?? data} onChange=${change} />`;
  }
  if (isWording(spec)) return html`<${Wording} ...${props} value=${data} />`;
  return html`<${ValueControl} ...${props} value=${data} onChange=${(/** @type {any} */ chosen) => onChange(textOf(chosen))} />`;
}

/**
 * A text's result. If that is just what one of the card's fields holds, it is that field's chip, so that adding a word
 * to a title doesn't give every card this one's.
 * @param {string} result
 * @param {string} part the layer's name
 * @param {FieldValues[]} fields
 */
function wordingOf(result, part, fields) {
  const holders = fields
    .map(({ name }) => name)
    .filter((name) => result !== "" && chosenCard().values[name] === result);
  // A short value, such as a number, may be the same by chance.
  const field = holders.find((name) => name === part) ?? (result.length > SHORT ? holders[0] : undefined);
  return writeWording([field ? { field } : result]);
}

/**
 * What a key's control shows: what is typed if that is plain, and else what this card makes of it.
 * @param {Spec} spec
 * @param {any} value
 * @param {any} used
 */
function shownFor(spec, value, used) {
  if (isAutomatic(spec, value) || !value) return used ?? "";
  if (isByField(value.data)) return value.data;
  // A look's "gold" may be a colour of its own.
  if (value.origin && used && (spec.control === "colour" || isShadow(spec))) return used;
  return isGradient(value.data) || isShadow(spec) ? value.data : value.text;
}

/**
 * What the cards keep that get no case of their own. A draft counts, since the layer shows it only once it is saved.
 * @param {any} layer
 * @param {string} name
 */
function otherwiseOf(layer, name) {
  const [own, data] = [ownText(layer, name), layer.values[name]?.data];
  const drafted = drafts.get(keyTarget(layer, name, "").id)?.value;
  const held = drafted && drafted !== own ? dataIn(String(drafted)) : data;
  if (isByField(held)) return held.else;
  return drafted || own ? held : undefined;
}

/** @param {{ typeSize?: { asked: number, used: number, shared: boolean } }} props */
function SizeUsed({ typeSize }) {
  if (!typeSize || typeSize.used.toFixed(1) === typeSize.asked.toFixed(1)) return null;
  const reason = typeSize.shared ? "as on the other cards of its type" : "to fit its box";
  return html`<small class="faint" role="status">Prints at ${Number(typeSize.used.toFixed(1))} pt, ${reason}.</small>`;
}

/** @param {{ layer: any, spec: Spec, fields: FieldValues[], asTyped?: boolean }} props */
export function KeyField({ layer, spec, fields, asTyped = false }) {
  const [isAsked, setAsked] = useState(false);
  const [begun, setBegun] = useState(/** @type {ByField | null} */ (null));
  const { name, control } = spec;
  const value = layer.values[name];
  const used = layer.used[name];
  const own = ownText(layer, name);
  const label = labelOf(name, layer.kind);
  const target = keyTarget(layer, name, label);
  const automatic = !asTyped && isAutomatic(spec, value);
  const asFormula = asTyped || isAsked || (control === "code" && !value);
  const shown = automatic && isWording(spec) ? wordingOf(used ?? "", layer.label, fields) : shownFor(spec, value, used);
  const otherwise = otherwiseOf(layer, name);
  const form = begun && { ...begun, else: "else" in begun ? begun.else : otherwise };
  const byField = form ?? (isByField(shown) ? shown : null);
  // A layer of the deck's own needs the key that says what it is.
  const canReset = own !== "" && (layer.inherited || name !== layer.kind);
  const plain = isGradient(used) ? (used.linear ?? used.radial)[0] : (used ?? "");
  const forOthers = isByField(shown)
    ? (layer.forOthers[name] ?? (name === "color" ? /** @type {any} */ (design.tree).look.ink : undefined))
    : used;

  function set(/** @type {any} */ data) {
    setBegun(null);
    drafts.change(target, textOf(data), onPage.get(target.id)); // `own` may have changed while a dialog was open
    drafts.leave(target.id);
  }
  async function bind() {
    const binding = await chooseBinding({ label, control, fields, fallback: plain });
    if (!binding || ("by" in binding && binding.by === byField?.by)) return;
    if ("text" in binding) set(binding.text);
    else setBegun({ by: binding.by, cases: {} });
  }
  function unbind() {
    if (!isByField(shown)) setBegun(null);
    else set(otherwise ?? (canReset && layer.inherited ? "" : (used ?? "")));
  }
  function reset() {
    setBegun(null);
    resetKeys(layer, [name]);
  }
  /** @type {(words: string, name: string, onClick: () => unknown) => unknown} */
  const link = (words, fullName, onClick) =>
    html`<button key=${fullName.replace(/^(Show|Hide)/, "")} type="button" class="link" aria-label=${fullName} onClick=${onClick}>${words}</button>`;
  const formulaWords = isAsked ? "Hide formula" : "Show formula";
  const canBind = PICKED.includes(control) && !asFormula;
  const isPlainFill = spec.gradients && !asFormula && !byField && !isGradient(shown) && typeof used === "string";
  const tools = [
    canBind && link("Depends on…", `${label} depends on…`, bind),
    canBind && byField && link("Same on every card", `${label}: same on every card`, unbind),
    isPlainFill && link("Gradient", `Make ${label} a gradient`, () => set({ linear: [used, "#ffffff"], angle: "90" })),
    (automatic || isAsked) && link(formulaWords, `${formulaWords} of ${label}`, () => setAsked(!isAsked)),
  ].filter(Boolean);
  const aside = html`
    ${automatic && !begun && html`<small class="automatic" title="Worked out for each card. A value that you set here holds on all of them.">${sourceOf(value.text, fields)}</small>`}
    ${canReset && link("Reset", `Reset ${label}`, reset)}`;
  const isWide =
    name === "size" ||
    asFormula ||
    byField ||
    isShadow(spec) ||
    isWording(spec) ||
    ["colour", "font", "picture", "code"].includes(control);
  return html`
    <${Field} target=${target} label=${label} saved=${own} revision=${/** @type {any} */ (design.tree).revision} aside=${aside} wide=${Boolean(isWide)}
      field=${{ name }} control=${KeyControl} spec=${spec} fields=${fields} own=${own} shown=${shown} used=${used} typed=${value?.text ?? ""}
      asFormula=${asFormula} begun=${form} setBegun=${setBegun} usual=${layer.inherited ? "As in the look" : "Not set"} forOthers=${forOthers}
      placeholder=${layer.isMixed ? "Mixed" : automatic ? "Automatic" : undefined}>
      ${automatic && isWording(spec) && html`<small class="faint">Words that you type here show on every card.</small>`}
      ${name === "size" && html`<${SizeUsed} typeSize=${layer.typeSize} />`}
      ${tools.length > 0 && html`<small class="key-tools">${tools}</small>`}
      ${asFormula && html`<small class="faint">${spec.doc}</small>`}
    <//>`;
}
