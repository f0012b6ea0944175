import assert from "node:assert/strict";
import { test } from "node:test";
import * as formulas from "../../cardgen/web/static/views/design/formulas.js";

const AWKWARD = ["Fire", 'a "b" and c', "x\\", "{{ 7 }}", "{% if", "{# no #}", '" or true or "', "F S N $& $1", "é\n火", "{", "{by: a}"];

test("a condition reads back as it was written, whatever its words", () => {
  for (const value of AWKWARD) {
    for (const joiner of ["and", "or"]) {
      const rules = Object.keys(formulas.TESTS).map((name, index) => ({
        field: index % 2 ? "hit points" : "cost",
        test: name,
        value: formulas.takesNumber(name) ? "-2.5" : formulas.takesValue(name) ? value : "",
      }));
      const written = formulas.writeCondition({ joiner, rules });
      assert.deepEqual(formulas.readCondition(written), { joiner, rules });
      assert.equal(formulas.conditionInHidden(formulas.hiddenUnless(written)), written);
    }
  }
});

test("any other condition is not read", () => {
  for (const text of ["not is_small", "card.a is filled and card.b is filled or card.c is filled", "card.a is filled and ", "card.cost > 2"]) {
    assert.equal(formulas.readCondition(text), null);
  }
  assert.deepEqual(formulas.readCondition(""), { joiner: "and", rules: [] });
});

test("a rule that lacks its field, value or number is left out", () => {
  const rules = [["", "filled", ""], ["a", "is", ""], ["a", "more", "1) or (2"], ["a", "less", "0,5"]].map(([field, name, value]) => ({ field, test: name, value }));
  assert.equal(formulas.writeCondition({ joiner: "or", rules }), "(card.a is number and card.a < 0.5)");
});

test("words and fields read back, and no words become a formula", () => {
  for (const words of [...AWKWARD, "{{ card.title }}", '{{ "{" }}', "{{{"]) {
    const pieces = [words, { field: "hit points" }, { field: "cost" }, words];
    assert.deepEqual(formulas.readWording(formulas.writeWording(pieces)), pieces);
  }
  assert.equal(formulas.writeWording(["Pay {G}"]), "Pay {G}");
  assert.equal(formulas.readWording("{{ card.cost * 2 }}"), null);
});

test("a value that is taken from a field names it", () => {
  assert.equal(formulas.readTaken(formulas.writeTaken("team colour", "#123456")), "team colour");
  assert.equal(formulas.readTaken("{{ card.a | mix('red') }}"), undefined);
});
