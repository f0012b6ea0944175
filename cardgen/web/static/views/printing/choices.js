// @ts-check
// What the described options and the user's choices come to: which controls show, what they offer, and what is sent.

/** @import { OptionEntry } from "../../lib/messages.js" */
/** @typedef {boolean | string | string[]} Value */
/** @typedef {Record<string, Value>} Chosen */

/** @param {OptionEntry} option */
export const isTwofold = ({ shape }) => shape === "two-lengths" || shape === "two-numbers";

/** @param {Value | undefined} value */
export function isSet(value) {
  if (Array.isArray(value)) return value.some((text) => text.trim() !== "");
  return typeof value === "string" ? value.trim() !== "" : Boolean(value);
}

/**
 * Only a reprint of all that changed can be counted as printed.
 * @param {Chosen} chosen
 */
const canMarkPrinted = ({ changed, since, only }) => (isSet(changed) || isSet(since)) && !isSet(only);

/**
 * Unless the user says otherwise, a reprint counts as printed, as a whole print does. A named print stays as it was.
 * @param {Chosen} chosen
 * @returns {Chosen}
 */
export const withMarkPrinted = (chosen) => ({ mark_printed: !isSet(chosen.since), ...chosen });

/**
 * An option means nothing without the one that it needs, and a menu nothing without entries.
 * @param {OptionEntry[]} options
 * @param {Chosen} chosen
 */
export function applicable(options, chosen) {
  return options.filter(({ name, needs, shape, choices }) => {
    if (name === "mark_printed") return canMarkPrinted(chosen);
    if (shape === "choice" && !choices.length) return false;
    return !needs || isSet(chosen[needs]);
  });
}

/**
 * A reprint that names no print is of what changed since the last one, and the menu's blank must say so.
 * @param {OptionEntry} option
 * @param {Chosen} chosen
 * @returns {OptionEntry}
 */
export const asOffered = (option, { changed }) =>
  option.name === "since" && isSet(changed) ? { ...option, blank: "The last print" } : option;

/**
 * What holds while an option is left blank, as it would be typed.
 * @param {OptionEntry} option
 * @param {Record<string, string>} saved the chosen printer's settings
 */
export const usualOf = (option, saved) => saved[option.name] ?? option.default;

/**
 * The values to send. Where one of two numbers is blank, it is the usual one, or else the server says what is missing.
 * @param {OptionEntry[]} options
 * @param {Chosen} chosen
 * @param {Record<string, string>} saved
 * @returns {Chosen}
 */
export function given(options, chosen, saved = {}) {
  /** @type {Chosen} */
  const values = {};
  for (const option of applicable(options, chosen)) {
    const value = chosen[option.name];
    if (!isSet(value)) continue;
    if (!Array.isArray(value)) {
      values[option.name] = typeof value === "string" ? value.trim() : value;
    } else if (isTwofold(option)) {
      const usual = usualOf(option, saved).split(",");
      values[option.name] = [0, 1].map((at) => value[at]?.trim() || (usual[at] ?? ""));
    } else {
      values[option.name] = value.map((text) => text.trim()).filter(Boolean);
    }
  }
  return values;
}

/**
 * A menu's values and labels. The first is the blank, which is named after what then holds.
 * @param {OptionEntry} option
 * @param {Record<string, string>} saved
 * @param {string} current
 * @returns {[string, string][]}
 */
export function menuOf(option, saved, current) {
  const stored = saved[option.name];
  if (stored !== undefined) {
    const label = option.choices.find(([value]) => value === stored.toLowerCase())?.[1] ?? stored;
    return [["", `${label} (as saved)`], ...option.choices];
  }
  return [["", option.blank], ...option.choices.filter(([value]) => value !== option.default || value === current)];
}

/**
 * The common options, and the others under their headings.
 * @param {OptionEntry[]} options
 * @returns {{ common: OptionEntry[], groups: [string, OptionEntry[]][] }}
 */
export function grouped(options) {
  const others = options.filter(({ isCommon }) => !isCommon);
  const headings = [...new Set(others.map(({ group }) => group))];
  return {
    common: options.filter(({ isCommon }) => isCommon),
    groups: headings.map((heading) => [heading, others.filter(({ group }) => group === heading)]),
  };
}

/**
 * @param {Chosen} chosen
 * @param {string[]} names
 * @returns {Chosen}
 */
export const without = (chosen, names) =>
  Object.fromEntries(Object.entries(chosen).filter(([name]) => !names.includes(name)));
