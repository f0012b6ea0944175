// @ts-check
// The formulas that the inspector's forms write, and reading them back. What a user typed is always quoted.

/** @typedef {{ field: string, test: string, value: string }} Rule */
/** @typedef {{ joiner: "and" | "or", rules: Rule[] }} Condition */
/** @typedef {string | { field: string }} Piece some words, or a field among them */

const STRING = String.raw`"(?:[^"\\]|\\["\\nrt]|\\u[0-9a-f]{4})*"`;
const FIELD = String.raw`card(?:\.[A-Za-z]\w*|\[${STRING}\])`;
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?`;

/**
 * Jinja for a card's field, whose name may be any words.
 * @param {string} name
 */
export const fieldPath = (name) => (/^[A-Za-z]\w*$/.test(name) ? `card.${name}` : `card[${JSON.stringify(name)}]`);

/** @param {string} path */
const fieldIn = (path) => (path.startsWith("card.") ? path.slice(5) : JSON.parse(path.slice(5, -1)));

/**
 * In `form`, F stands for the field, S for quoted words and N for a number. A field is compared as it prints, since one
 * card's cost may be 2 and another's X. Capitals don't matter, and every language takes the first one's branch.
 * @type {Record<string, { label: string, form: string }>}
 */
export const TESTS = {
  is: { label: "is", form: "F | untranslated | string | lower == S | lower" },
  isNot: { label: "is not", form: "F | untranslated | string | lower != S | lower" },
  filled: { label: "is filled", form: "F is filled" },
  empty: { label: "is empty", form: "F is not filled" },
  more: { label: "is more than", form: "(F is number and F > N)" },
  less: { label: "is less than", form: "(F is number and F < N)" },
  contains: { label: "contains", form: "S | lower in F | untranslated | string | lower" },
};

/** @param {string} test */
export const takesNumber = (test) => TESTS[test].form.includes("N");

/** @param {string} test */
export const takesValue = (test) => /[SN]/.test(TESTS[test].form);

/**
 * Gives NaN for what is no number. A decimal comma will do.
 * @param {string} text
 */
export const numberIn = (text) =>
  /^\s*-?(\d{1,9}([.,]\d{0,6})?|[.,]\d{1,6})\s*$/.test(text) ? Number(text.replace(",", ".")) : NaN;

/** @param {Rule} rule */
export function isComplete({ field, test, value }) {
  if (takesNumber(test)) return Boolean(field) && !Number.isNaN(numberIn(value));
  return Boolean(field) && (!takesValue(test) || value !== "");
}

/** @param {Rule} rule */
function writeRule({ field, test, value }) {
  /** @type {Record<string, string>} */
  const parts = { F: fieldPath(field), S: JSON.stringify(value), N: String(numberIn(value)) };
  return TESTS[test].form.replace(/[FSN]/g, (letter) => parts[letter]);
}

/**
 * Rules that are not complete are left out.
 * @param {Condition} condition
 */
export const writeCondition = ({ joiner, rules }) => rules.filter(isComplete).map(writeRule).join(` ${joiner} `);

/**
 * The rule that a text starts with, if any.
 * @param {string} text
 * @returns {Rule | undefined}
 */
function firstRule(text) {
  const field = `(?<field>${FIELD})`;
  for (const [test, { form }] of Object.entries(TESTS)) {
    const pattern = form.replace(/[()|]/g, "\\$&").replace(/[FSN]/g, (letter, at, whole) => {
      if (letter === "F") return whole.indexOf("F") === at ? field : String.raw`\k<field>`;
      return letter === "S" ? `(?<words>${STRING})` : `(?<number>${NUMBER})`;
    });
    const found = new RegExp(`^${pattern}`).exec(text)?.groups;
    if (!found) continue;
    return { field: fieldIn(found.field), test, value: found.words ? JSON.parse(found.words) : (found.number ?? "") };
  }
  return undefined;
}

/**
 * Gives null for a condition that the form would not have written.
 * @param {string} text
 * @returns {Condition | null}
 */
export function readCondition(text) {
  /** @type {Condition} */
  const condition = { joiner: "and", rules: [] };
  let rest = text;
  for (let rule = firstRule(rest); rule; rule = firstRule(rest)) {
    condition.rules.push(rule);
    rest = rest.slice(writeRule(rule).length);
    if (rest.startsWith(" or ")) condition.joiner = "or";
    rest = rest.replace(/^ (and|or) /, "");
  }
  return writeCondition(condition) === text ? condition : null;
}

/**
 * The value of `hidden` that shows a layer only when a condition holds.
 * @param {string} condition
 */
export const hiddenUnless = (condition) => condition && `{{ not (${condition}) }}`;

/** @param {string} hidden */
export const conditionInHidden = (hidden) => /^\{\{ not \((.*)\) \}\}$/s.exec(hidden)?.[1];

const BRACE = '{{ "{" }}';
const PIECE = new RegExp(String.raw`(\{\{ "\{" \}\}|\{\{\s*${FIELD}(?: \| default\(''\))?\s*\}\})`);

/**
 * A brace is quoted wherever it could open a formula or a mapping.
 * @param {Piece[]} pieces no two in a row are words
 */
export function writeWording(pieces) {
  const write = (/** @type {Piece} */ piece) =>
    typeof piece === "string"
      ? piece.replace(/\{(?=[{%#]|\s*["']?(by|cases)\b|$)/g, BRACE)
      : `{{ ${fieldPath(piece.field)} }}`;
  return pieces.map(write).join("");
}

/**
 * Gives null for a text that holds any formula but a field.
 * @param {string} text
 * @returns {Piece[] | null}
 */
export function readWording(text) {
  /** @type {Piece[]} */
  const pieces = [];
  for (const [index, part] of text.split(PIECE).entries()) {
    const isWords = index % 2 === 0;
    if (isWords && /\{[{%]/.test(part)) return null;
    if (isWords || part === BRACE) addWords(pieces, isWords ? part : "{");
    else pieces.push({ field: fieldIn(new RegExp(FIELD).exec(part)?.[0] ?? "") });
  }
  return pieces;
}

/**
 * @param {Piece[]} pieces
 * @param {string} words
 */
export function addWords(pieces, words) {
  if (typeof pieces.at(-1) === "string") pieces[pieces.length - 1] += words;
  else if (words) pieces.push(words);
}

/**
 * A value that is a field's own. `fallback` serves the cards that leave it blank.
 * @param {string} name
 * @param {string} fallback
 */
export const writeTaken = (name, fallback) =>
  `{{ ${fieldPath(name)}${fallback ? ` | default(${JSON.stringify(fallback)})` : ""} }}`;

/**
 * The field whose value this is, if any.
 * @param {string} text
 * @returns {string | undefined}
 */
export function readTaken(text) {
  const found = new RegExp(String.raw`^\{\{\s*(${FIELD})(?: \| default\((?:${STRING}|'')\))?\s*\}\}$`).exec(text);
  return found ? fieldIn(found[1]) : undefined;
}
