"""How smooth the table is with many pieces lying apart: python table.py [PIECES]."""

import statistics
import sys
import tempfile
from pathlib import Path

from editor_page import editor_page
from playwright.sync_api import Page

_SMOOTH = 1000 / 30  # ms, for the slowest frame in twenty
_STEPS = 120
_WATCH = """() => {
  window.frames_ = [];
  let last;
  (function next(now) {
    if (last) frames_.push(now - last);
    last = now;
    requestAnimationFrame(next);
  })();
}"""
_ALL_DRAWN = "document.querySelectorAll('#surface img').length === document.querySelectorAll('.item').length"


def _deck(pieces: int) -> str:
    """Small pieces with no back lie apart, each with its own picture."""
    return f"size: 30x30mm\ntemplate: token\ncards: [{{title: '{{{{ n }}}}', for: {{n: 1..{pieces}}}}}]\n"


def _drag(page: Page, x: float, y: float) -> None:
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 200, y + 100, steps=_STEPS)
    page.mouse.up()


def _drag_piece(page: Page) -> None:
    box = page.locator(".item").first.bounding_box()
    _drag(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def _drag_table(page: Page) -> None:
    box = page.locator("#surface").bounding_box()
    _drag(page, box["x"] + 10, box["y"] + 10)


def _zoom(page: Page) -> None:
    for step in range(_STEPS):
        page.mouse.wheel(0, -10 if step < _STEPS / 2 else 10)


def _moves(page: Page) -> None:
    page.keyboard.press("PageDown")
    for _ in range(_STEPS // 4):
        page.keyboard.press("r", delay=50)


def measure(deck: Path) -> dict[str, list[float]]:
    works = {"Dragging a piece": _drag_piece, "Moving the table": _drag_table, "Zooming": _zoom, "Moves by key": _moves}
    with editor_page(deck, "play") as page:
        page.wait_for_selector(".item")
        while not page.evaluate(_ALL_DRAWN):
            page.wait_for_timeout(500)
        page.evaluate(_WATCH)
        found = {}
        for name, work in works.items():
            page.evaluate("frames_.length = 0")
            work(page)
            found[name] = page.evaluate("frames_")
        return found


def main(pieces: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        deck = Path(folder, "deck.yaml")
        deck.write_text(_deck(pieces))
        frames = measure(deck)
    slowest = {name: statistics.quantiles(times, n=20)[-1] for name, times in frames.items()}
    for name, times in frames.items():
        print(f"{name}: a frame takes {statistics.median(times):.0f} ms, and 95% take at most {slowest[name]:.0f} ms")
    return int(round(max(slowest.values())) > round(_SMOOTH))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 500))
