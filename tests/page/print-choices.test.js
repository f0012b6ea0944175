import assert from "node:assert/strict";
import { test } from "node:test";
import {
  applicable,
  given,
  grouped,
  menuOf,
  withMarkPrinted,
} from "../../cardgen/web/static/views/printing/choices.js";

const option = (name, shape, more = {}) => ({
  name,
  shape,
  group: "Sheets",
  default: "",
  blank: "",
  choices: [],
  needs: "",
  isCommon: false,
  ...more,
});

const box = option("box", "switch", { group: "Box" });
const thickness = option("thickness", "length", { group: "Box", needs: "box" });
const offset = option("offset", "two-lengths", { default: "0,0" });
const pitch = option("pitch", "two-lengths");
const only = option("only", "texts", { isCommon: true });
const flip = option("flip", "choice", {
  default: "long",
  blank: "Long",
  choices: [
    ["long", "Long"],
    ["short", "Short"],
  ],
});

test("an option is neither shown nor sent without the one that it needs", () => {
  assert.deepEqual(applicable([box, thickness], { thickness: "1" }), [box]);
  assert.deepEqual(given([box, thickness], { box: false, thickness: "1" }), {});
  assert.deepEqual(given([box, thickness], { box: true, thickness: " 1 " }), { box: true, thickness: "1" });
});

test("a menu with no entries is neither shown nor sent", () => {
  assert.deepEqual(given([option("since", "choice")], { since: "gone" }), {});
});

test("blanks, and choices of another form, are not sent", () => {
  assert.deepEqual(given([only, offset, flip], { only: ["", " "], offset: ["", ""], flip: "", dpi: "9" }), {});
  assert.deepEqual(given([only], { only: ["a", "", "b "] }), { only: ["a", "b"] });
});

test("the blank half of a pair is the printer's, or else the default", () => {
  assert.deepEqual(given([offset], { offset: ["1.5", ""] }), { offset: ["1.5", "0"] });
  assert.deepEqual(given([offset], { offset: ["", "0"] }, { offset: "2,3" }), { offset: ["2", "0"] });
  assert.deepEqual(given([pitch], { pitch: ["70"] }), { pitch: ["70", ""] });
});

test("a reprint counts as printed, unless it is of a part, is since a named print or the user says no", () => {
  const isMarked = (chosen) => "mark_printed" in given([option("mark_printed", "switch")], withMarkPrinted(chosen));
  assert.ok(isMarked({ changed: true }));
  assert.ok(isMarked({ since: "a", mark_printed: true }));
  for (const chosen of [{}, { changed: true, only: ["a"] }, { since: "a" }, { changed: true, mark_printed: false }])
    assert.ok(!isMarked(chosen));
});

test("a menu names the default once, and offers it against a saved printer", () => {
  assert.deepEqual(menuOf(flip, {}, ""), [
    ["", "Long"],
    ["short", "Short"],
  ]);
  assert.deepEqual(menuOf(flip, { flip: "short" }, ""), [["", "Short (as saved)"], ...flip.choices]);
  assert.deepEqual(menuOf(flip, {}, "long"), [["", "Long"], ...flip.choices]);
});

test("each option is either common or under its heading", () => {
  assert.deepEqual(grouped([only, offset, box, flip]), {
    common: [only],
    groups: [
      ["Sheets", [offset, flip]],
      ["Box", [box]],
    ],
  });
});
