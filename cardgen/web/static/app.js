// Joins the server's news and the user's settings, and shows the view that is chosen.

import { showChecks, showMistakes } from "./checks.js";
import { $, element, setText } from "./dom.js";
import { focusCard, showCards } from "./gallery.js";
import { download, showRules, showSheets } from "./pages.js";

const VIEWS = { cards: showCards, sheets: showSheets, rules: showRules, checks: showChecks };
const SWITCH_KEYS = { b: "backs", c: "lines", l: "low-ink" };
const controls = $("#controls");

// The settings live in the address, so they survive a reload too.
const saved = new URLSearchParams(location.hash.slice(1));
const settings = { view: Object.hasOwn(VIEWS, saved.get("view")) ? saved.get("view") : "cards" };
for (const { name, type } of controls.elements) {
  if (name) settings[name] = type === "checkbox" ? saved.has(name) : (saved.get(name) ?? "");
}
const scrolled = {};
let deck = null;
let session = 0;
let connected = true;
let refusals = [];

function offer(name, all) {
  const names = [...new Set([...deck.cards.map((card) => card[name]), settings[name]])].filter(Boolean);
  const select = controls.elements[name];
  if (select.dataset.names !== JSON.stringify(names)) {
    select.dataset.names = JSON.stringify(names);
    select.replaceChildren(...["", ...names].map((value) => Object.assign(element("option", "", value || all), { value })));
  }
  if (names.length < 2 && !settings[name]) select.hidden = true;
}

function showControls() {
  for (const control of controls.querySelectorAll("[data-for]")) control.hidden = !control.dataset.for.includes(settings.view);
  offer("type", "All types");
  offer("pile", "All piles");
  for (const control of controls.elements) {
    const property = control.type === "checkbox" ? "checked" : "value";
    if (control.name && control[property] !== settings[control.name]) control[property] = settings[control.name];
  }
  for (const button of document.querySelectorAll("[data-view]")) button.ariaCurrent = button.dataset.view === settings.view;
  $("[data-pdf=rules]").hidden = !deck.rules.length;
  $("[data-pdf=cards]").hidden = !deck.cards.length;
}

function show() {
  if (!deck) return;
  document.title = `${deck.name} · cardgen`;
  setText($("#name"), deck.name);
  showControls();
  document.body.classList.toggle("lines", settings.lines);
  const vision = controls.elements.vision.value;
  document.body.style.setProperty("--vision", vision ? `url(#${vision})` : "none");
  for (const view in VIEWS) $(`#${view}`).hidden = view !== settings.view;
  setText($("#count"), VIEWS[settings.view](deck, settings, show));
  const mistakes = showMistakes(deck, refusals);
  setText($("#status"), !connected ? "cardgen preview has stopped" : mistakes ? "Needs mending" : "Up to date");
  $("#status").className = connected && !mistakes ? "" : "bad";
}

function set(name, value) {
  scrolled[settings.view] = scrollY;
  settings[name] = value;
  refusals = [];
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(settings).filter(([, chosen]) => chosen))}`);
  show();
  if (name === "view") scrollTo(0, scrolled[value] ?? 0);
}

controls.addEventListener("submit", (event) => event.preventDefault());
controls.addEventListener("input", ({ target }) => set(target.name, target.type === "checkbox" ? target.checked : target.value));
$("nav").addEventListener("click", ({ target }) => target.closest("button") && set("view", target.closest("button").dataset.view));

for (const button of document.querySelectorAll("[data-pdf]")) {
  button.addEventListener("click", async () => {
    button.disabled = true;
    const refusal = await download(button.dataset.pdf, settings).catch(() => "The preview has stopped: start it again.");
    button.disabled = false;
    refusals = refusal ? [refusal] : [];
    show();
  });
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.tagName === "SELECT") return;
  if (target.type === "search") {
    if (key !== "Enter" && key !== "ArrowDown") return;
    focusCard(0);
  } else if (key === "/") {
    set("view", "cards");
    controls.elements.search.select();
    controls.elements.search.focus();
  } else if (key === "v") {
    const { options, selectedIndex } = controls.elements.vision;
    set("vision", options[(selectedIndex + 1) % options.length].value);
  } else if (key in SWITCH_KEYS) set(SWITCH_KEYS[key], !settings[SWITCH_KEYS[key]]);
  else if (/^[1-4]$/.test(key) && !$("#large").open) set("view", Object.keys(VIEWS)[key - 1]);
  else return;
  event.preventDefault();
});

const events = new EventSource("events");
events.addEventListener("open", () => (session += 1));
events.addEventListener("message", ({ data }) => {
  const news = JSON.parse(data); // of the cards, it holds only those that differ, by position
  const cards = Object.assign(deck?.cards.slice(0, news.count) ?? [], news.cards);
  [deck, connected, refusals] = [{ ...news, cards, session }, true, []];
  show();
});
events.addEventListener("error", () => {
  connected = false;
  show();
});
