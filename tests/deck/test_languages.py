import ast
import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml
from support import ROOT, pdf_text, write

from cardgen.core.geometry import Box
from cardgen.core.phrasebook import PHRASEBOOK, Phrasebook
from cardgen.core.phrases import LANGUAGES, PHRASES
from cardgen.deck.load import load_deck
from cardgen.deck.options import DeckOptions
from cardgen.expressions import template
from cardgen.project.project import Project
from cardgen.text.fonts import FontResolver
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

DECK = """\
name: Pond
name_de: Teich
languages: [en, de]
players: 2-4
rulebook: rules.md
effects:
  draw: Draw {{ n | words | plural("card") }}.
  draw_de: Ziehe {{ n | words | plural("Karte", "Karten") }}.
keywords: {Flying: Only fliers block it.}
keywords_de: {Fliegend: Nur Flieger blocken es.}
phrases_de: {beast: Tier, Effect: Wirkung, rare: selten, Rarity: Seltenheit}
fields:
  effect: effect
  prey: {type: beast, label: Prey, label_de: Beute}
  rarity: {options: [rare]}
types:
  beast:
    cards:
      - {title: Frog, title_de: Frosch, text: Hop., text_de: Hüpfe., copies: 2, effect: {draw: 1}, rarity: rare}
      - {title: Heron, title_de: Reiher, text: Flying, text_de: Fliegend, prey: Frog, effect: {draw: 3}}
checks:
  - {rule: Two frogs, count: all, where: "card.title == 'Frog'", is: 2}
"""


def text_of(path):
    return " ".join(subprocess.run(["pdftotext", path, "-"], capture_output=True, check=True).stdout.decode().split())


def in_german(target):
    return load_deck(target, DeckOptions(language="de"))


@pytest.fixture
def pond():
    write("pond/rules.md", "# Rules\n\n{{ components() }}")
    write("pond/rules.de.md", "# Regeln\n\n{{ ['Frosch', 'Reiher'] | listed }}\n\n{{ components() }}")
    return write("pond/deck.yaml", DECK)


def test_the_cards_print_in_the_language(cardgen, pond, listing):
    cardgen("check", pond, "--strict")
    cardgen("build", pond, "-o", "out")
    cardgen("build", pond, "-o", "out", "--language", "de")
    german, english = text_of("out/pond-de-cards.pdf"), text_of("out/pond-cards.pdf")
    for words in (
        "Frosch",
        "Ziehe eine Karte.",
        "Ziehe drei Karten.",
        "Nur Flieger",
        "Tier",
        "Beute: Frosch",
        "Wirkung",
        "selten",
    ):
        assert words in german and words not in english
    assert all(words in text_of("out/pond-de-rules.pdf") for words in ("Frosch und Reiher", "ANZAHL", "Tier"))
    ids = [[(card["id"], card["copies"]) for card in listing(pond, *flags)] for flags in ((), ("--language", "de"))]
    assert ids[0] == ids[1] == [("frog", 2), ("heron", 1)]


@pytest.mark.parametrize(
    "headers",
    ["Title,Text,Title (de),Text (de)", "Name (en),Rules (en),Name (de),Rules (de)", "title,text,title_DE,text_de"],
)
@pytest.mark.parametrize("target", ["cards.csv", "deck.yaml"])
def test_columns_side_by_side(headers, target):
    write("cards.csv", f"{headers}\nFrog,Hop.,Frosch,Hüpfe.\nOwl,Hoot.,Eule,Rufe.\n")
    write("deck.yaml", "languages: [en, de]\ncards: cards.csv")
    deck = in_german(target)
    assert (deck.cards[0].id, deck.cards[0].fields, deck.problems) == (
        "frog",
        {"title": "Frosch", "text": "Hüpfe."},
        [],
    )
    assert load_deck("deck.yaml").cards[0].fields == {"title": "Frog", "text": "Hop."}


def test_without_languages_such_a_key_is_a_field():
    assert load_deck(write("deck.yaml", "cards: [{title: A, text_de: B}]")).cards[0].fields["text_de"] == "B"
    deck = load_deck(write("deck.yaml", "languages: [en, no]\ncards: [{title: A, card_no: 7}]"))
    assert deck.cards[0].fields["card_no"] == 7


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("de.yaml", "cards: {frog: {title: Frosch, text: }}"),
        ("de.yaml", "- {id: frog, title: Frosch}"),
        ("de.csv", "id,title,text\nfrog,Frosch,\n"),
        ("de.csv", "id,Title,Text,Title (de),Text (de)\nfrog,Frog,Hop.,Frosch,\n"),
    ],
)
def test_a_translator_s_own_file(name, text):
    write(name, text)
    deck = in_german(
        write("deck.yaml", f"languages: [en, de]\ntranslations: {{de: {name}}}\ncards: [{{title: Frog, text: Hop.}}]")
    )
    assert deck.cards[0].fields == {"title": "Frosch", "text": "Hop."}
    assert [(problem.code, problem.place.line) for problem in deck.problems] == [("missing-translation", 3)]


