// @ts-check
// The checks that can be written from menus, and reading such a check back into its answers.

/** @import { Data } from "../lib/messages.js" */

/**
 * @typedef {{ [name: string]: Data }} Typed a check's keys
 * @typedef {keyof typeof KINDS} Kind
 * @typedef {keyof typeof BOUNDS} Bound
 * @typedef {{ kind: Kind, cards: string, field: string, bound: Bound, amount: string, draw: string, pile: string }} Answers
 */

export const KINDS = {
  count: "The number of cards",
  sum: "The total of a field",
  each: "Each card's value in a field",
  filled: "A field is always filled in",
  unique: "No two cards are alike in a field",
  chance: "The chance of drawing a card",
  fair_price: "No card is too cheap or too dear",
  none_outclassed: "No card is outclassed by another",
};
export const BOUNDS = { is: "exactly", at_least: "at least", at_most: "at most" };
const SIGNS = { is: "==", at_least: ">=", at_most: "<=" };
const NUMBER = /^-?\d+(\.\d+)?$/;
// Any check may have these, so they say nothing of its kind.
const COMMON = ["rule", "severity", "hint", "players"];

/** @type {Answers} */
export const FIRST_ANSWERS = {
  kind: "count",
  cards: "all",
  field: "",
  bound: "at_least",
  amount: "1",
  draw: "5",
  pile: "",
};

/** @type {(answers: Answers) => Typed} */
export function keysOf({ kind, cards, field, bound, amount, draw, pile }) {
  const value = `card.${field}`;
  const over = cards === "all" ? null : { over: cards };
  return {
    count: { count: cards, [bound]: amount },
    sum: { sum: value, ...over, [bound]: amount },
    each: { each: cards, expect: `${value} ${SIGNS[bound]} ${amount}` },
    filled: { each: cards, expect: `${value} is filled` },
    unique: { unique: value, ...over },
    chance: { chance: { draw, want: [`${cards} >= 1`], ...(pile && { pile }) }, [bound]: `${amount}%` },
    fair_price: { fair_price: field, ...over },
    none_outclassed: { none_outclassed: field, ...over },
  }[kind];
}

/** @type {(answers: Answers, fieldLabel: string) => string} */
export function ruleOf({ kind, cards, bound, amount, draw }, fieldLabel) {
  const name = cards.replace(/^type:/, "");
  const [one, which] = cards === "all" ? ["card", "cards"] : [name, `${name} cards`];
  const [limit, field] = [`${BOUNDS[bound]} ${amount}`, fieldLabel.toLowerCase()];
  return {
    count: amount === "1" ? `There is ${limit} ${which.slice(0, -1)}` : `There are ${limit} ${which}`,
    sum: `The ${field} of all ${which} add up to ${limit}`,
    each: `Every ${one} has ${limit} ${field}`,
    filled: `Every ${one} has its ${field}`,
    unique: `No two ${which} have the same ${field}`,
    chance: `A hand of ${draw} holds a ${one}, ${limit}% of the time`,
    fair_price: `No ${one} is far from its usual ${field}`,
    none_outclassed: `No ${one} is outclassed for its ${field}`,
  }[kind];
}

/** @type {(typed: Typed) => Typed} */
export const commonKeysOf = (typed) =>
  Object.fromEntries(Object.entries(typed).filter(([name]) => COMMON.includes(name)));

/** @type {(data: Data | undefined) => string} */
const textOf = (data) => (typeof data === "string" ? data : "");

/** @type {(data: Data | undefined) => Typed} */
export const entriesOf = (data) => (data && typeof data === "object" && !Array.isArray(data) ? data : {});

/** @type {(one: Data | undefined, other: Data | undefined) => boolean} */
function isEqual(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const [these, those] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
  return these.size === those.size && [...these].every(([name, value]) => isEqual(value, those.get(name)));
}

/**
 * Gives the answers from which `keysOf` writes just this check, or null if there are none.
 * @type {(typed: Typed) => Answers | null}
 */
export function answersFor(typed) {
  const chance = entriesOf(typed.chance);
  const [, field = "", sign, figure] =
    /^card\.(\w+)(?: (\S+) (\S+))?/.exec(textOf(typed.sum ?? typed.unique ?? typed.expect)) ?? [];
  const bounds = /** @type {Bound[]} */ (Object.keys(BOUNDS));
  const bound = bounds.find((name) => name in typed || SIGNS[name] === sign);
  const wanted = Array.isArray(chance.want) ? textOf(chance.want[0]).replace(/ >= 1$/, "") : "";
  const guess = {
    cards: textOf(typed.count ?? typed.each ?? typed.over) || wanted || "all",
    field: field || textOf(typed.fair_price ?? typed.none_outclassed),
    bound: bound ?? FIRST_ANSWERS.bound,
    amount: bound ? (figure ?? textOf(typed[bound]).replace(/%$/, "")) : FIRST_ANSWERS.amount,
    draw: textOf(chance.draw) || FIRST_ANSWERS.draw,
    pile: textOf(chance.pile),
  };
  if (!NUMBER.test(guess.amount) || !NUMBER.test(guess.draw)) return null;
  const candidates = /** @type {Kind[]} */ (Object.keys(KINDS)).map((kind) => ({ ...guess, kind }));
  return candidates.find((answers) => isEqual({ ...commonKeysOf(typed), ...keysOf(answers) }, typed)) ?? null;
}
