"""Cards in PDFs and pictures that other programs made: their grids, their backs, and what is said of both."""

import json
import shlex
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from support import examples, manifest, render, slot_texts, write

FISH = [["Bass", "Carp", "Dace"], ["Eel", "Goby", "Hake"], ["Ide", "Koi", "Ling"]]
BIRDS = [["Auk", "Crow", "Dove"], ["Emu", "Gull", "Hawk"], ["Ibis", "Jay", "Kite"]]
BACKS = [["Pond"] * 3] * 3
GRID = ["--cut", "3x3", "--cut-size", "60x85mm", "--cut-from", "12,15"]


def flat(*pages):
    return [label for page in pages for row in page for label in row]


def titles(cards):
    return [card["fields"]["title"] for card in cards]


@pytest.fixture
def doubts(cardgen):
    def run(*words):
        return {each["code"]: each for each in json.loads(cardgen("check", *words, "--json").stdout)["doubts"]}

    return run


@pytest.fixture
def pairs(cardgen, listing):
    """Return each front's title with the colour near its back's corner, as printed."""

    def run(*words):
        cardgen("build", *words, "--layout", "single", "--bleed", "0", "-o", "out")
        found = manifest("out")
        pdf = Path("out", found["files"]["cards"])
        backs = [slot for slot in found["slots"] if slot["side"] == "back"]
        return {slot["id"]: render(pdf, slot["page"], per_mm=1).getpixel((10, 10)) for slot in backs}

    return run


def color_of(label):
    return pytest.approx([255 * (0.5 + ord(letter) % 7 / 15) for letter in (label * 3)[:3]], abs=2)


@pytest.mark.parametrize("gap", [0, 3])
def test_a_guessed_grid_is_a_doubt_that_its_flags_settle(sheets, listing, doubts, gap):
    sheets("game.pdf", FISH, gap=gap)
    cards = listing("game.pdf")
    assert titles(cards) == flat(FISH)
    assert cards[4]["fields"]["art"].endswith(f"box={72 + gap},{100 + gap},60,85")
    flags = doubts("game.pdf")["card-grid"]["flags"]
    assert doubts("game.pdf", *flags) == {}
    assert listing("game.pdf", *flags) == cards


def test_rules_and_empty_cells_are_left_out_and_repeats_are_copies(sheets, cardgen, listing, doubts):
    sheets("game.pdf", "title", FISH, [["Bass", "Bass", "Pike"], ["Rudd"]], "rules")
    copies = {card["id"]: card["copies"] for card in listing("game.pdf")}
    assert copies == dict.fromkeys(map(str.lower, [*flat(FISH), "Pike", "Rudd"]), 1) | {"bass": 3}
    said = cardgen("check", "game.pdf").output
    assert "Left out 5 empty cells." in said and "Passed over pages 1,4." in said
    assert "no cards were found on pages 1,4" in doubts("game.pdf")["card-grid"]["message"]


def test_a_rulebook_holds_no_cards(sheets, problems):
    assert [each["code"] for each in problems(sheets("rules.pdf", "rules", "rules"))] == ["no-cards"]


@pytest.mark.parametrize("gap", [0, 3])
@pytest.mark.parametrize("last", [["Pike"], ["Pike", "Rudd"]])
def test_a_short_row_may_be_centred(sheets, listing, doubts, gap, last):
    sheets("game.pdf", FISH, [BIRDS[0], last], gap=gap, is_centred=True)
    cards = listing("game.pdf")
    assert titles(cards) == [*flat(FISH), *BIRDS[0], *last]
    x = 12 + (3 - len(last)) / 2 * (60 + gap)
    assert cards[12]["fields"]["art"].endswith(f"box={x:g},{100 + gap},60,85")
    assert listing("game.pdf", *doubts("game.pdf")["card-grid"]["flags"]) == cards


