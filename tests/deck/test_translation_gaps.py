"""A translation is never out of date or short of something in silence, and changes no number."""

from pathlib import Path

import pytest
import yaml
from support import pdf_text, write

BOTH = "languages: [en, de]\n"
FROG = "{title: Frog, title_de: Frosch}"


@pytest.fixture
def gaps(problems):
    def found(deck):
        said = problems(deck, status=0)
        assert {each["code"] for each in said} <= {"missing-translation"}
        return [each["message"].removesuffix(" has no translation into de") for each in said]

    return found


@pytest.fixture
def german(listing):
    return lambda deck, name: [card["fields"].get(name) for card in listing(deck, "--language", "de")]


BASES = {
    "deck": f"defaults: {{text: One., text_de: Eins.}}\ncards: [{FROG}]",
    "type": f"types: {{card: {{defaults: {{text: One., text_de: Eins.}}, cards: [{FROG}]}}}}",
    "field": f"fields: {{text: {{default: One.}}}}\ndefaults: {{text_de: Eins.}}\ncards: [{FROG}]",
    "card": "defaults: {text: One.}\ncards: [{title: Frog, title_de: Frosch, text_de: Eins.}]",
    "file": f"defaults: {{text: One.}}\ntranslations: {{de: de.yaml}}\ncards: [{FROG}]",
}


@pytest.mark.parametrize("base", BASES)
@pytest.mark.parametrize(
    ("defaults", "printed", "missing"),
    [
        ("{text: Five.}", "Five.", ['the text of "Frog"']),
        ("{text: One.}", "Eins.", []),
        ("{text: Five., text_de: Fünf.}", "Fünf.", []),
    ],
)
def test_a_variant_s_new_default_needs_a_new_translation(gaps, german, base, defaults, printed, missing):
    write("b/de.yaml", "cards: {frog: {text: Eins.}}")
    write("b/deck.yaml", BOTH + BASES[base])
    own = f"types: {{card: {{defaults: {defaults}}}}}" if base == "type" else f"defaults: {defaults}"
    variant = write("v/deck.yaml", f"extends: ../b\n{own}")
    assert (german(variant, "text"), gaps(variant)) == ([printed], missing)


def test_a_type_s_default_takes_only_its_own_translation(gaps, german):
    types = {"a": "{text: Two.}", "b": "{text_de: Uno.}", "c": "{}"}
    lines = [f"  {name}: {{defaults: {own}, cards: [{{id: {name}1}}]}}" for name, own in types.items()]
    deck = write(
        "x.yaml", BOTH + "ignore: [alike]\ndefaults: {text: One., text_de: Eins.}\ntypes:\n" + "\n".join(lines)
    )
    assert (german(deck, "text"), gaps(deck)) == (["Two.", "Uno.", "Eins."], ['the text of "a1"'])


def test_a_variant_s_new_value_needs_a_new_translation(gaps):
    write("b.yaml", BOTH + f"values: {{aim: Win., aim_de: Siege., other: Lose.}}\ncards: [{FROG}]")
    assert gaps("b.yaml") == []
    assert gaps(write("v.yaml", "extends: b.yaml\nvalues: {aim: Flee.}")) == ['the value "aim"']


def test_a_formula_gives_the_first_language_s_numbers_and_the_translation_s_words(cardgen, german):
    deck = write(
        "x.yaml",
        """
        languages: [en, de]
        fields:
          n: {formula: "2 if 'Draw' in card.text else 0"}
          draws: {formula: "'Draw' in card.text"}
          none: {formula: "1 if 'Ziehe' in card.text else none"}
          size: {formula: "'big' if 'Draw' in card.text else 'small'", options: [big, small]}
          line: {formula: "card.title ~ ' ' ~ card.n"}
          letters: {formula: card.title | length, formula_de: (card.title | length)}
        cards: [{title: Frog, title_de: Frosch, text: Draw one., text_de: Ziehe eine.}]
        """,
    )
    found = [german(deck, name)[0] for name in ("n", "draws", "none", "size", "line", "letters")]
    assert found == [2, True, None, "big", "Frosch 2", 6]
    cardgen("build", deck, "--language", "de", "-o", "out")
    assert "Frosch 2" in pdf_text("out/x-de-cards.pdf")[0]


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("'draw' if 'Draw' in card.text else 'other'", "draw"),
        ("card.title if card.text.startswith('Draw') else 'other'", "Frosch"),
        ("card.title in ['Frog', 'Toad'] and card.text or 'other'", "Ziehe eine."),
        ("{% if card.title is eq 'Frog' %}{{ card.title }}!{% else %}other{% endif %}", "Frosch!"),
        ("'de' if deck.language == 'de' and card.title == deck.cards[0].title else 'other'", "de"),
        ("{% for card in deck.cards if card.id == 'frog' %}{{ card.title }}{% endfor %}", "Frosch"),
        ("{{ card.title }}", "Frosch"),
    ],
)
def test_a_formula_takes_the_same_branch_in_every_language(german, formula, result):
    card = "{title: Frog, title_de: Frosch, text: Draw one., text_de: Ziehe eine.}"
    deck = write("x.yaml", f'{BOTH}fields: {{x: {{formula: "{formula}"}}}}\ncards: [{card}]')
    assert german(deck, "x") == [result]


