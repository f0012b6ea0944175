import assert from "node:assert/strict";
import { test } from "node:test";
import { answersFor, BOUNDS, FIRST_ANSWERS, keysOf, KINDS, ruleOf } from "../../cardgen/web/static/views/simple-checks.js";

test("whatever the menus write is read back as the same check", () => {
  for (const kind of Object.keys(KINDS)) {
    for (const bound of Object.keys(BOUNDS)) {
      for (const [cards, amount, pile] of [
        ["all", "0", ""],
        ["type:imp", "-2.5", "main"],
      ]) {
        const keys = keysOf({ ...FIRST_ANSWERS, kind, bound, cards, amount, pile, field: "cost" });
        const answers = answersFor({ rule: "Words", severity: "warning", ...keys });
        assert.equal(answers.kind, kind);
        assert.deepEqual(keysOf(answers), keys);
      }
    }
  }
});

test("a check that says more than the menus can is not taken for a simple one", () => {
  const others = [
    { count: "all", is: "players * 2" },
    { count: "all", at_least: "1", at_most: "2" },
    { count: "all", where: "card.cost > 1", is: "1" },
    { count: ["imp", "elf"], is: "1" },
    { each: "all", expect: "card.cost <= 2 or card.rare" },
    { sum: "card.cost * 2", is: "1" },
    { chance: { draw: "5", want: ["imp >= 2"] }, at_least: "10%" },
    { chance: { draw: "5", want: ["imp >= 1"] }, at_least: "0.1" },
    {},
  ];
  for (const typed of others) assert.equal(answersFor(typed), null, JSON.stringify(typed));
});

test("a count of one is worded in the singular", () => {
  assert.equal(ruleOf(FIRST_ANSWERS, ""), "There is at least 1 card");
  assert.equal(ruleOf({ ...FIRST_ANSWERS, amount: "2" }, ""), "There are at least 2 cards");
});
