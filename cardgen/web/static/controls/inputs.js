// The plain controls. Each takes `id`, `value` and `onChange`, and gives text.

import { html, useLayoutEffect, useState } from "../lib/html.js";
import { update } from "../lib/store.js";
import { Select } from "./settings.js";

// Gives an input's props for a value that is given only on Enter or on leaving: half of it would mean something else.
// Until then it is the Field's `draft`, or with none the input's own.
export function useWhole({ value, onChange, draft }) {
  const [own, setOwn] = useState(null);
  const isTyping = draft ? draft.isTyping : own !== null;
  const text = (draft ? value : (own ?? value)) ?? "";
  useLayoutEffect(() => {
    if (own === null) return undefined;
    update({ isTyping: true });
    return () => update({ isTyping: false });
  }, [own === null]);
  function finish() {
    if (isTyping) onChange(text);
    setOwn(null);
  }
  function onKeyDown(event) {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isEnter && !(event.key === "Escape" && isTyping)) return;
    if (event.target.matches("textarea") || !isEnter) event.preventDefault();
    if (isEnter) finish();
    else if (draft) draft.cancel();
    else setOwn(null);
  }
  const onInput = ({ target }) => (draft ? draft.type : setOwn)(target.value);
  return { value: text, class: isTyping ? "unsaved" : null, onInput, onKeyDown, onBlur: draft ? null : finish };
}

export function Line({ id, value, onChange, draft, label, disabled, placeholder, suggestions, whole = false, inputMode, onKeyDown }) {
  const held = useWhole({ value, onChange, draft });
  const typing = whole ? held : { value: value ?? "", onInput: ({ target }) => onChange(target.value) };
  const input = html`
    <input id=${id} aria-label=${id ? null : label} dir="auto" autocomplete="off" ...${{ disabled, placeholder, inputMode }} ...${typing}
      onKeyDown=${(event) => (typing.onKeyDown?.(event), onKeyDown?.(event))} />`;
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
