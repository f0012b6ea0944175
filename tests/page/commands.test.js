import assert from "node:assert/strict";
import { test } from "node:test";
import { commandFor, define, keysInWords, matches } from "../../cardgen/web/static/lib/commands.js";

const stroke = (key, held = {}) => ({ key, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held });

test("keys match with exactly their modifiers, but a sign with or without Shift", () => {
  assert.ok(matches("Mod+Z", stroke("z", { metaKey: true })));
  assert.ok(!matches("Mod+Z", stroke("Z", { ctrlKey: true, shiftKey: true })));
  assert.ok(matches("?", stroke("?", { shiftKey: true })));
  assert.ok(matches("Shift+Space", stroke(" ", { shiftKey: true })));
  assert.equal(keysInWords("Alt+ArrowUp", "⌘"), "Alt+↑");
});

test("the first command that applies is chosen, and typing runs only those that allow it", () => {
  const run = () => {};
  define([
    { name: "never", keys: ["N"], when: () => false, run },
    { name: "new", keys: ["N"], run },
    { name: "close", keys: ["Escape"], whileTyping: true, run },
  ]);
  assert.equal(commandFor(stroke("n"), false).name, "new");
  assert.equal(commandFor(stroke("n"), true), undefined);
  assert.equal(commandFor(stroke("Escape"), true).name, "close");
});
