"""The look prototype, the doubt that offers it, and the new games that get it."""

import json
import random
import shlex
from pathlib import Path

import pdfplumber
import pytest
import yaml
from support import examples, manifest, write

from cardgen.core.sizes import CARD_SIZES
from cardgen.deck.load import load_deck
from cardgen.pdf.paint import fingerprint
from cardgen.project.project import Project

MM = 72 / 25.4
SHIPS = "Name,Speed,Weight,Range,Crew\nTug,12,300,40,4\nFerry,22,2100,,18\nYacht,30,45,600,3\n"
SPELLS = """\
Name,Cost,Attack,Health,Text,Home,Flavor
Imp,1,2,3,Draw a card.,Caves,
Ogre,7,,9,"When it attacks, every other creature must go back to the hand of whoever owns it.",Hills,Large.
Wisp,0,4,5,,Marsh,
"""


def cards_of(cardgen, table, *flags, **keys):
    """Build a list, and return the words of each card by their text."""
    write("cards.csv", table)
    write("deck.yaml", yaml.safe_dump({"name": "Trial", "template": "prototype", "cards": "cards.csv"} | keys))
    return printed(cardgen, *flags)


def printed(cardgen, *flags):
    said = cardgen("build", "deck.yaml", "-o", "out", "--layout", "single", "--bleed", "0", *flags).stderr
    assert "warning" not in said
    with pdfplumber.open(Path("out", manifest("out")["files"]["cards"])) as pdf:
        return [{word["text"]: word for word in page.extract_words(extra_attrs=["size"])} for page in pdf.pages]


def same_place(one, other):
    return abs(one["x0"] - other["x0"]) < MM and abs(one["top"] - other["top"]) < MM


def test_numbers_are_large_and_keep_their_places_at_the_left_edge(cardgen):
    imp, ogre, wisp = cards_of(cardgen, SPELLS)
    for word in (imp["1"], imp["2"], imp["3"], ogre["7"], ogre["9"], wisp["0"]):
        assert word["size"] >= 14 and word["x1"] < 16 * MM
    assert imp["1"]["bottom"] < 17 * MM
    assert same_place(imp["3"], ogre["9"]) and same_place(imp["Caves"], ogre["Hills"])
    assert {"COST", "ATTACK", "HEALTH", "HOME"} <= ogre.keys()


@pytest.mark.parametrize(
    ("count", "size"), [(4, "poker"), (12, "poker"), (20, "poker"), (12, "poker landscape"), (8, "mini")]
)
def test_a_card_of_statistics_has_them_all_at_14_point(cardgen, count, size):
    labels = [f"Stat{letter}" for letter in "abcdefghijklmnopqrst"[:count]]
    values = [str(100 + n) for n in range(count)]
    (card,) = cards_of(cardgen, f"Name,{','.join(labels)}\nTug,{','.join(values)}\n", size=size)
    assert min(card[value]["size"] for value in values) >= 14
    assert {label.lower() for label in labels} <= {word.lower() for word in card}


def test_sentences_are_in_the_text_box_under_any_header(cardgen):
    table = "Title,Mood,Short\nLate Train,-1,Everyone waits one turn before they move\nStrike,+1,\n"
    late, _ = cards_of(cardgen, table)
    assert late["Everyone"]["size"] >= 11 and late["Everyone"]["top"] < 30 * MM and "Short:" not in late


def test_a_word_is_over_its_list(cardgen):
    write("cards.csv", "Kettle,water,boil,tea\nLadder,climb,rung,tall\n")
    write("deck.yaml", "template: prototype\ncards: {file: cards.csv, header: none}")
    kettle, _ = printed(cardgen)
    assert list(kettle) == ["Kettle", "water", "boil", "tea"] and min(word["size"] for word in kettle.values()) >= 14
    assert len({round(word["top"]) for word in kettle.values()}) == 4


@pytest.mark.parametrize("header", ["Prompt", "Text"])
def test_a_lone_prompt_is_large_and_in_the_middle(cardgen, header):
    card, _ = cards_of(cardgen, f"{header}\nName a smell that takes you home.\nTell of a time when you were lost.\n")
    assert all(word["size"] >= 15 and 25 * MM < word["top"] < 60 * MM for word in card.values())


@pytest.mark.parametrize("table", ["Rank,Suit\nQ,Hearts\n7,Clubs\n", "Suit,Rank\nHearts,Q\nClubs,7\n"])
def test_a_rank_is_in_the_corner_and_in_the_middle(cardgen, table):
    cards_of(cardgen, table)
    with pdfplumber.open(Path("out", manifest("out")["files"]["cards"])) as pdf:
        corner, large = sorted(pdf.pages[0].chars, key=lambda char: char["size"])
    assert corner["text"] == large["text"] == "Q" and corner["x1"] < 16 * MM and large["size"] > 50


