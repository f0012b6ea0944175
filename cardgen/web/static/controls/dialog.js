// Dialogs, and the two that are asked for everywhere: a question, and a name.

import { untilShown } from "../lib/actions.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { openDialog } from "../lib/store.js";
import { TypeAhead } from "../lib/type-ahead.js";
import { GlyphButton } from "./glyph.js";

export function Dialog({ title, close, id = "dialog", kind = "", tools, children, ...rest }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const [own, before] = [dialog.current, document.activeElement];
    own.showModal();
    own.querySelector("input[autofocus]")?.select();
    return () => {
      own.close();
      // Closing gives the focus back without the caret, and a text box that has none drops what is typed.
      before?.blur();
      before?.focus({ preventScroll: true });
    };
  }, []);
  const cancel = (event) => event.target === dialog.current && (event.preventDefault(), close());
  // A click that just misses must not throw away a form's answers.
  const onPointerDown = ({ target }) => target === dialog.current && !target.querySelector("form") && close();
  return html`
    <dialog ref=${dialog} id=${id} class=${kind} aria-labelledby="${id}-title" onCancel=${cancel}
      onPointerDown=${onPointerDown} ...${rest}>
      <div class="bar">
        <h2 id="${id}-title" dir="auto">${title}</h2>
        ${tools}
        <${GlyphButton} name="close" label="Close" keys="Esc" onClick=${() => close()} />
      </div>
      ${children}
    </dialog>`;
}

// A dialog that closes with what `submit` gives, once the page shows it. If that is refused, it says why and stays open.
// One that deletes starts on Cancel, so that a stray Enter does no harm.
export function FormDialog({ title, button, danger = false, submit, close, children }) {
  const [state, setState] = useState({});
  const sending = useRef(null);
  async function onSubmit(event) {
    event.preventDefault();
    if (sending.current) return;
    const typeAhead = (sending.current = new TypeAhead());
    setState({ waiting: true });
    try {
      const result = await submit(Object.fromEntries(new FormData(event.target)));
      await untilShown(result);
      close(result);
      typeAhead.deliver();
    } catch (error) {
      setState({ refusal: error.message });
      typeAhead.giveUp();
    }
    sending.current = null;
  }
  function cancel() {
    sending.current?.giveUp();
    close();
  }
  return html`
    <${Dialog} title=${title} close=${cancel} kind="small">
      <form class="form" onSubmit=${onSubmit}>
        ${children}
        ${state.refusal && html`<p class="note error" role="alert">${state.refusal}</p>`}
        <div class="buttons">
          <button type="button" autofocus=${danger} onClick=${cancel}>Cancel</button>
          <button class=${danger ? "danger" : "primary"} aria-busy=${state.waiting}>${button}</button>
        </div>
      </form>
    <//>`;
}

export function askName({ label = "Name", value = "", hint, submit, ...rest }) {
  const children = html`
    <label class="field"><span>${label}</span><input name="name" defaultValue=${value} required autofocus autocomplete="off" /></label>
    ${hint && html`<p class="faint">${hint}</p>`}`;
  return openDialog(FormDialog, { ...rest, children, submit: ({ name }) => submit(name.trim()) });
}

/**
 * Asks before something is deleted, and lists what refers to it.
 * @param {{ title: string, text: string, uses?: string[], submit: () => Promise<unknown> }} props
 */
export function askToDelete({ title, text, uses = [], submit }) {
  const children = html`
    <p>${text}</p>
    ${uses.length > 0 && html`<ul class="uses">${uses.map((use) => html`<li dir="auto">${use}</li>`)}</ul>`}`;
  return openDialog(FormDialog, { title, children, submit, button: "Delete", danger: true });
}
