import assert from "node:assert/strict";
import { test } from "node:test";
import { aligned, distributed } from "../../cardgen/web/static/views/design/alignment.js";

const CARD = [0, 60];

test("several line up with each other, and one with the card", () => {
  const spans = [[10, 20], [30, 50]];
  assert.deepEqual(aligned(spans, 0, CARD), [0, -20]);
  assert.deepEqual(aligned(spans, 0.5, CARD), [15, -10]);
  assert.deepEqual(aligned(spans, 1, CARD), [30, 0]);
  assert.deepEqual(aligned([[10, 20]], 0.5, CARD), [15]);
});

test("gaps become equal between the outermost, in whatever order they come", () => {
  assert.deepEqual(distributed([[50, 60], [0, 10], [12, 32]]), [0, 0, 8]);
});
