"""Turns or folds each finished sheet as a person would."""

import math
from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from printshop import MARKER_DEPTH, cards_of, distance, edges, letters_in, listing, make_deck, read_pages, sides

from cardgen.core.geometry import Box
from cardgen.core.paper import Paper
from cardgen.core.sizes import Size
from cardgen.imposition.guides import cut_guides
from cardgen.imposition.packing import Batch
from cardgen.imposition.slots import Setup, impose

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "330x240mm": (240, 330),
}
SIZES = {
    "poker": (63.5, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "bridge landscape": (88.9, 57.15),
    "square": (70, 70),
    "jumbo": (88.9, 139.7),
    "37x23mm": (37, 23),
    "30mm round": (30, 30),
}
CARDS = st.lists(
    st.tuples(st.sampled_from(list(SIZES)), st.sampled_from(["x", "x", "z", "own", None]), st.integers(1, 14)),
    min_size=1,
    max_size=5,
)


def most_on_a_sheet(size, paper, margin, gap, fold):
    """Lay pieces down one by one, every way round."""

    def in_a_line(length, room):
        count, end = 0, length
        while end <= room + 1e-6:
            count, end = count + 1, end + gap + length
        return count

    width, height = paper[0] - 2 * margin, paper[1] - 2 * margin
    rooms = [(width / 2 - 4, height), (width, height / 2 - 4)] if fold else [(width, height)]
    return max(in_a_line(a, across) * in_a_line(b, down) for across, down in rooms for a, b in (size, size[::-1]))


def seen_from_the_front(x, y, page, sideways):
    """Where a point of the back lies, once the sheet is turned or folded like a book, or else like a calendar."""
    return (page.width - x, y) if sideways else (x, page.height - y)


def straight_cuts_free(slots):
    if len(slots) < 2:
        return True
    for axis in (0, 1):
        for cut in sorted({edges(slot)[axis + 2] for slot in slots}):
            before = [slot for slot in slots if edges(slot)[axis + 2] <= cut + 0.01]
            after = [slot for slot in slots if edges(slot)[axis] >= cut - 0.01]
            if before and after and len(before) + len(after) == len(slots):
                return straight_cuts_free(before) and straight_cuts_free(after)
    return False


@settings(max_examples=110, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    specs=CARDS,
    one_size=st.booleans(),
    paper=st.sampled_from(list(PAPERS)),
    layout=st.sampled_from(["duplex", "duplex", "duplex", "fold", "fold", "fronts", "single"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 0, 1, 3]),
    margin=st.sampled_from([6.35, 3, 8]),
    offset=st.sampled_from([(0, 0), (0, 0), (1.5, -0.75)]),
    fill=st.booleans(),
)
def test_every_sheet_comes_out_right(cardgen, specs, one_size, paper, layout, flip, bleed, margin, offset, fill):
    cards = {}
    for title, (size, mark, copies) in zip("ABDEH", specs, strict=False):
        card = {"title": title, "size": specs[0][0] if one_size else size, "copies": copies}
        cards[title.lower()] = card | ({"back": "blue", "mark": title if mark == "own" else mark} if mark else {})
    flags = ["--paper", paper, "--layout", layout, "--flip", flip, "--bleed", bleed, "--margin", margin]
    flags += ["--offset", f"{offset[0]},{offset[1]}", *["--fill-blanks"] * fill]
    said = cardgen("build", make_deck(list(cards.values())), *flags).output
    if layout == "single":  # which chooses its own edge
        flip = "short" if "on the short edge" in said else "long"
    pages = read_pages("output/game/game-cards.pdf")
    backed = {id: card for id, card in cards.items() if "back" in card and layout != "fronts"}
    two_sided = bool(backed) and layout in ("duplex", "single")
    folded = bool(backed) and layout == "fold"
    offset = offset if layout == "duplex" else (0, 0)

    for side, expected in (("front", cards), ("back", backed)):
        copies = {(id, n + 1): 1 for id, card in expected.items() for n in range(card["copies"])}
        assert Counter((slot["id"], slot["copy"]) for slot in sides(side)) == copies

    letter_of = {}
    for slot in listing()["slots"]:
        card = cards[slot["id"]]
        [letter] = letters_in(pages[slot["page"] - 1], slot)
        assert letter.text == card["title" if slot["side"] == "front" else "mark"]
        left, top, right, bottom = edges(slot)
        from_top = {0: letter.y - top, 90: right - letter.x, 180: bottom - letter.y, 270: letter.x - left}
        assert from_top[slot["rotation"]] == pytest.approx(MARKER_DEPTH, abs=0.6)
        size = SIZES[card["size"]][:: -1 if slot["rotation"] % 180 else 1]
        assert (slot["width"], slot["height"]) == pytest.approx(size, abs=0.01)
        letter_of[slot["id"], slot["copy"], slot["side"]] = letter

    fronts = {(slot["id"], slot["copy"]): slot for slot in sides("front")}
    folds = {}
    for back in sides("back"):
        front, page = fronts[back["id"], back["copy"]], pages[back["page"] - 1]
        if folded:
            assert back["page"] == front["page"]
            sideways = folds.setdefault(back["page"], abs(back["y"] - front["y"]) < 0.01)
        else:
            assert (front["page"] % 2, back["page"]) == (1, front["page"] + 1)
            sideways = (flip == "long") == (page.height >= page.width)
        x, y = back["x"] + back["width"] / 2 - offset[0], back["y"] + back["height"] / 2 - offset[1]
        middle = front["x"] + front["width"] / 2, front["y"] + front["height"] / 2
        assert seen_from_the_front(x, y, page, sideways) == pytest.approx(middle, abs=0.01)
        # Both letters are at the top of their side, so they lie back to back only if the back is upright.
        behind, before = (letter_of[back["id"], back["copy"], side] for side in ("back", "front"))
        through = seen_from_the_front(behind.x - offset[0], behind.y - offset[1], page, sideways)
        assert through == pytest.approx((before.x, before.y), abs=0.7)

    everything = listing()["slots"] + listing().get("blanks", [])
    for number, page in enumerate(pages, 1):
        here = [slot for slot in everything if slot["page"] == number]
        assert any("id" in slot for slot in here) or (two_sided and number % 2 == 0)
        if layout == "single":
            assert len(here) <= 1
            continue
        assert sorted((page.width, page.height)) == pytest.approx(PAPERS[paper], abs=0.01)
        assert (page.width, page.height) == (pages[0].width, pages[0].height)
        assert straight_cuts_free(here)
        for slot in here:
            dx, dy = offset if slot["side"] == "back" else (0, 0)
            left, top, right, bottom = edges(slot)
            assert min(left - dx, top - dy, page.width - right + dx, page.height - bottom + dy) > margin - 0.01
        for first, second in combinations(here, 2):
            marks = {backed.get(slot["id"], {}).get("mark") for slot in (first, second) if "id" in slot}
            assert distance(first, second) > max(2 * bleed, 4 * (len(marks) > 1)) - 0.01

    batches = Counter()
    for id, card in cards.items():
        batches[card["size"], backed.get(id, {}).get("mark")] += card["copies"]
    if layout == "single":
        assert len(pages) == batches.total() * (1 + two_sided)
        return
    apart = 0
    for (size, _), count in batches.items():
        gap = max(2 * bleed, 4 * ("round" in size))
        apart += math.ceil(count / most_on_a_sheet(SIZES[size], PAPERS[paper], margin, gap, folded))
    sheets = len(pages) / (1 + two_sided)
    # One fold serves the whole print, and may suit one size less than another would.
    if len({size for size, _ in batches}) == 1 or not folded:
        assert sheets == apart if len(batches) == 1 else sheets <= apart


@pytest.mark.parametrize(
    ("flags", "on_a_sheet"),
    [
        ("--paper a4", 9),
        ("--paper letter", 9),
        ("--paper a4 --bleed 3mm", 8),
        ("--paper letter --bleed 3mm", 6),
        ("--paper a4 --layout fold", 4),
        ("--paper letter --layout fold", 4),
        ("--paper 190.5x266.7 --margin 0", 9),
        ("--paper 190.4x266.7 --margin 0", 8),
    ],
)
def test_how_many_poker_cards_fit(cardgen, flags, on_a_sheet):
    cardgen("build", make_deck(cards_of({"A": 72}), back="blue"), *flags.split())
    assert set(Counter(slot["page"] for slot in sides("front")).values()) == {on_a_sheet}


def test_a_tie_goes_to_upright_cards_on_an_upright_page_in_file_order(cardgen):
    cardgen("build", make_deck(cards_of({"B": 2, "A": 2})))
    [page] = read_pages("output/game/game-cards.pdf")
    assert page.width < page.height
    found = [(slot["id"], slot["x"], slot["y"], slot["rotation"]) for slot in sides("front")]
    assert found == [("b", 9.75, 15.15, 0), ("b", 73.25, 15.15, 0), ("a", 136.75, 15.15, 0), ("a", 9.75, 104.05, 0)]


def test_pages_lie_on_their_side_to_save_a_sheet_unless_an_offset_was_measured_upright(cardgen):
    deck = make_deck(cards_of({"A": 8}), back="blue")
    for flags, width, rotation in (([], 297, 0), (["--offset", "1,0"], 210, 90)):
        cardgen("build", deck, "--bleed", 3, *flags)
        assert [round(page.width) for page in read_pages("output/game/game-cards.pdf")] == [width] * 2
        assert {slot["rotation"] for slot in sides("front")} == {rotation}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_whose_backs_all_differ_still_share_sheets(cardgen, paper):
    cards = [{"title": letter, "mark": letter} for letter in "ABCDEFGHIJKLMNOP"]
    cardgen("build", make_deck(cards, back="blue"), "--paper", paper)
    assert Counter(slot["page"] for slot in sides("back")) == {2: 8, 4: 8}


def test_small_pieces_use_the_room_under_the_last_cards(cardgen):
    cards = cards_of({"A": 12}, size="poker") + cards_of({"B": 30}, size="20x20") + cards_of({"C": 6}, size="30 round")
    cardgen("build", make_deck(cards))
    assert Counter(slot["id"] for slot in sides("front", page=2)) == {"a": 3, "b": 30, "c": 6}


def test_piles_keep_to_their_own_sheets_when_sharing_saves_nothing(cardgen):
    cardgen("build", make_deck(cards_of({"A": 5}, back="blue") + cards_of({"B": 7}, back="green")))
    assert {(slot["id"], slot["page"]) for slot in sides("front")} == {("a", 1), ("b", 3)}


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    return min(across, min(first.bottom, second.bottom) - max(first.y, second.y)) > 0.001


@settings(max_examples=120)
@given(
    specs=st.lists(
        st.tuples(st.sampled_from([(63.5, 88.9), (44, 68), (50, 30), (31, 31)]), st.integers(0, 3), st.integers(1, 7)),
        min_size=1,
        max_size=8,
        unique_by=lambda spec: spec[:2],
    ),
    paper=st.sampled_from([(210, 297), (215.9, 279.4)]),
    layout=st.sampled_from(["duplex", "fold"]),
    bleed=st.sampled_from([0, 0.5, 1, 2.5, 6]),
    fill=st.booleans(),
)
def test_no_bleed_or_crop_mark_lands_on_a_neighbour(specs, paper, layout, bleed, fill):
    batches = [Batch(Size(*size), back, count) for size, back, count in specs]
    blanks = {batch: Batch(batch.size, 0, 0) for batch in batches if fill}
    for grid, contents in impose(batches, Setup(Paper(*paper), layout, bleed=bleed), blanks):
        for slots, least in ((grid.fronts, bleed), (grid.backs, max(bleed, 2))):
            for (one, its), (other, theirs) in permutations(zip(slots, contents, strict=True), 2):
                assert min(one.bleed) >= bleed - 0.001
                assert not overlap(one.inked, other.cut.grown(*[bleed if its.back == theirs.back else least] * 4))
        for (x0, y0), (x1, y1) in cut_guides(grid, "crop", bleed, None):
            mark = Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0)).grown(*[0.15] * 4)
            assert not any(overlap(mark, slot.cut) for slot in grid.fronts + grid.backs * (layout == "fold"))
