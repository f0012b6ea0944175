// @ts-check
// Reading from the server: its news, and questions to it. Addresses are relative, so they carry the editor's secret.

import { useEffect, useState } from "./html.js";
import { withProvisional } from "./provisional.js";
import { app, update } from "./store.js";

/** @typedef {import("./messages.js").Queries} Queries */

// Each tab undoes only its own actions, and still can after a reload.
export const TAB = (sessionStorage.tab ??= crypto.randomUUID());

export const howToRestart = () =>
  app.deck?.isApp
    ? "To go on, open cardgen again from your Start menu or your applications."
    : "Start it again in the terminal.";

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {Partial<import("./messages.js").RefusalDetails>} details
   */
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} [init]
 */
export async function request(address, init) {
  const response = await fetch(address, init).catch(() => {
    throw new Refusal(`cardgen has stopped. ${howToRestart()}`);
  });
  if (response.ok) return response;
  if (!response.headers.get("Content-Type")?.includes("json")) throw new Refusal(await response.text());
  const details = await response.json();
  throw new Refusal(details.message, details);
}

/**
 * @param {string} name
 * @param {Record<string, any>} args
 */
export function addressOf(name, args = {}) {
  const given = Object.entries(args).filter(([, value]) => value || value === 0);
  const texts = given.map(([key, value]) => [key, typeof value === "object" ? JSON.stringify(value) : value]);
  return `${name}?${new URLSearchParams(texts)}`;
}

/**
 * @template {keyof Queries} Name
 * @param {Name} name
 * @param {Queries[Name]["args"]} [args]
 * @returns {Promise<Queries[Name]["result"]>}
 */
export const ask = async (name, args) => (await request(addressOf(name, args))).json();

/**
 * Asks again whenever the arguments, `again` or (unless `once`) the deck change. The old answer stays until the new one
 * comes. After a `refusal` it is the `last`. With no name it asks nothing.
 * @template {keyof Queries} Name
 * @param {Name | false | null | undefined | ""} name
 * @param {Partial<Queries[Name]["args"]>} [args]
 * @returns {{ answer?: Queries[Name]["result"], last?: Queries[Name]["result"], refusal?: string, waiting?: boolean }}
 */
export function useQuery(name, args, { once = false, again = /** @type {number | string} */ (0) } = {}) {
  const address = name && addressOf(name, args);
  const wanted = `${address} ${once || `${app.session} ${app.deck.version}`} ${again}`;
  const [got, setGot] = useState(/** @type {{ answer?: any, last?: any, refusal?: string, wanted?: string }} */ ({}));
  useEffect(() => {
    if (!address) return undefined;
    const asking = new AbortController();
    const keep = (/** @type {object} */ found) =>
      asking.signal.aborted || setGot((old) => ({ last: old.answer ?? old.last, ...found, wanted }));
    request(address, { signal: asking.signal })
      .then((response) => response.json())
      .then(
        (answer) => keep({ answer }),
        (error) => keep({ refusal: error.message }),
      );
    return () => asking.abort();
  }, [wanted]);
  return address ? { answer: got.answer, last: got.last, refusal: got.refusal, waiting: got.wanted !== wanted } : {};
}

/** @param {string} address */
export async function download(address) {
  const response = await request(address);
  const name = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "");
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(await response.blob()),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Loading the page again is the sure way to keep nothing of one game, such as a selection or a key, for the next.
export function startAfresh() {
  app.isLeaving = true;
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** @type {EventSource | null} */
let events = null;

export function disconnect() {
  events?.close();
  events = null;
}

export function connect() {
  if (events) return;
  events = new EventSource(addressOf("events", { tab: TAB }));
  /** @type {import("./store.js").Card[]} */
  let cards = [];
  events.addEventListener("open", () => (app.session += 1));
  events.addEventListener("message", ({ data }) => {
    const news = JSON.parse(data); // of the cards, it holds only those that differ, by position
    const same = news.count === cards.length && !Object.keys(news.cards).length;
    cards = same ? cards : Object.assign(cards.slice(0, news.count), news.cards);
    if (app.deck && news.gameId !== app.deck.gameId) {
      if (app.isLeaving) return;
      if (app.deck.starting) startAfresh();
      else update({ instead: news, connected: true });
      return;
    }
    const refusal = news.version === app.deck?.version ? app.refusal : "";
    update({
      deck: { ...news, cards: withProvisional(cards, news.revision) },
      connected: true,
      instead: null,
      refusal,
    });
  });
  events.addEventListener("error", () => update({ connected: false }));
}