@pytest.mark.parametrize(
    ("pages", "backs"),
    [
        ([FISH, BACKS, BIRDS, BACKS], "alternate"),
        ([FISH, BIRDS, BACKS], "last"),
        ([BACKS, FISH, BIRDS], "1"),
        ([FISH, BIRDS], "none"),
        ([FISH, [["Pike"] * 3, ["Pike"]]], "none"),
        ([[["Bass"] * 3] * 3, FISH, BIRDS], "none"),
    ],
)
def test_the_place_of_the_backs_is_a_doubt(sheets, doubts, pages, backs):
    assert doubts(sheets("game.pdf", *pages))["card-backs"]["flags"] == ["--backs", backs]


@pytest.mark.parametrize(("backs", "first"), [("alternate", "Dove"), ("alternate-short", "Ibis")])
def test_alternate_pages_are_mirrored(sheets, pairs, backs, first):
    found = pairs(sheets("game.pdf", FISH, BIRDS), "--backs", backs)
    assert (list(found["bass"]), list(found["goby"])) == (color_of(first), color_of("Gull"))


def test_backs_may_be_in_a_file_of_their_own(sheets, pairs):
    found = pairs(sheets("game.pdf", FISH), "--backs", sheets("other.pdf", BIRDS))
    assert list(found["bass"]) == color_of("Dove")


def test_a_sheet_of_backs_with_another_grid_is_cut_by_its_own(sheets, cardgen, pairs, doubts):
    words = [sheets("game.pdf", FISH), "--backs", sheets("other.pdf", [["Pond"] * 2] * 4, size=(88, 58), gap=4)]
    assert "2 x 4 cards of 88 x 58 mm" in doubts(*words)["unmatched-backs"]["message"]
    cardgen("build", *words, "--layout", "single", "-o", "out")
    backs = [text for _, text in slot_texts("out", "back")]
    assert len(backs) == 9 and all("Pond" in text for text in backs)
    assert [list(color) for color in pairs(*words).values()] == [color_of("Pond")] * 9


def test_a_page_that_is_printed_again_keeps_its_own_backs(sheets, pairs, doubts):
    words = [sheets("game.pdf", FISH, BIRDS), "--pages", "2", "--backs", sheets("other.pdf", BACKS, FISH)]
    assert list(pairs(*words)["auk"]) == color_of("Dace")
    assert "unmatched-backs" not in doubts(*words)


def test_too_few_pages_of_backs_are_a_doubt(sheets, doubts):
    found = doubts(sheets("game.pdf", FISH, BIRDS, FISH), "--backs", sheets("other.pdf", BIRDS, BACKS))
    assert found["unmatched-backs"]["message"] == "other.pdf has 2 pages, for 3 pages of fronts"


def test_a_sheet_that_is_named_as_one_back_is_a_doubt(sheets, doubts, cardgen):
    words = [sheets("game.pdf", FISH), "--back", sheets("other.pdf", BACKS)]
    assert "--backs in place of --back" in doubts(*words)["unmatched-backs"]["hint"]
    assert "No backs" not in cardgen("check", *words).output


def test_a_flip_on_the_wrong_edge_is_a_doubt(sheets, doubts):
    sheets("game.pdf", FISH, BIRDS, [["Pike", "Rudd"]], [[None, "Owl", "Wren"]], start=(15, 21))
    assert doubts("game.pdf", "--backs", "alternate-short")["unmatched-backs"]["flags"] == ["--backs", "alternate"]
    assert "unmatched-backs" not in doubts("game.pdf", "--backs", "alternate")


def test_a_page_of_backs_need_not_be_named_twice(sheets, pairs):
    found = pairs(sheets("game.pdf", FISH, BIRDS, BACKS), "--pages", "2", "--backs", "3")
    assert list(found) == [name.lower() for name in flat(BIRDS)]
    assert list(found["auk"]) == color_of("Pond")


def test_a_page_alone_is_cut_as_it_was_among_the_others(sheets, listing):
    sheets("game.pdf", FISH, BIRDS, [[None, "Pike", "Rudd"]])
    assert titles(listing("game.pdf", "--pages", "3", "--strike", "3:2")) == ["Rudd"]


def test_gaps_that_are_left_out_are_still_found(sheets, listing):
    assert listing(sheets("game.pdf", FISH, gap=3), *GRID) == listing("game.pdf")
    assert listing("game.pdf", *GRID, "--cut-gap", "0")[1]["fields"]["art"].endswith("box=72,15,60,85")


