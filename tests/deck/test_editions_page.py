import shlex
from pathlib import Path

from support import examples, pdf_text, write

POND, TIDES, GERMAN = examples("docs/editions.md", "yaml")
FRENCH = """\
name: Étang
effects:
  draw: Piochez {{ n | words | plural("carte") }}.
keywords: {Vol: Seuls les volants peuvent le manger.}
fields:
  effect: {label: Ensuite}
cards:
  frog: {title: Grenouille}
  heron: {title: Héron, text: Vol}
"""
VARIANTS, LANGUAGES, TRANSLATE = examples("docs/editions.md", "sh")[:3]


def follow(cardgen, lines):
    for line in lines.splitlines():
        assert "warning" not in cardgen(*shlex.split(line, comments=True)[1:]).stderr


def test_the_variant(cardgen):
    write("pond/deck.yaml", POND)
    write("tides/deck.yaml", TIDES)
    follow(cardgen, VARIANTS)
    page = pdf_text("output/tides/tides-cards.pdf")[0]
    assert (page.count("Crab"), page.count("Frog"), page.count("Drought")) == (3, 4, 0)
    follow(cardgen, "cardgen check pond --value goal=15")


def test_the_languages(cardgen):
    write("pond/deck.yaml", GERMAN)
    follow(cardgen, LANGUAGES)
    assert "Ziehe eine Karte." in pdf_text("output/pond-de/pond-de-cards.pdf")[0]
    write("pond/deck.yaml", GERMAN.replace("[en, de]", "[en, de, fr]"))
    follow(cardgen, TRANSLATE)
    blank = Path("pond/fr.yaml").read_text(encoding="utf-8")
    assert "  heron:\n    # Heron\n    title:\n    # Flying\n    text:\n" in blank
    cardgen("translate", "pond", "fr", status=2)
    write("pond/deck.yaml", GERMAN.replace("[en, de]", "[en, de, fr]\ntranslations: {fr: fr.yaml}"))
    assert "error" not in cardgen("check", "pond").stderr
    write("pond/fr.yaml", FRENCH)
    cardgen("check", "pond", "--strict")
    assert "No text" in cardgen("translate", "pond", "fr").stdout


def test_a_deck_supplies_the_words_of_any_other_language(cardgen):
    write("deck.yaml", "languages: [en, pl]\ncards: [{title: Frog, title_pl: Żaba}]")
    cardgen("translate", "deck.yaml", "pl")
    blank = Path("pl.yaml").read_text(encoding="utf-8")
    write(
        "pl.yaml",
        blank.replace('"Sheet {number} of {total}":', '"Sheet {number} of {total}": Arkusz {number} z {total}'),
    )
    write("deck.yaml", "translations: {pl: pl.yaml}\n" + Path("deck.yaml").read_text(encoding="utf-8"))
    cardgen("build", "deck.yaml", "--language", "pl", "-o", "out")
    assert "Arkusz 1 z 1" in pdf_text(next(Path("out").glob("*-pl-cards.pdf")))[0]


def test_a_translator_s_file_gives_a_type_its_name(cardgen):
    deck = GERMAN.replace("[en, de]", "[en, de, fr]\ntranslations: {fr: fr.yaml}\nphrases_de: {beast: Tier}")
    write("pond/deck.yaml", deck.replace("{title: ", "{type: beast, title: "))
    write("pond/fr.yaml", FRENCH + "phrases: {beast: bête}\n")
    cardgen("check", "pond", "--strict")
    cardgen("build", "pond", "--language", "fr")
    assert "bête" in pdf_text("output/pond-fr/pond-fr-cards.pdf")[0].lower()