def test_check_names_what_is_missing_or_too_long_in_every_language(pond, problems):
    Path("pond/rules.de.md").unlink()
    text = (
        DECK.replace("[en, de]", "[en, de, fr]")
        .replace(" text_de: Fliegend,", "")
        .replace("Hüpfe.", "Hüpfe weit. " * 300)
    )
    found = problems(write(pond, text))
    said = "\n".join(each["message"] for each in found)
    for words in ('the text of "Heron" has no translation into de', "the rule sheet has no translation into de"):
        assert words in said
    for words in ('title of "Frog"', 'effect "draw"', 'keyword "Flying"', 'label of "prey"'):
        assert f"{words} has no translation into fr" in said
    [error] = [each for each in found if each["severity"] == "error"]
    assert (error["code"], error["line"], error["message"][:6]) == ("overflow", 19, "in de,")
    assert problems(pond, "--language", "en", "--strict", status=0) == []


def test_a_default_s_translation_goes_only_with_that_default():
    text = "languages: [en, de]\ndefaults: {text: Pass., text_de: Passe.}\ncards: [title: A, {title: B, text: Run.}]"
    assert [card.fields["text"] for card in in_german(write("deck.yaml", text)).cards] == ["Passe.", "Run."]


def test_a_key_may_be_a_field_on_one_card_and_a_translation_on_another(cardgen):
    cards = "[{title: Frog, note_de: Er ruht.}, {title: Toad, note: It sits., note_de: Sie sitzt.}]"
    assert "2 cards" in cardgen("check", write("deck.yaml", f"languages: [en, de]\ncards: {cards}")).output


def test_a_key_may_be_a_field_in_one_list_and_a_translation_in_a_later_one(cardgen):
    types = "{a: {cards: [{title: A, card_no: 7}]}, b: {cards: [{title: B, card: Ace, card_no: Ess}]}}"
    assert "2 cards" in cardgen("check", write("deck.yaml", f"languages: [en, no]\ntypes: {types}")).output


def test_a_variant_s_new_text_needs_a_new_translation(pond):
    deck = in_german(write("b.yaml", "extends: pond\ncards: [{id: frog, text: Leap.}]"))
    assert (deck.cards[0].fields["title"], deck.cards[0].fields["text"]) == ("Frosch", "Leap.")
    assert [problem.code for problem in deck.problems] == ["missing-translation"]


def test_a_template_s_own_words_are_phrases(cardgen, problems):
    layers = [{"text": words, "box": [5, 9 * at, 50, 9]} for at, words in enumerate(["Trap", "{{ 2 }} left", "Run"], 1)]
    write(
        "templates/default.yaml", json.dumps({"layers": [*layers, {"text": "{{ card.title }}", "box": [5, 50, 50, 9]}]})
    )
    phrases = '{Trap: Falle, "{{ 2 }} left": "noch {{ 2 }}", Gift: Geschenk}'
    write("x.yaml", f"languages: [en, de]\nphrases_de: {phrases}\ncards: [{{title: Poison, title_de: Gift}}]")
    assert [each["message"] for each in problems("x.yaml", status=0)] == ['"Run" has no translation into de']
    cardgen("build", "x.yaml", "--language", "de", "--layout", "single", "-o", "out")
    assert text_of("out/x-de-cards.pdf") == "Falle noch 2 Run Gift"


@pytest.mark.parametrize(
    ("language", "formula", "printed"),
    [
        ("en", "0 | words | plural('card')", "no cards"),
        ("de", "[1, 2] | map('words') | listed('or')", "eine oder zwei"),
        ("de", "1 | words('ein') | plural('Punkt', 'Punkte')", "ein Punkt"),
        ("de", "2 | plural('Joker')", "2 Joker"),
        ("fr", "0 | plural('carte')", "0 carte"),
        ("es", "[3, 4, 5] | listed", "3, 4 y 5"),
        (
            "pl",
            "[1, 2, 5, 22] | map('plural', 'karta', 'karty', 'kart') | join(', ')",
            "1 karta, 2 karty, 5 kart, 22 karty",
        ),
        ("ru", "21 | words | plural('карта', 'карты', 'карт')", "21 карта"),
        ("tlh", "2 | plural('a', 'b')", "2 b"),
    ],
)
def test_filters_follow_the_language(language, formula, printed):
    assert template(f"{{{{ {formula} }}}}").text({PHRASEBOOK: Phrasebook(language)}) == printed


@pytest.mark.parametrize("text", ["languages: [en, de]\ncards: [A]", "cards: [A]"])
def test_an_unknown_language_is_a_usage_error(cardgen, text):
    assert '"fr"' in cardgen("check", write("deck.yaml", text), "--language", "fr", status=2).output


def test_counts_are_the_same_in_every_language(problems):
    [error] = problems("languages: [en, de]\ncards: [{title: A, title_de: B, copies: 1, copies_de: 2}]\n")
    assert "every language" in error["message"]


