import assert from "node:assert/strict";
import { test } from "node:test";
import { asCell, fromCell } from "../../cardgen/web/static/lib/values.js";
import { keptColumns, keptRows, sortedKeys } from "../../cardgen/web/static/views/table/layout.js";
import { isWords, patternOf, replaced } from "../../cardgen/web/static/views/table/replacing.js";
import { Selection } from "../../cardgen/web/static/views/table/selection.js";

const field = (key, name, more = {}) => ({ key, name, label: name, kind: "line", used: true, ...more });

test("rows keep their order, and a new one follows the card before it", () => {
  assert.deepEqual(keptRows({ keys: [3, 1], hidden: new Set([2]) }, [1, 9, 2, 3]).keys, [3, 1, 9]);
  assert.deepEqual(keptRows({ keys: [3, 1], hidden: new Set() }, [1, 3, 9]).keys, [3, 1, 9]);
  assert.deepEqual(keptRows({ keys: [3, 1], hidden: new Set() }, [9, 3]).keys, [9, 3]);
});

test("columns keep their places and widths through edits, and follow a rename", () => {
  const shown = keptColumns([], [field(1, "title"), field(2, "cost", { kind: "number" }), field(3, "note")], false);
  const later = keptColumns(
    shown,
    [field(1, "title"), field(4, "rank"), field(3, "remark"), field(2, "cost", { used: false })],
    false,
  );
  assert.deepEqual(
    later.map(({ name }) => name),
    ["title", "type", "copies", "cost", "remark", "rank"],
  );
  assert.equal(later[3].width, shown[3].width);
});

test("numbers sort as numbers, and blanks last", () => {
  assert.deepEqual(
    sortedKeys(
      [
        [1, "10"],
        [2, ""],
        [3, "9"],
      ],
      1,
    ),
    [3, 1, 2],
  );
  assert.deepEqual(
    sortedKeys(
      [
        [1, "10"],
        [2, ""],
        [3, "9"],
      ],
      -1,
    ),
    [1, 3, 2],
  );
});

test("the selection stays on its cell, and is on none once that is gone", () => {
  const selection = new Selection();
  selection.show([1, 2, 3], ["a", "b"]);
  selection.select({ row: 1, column: 1 });
  selection.show([9, 1, 2, 3], ["x", "a", "b"]);
  assert.deepEqual(selection.active, { row: 2, column: 2 });
  selection.show([9, 1, 8, 3], ["x", "a", "b"]);
  assert.equal(selection.active, null);
  assert.equal(selection.block.top, selection.block.bottom);
});

test("replacing spares names and icons", () => {
  assert.equal(isWords({ name: "scene", kind: "line" }, "blurry-photo"), false);
  assert.equal(isWords({ name: "subtype", kind: "line" }, "Old Photo"), true);
  assert.equal(replaced("A photo :photo-camera:", patternOf({ text: "photo" }), "$& snap"), "A $& snap :photo-camera:");
});

test("a list, an effect and nested data come back from their cells", () => {
  for (const [kind, value] of [
    ["list", ["a, b", "c"]],
    ["list", ["a, b"]],
    ["list", ["a|b", "c"]],
    ["effect", { draw: "2", steal: "1" }],
    ["data", [{ x: "1" }]],
  ]) {
    assert.deepEqual(fromCell(asCell(value), { kind }), value);
  }
});
