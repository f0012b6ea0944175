"""How smoothly a layer is dragged in the editor, and how soon the picture follows: python dragging.py [CARDS]."""

import statistics
import sys
import tempfile
from pathlib import Path

from editor_page import editor_page
from playwright.sync_api import Page
from yardstick import workload

_DRAGS, _STEPS = 5, 40
# The page's own work for each move of the pointer, up to the layout of the moved outline.
_WATCH = """() => {
  window.moves = [];
  let start;
  addEventListener("pointermove", () => (start = performance.now()), true);
  addEventListener("pointermove", ({ buttons }) => {
    document.querySelector(".overlay").getBBox();
    if (buttons) moves.push(performance.now() - start);
  });
  addEventListener("pointerup", () => {
    const picture = () => document.querySelector("#canvas img").src;
    const [old, released] = [picture(), performance.now()];
    window.shown = new Promise((resolve) => {
      const look = () => (picture() === old ? requestAnimationFrame(look) : resolve(performance.now() - released));
      look();
    });
  }, true);
}"""


def _drag(page: Page, down: int) -> float:
    """Drag the selected layer, and return the milliseconds from its release to the new picture."""
    box = page.locator(".overlay .selected .under").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + down, steps=_STEPS)
    page.mouse.up()
    return page.evaluate("window.shown")


def measure(folder: Path) -> tuple[list[float], list[float]]:
    """Each drag begins while the deck is still being laid out after the one before."""
    with editor_page(folder, "design") as page:
        page.get_by_role("button", name="Add a layer").click()
        page.get_by_role("button", name="Ellipse").click()
        page.wait_for_selector(".overlay .selected")
        page.wait_for_selector("#status:not(.busy)")
        page.evaluate(_WATCH)
        delays = [_drag(page, 60 * (-1) ** number) for number in range(_DRAGS)]
        return page.evaluate("moves"), delays


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        workload.main(count, Path(folder))
        moves, delays = measure(Path(folder))
    typical, slow = statistics.median(moves), statistics.quantiles(moves, n=20)[-1]
    print(f"{count:,} cards: a move takes {typical:.1f} ms, and 95% take under {slow:.1f} ms (a frame is 16.7)")
    print(f"the picture follows {statistics.median(delays):.0f} ms after the release (the worst: {max(delays):.0f})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
