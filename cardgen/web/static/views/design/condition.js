// @ts-check
// "Show only when…": a layer's condition as a form.

import { Field } from "../../controls/field.js";
import { GlyphButton } from "../../controls/glyph.js";
import { Line } from "../../controls/inputs.js";
import { Select } from "../../controls/settings.js";
import { html, useState } from "../../lib/html.js";
import {
  conditionInHidden,
  hiddenUnless,
  isComplete,
  readCondition,
  takesNumber,
  takesValue,
  TESTS,
  writeCondition,
} from "./formulas.js";
import { Code } from "./key-controls.js";
import { ownText } from "./key-field.js";
import { design, keyTarget } from "./session.js";

/** @typedef {import("./formulas.js").Rule} Rule */
/** @typedef {import("./formulas.js").Condition} Condition */
/** @typedef {import("../../lib/messages.js").FieldValues} FieldValues */

const TEST_OPTIONS = Object.entries(TESTS).map(([test, { label }]) => [test, label]);

/** @param {{ rule: Rule, number: number, fields: FieldValues[], onChange: (rule: Rule | null) => void }} props */
function RuleRow({ rule, number, fields, onChange }) {
  const set = (/** @type {keyof Rule} */ part) => (/** @type {string} */ text) => onChange({ ...rule, [part]: text });
  const suggestions = fields.find(({ name }) => name === rule.field)?.values;
  const options = fields.map(({ name, label }) => [name, label]);
  return html`
    <div class="condition-rule">
      <${Select} aria-label="Field ${number}" options=${rule.field ? options : [["", "A field…"], ...options]} value=${rule.field} onChange=${set("field")} />
      <${Select} aria-label="Test ${number}" options=${TEST_OPTIONS} value=${rule.test} onChange=${set("test")} />
      <${GlyphButton} name="close" label="Remove condition ${number}" onClick=${() => onChange(null)} />
      ${takesValue(rule.test) && html`<${Line} label="Value ${number}" whole value=${rule.value} suggestions=${suggestions} onChange=${set("value")} />`}
      ${!isComplete(rule) && html`<small class="faint">Not in use until it has ${!rule.field ? "a field" : takesNumber(rule.test) ? "a number" : "a value"}.</small>`}
    </div>`;
}

/** @param {{ value: string, onChange: (text: string) => void, fields: FieldValues[], viaHidden: boolean, asFormula: boolean, [other: string]: any }} props */
function Rules({ fields, viaHidden, asFormula, ...props }) {
  // Rules that are not complete are in no file, so they are held here for as long as the others stay the same.
  const [held, setHeld] = useState(/** @type {Condition | null} */ (null));
  if (asFormula) return html`<${Code} ...${props} />`;
  const text = viaHidden ? (conditionInHidden(props.value) ?? props.value) : props.value;
  const condition = held && writeCondition(held) === text ? held : readCondition(text);
  if (!condition) return html`<p class="faint">A formula decides which cards show it.</p>`;
  const { rules, joiner } = condition;

  function change(/** @type {Partial<Condition>} */ parts) {
    const changed = { rules, joiner, ...parts };
    const written = writeCondition(changed);
    setHeld(changed);
    if (written !== text) props.onChange(viaHidden ? hiddenUnless(written) : written);
  }
  const replace = (/** @type {number} */ index) => (/** @type {Rule | null} */ rule) =>
    change({ rules: rule ? rules.with(index, rule) : rules.toSpliced(index, 1) });
  const join = (/** @type {"and" | "or"} */ word) => change({ joiner: word });
  const add = () => change({ rules: [...rules, { field: "", test: "is", value: "" }] });
  return html`
    ${rules.map(
      (rule, index) => html`
      ${index > 0 && html`<${Select} class="joiner" aria-label="Joined to condition ${index} by" options=${["and", "or"]} value=${joiner} onChange=${join} />`}
      <${RuleRow} rule=${rule} number=${index + 1} fields=${fields} onChange=${replace(index)} />`,
    )}
    <button type="button" class="add-rule" onClick=${add}>${rules.length ? "Add another condition" : "Add a condition"}</button>`;
}

/** @param {{ layer: any, fields: FieldValues[] }} props */
export function ShowWhen({ layer, fields }) {
  const [asFormula, setAsFormula] = useState(false);
  // `if` would replace the look's conditions, of this and of any other layer with its name. `hidden` adds to them.
  const viaHidden = (layer.inherited || Boolean(layer.values.hidden?.formula)) && !ownText(layer, "if");
  const isLooks = Boolean(layer.values.if?.origin);
  const name = viaHidden ? "hidden" : "if";
  const saved = ownText(layer, name);
  if (viaHidden && layer.hidden) return null;
  const isAutomatic = !readCondition(viaHidden ? (conditionInHidden(saved) ?? saved) : saved);
  const label = "Show only when…";
  const aside = isAutomatic && html`<small class="automatic">automatic</small>`;
  return html`
    <${Field} key=${name} target=${keyTarget(layer, name, "The condition")} label=${label} saved=${saved} revision=${/** @type {any} */ (design.tree).revision} wide aside=${aside}
      field=${{ name: "if" }} control=${Rules} fields=${fields} viaHidden=${viaHidden} asFormula=${asFormula}>
      ${isLooks && html`<small class="faint">The look shows it only where it is needed. Your conditions are added to that.</small>`}
      ${asFormula && viaHidden && html`<small class="faint">This says when to hide it. ${isLooks && html`The look's condition is <code>${layer.values.if.text}</code>`}</small>`}
      <small class="key-tools">
        <button type="button" class="link" aria-label="${asFormula ? "Hide" : "Show"} formula of the condition" onClick=${() => setAsFormula(!asFormula)}>${asFormula ? "Hide" : "Show"} formula</button>
      </small>
    <//>`;
}
