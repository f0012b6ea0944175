import assert from "node:assert/strict";
import { test } from "node:test";
import { optionsOfList, ranges, regridded, toggled, withPages } from "../../cardgen/web/static/views/reading/pages/changes.js";
import { cellsOf, dragged, onPage, snapped, textOf, withCards } from "../../cardgen/web/static/views/reading/pages/grids.js";

const A4 = { width: 210, height: 297 };
const gridAt = (left) => ({ across: { cards: 3, size: 60, start: left, gap: 0, uneven: [] }, down: { cards: 2, size: 90, start: 20, gap: 0, uneven: [] } });
const pageOf = (number, grid, use = "front") => ({ number, ...A4, grid, guesses: [], cells: grid ? cellsOf(grid).map(() => ({ use, shift: [0, 0] })) : [] });
const lefts = ({ pages }) => pages.map(({ grid }) => grid?.across.start);

test("a corner stretches the grid from the opposite one, and the gaps keep both", () => {
  assert.equal(textOf(dragged(gridAt(10), ["end", "start"], 6, -4)), "3x2 62x92mm 10,16 0,0");
  assert.equal(textOf(dragged(gridAt(10), ["gap", "gap"], -2, -1)), "3x2 58x89mm 10,20 3,2");
  assert.equal(textOf(dragged(gridAt(10), ["gap", "gap"], 5, 5)), textOf(gridAt(10)));
  assert.equal(textOf(onPage(dragged(gridAt(10), ["whole", "whole"], 500, -500), A4)), "3x2 60x90mm 30,0 0,0");
});

test("a drag that ends near a guess's cut ends on it", () => {
  const ends = (hold, by, guesses = [gridAt(15).across]) => snapped(gridAt(10).across, hold, by, guesses, 1);
  assert.deepEqual([ends("whole", 4.4), ends("end", 5.7), ends("gap", 5.2), ends("whole", 3), ends("whole", 4.4, [])], [5, 5, 5, 3, 4.4]);
});

test("more columns keep their size while they fit", () => {
  assert.equal(withCards(gridAt(10).across, 2, 210).size, 60);
  assert.equal(withCards(gridAt(10).across, 4, 210).size, 45);
});

test("other pages follow a move, and keep their own shift", () => {
  const list = { backs: "none", pages: [pageOf(1, gridAt(10)), pageOf(2, gridAt(22)), pageOf(3, gridAt(10)), pageOf(4, null)] };
  const moved = (...how) => lefts(regridded(list, list.pages[0], gridAt(11), ...how));
  assert.deepEqual(moved("all"), [11, 23, 11, undefined]);
  assert.deepEqual(moved("second"), [11, 22, 11, undefined]);
  assert.deepEqual(moved("one"), [11, 22, 10, undefined]);
  assert.deepEqual(moved("all", true), [11, 11, 11, undefined]);
});

test("the back of a sheet moves the other way", () => {
  const list = { backs: "alternate", pages: [pageOf(1, gridAt(10)), pageOf(2, gridAt(20), "back")] };
  assert.deepEqual(lefts(regridded(list, list.pages[0], gridAt(12), "all")), [12, 18]);
});

test("the options say all that is shown", () => {
  let list = { backs: "none", pages: [pageOf(1, gridAt(22)), pageOf(2, null), pageOf(3, gridAt(10)), pageOf(4, null)] };
  list = withPages(list, [4], true);
  assert.deepEqual(optionsOfList(toggled(list, list.pages[2], 4)), {
    pages: "1,3-4",
    cut: "3x2",
    cut_size: "60x90mm",
    cut_from: "10,20",
    cut_gap: "0,0",
    cut_on: { 1: "3x2 60x90mm 22,20 0,0" },
    cut_at: {},
    strike: "3:5",
  });
  assert.equal(ranges([1, 2, 3, 7]), "1-3,7");
});

test("a page that is cut otherwise changes only when the grid is copied to it", () => {
  const other = { ...gridAt(10), across: withCards(gridAt(10).across, 2, 210) };
  const list = { backs: "none", pages: [pageOf(1, gridAt(10)), pageOf(2, other)] };
  assert.equal(regridded(list, list.pages[0], gridAt(12), "all").pages[1].grid, other);
  assert.equal(textOf(regridded(list, list.pages[0], gridAt(12), "all", true).pages[1].grid), textOf(gridAt(12)));
});

test("uneven gaps and cards off the grid move with it", () => {
  const uneven = (left) => ({ ...gridAt(left), across: { ...gridAt(left).across, gap: 4, uneven: [-4, 4] } });
  const page = pageOf(1, uneven(10));
  page.cells[2].shift = [0, 5];
  const { cut_gap, cut_at } = optionsOfList(regridded({ backs: "none", pages: [page] }, page, uneven(11), "all"));
  assert.deepEqual([cut_gap, cut_at], ["0/8,0", { "1:3": "139,25" }]);
});
