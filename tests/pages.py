"""Finding things on the editor's page, and using it."""

from playwright.sync_api import expect
from support import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`))"""

# Holds back each reply and each piece of news for a while, in their order. It takes the seed and the longest wait.
SLOW = """([seed, longest]) => {
  const wait = () => new Promise((resolve) => setTimeout(resolve, ((seed = (seed * 48271) % 2147483647) % longest)));
  const [fetchNow, listen] = [fetch, EventSource.prototype.addEventListener];
  window.fetch = async (...args) => {
    await wait();
    const response = await fetchNow(...args);
    await wait();
    return response;
  };
  let news = Promise.resolve();
  EventSource.prototype.addEventListener = function (name, listener) {
    listen.call(this, name, (event) => (news = news.then(wait).then(() => listener(event))));
  };
}"""


def serious(page):
    page.evaluate(AXE.read_text("utf-8") + "; null")
    return page.evaluate(SERIOUS)


def slow_down(page, seed=1, longest=300):
    page.add_init_script(f"({SLOW})([{seed}, {longest}])")


def cell(page, row, label):
    """Return a cell of the table, by its row's number from 0 and its column's heading."""
    headings = page.locator("[role=columnheader] span")
    headings.filter(has_text=label).first.wait_for(state="attached")
    column = headings.all_inner_texts().index(label)
    return page.locator(f"[data-row='{row}'] [data-column='{column}']")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def view(page, name):
    page.get_by_role("navigation").get_by_role("button", name=name).click()


def saved(page):
    expect(page.locator("#status")).to_have_text("Saved")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def fields(listing, deck="game"):
    return {card["id"]: card["fields"] for card in listing(deck)}