def test_a_field_of_sentences_needs_translating_and_one_of_names_does_not(problems):
    card = "{title: A, title_de: B, hint: Try again., artist: Jo Lee, color: dark red, logo: a b c d.png}"
    found = problems(f"languages: [en, de]\ncards: [{card}]\n", status=0)
    assert [each["message"] for each in found] == ['the hint of "A" has no translation into de']


def test_a_translator_gets_the_words_inside_a_template_s_jinja(cardgen):
    write("templates/default.yaml", "layers: [text: \"{{ card.theme or 'Any theme' }}\", text: '{{ card.id }}']")
    cardgen("translate", write("deck.yaml", "languages: [en, de]\ncards: [Ant]"), "de")
    assert yaml.safe_load(Path("de.yaml").read_bytes())["phrases"] == {"Any theme": None}


def test_the_box_the_footer_and_the_credit_follow_the_language(cardgen):
    write("x.yaml", "languages: [fr]\nplayers: 2-4\nback: back\ncards: [{title: Grenouille, art: frog, copies: 30}]")
    cardgen("build", "x.yaml", "--box", "-o", "out")
    assert all(words in text_of("out/x-cards.pdf") for words in ("Feuille 1 sur 4, recto", "Icônes de Lorc"))
    assert all(words in text_of("out/x-box.pdf") for words in ("2 à 4 joueurs", "30 cartes", "Découpez", "Boîte"))


def test_letters_take_their_language_s_forms():
    typesetter = Typesetter(FontResolver(Path()))
    blocks = [typesetter.set("бгдпт", TextStyle("Noto Sans", language=tag), 100) for tag in ("en", "ru", "sr")]
    glyphs = [
        [glyph.id for run in block.marks(Box(0, 0, 100, 9)) for word in run.words for glyph in word.glyphs]
        for block in blocks
    ]
    assert glyphs[0] == glyphs[1] != glyphs[2]


def test_each_of_cardgen_s_phrases_has_its_slots_in_every_language():
    for english, versions in PHRASES.items():
        assert len(versions) == len(LANGUAGES)
        assert all(sorted(re.findall(r"{\w+}", each)) == sorted(re.findall(r"{\w+}", english)) for each in versions)
    texts = [file.read_text(encoding="utf-8") for file in (ROOT / "cardgen").rglob("*.py")]
    trees = [ast.parse(text) for text in texts if "say(" in text]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
    said = [call.args[0] for call in calls if getattr(call.func, "attr", getattr(call.func, "id", "")) == "say"]
    assert {node.value for node in said if isinstance(node, ast.Constant) and node.value} <= PHRASES.keys()


def test_a_saved_translation_reaches_an_open_project():
    write("de.yaml", "phrases: {beast: Tier}\ncards: {frog: {title: Frosch}}")
    write("deck.yaml", "languages: [en, de]\ntranslations: {de: de.yaml}\ncards: [{title: Frog, type: beast}]")
    project = Project.open("deck.yaml", DeckOptions(language="de"))
    project.render()
    write("de.yaml", "phrases: {beast: Wesen}\ncards: {frog: {title: Kröte}}")
    project.reload()
    marks = project.render().pieces[0].front.marks
    assert {word.text for mark in marks for word in getattr(mark, "words", ())} == {"Kröte", "Wesen"}


def test_a_rule_sheet_s_odds_are_written_as_its_language_does(cardgen):
    write("rules.md", "## Chancen\n\n{{ chance(1, 'a') }}; {{ chance(1, 'b') }}; {{ chance(1, 'c') }}")
    types = {name: {"copies_per_rule": n, "cards": [name * 2]} for name, n in {"a": 1, "b": 2999, "c": 1000}.items()}
    write("x.yaml", yaml.safe_dump({"languages": ["de"], "rulebook": "rules.md", "types": types}))
    cardgen("build", "x.yaml", "-o", "out")
    assert "unter 0,1 %; 75,0 %; 25,0 %" in " ".join(pdf_text("out/x-rules.pdf")[0].split())


def test_a_translator_gets_the_words_that_a_look_prints_from_fields(cardgen):
    card = "{title: Elk, type: Beast, subtype: Deer, rarity: Rare, home: Woods}"
    deck = f"languages: [en, de]\ntemplate: trading-card\nlook: {{footer: Draft}}\ncards: [{card}]\n"
    cardgen("translate", write("deck.yaml", deck), "de")
    words = {"Beast": "Tier", "Deer": "Hirsch", "Rare": "Selten", "Home": "Heimat", "Woods": "Wald", "Draft": "Entwurf"}
    assert words.keys() <= yaml.safe_load(Path("de.yaml").read_text())["phrases"].keys()
    cardgen("build", write("deck.yaml", f"{deck}phrases_de: {words}"), "--language", "de", "-o", "out")
    [page] = pdf_text(next(Path("out").glob("*-cards.pdf")))
    assert [word for word in words.values() if word.lower() not in page.lower()] == []
