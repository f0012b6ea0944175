// The plain controls. Each takes `id`, `value` and `onChange`, and gives text.

import { html, useState } from "../lib/html.js";
import { Select } from "./settings.js";

// With `whole`, the value is given only on Enter or on leaving: half of it would mean something else.
export function Line({ id, value, onChange, label, disabled, placeholder, suggestions, whole = false, inputMode, onKeyDown }) {
  const [typed, setTyped] = useState(null);
  function finish() {
    if (typed !== null && typed !== (value ?? "")) onChange(typed);
    setTyped(null);
  }
  const input = html`
    <input id=${id} aria-label=${id ? null : label} dir="auto" autocomplete="off"
      value=${typed ?? value ?? ""} class=${typed === null ? null : "unsaved"} ...${{ disabled, placeholder, inputMode }}
      onInput=${({ target }) => (whole ? setTyped : onChange)(target.value)} onBlur=${finish}
      onKeyDown=${(event) => (event.key === "Enter" ? finish() : onKeyDown?.(event))} />`;
  if (!suggestions) return input;
  // Not a datalist, which offers only what matches the text that is there already.
  return html`
    <div class="suggested">
      ${input}
      <${Select} aria-label="Suggestions" title="Choose one" disabled=${disabled} options=${[["", ""], ...suggestions]} value="" onChange=${onChange} />
    </div>`;
}

// Not type=number, which would turn 007 into 7 and drop what it can't read. The arrow keys step it all the same.
export function NumberInput({ field = {}, step = 1, ...props }) {
  function onKeyDown(event) {
    const by = { ArrowUp: step, ArrowDown: -step }[event.key];
    const number = Number(props.value || props.placeholder || 0);
    if (!by || event.altKey || Number.isNaN(number)) return;
    event.preventDefault();
    props.onChange(String(Number(Math.min(Math.max(number + by, field.min ?? -Infinity), field.max ?? Infinity).toFixed(6))));
  }
  return html`<${Line} ...${props} inputMode="decimal" onKeyDown=${onKeyDown} />`;
}

export function Flag({ id, value, onChange, label, disabled }) {
  const words = /^(true|false)$/.test(value) ? ["false", "true"] : ["no", "yes"];
  return html`
    <span class="flag">
      <input id=${id} aria-label=${id ? null : label} type="checkbox" disabled=${disabled} checked=${/^(true|yes|y|on|x|1|✓|✔)$/i.test(value ?? "")}
        onChange=${({ target }) => onChange(words[Number(target.checked)])} />
    </span>`;
}

export function Choice({ id, value, onChange, label, disabled, field, options = field.options, blank = "—" }) {
  return html`
    <${Select} id=${id} aria-label=${id ? null : label} disabled=${disabled} value=${value ?? ""} onChange=${onChange}
      options=${[...(blank ? [["", blank]] : []), ...options]} />`;
}
