import assert from "node:assert/strict";
import { test } from "node:test";
import { following, freePlace, freshTable, needsDrawing, redealt, seatedFor } from "../../cardgen/web/static/views/play/laying-out.js";
import * as model from "../../cardgen/web/static/views/play/model.js";
import { fromText, toText } from "../../cardgen/web/static/views/play/saved.js";

const face = (name, width = 63, height = 88) => ({ name, width, height });
const card = (key, { front = face(`f${key}`), ...more } = {}) => ({
  key,
  id: `c${key}`,
  pile: "main",
  copies: 3,
  size: { width: front.width, height: front.height, isRectangle: !front.outline },
  front,
  back: null,
  ...more,
});
const small = (key, back) => card(key, { pile: "bits", front: face(`f${key}`, 25, 25), back: face(back, 25, 25) });
const board = card(9, { pile: "bits", copies: 1, front: face("board", 400, 300) });
const CARDS = [card(1), card(2), card(3), small(4, "f4"), small(5, "f5"), board];

const copies = (table) =>
  model
    .allPieces(table)
    .map((piece) => piece.card)
    .sort();
const pileOf = (table) => table.items.find(({ role }) => role === "pile");
const seen = ({ items, hands }) => [
  [...items]
    .sort((a, b) => a.z - b.z)
    .map(({ x, y, angle, pieces }) => [x, y, angle, pieces.map((each) => [each.card, each.isUp])]),
  hands.map((hand) => hand.map((each) => each.card)),
];

test("the table is the same however many cards have been drawn, and only tokens are waited for", () => {
  const cards = [1, 2, 3].map((key) => card(key, { front: face(`f${key}`, 63.5, 88.9) })).concat(board);
  const undrawn = (each) => ({ ...each, front: null, back: null });
  const stacks = (some) => freshTable(some, 2).items.map((item) => ({ ...item, pieces: item.pieces.length }));
  assert.deepEqual(stacks([cards[0], ...cards.slice(1).map(undrawn)]), stacks(cards));
  assert.ok(!CARDS.some(needsDrawing));
  assert.deepEqual(CARDS.map(undrawn).map(needsDrawing), [false, false, false, true, true, false]);
});

test("cards lie shuffled beside their discards, tokens sorted, and a board locked", () => {
  const { items } = freshTable(CARDS, 2);
  const described = items.map(({ role, pieces, isLocked }) => [role, pieces.length, pieces[0]?.isUp, isLocked]);
  assert.deepEqual(described, [
    ["", 1, true, true],
    ["pile", 9, false, false],
    ["discards", 0, undefined, false],
    ["", 3, true, false],
    ["", 3, true, false],
  ]);
  assert.equal(pileOf(freshTable([small(4, "back"), small(5, "back")], 2)).pieces.length, 6);
});

test("no run of moves loses a piece or makes one, and each table reads back from its text", () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const any = (list) => list[below(list.length)];
  let table = freshTable(CARDS, 3);
  const all = copies(table);
  for (let turn = 0; turn < 2000; turn += 1) {
    const [piece, item] = [any(model.allPieces(table)), any(table.items)];
    table = any([
      () => model.toHand(table, [piece], below(table.hands.length), below(3)),
      () => model.toStack(table, [piece], item.id, { isUnder: below(2) }),
      () => model.toStack(table, item.pieces, any(table.items).id),
      () => model.toTable(table, [piece], freePlace(table, item, item)),
      () => model.moved(table, item, { x: below(9) - 4, angle: 90 }),
      () => model.dealt(table, item.id, 2),
      () => model.withSeats(table, 1 + below(4)),
    ])();
    assert.deepEqual(copies(table), all);
    assert.deepEqual(seen(fromText(toText(table, CARDS), CARDS)), seen(table));
  }
});

test("a marker turns with its card", () => {
  let table = model.added(freshTable([], 2), { width: 60, height: 90, pieces: [{ id: 99, card: 1 }] });
  table = model.added(table, { kind: "marker", x: 0, y: -30 });
  const [, marker] = model.moved(table, table.items[0], { x: 100, angle: 90 }).items;
  assert.deepEqual([Math.round(marker.x), Math.round(marker.y) + 0], [130, 0]);
});

test("the table follows the deck, and a copy leaves a pile before a hand", () => {
  let table = freshTable(CARDS, 2);
  table = model.toHand(table, [pileOf(table).pieces.find((piece) => piece.card === 1)], 0);
  assert.equal(following(table, CARDS), table);
  const edited = following(table, [card(1, { copies: 1 }), card(3), card(6, { copies: 2 }), ...CARDS.slice(3)]);
  assert.deepEqual(
    edited.hands[0].map((piece) => piece.card),
    [1],
  );
  assert.deepEqual(
    pileOf(edited)
      .pieces.map((piece) => piece.card)
      .sort(),
    [3, 3, 3, 6, 6],
  );
});

test("a saved table finds a card that has a new title, under new keys", () => {
  const table = freshTable(CARDS, 2);
  const later = CARDS.map((each) => ({ ...each, key: each.key + 10, id: each.key === 2 ? "renamed" : each.id }));
  assert.deepEqual(
    copies(fromText(toText(table, CARDS), later)),
    copies(table).map((key) => key + 10),
  );
});

test("a set-up is dealt afresh where nobody can see", () => {
  const many = Array.from({ length: 60 }, (_, key) => card(key, { copies: 1 }));
  let table = freshTable(many, 2);
  table = model.dealt(table, pileOf(table).id, 20);
  table = model.toTable(table, model.facing(pileOf(table).pieces.slice(-1), true), {});
  const anew = redealt(table, many);
  assert.deepEqual(copies(anew), copies(table));
  assert.deepEqual(anew.items.at(-1), table.items.at(-1));
  assert.notDeepEqual(anew.hands, table.hands);
});

test("a text that is no table gives none, and a wrong value gets its default", () => {
  for (const text of ["", "[]", "null", '{"format": 2}']) assert.equal(fromText(text, CARDS), null);
  const saved = JSON.parse(toText(freshTable(CARDS, 2), CARDS));
  Object.assign(saved.items[0], { x: "url(a)", width: 1e99, name: {} });
  const { x, width, name } = fromText(JSON.stringify({ ...saved, seat: "length" }), CARDS).items[0];
  assert.deepEqual([x, width, name], [0, 16, ""]);
});

test("a set-up serves any number of players", () => {
  let table = freshTable(CARDS, 2);
  table = model.dealt(table, pileOf(table).id, 2);
  for (const seats of [1, 2, 4]) {
    const seated = seatedFor(table, CARDS, seats);
    assert.deepEqual(
      seated.hands.map((hand) => hand.length),
      Array(seats).fill(2),
    );
    assert.deepEqual([pileOf(seated).pieces.length, copies(seated)], [9 - 2 * seats, copies(table)]);
  }
});