def test_rules_of_a_few_words_are_large_and_in_the_middle(cardgen):
    pear, _ = cards_of(cardgen, "Name,Text\nPear,Score 1.\nWasp,Discard a fruit.\n")
    assert pear["Score"]["size"] >= 15 and 35 * MM < pear["Score"]["top"] < 60 * MM


def test_a_title_that_is_a_rank_is_in_the_corner(cardgen):
    two, jack = cards_of(cardgen, "Title,Text\n2,Name a fruit.\nJ,Name a bird.\n")
    assert two["2"]["x1"] < 16 * MM and same_place(two["2"], jack["J"]) and "TITLE" not in two


@pytest.mark.parametrize("table", ["Colour,Number\nRed,7\nRed,8\n", "Rank,Suit,Text\n7,Clubs,\nQ,Hearts,Draw two.\n"])
def test_a_number_that_is_all_there_is_to_a_card_takes_its_middle(cardgen, table):
    assert cards_of(cardgen, table)[0]["7"]["size"] > 50


def test_labels_are_words_and_flags_are_ticked(cardgen):
    table = "name,requires_dark_gt,maxHP,cost,consumable,rare\nBat,3,4,1,TRUE,\nMoth,5,6,2,FALSE,x\n"
    bat, moth = cards_of(cardgen, table)
    assert "Requires dark over" in " ".join(bat) and "Max HP" in " ".join(bat)
    assert not {"TRUE", "FALSE", "x"} & {*bat, *moth}
    with pdfplumber.open(Path("out", manifest("out")["files"]["cards"])) as pdf:
        fonts = [{w["text"]: w["fontname"] for w in page.extract_words(extra_attrs=["fontname"])} for page in pdf.pages]
    assert [["Bold" in card[flag] for flag in ("Consumable", "Rare")] for card in fonts] == [
        [True, False],
        [False, True],
    ]


def test_a_value_that_is_too_long_for_its_place_is_printed_with_the_text(cardgen):
    imp, _, _, troll = cards_of(cardgen, SPELLS + "Troll,2,as many as your cards,1,Wait.,Bridge,\n")
    assert "as many" in " ".join(troll) and same_place(troll["1"], imp["3"])


def test_dashes_do_not_make_a_column_of_words_one_of_flags_or_numbers(cardgen):
    table = (
        "Name,Type,Text,Elect\nTax,law,Pay one.,-\nVote,law,Draw two.,Player\nToll,law,Wait.,-\nRest,edict,Sleep.,-\n"
    )
    tax, vote, _, rest = cards_of(cardgen, table)
    assert same_place(tax["-"], vote["Player"]) and same_place(tax["-"], rest["-"])


def test_a_number_that_few_cards_have_is_not_in_the_corner(cardgen):
    table = "Name,Text,Bonus\nImp,Wait.,3\n" + "".join(f"Bat {letter},Draw.,\n" for letter in "abcd")
    number = cards_of(cardgen, table)[0]["3"]
    assert number["top"] > 60 * MM and number["size"] >= 14


def test_a_quotation_does_not_take_the_numbers_room(cardgen):
    (card,) = cards_of(cardgen, "Name,Wood,Metal,Glass,Snark\nCart,1,2,3,Look at that fine old wreck!\n")
    assert card["Look"]["size"] < 10 and card["Look"]["top"] > card["3"]["top"] and "Snark:" not in card


def test_a_second_text_has_no_label(cardgen):
    (card,) = cards_of(cardgen, "Name,Desc,Desc2\nGust,Deal one damage now.,Move an army left.\n")
    assert " ".join(card) == "Gust Deal one damage now. Move an army left."


def test_long_labels_that_run_on_have_room(cardgen):
    labels = [f"{verb} {noun} SYMBOL" for verb in ("GAIN", "COST") for noun in ("CHAIN", "GUILD", "SCIENCE", "TRADE")]
    labels += [label.replace("SYMBOL", "ACTION") for label in labels[:6]]
    (card,) = cards_of(cardgen, f"Name;{';'.join(labels)}\nMill;1000000;{';'.join(map(str, range(11, 24)))}\n")
    assert "Gain chain symbol" in " ".join(card) and "23" in " ".join(card)


def test_the_designer_overrules_a_place(cardgen):
    imp, _, _ = cards_of(cardgen, SPELLS, look={"places": {"health": "corner", "attack": "stats", "home": "footer"}})
    assert imp["3"]["bottom"] < 17 * MM < imp["1"]["bottom"] and imp["2"]["top"] > 60 * MM and imp["Caves"]["size"] < 7
    write("deck.yaml", "template: prototype\ncards: cards.csv\nlook: {places: {health: cornr}}")
    assert 'did you mean "corner"' in cardgen("check", "deck.yaml", status=1).output