def test_a_stated_grid_that_the_page_belies_is_noted(sheets, cardgen, doubts):
    words = [sheets("game.pdf", FISH), "--cut", "2x4", "--cut-size", "84x58mm", "--cut-from", "18,15"]
    assert "page 1 looks more like 3 x 3 cards" in cardgen("check", *words).output
    assert doubts(*words) == {}


def test_a_stated_grid_follows_a_page_that_is_shifted_until_that_page_is_stated_too(sheets, doubts, listing):
    words = [sheets("game.pdf", BIRDS, FISH, BIRDS, even_shift=9), *GRID, "--cut-gap", "0,0", "--backs", "none"]
    doubt = doubts(*words)["card-grid"]
    assert "the cards on page 2 lie elsewhere" in doubt["message"]
    assert "2=3x3 60x85mm 21,15 0,0" in doubt["flags"]
    assert "21,15," in listing(*words)[9]["fields"]["art"]
    assert not doubts(*words, *doubt["flags"])
    assert "12,15," in listing(*words, "--cut-on", "2=3x3 60x85mm 12,15")[9]["fields"]["art"]


def test_a_page_with_a_grid_of_its_own_never_moves_the_others(sheets, listing):
    path = sheets("game.pdf", BIRDS, FISH, even_shift=9)
    cards = listing(path, *GRID[:4], "--cut-from", "20,15", "--cut-gap", "0,0", "--cut-on", "2=3x3 60x85mm 21,15")
    assert "20,15," in cards[0]["fields"]["art"]


def test_pages_of_backs_before_the_last_are_a_doubt(sheets, doubts):
    path = sheets("game.pdf", BIRDS, BACKS, FISH, [["Sea"] * 3] * 3)
    assert doubts(path, *GRID, "--backs", "last")["unmatched-backs"]["flags"] == ["--backs", "2,4"]
    assert not doubts(path, *GRID, "--backs", "2,4")


def test_the_note_says_which_side_of_a_fold_was_taken(sheets, cardgen):
    path = sheets("game.pdf", [["Pond", "Auk"], ["Pond", "Emu"], ["Pond", "Jay"]])
    assert "The backs are to the left of a fold" in cardgen("check", path, "--backs", "fold").output


def test_pages_that_are_named_over_and_over_are_refused(sheets, problems):
    grids = ", ".join(f"{first}-99999: 3x3 60x85mm 0×0" for first in (1, 2))
    sheets("game.pdf", BIRDS)
    found = problems(write("deck.yaml", f"cards: {{file: game.pdf, cut_on: {{{grids}}}}}\n"))
    assert "cut_on passes the limit of 99,999 pages" in [problem["message"] for problem in found]


def test_the_command_to_paste_mends_columns_and_rows_that_were_swapped(sheets, cardgen, listing):
    sheets("game.pdf", [row[:2] for row in FISH])
    pasted = shlex.split(cardgen("check", "game.pdf", "--cut", "3x2").stderr.splitlines()[-1])
    assert pasted.count("--cut") == 1
    assert listing(*pasted[2:]) == listing("game.pdf")


def test_a_flags_pair_in_a_deck_file_is_told_its_form(sheets, problems):
    sheets("game.pdf", FISH)
    (error, *_) = problems(write("deck.yaml", "cards:\n  - file: game.pdf\n    card_copies: 1:2=3\n"))
    assert error["hint"] == 'write card_copies: {"1:2": "3"}'


def test_a_folder_of_pdfs_is_one_list(sheets, listing, cardgen):
    Path("game").mkdir()
    sheets("game/set 2.pdf", FISH), sheets("game/set 10.pdf", BIRDS), sheets("game/backs.pdf", BACKS)
    assert titles(listing("game")) == flat(FISH, BIRDS)
    assert "The backs are in backs.pdf" in cardgen("check", "game").output
    assert "put them in a folder" in cardgen("build", "game/set 2.pdf", "game/set 10.pdf", status=2).output


