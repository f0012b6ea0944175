// The cards: the gallery with its filters, and the large view of one.

import { $, counted, element, reconcile, setText } from "./dom.js";
import { newFace, showFace, watched } from "./faces.js";

const gallery = $("#gallery");
const large = $("#large");
let matching = [];
let openAt = -1;
let openId = null;
let drawing = {};

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matches(card, words, { type, pile }) {
  if ((type && card.type !== type) || (pile && card.pile !== pile)) return false;
  if (!words.length) return true;
  card.haystack ??= folded([card.id, card.type, ...card.fields.map(([, value]) => value)].join(" "));
  return words.every((word) => card.haystack.includes(word));
}

function newCard() {
  const title = Object.assign(element("span", "title"), { dir: "auto" });
  return watched(element("li", "", element("button", "", newFace(), title, element("span", "copies"))));
}

function updateCard(item, card, backs) {
  const [face, title, copies] = item.firstChild.children;
  showFace(face, (backs && card.back) || card.front, { ...drawing, label: "", pixels: 280 });
  setText(title, card.title);
  setText(copies, `×${card.copies}`);
  if (item.firstChild.tabIndex !== -1 && item.firstChild !== document.activeElement) item.firstChild.tabIndex = -1;
}

export function showCards(deck, settings) {
  const words = folded(settings.search).split(/\s+/).filter(Boolean);
  drawing = { bleed: deck.bleed, lowInk: settings["low-ink"] };
  matching = deck.cards.filter((card) => matches(card, words, settings));
  reconcile(gallery, matching, (card) => card.id, newCard, (item, card) => updateCard(item, card, settings.backs));
  // The gallery is one stop for Tab; the arrows move within it.
  if (matching.length && !gallery.contains(document.activeElement)) gallery.firstChild.firstChild.tabIndex = 0;
  $("#no-cards").hidden = matching.length > 0 || !deck.cards.length;
  if (large.open) {
    const at = matching.findIndex((card) => card.id === openId);
    showLarge(at < 0 ? Math.min(openAt, matching.length - 1) : at); // a renamed card has a new id, in the old place
  }
  const copies = matching.reduce((sum, card) => sum + card.copies, 0);
  return `${matching.length.toLocaleString("en")} different, ${counted(copies, "card")} in all`;
}

function showLarge(index) {
  const card = matching[index];
  if (!card) return large.close();
  [openAt, openId] = [index, card.id];
  setText($("#large-title"), card.title);
  for (const side of ["front", "back"]) {
    const holder = $(`#large-${side}`);
    holder.hidden = !card[side];
    if (card[side]) showFace(holder.firstChild, card[side], { ...drawing, label: `The ${side} of ${card.title}`, pixels: 560 });
  }
  const facts = [["Copies", String(card.copies)], ["Type and pile", `${card.type}, ${card.pile}`], ["Id", card.id], ...card.fields];
  const rows = facts.flatMap(([name, value]) => [element("dt", "", name), Object.assign(element("dd", "", value), { dir: "auto" })]);
  large.querySelector("dl").replaceChildren(...rows);
  if (!large.open) large.showModal();
}

const indexOf = (node) => [...gallery.children].indexOf(node.closest("li"));
const step = (by) => showLarge((openAt + by + matching.length) % matching.length);

export function focusCard(index) {
  const button = gallery.children[Math.max(0, Math.min(index, matching.length - 1))]?.firstChild;
  if (!button) return;
  gallery.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  button.tabIndex = 0;
  button.focus();
}

for (const side of ["front", "back"]) watched($(`#large-${side}`)).append(newFace());

gallery.addEventListener("click", ({ target }) => target.closest("button") && showLarge(indexOf(target)));
gallery.addEventListener("keydown", (event) => {
  const columns = getComputedStyle(gallery).gridTemplateColumns.split(" ").length;
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, Home: -Infinity, End: Infinity };
  if (!(event.key in moves) || event.altKey) return;
  event.preventDefault();
  focusCard(indexOf(event.target) + moves[event.key]);
});
large.addEventListener("click", ({ target }) => {
  if (target.dataset.step) step(Number(target.dataset.step));
  else if (target === large || target.closest("[data-close]")) large.close();
});
large.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
});
large.addEventListener("close", () => focusCard(openAt));