def test_the_manual_s_example(cardgen):
    write("cards.csv", SHIPS)
    write("deck.yaml", next(each for each in examples("docs/looks.md", "yaml") if "places" in each))
    tug = printed(cardgen)[0]
    assert tug["12"]["bottom"] < 17 * MM and tug["4"]["size"] < 7


def test_a_field_that_is_hidden_or_has_a_layer_of_its_own_leaves_no_gap(cardgen):
    write("templates/prototype.yaml", "extends: prototype\nlayers: [{text: '{{ card.crew }}', at: [55, 8], size: 9}]")
    tug = cards_of(cardgen, SHIPS, look={"hide": ["weight"]})[0]
    assert not {"CREW", "WEIGHT", "Crew", "Weight", "300"} & tug.keys() and tug["4"]["size"] == pytest.approx(
        9, abs=0.01
    )


def test_a_variant_in_low_ink_has_places_of_its_own(cardgen):
    write("cards.csv", SHIPS)
    write("base.yaml", "template: prototype\ncards: cards.csv")
    write("deck.yaml", "extends: base.yaml\nlook: {places: {crew: corner}}")
    tug = printed(cardgen, "--low-ink")[0]
    assert tug["4"]["bottom"] < 17 * MM < tug["12"]["top"] and tug["4"]["size"] >= 14


def test_a_translation_has_the_same_places(cardgen):
    table = "Name,Name_de,Speed,Weight,Crew,Rare\nTug,Schlepper,12,300,4,x\n"
    phrases = {"Speed": "Geschwindigkeit", "Weight": "Gewicht", "Crew": "Besatzung", "Rare": "Selten"}
    (english,) = cards_of(cardgen, table, "--language", "en", languages=["en", "de"], phrases_de=phrases)
    (german,) = printed(cardgen, "--language", "de")
    assert {"Schlepper", *phrases.values()} <= german.keys() and german["300"]["top"] == english["300"]["top"]


@pytest.mark.parametrize("size", [*CARD_SIZES, "poker landscape", "mini landscape", "50mm round"])
def test_every_size_takes_the_starter_s_cards(cardgen, size):
    write("cards.csv", SPELLS if "round" not in size else "Name,Cost\nGold,5\n")
    write("deck.yaml", f"name: Trial\ntemplate: prototype\nback: prototype-back\nsize: {size}\ncards: cards.csv")
    assert json.loads(cardgen("check", "deck.yaml", "--json", status=None).stdout)["problems"] == []


def random_list(chance):
    words = ["ash", "harbour", "wind", "maximum", "toll", "of", "wandering", "lantern", "income", "per", "dark"]

    def some(least, most):
        return " ".join(chance.choices(words, k=chance.randint(least, most)))

    kinds = [
        lambda: str(chance.randint(0, 12)),
        lambda: str(chance.randint(0, 12)),
        lambda: str(chance.randint(100, 20000)),
        lambda: chance.choice(["x", ""]),
        lambda: some(1, 2),
        lambda: some(4, 9) + ".",
    ]
    columns = {"Name": lambda: some(1, 4)} | {some(1, 3): chance.choice(kinds) for _ in range(chance.randint(1, 8))}
    rows = [
        [make() if chance.random() < 0.9 or name == "Name" else "" for name, make in columns.items()] for _ in range(4)
    ]
    return list(columns), rows


@pytest.mark.parametrize("seed", range(12))
def test_any_list_fits_and_nothing_is_dropped(cardgen, seed):
    header, rows = random_list(chance := random.Random(seed))
    write("cards.csv", "\n".join(",".join(row) for row in [header, *rows]))
    size = chance.choice(["poker", "poker", "bridge", "tarot", "poker landscape"])
    write(
        "deck.yaml",
        f"template: prototype\nsize: {size}\nignore: [alike, near-miss]\ncards: {{file: cards.csv, header: 1}}",
    )
    for row, card in zip(rows, printed(cardgen), strict=True):
        assert [word for word in " ".join(row).split() if word != "x" and word not in " ".join(card)] == []


@pytest.mark.parametrize(("old", "new", "is_kept"), [("Tug,12", "Tug,9", True), ("Tug,12", "Tug,123456", False)])
def test_an_edit_lays_other_cards_out_again_only_if_it_moves_their_fields(cardgen, old, new, is_kept):
    write("cards.csv", SHIPS)
    project = Project.open(write("deck.yaml", "template: prototype\ncards: cards.csv"))
    before = project.render().pieces[-1].front
    write("cards.csv", SHIPS.replace(old, new))
    project.reload()
    after = project.render().pieces[-1].front
    assert (after is before) == is_kept
    assert fingerprint(after) == fingerprint(Project(load_deck(Path("deck.yaml"))).render().pieces[-1].front)