def test_a_folders_documents_each_have_their_own_backs(sheets, listing, cardgen, pairs, doubts):
    Path("game").mkdir()
    sheets("game/birds.pdf", BIRDS, BACKS), sheets("game/fish.pdf", FISH), sheets("game/manual.pdf", "rules")
    assert titles(listing("game")) == flat(BIRDS, FISH)
    assert pairs("game")["auk"] == color_of("Pond")
    assert "manual.pdf" in doubts("game")["unread-picture"]["message"]
    said = cardgen("check", "game").output
    assert "--backs alternate (with that file by itself)" in said
    assert "paste" not in said
    assert "Pond" in titles(listing("game", "--backs", "none"))
    cardgen("new", "mine", "--from", "game")
    assert titles(listing("mine")) == flat(BIRDS, FISH)


@pytest.mark.parametrize("cards", ["{file: x.pdf}", "{file: x.md, copies: 1}", "x.pdf", "{file: a/x.pdf}, Eel"])
def test_a_card_that_only_names_an_absent_pdf_is_a_card_as_it_was_released(cardgen, cards):
    result = cardgen("check", write("deck.yaml", f"name: Pond\ncards: [{cards}]\n"))
    assert f"ready to print: {1 + ('Eel' in cards)} card" in result.stdout
    assert "is read as a card" in result.output
    assert "warning" not in result.output


@pytest.mark.parametrize(
    ("item", "near"),
    [
        ("{file: gmae.pdf}", "game.pdf"),
        ("{file: lists/wrods.md}", "lists/words.md"),
        ("{file: cards.cvs}", "cards.csv"),
        ("crads.csv", "cards.csv"),
    ],
)
def test_a_mistyped_list_still_prints_as_a_card_with_a_warning_that_names_the_list(cardgen, item, near):
    write(near, "")
    result = cardgen("check", write("deck.yaml", f"name: Pond\ncards: [Eel, {item}]\n"))
    assert "ready to print: 2 cards" in result.stdout
    assert "deck.yaml:2:14: warning" in result.stderr and f'did you mean "{near}"?' in result.stderr
    quiet = write("deck.yaml", f"name: Pond\nignore: near-miss\ncards: [Eel, {item}]\n")
    assert "warning" not in cardgen("check", quiet).output


def test_a_card_that_is_named_nearly_as_a_document_gains_no_warning(cardgen):
    write("README.md", "# Hack\n")
    write("rulebook.md", "# Rules\n")
    result = cardgen("check", write("deck.yaml", "cards: [virus.exe, README.me, rulebook.pdf]\n"), "--strict")
    assert "ready to print: 3 cards" in result.stdout


def test_an_absent_pdf_that_is_to_be_cut_is_missing(problems):
    (error,) = problems(write("deck.yaml", "name: Pond\ncards: [{file: x.pdf, cut: 3x3}, Eel]\n"))
    assert error["code"] == "missing-file"


def test_cut_cards_of_two_sizes_are_not_told_to_get_a_pile(sheets, problems):
    Path("game").mkdir()
    sheets("game/birds.pdf", BIRDS), sheets("game/fish.pdf", FISH, size=(45, 68))
    (warning,) = problems("game", status=0)
    assert warning["code"] == "pile-sizes"
    assert "pile of their own" not in warning["hint"]
    assert "--ignore pile-sizes" in warning["hint"]
    assert not problems("game", "--ignore", "pile-sizes", status=0)


def test_cells_are_struck_out_and_counted(sheets, listing, problems):
    cards = listing(sheets("game.pdf", FISH), *GRID, "--strike", "1:1,1:9", "--card-copies", "1:2=4")
    assert titles(cards) == flat(FISH)[1:-1]
    assert cards[0]["copies"] == 4
    (warning,) = problems("game.pdf", *GRID, "--strike", "1:10", status=0)
    assert warning["message"] == "page 1 has no cell 10"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--pages", "2"], "there is no page 2"),
        (["--pages", "3-1"], "is not a list of pages"),
        (["--cut", "0x3"], "0x3"),
        (["--cut", "5x5", "--cut-size", "60x85mm"], "can't be cut from page 1"),
        ([*GRID, "--cut-gap", "1/2/3,0"], "3 gaps can't lie between 3 cards"),
        (["--backs", "alternat"], "alternate"),
        (["--backs", "lost.pdf"], "lost.pdf"),
        (["--strike", "4"], "is not a list of cells"),
    ],
)
def test_a_slip_in_a_flag_is_named(sheets, cardgen, flags, said):
    result = cardgen("check", sheets("game.pdf", FISH), *flags, status=None)
    assert result.exit_code and said in result.output


