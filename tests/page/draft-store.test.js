import assert from "node:assert/strict";
import { test } from "node:test";
import { DraftStore } from "../../cardgen/web/static/lib/draft-store.js";

const [cost, text, added] = ["cost", "text", "added"].map((id) => ({ kind: "card", id, label: id }));

// A server that takes its actions in turn when `answer` is called, and refuses a value that isn't as it `was`.
function setUp(files = { cost: "1", text: "Fly." }) {
  const [waiting, sent] = [[], []];
  let made = 0;
  const saver = (take, merge) =>
    new Promise((resolve, reject) => ((made += 1), waiting.push({ take, merge, resolve, reject })));
  const store = new DraftStore({ saverFor: () => saver, actionsMade: () => made, onChange() {} });
  async function answer() {
    for (const { take, merge, resolve, reject } of waiting.splice(0)) {
      const changes = await take();
      sent.push({ values: changes.map(({ value }) => value), merge });
      if (changes.some(({ target, was }) => files[target.id] !== was)) {
        reject({ message: "Changed.", details: { code: "conflict" } });
      } else {
        for (const { target, value } of changes) files[target.id] = value;
        resolve({ revision: sent.length });
      }
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { store, files, sent, answer, otherAction: () => (made += 1) };
}

test("keystrokes that wait are sent as one, unless another action comes between them", async () => {
  const { store, files, sent, answer, otherAction } = setUp();
  store.change(cost, "2", "1");
  store.change(cost, "23", "1");
  otherAction();
  store.change(cost, "234", "1");
  await answer();
  assert.deepEqual(
    sent.map(({ values }) => values),
    [["23"], ["234"]],
  );
  assert.equal(sent[0].merge, sent[1].merge);
  assert.deepEqual([files.cost, store.unsaved], ["234", []]);
});

test("values that are each ended with Enter are undone apart, though they wait together", async () => {
  const { store, sent, answer } = setUp();
  for (const value of ["3", "4"]) {
    store.change(cost, value, "1");
    store.endRun("cost");
  }
  await answer();
  assert.deepEqual(
    sent.map(({ values }) => values),
    [["3"], ["4"]],
  );
  assert.notEqual(sent[0].merge, sent[1].merge);
});

test("a value that waits for Enter is unsaved, is sent on leaving, and is an undo step of its own", async () => {
  const { store, sent, answer } = setUp();
  for (const value of ["8", "9"]) {
    store.type(cost, value, "1");
    assert.equal(store.unsaved.length, 1);
    store.leave("cost");
    await answer();
  }
  assert.deepEqual(
    sent.map(({ values }) => values),
    [["8"], ["9"]],
  );
  assert.notEqual(sent[0].merge, sent[1].merge);
});

test("a change made elsewhere since the first keystroke is a clash, until the user keeps their own", async () => {
  const { store, files, answer } = setUp();
  store.type(cost, "2", "1");
  files.cost = "7";
  store.change(cost, "25", "7");
  await answer();
  store.change(cost, "256", "7");
  await answer();
  assert.equal(files.cost, "7");
  const [[job]] = store.failures;
  store.retry(job, () => files.cost);
  await answer();
  assert.deepEqual([files.cost, store.failures.size], ["256", 0]);
});

test("a block that failed is tried again with its new cards, after a reload too", async () => {
  const first = setUp({ cost: "0", text: "Fly." });
  first.store.changeAll([
    { target: cost, value: "2", saved: "1" },
    { target: text, value: "Dive.", saved: "Fly." },
    { target: added, value: [{ title: "Eel" }] },
  ]);
  await first.answer();
  first.store.change(cost, "3", "0"); // which takes that cell out of the block, and no more
  await first.answer();
  const { store, files, answer } = setUp();
  store.restore(JSON.parse(JSON.stringify(first.store)));
  for (const job of store.failures.keys()) store.retry(job);
  await answer();
  assert.deepEqual(files, { cost: "3", text: "Dive.", added: [{ title: "Eel" }] });
});

test("giving up what is typed leaves the value that was entered before it", async () => {
  const { store, answer } = setUp();
  store.change(cost, "2", "1");
  store.type(cost, "9", "1");
  await answer();
  store.cancel("cost");
  assert.deepEqual([store.get("cost").value, store.unsaved], ["2", []]);
});