def doubts(cardgen, *words):
    return json.loads(cardgen("check", *words, "--json").stdout)["doubts"]


@pytest.mark.parametrize("table", [SHIPS, "Title,Short\nLate,Everyone waits one turn.\nEarly,Move two spaces on.\n"])
def test_small_print_is_a_doubt_whose_cure_is_the_look(cardgen, table):
    (found,) = doubts(cardgen, write("cards.csv", table))
    assert (found["code"], found["flags"]) == ("small-print", ["--template", "prototype"])
    assert "--template prototype" in cardgen("build", "cards.csv").stderr
    for flags in (found["flags"], ["--template", "default"], ["--ignore", "small-print"]):
        assert doubts(cardgen, "cards.csv", *flags) == []
    assert doubts(cardgen, write("deck.yaml", "cards: cards.csv")) == []


@pytest.mark.parametrize("table", [SPELLS, "Name,Cost\nGold,5\nSilver,2\n", "Name,Home\nImp,Caves\nOgre,Caves\n"])
def test_a_list_that_the_default_look_suits_has_no_doubt(cardgen, table):
    assert doubts(cardgen, write("cards.csv", table)) == []


@pytest.mark.parametrize(
    ("flags", "template"),
    [((), "prototype"), (("--template", "creature"), "creature"), (("--look", "default"), "default")],
)
def test_a_new_game_from_a_list_gets_the_look_unless_another_is_named(cardgen, flags, template):
    cardgen("new", "game", "--from", write("cards.csv", SHIPS), *flags)
    assert yaml.safe_load(Path("game/deck.yaml").read_text("utf-8"))["template"] == template
    cardgen("check", "game", "--strict")


def test_instructions_are_rules_and_an_id_is_no_chief_number(cardgen):
    (bee, _) = cards_of(
        cardgen, "idCard,Name,Instructions,Facts\nT012,Bee,Fly,It has six legs.\nT013,Ant,Dig,It has none.\n"
    )
    assert bee["Fly"]["top"] < 40 * MM and bee["T012"]["top"] > 70 * MM


def test_statistics_with_no_titles_have_no_empty_header(cardgen):
    first, _ = cards_of(cardgen, "Points,Wood,Clay,Ore,Wool,Grain\n7,1,2,3,4,5\n8,2,1,3,5,4\n")
    assert first["POINTS"]["bottom"] < 17 * MM and first["POINTS"]["x0"] > first["7"]["x1"]
    first, _ = cards_of(cardgen, "Wood,Clay,Ore,Wool,Grain\n1,2,3,4,5\n2,1,3,5,4\n")
    assert min(word["top"] for word in first.values()) < 12 * MM


def test_art_that_names_no_icon_is_cured_as_its_word(cardgen):
    table = write("cards.csv", "Name,Icon\nRecon,scout\nBlaze,fire\n")
    assert "cards.csv --replace :scout:=scout\n" in cardgen("check", table, status=1).stderr
    write("icon.csv", "Name,Icon\nRecon,spyglass\nBlaze,fire\n")
    write("none.csv", "Name,Icon\nRecon,\nBlaze,fire\n")

    def fronts(file, replacement):
        deck = write("deck.yaml", yaml.safe_dump({"cards": file, "replace": {":scout:": replacement}}))
        rendered = Project(load_deck(Path(deck))).render()
        rendered.require()
        return [fingerprint(piece.front) for piece in rendered.pieces]

    assert fronts("cards.csv", ":spyglass:") == fronts("icon.csv", "scout")
    recon, blaze = fronts("cards.csv", "scout")
    assert recon not in (fronts("cards.csv", "ranger")[0], fronts("none.csv", "scout")[0])
    assert blaze == fronts("none.csv", "scout")[1]


def test_art_may_name_an_icon_between_colons_as_a_text_does(cardgen):
    table = write("cards.csv", "Name,Icon\nRecon,:scout:\nBlaze,:fire:\n")
    assert cardgen("check", table, status=1).stderr.endswith("cards.csv --replace :scout:=scout\n")
    cardgen("check", table, "--replace", ":scout:=scout")
    typed = [write(f"{name}/cards.csv", f"Name,Icon\nBlaze,{art}\n") for name, art in (("a", "fire"), ("b", ":fire:"))]
    bare, between = (Project(load_deck(Path(each))).render().pieces[0].front for each in typed)
    assert fingerprint(bare) == fingerprint(between)


@pytest.mark.parametrize("art", [":fire::fire:", ":scout", ":fire: :drop:"])
def test_the_paste_cures_art_whose_colons_make_no_one_icon(cardgen, art):
    table = write("cards.csv", f"Name,Icon\nRecon,:spy_x:\nBlaze,{art}\nAsh,fire\n")
    _, *paste = shlex.split(cardgen("check", table, status=1).stderr.splitlines()[-1])
    cardgen(*paste)