def sheet_picture(path, card=(750, 1050)):
    """Three columns and two rows of cards with no edge between them but their colours."""
    width, height = card
    image = Image.new("RGB", (3 * width, 2 * height))
    for index in range(6):
        x, y = index % 3 * width, index // 3 * height
        draw = ImageDraw.Draw(image)
        draw.rectangle([x, y, x + width, y + height], fill=(40 * index, 200 - 30 * index, 120))
        draw.ellipse([x + width * 0.2, y + height * 0.3, x + width * 0.8, y + height * 0.9], fill="white")
    Path(path).parent.mkdir(exist_ok=True)
    image.save(path)
    return path


def test_a_picture_of_a_sheet_is_doubted_until_it_is_cut_rightly(doubts, listing):
    sheet_picture("game/fronts.png")
    assert doubts("game")["card-grid"]["flags"] == ["--cut", "3x2"]
    assert doubts("game", "--cut", "3x2") == {}
    assert len(listing("game", "--cut", "3x2")) == 6
    assert "looks more like 3 x 2 cards" in doubts("game", "--cut", "3x3")["card-grid"]["message"]


def test_a_picture_of_a_sheet_alone_is_offered_its_own_grid(cardgen):
    assert "add --cut 3x2" in cardgen("check", sheet_picture("fronts.png"), status=None).output


def test_a_picture_of_a_sheet_is_not_silently_one_back(sheets, doubts):
    game, picture = sheets("game.pdf", FISH), sheet_picture("other.png")
    assert "was cut as 3 x 2 cards" in doubts(game, "--backs", picture)["unmatched-backs"]["message"]
    assert "looks like a sheet of 6" in doubts(game, "--back", picture)["unmatched-backs"]["message"]
    Image.new("RGB", (750, 1050), "navy").save("one.png")
    assert "unmatched-backs" not in doubts(game, "--backs", "one.png") | doubts(game, "--back", "one.png")


def test_a_picture_of_like_backs_serves_every_front(sheets, pairs):
    other = sheets("other.pdf", [["Pond"] * 2] * 2, size=(61.3, 86.7), gap=7.1)
    render(Path(other), 1, per_mm=5).save("other.png")
    found = pairs(sheets("game.pdf", FISH), "--backs", "other.png")
    assert [list(color) for color in found.values()] == [color_of("Pond")] * 9


def test_the_note_says_which_of_the_chosen_pages_are_backs(sheets, cardgen):
    said = cardgen("check", sheets("game.pdf", FISH, BIRDS, BACKS), "--pages", "1-2", "--backs", "last").output
    assert "The backs are on the last page (page 2)." in said


def test_a_small_picture_of_a_sheet_is_offered_a_usual_size(doubts, cardgen):
    words = [sheet_picture("fronts.png", (250, 350)), "--cut", "3x2"]
    assert doubts(*words)["sheet-size"]["flags"] == ["--size", "poker"]
    assert doubts(*words, "--size", "poker") == {}


def test_the_manuals_examples_build(sheets, cardgen):
    sheets("game.pdf", FISH, BACKS, size=(63.5, 88.9), start=(9.75, 15.15))
    for line in "".join(examples("docs/finished-cards.md", "sh")).splitlines():
        cardgen(*shlex.split(line)[1:])
    (deck,) = examples("docs/finished-cards.md", "yaml")
    whole_grid = "cut: 3x3\n    pages: 1-2\n    cut_size: 63.5x88.9mm\n    cut_from: 9.75,15.15"
    for text in (deck, deck.replace("cut: 3x3", whole_grid)):
        cardgen("build", write("deck.yaml", text), "-o", "out")
        printed = {slot["id"] for slot, _ in slot_texts("out")}
        assert printed == {*map(str.lower, flat(FISH)), "heron"} - {"carp"}
