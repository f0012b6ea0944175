// @ts-check
// A command's button, and the hook by which a view offers itself to its commands.

import { applies, commands, keysInWords, scopes } from "../lib/commands.js";
import { html, useLayoutEffect } from "../lib/html.js";
import { MODIFIER } from "../lib/words.js";
import { Glyph, GlyphButton } from "./glyph.js";

/**
 * @template {keyof typeof scopes} Name
 * @param {Name} name
 * @param {(typeof scopes)[Name]} scope
 */
export function useScope(name, scope) {
  scopes[name] = scope;
  useLayoutEffect(() => () => void delete scopes[name], []);
}

/** @param {{ name: string, labelled?: boolean, title?: string, class?: string, disabled?: boolean }} props */
export function CommandButton({ name, labelled = false, ...rest }) {
  const command = commands.get(name);
  if (!command) return null;
  const keys = command.keys && keysInWords(command.keys[0], MODIFIER);
  const props = { disabled: !applies(command), onClick: () => command.run?.(), ...rest };
  if (!labelled) return html`<${GlyphButton} name=${command.glyph} label=${command.label} keys=${keys} ...${props} />`;
  return html`
    <button type="button" title=${keys ? `${command.label} (${keys})` : null} ...${props}>
      ${command.glyph && html`<${Glyph} name=${command.glyph} />`}${command.label}
    </button>`;
}