def test_a_translator_is_not_asked_for_the_name_of_a_token_s_icon(cardgen):
    card = "{title: Coin, title_de: Geld, art: two-coins, metal: gold}"
    cardgen("translate", write("deck.yaml", f"{BOTH}size: 30mm round\ncards: [{card}]"), "de")
    assert list(yaml.safe_load(Path("de.yaml").read_text("utf-8"))["phrases"]) == ["Metal", "gold"]


def test_a_reverse_is_named_by_its_first_title(listing):
    cards = "[{id: a, back: 'card:Wolf'}, {id: b, title: Wolf, title_de: Isegrim}]"
    deck = write("x.yaml", f"{BOTH}cards: {cards}")
    assert [card["copies"] for card in listing(deck, "--language", "de")] == [card["copies"] for card in listing(deck)]


@pytest.mark.parametrize(
    ("more", "text", "missing"),
    [
        ("", "Haste", ['the reminder of "Haste" on "Newt"']),
        (", Eile: ", "Haste", ['the reminder of "Haste" on "Newt"']),
        ("", "It has Haste now.", ["at least one of the 2 keywords"]),
        (", Eile: Sofort.", "Haste", []),
    ],
)
def test_no_reminder_is_lost(gaps, more, text, missing):
    deck = f"""
        languages: [en, de]
        keywords: {{Flying: Only fliers block it., Haste: Acts at once.}}
        keywords_de: {{Fliegend: Nur Flieger blocken es.{more}}}
        cards:
          - {{title: Frog, title_de: Frosch, text: Flying, text_de: Fliegend}}
          - {{title: Newt, title_de: Molch, text: {text}, text_de: Eile}}
        """
    assert gaps(deck) == missing


@pytest.mark.parametrize(
    ("keys", "text", "missing"),
    [
        ("replace: {TAP: Turn it.}", "TAP", ['the replacement "TAP"']),
        ("replace: {TAP: Turn it.}\nreplace_de: {TAP: Drehe sie.}", "TAP", []),
        ("replace: {TAP: Turn it.}\nreplace_de: {DREH: Drehe sie.}", "DREH", []),
        ("replace: {TAP: '{{ card.title }} :shield: 2'}", "TAP", []),
    ],
)
def test_a_replacement_with_words_needs_translating(gaps, keys, text, missing):
    assert gaps(f"{BOTH}{keys}\ncards: [{{title: Frog, title_de: Frosch, text: TAP, text_de: {text}}}]") == missing


def test_a_translator_is_asked_for_a_replacement(cardgen, gaps):
    text = f"{BOTH}replace: {{TAP: Turn it.}}\ncards: [{FROG}]\n"
    cardgen("translate", write("deck.yaml", text), "de")
    with open("de.yaml", encoding="utf-8") as file:
        write("de.yaml", file.read().replace("  TAP:", "  TAP: Drehe sie."))
    assert gaps(text + "translations: {de: de.yaml}") == []


def test_a_translator_is_asked_for_the_piles_and_list_entries_that_print(cardgen):
    deck = """\
languages: [en, de]
back: back
cards:
  - {title: Crab, title_de: Krabbe, pile: shore, tags: [beast, sea]}
  - {title: Gull, title_de: Möwe, pile: sky, tags: [beast]}
"""
    write("deck.yaml", deck)
    cardgen("translate", "deck.yaml", "de")
    asked = Path("de.yaml").read_text(encoding="utf-8").split()
    assert {"shore:", "sky:", "beast:", "sea:"} <= set(asked)
    write("deck.yaml", deck + "phrases_de: {shore: Ufer, sky: Himmel, beast: Tier, sea: Meer, Tags: Art}\n")
    cardgen("build", "deck.yaml", "--language", "de", "-o", "out")
    printed = " ".join(pdf_text(next(Path("out").glob("*-cards.pdf"))))
    assert all(word in printed for word in ("Ufer", "Himmel", "Tier, Meer"))


def test_a_variant_s_new_reminder_is_a_missing_translation_and_no_unused_keyword(problems):
    base = """\
languages: [en, de]
keywords: {Flying: Only fliers block it.}
keywords_de: {Fliegend: Nur Flieger blocken es.}
cards: [{title: Gull, title_de: Möwe, text: Flying, text_de: Fliegend}]
"""
    write("base.yaml", base)
    variant = "extends: base.yaml\nkeywords: {Flying: Nothing blocks it.}\n"
    assert [problem["code"] for problem in problems(variant, status=0)] == ["missing-translation"]
    assert problems(variant + "keywords_de: {Fliegend: Nichts blockt es.}\n", status=0) == []


def test_a_second_file_for_a_translator_is_added_to_the_first_and_does_not_replace_it(cardgen):
    write("deck.yaml", "languages: [en, de]\ntranslations: {de: de.yaml}\ncards: [Crab, Gull]\n")
    write("de.yaml", "cards: {crab: {title: Krabbe}}\n")
    said = cardgen("translate", "deck.yaml", "de", "-o", "more.yaml").output
    assert "add its entries to de.yaml" in said and "translations:" not in said
    write("variant.yaml", "extends: deck.yaml\n")
    assert "translations: {de: own.yaml}" in cardgen("translate", "variant.yaml", "de", "-o", "own.yaml").output


def test_the_label_of_a_translation_needs_none(gaps):
    fields = "fields: {mood: {label: Temper}, motto_de: {type: text, label: Motto (de)}}\n"
    cards = "cards: [{title: Frog, title_de: Frosch, motto: Hop, motto_de: Hopp}]"
    assert gaps(BOTH + fields + cards) == ['the label of "mood"']
