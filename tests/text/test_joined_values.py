"""A marker with no partner in its own field gets none from another."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import pdf_chars, pdf_text, write

from cardgen.core.markup import escaped, unpaired_markers
from cardgen.text.markup import read_markup


@pytest.fixture
def build(cardgen):
    def run(text, card, **deck):
        template = {"vars": {"both": "{{ card.a }}/{{ card.b }}"}, "layers": [{"text": text, "inset": 4}]}
        write("templates/t.yaml", yaml.safe_dump(template))
        write("x.yaml", yaml.safe_dump({"template": "t", **deck, "cards": [{"title": "T", **card}]}))
        cardgen("build", "x.yaml", "-o", "out", "--layout", "single")
        return pdf_text("out/x-cards.pdf")[0]

    return run


def test_a_trading_cards_power_and_toughness(cardgen):
    write("cards.csv", "Name,Power,Toughness\nTree,*,*\nOoze,*,1+*\n")
    cardgen("build", "cards.csv", "--template", "trading-card", "-o", "out", "--layout", "single")
    tree, ooze = pdf_text("out/cards-cards.pdf")
    assert "*/*" in tree and "*/1+*" in ooze


@pytest.mark.parametrize(
    "text",
    [
        "{{ card.a }}/{{ card.b }}",
        "{{ both }}",
        "{{ both | upper | trim }}",
        "{{ card.a ~ '/' ~ card.b }}",
        "{{ card.a + '/' + card.b }}",
        "{{ '%s/%s' % (card.a, card.b) }}",
        "{{ '%s/%s' | format(card.a, card.b) }}",
        "{{ card.pair | join('/') }}",
        "{{ other_fields(card, 'title', 'pair', 'joined') | map(attribute='value') | join('/') }}",
        "{% set all %}{{ card.a }}/{{ card.b }}{% endset %}{{ all }}",
        "{{ card.a | plain }}/{{ card.b | plain }}",
        "**{{ card.a }}/{{ card.b }}**",
        "{{ card.joined }}",
    ],
)
@pytest.mark.parametrize(("a", "b"), [("*", "1+*"), ("==", "==")])
def test_however_they_are_joined(build, text, a, b):
    fields = {"joined": {"formula": "card.a ~ '/' ~ card.b"}}
    assert build(text, {"a": a, "b": b, "pair": [a, b]}, fields=fields) == f"{a}/{b}"


def test_markup_within_a_field_or_of_the_template_still_works(build):
    text = "{{ '**' if card.a == '*' }}B{{ '**' }} {{ card.b }} {{ card.a }}/{{ card.a }}"
    assert build(text, {"a": "*", "b": "*I* 2*3"}) == "B I 2*3 */*"
    fonts = {char["text"]: char["fontname"] for char in pdf_chars("out/x-cards.pdf")}
    assert "Bold" in fonts["B"] and "Italic" in fonts["I"] and fonts["/"] == fonts["2"] != fonts["I"]


def test_a_star_still_has_the_decks_own_meanings(build):
    assert build("{{ both }}", {"a": "*", "b": "*"}, replace={"*": "X"}) == "X/X"
    assert build("{{ card.a }}\n{{ card.b }}", {"a": "* one", "b": "* two"}, markup="markdown") == "• one • two"
    assert build(":shield={{ card.a }}:", {"a": "*", "b": "*"}, markup="html") == "*"


JOINED = "{{ card.a }}/{{ card.b }}"


@pytest.mark.parametrize(
    ("text", "deck", "printed"),
    [
        ("is PT.", {"replace": {"PT": JOINED}}, "is */1+*."),
        ("[POW/POW]", {"replace": {"POW": "{{ card.a }}"}}, "[*/*]"),
        ("[b]POW[/b]/POW", {"replace": {"POW": "{{ card.b }}", "[b]": "==", "[/b]": "=="}}, "1+*/1+*"),
        ("Grow", {"keywords": {"Grow": f"It is {JOINED}."}}, "Grow (It is */1+*.)"),
        ("grow", {"effects": {"grow": f"**Is** {JOINED}."}}, "Is */1+*."),
        ({"grow": "*"}, {"effects": {"grow": "Is {{ n }}/{{ n }}."}}, "Is */*."),
        ({"grow": {"a": "*", "b": "*"}}, {"effects": {"grow": "Is {{ n.a }}/{{ n.b }}."}}, "Is */*."),
        ({"up": "*", "on": "*"}, {"effects": {"up": "({{ n }})", "on": "[{{ n }}]"}}, "[*] (*)"),
    ],
)
@pytest.mark.parametrize("layer", ["{{ card.text }}", "{{ card.text }}{{ '' }}"])
def test_in_a_deck_s_own_sentences(build, layer, text, deck, printed):
    write("rules.md", "{{ card_named('t').text }}")
    fields = {"text": "effect"} if "effects" in deck else {}
    assert build(layer, {"a": "*", "b": "1+*", "text": text}, fields=fields, rulebook="rules.md", **deck) == printed
    assert printed in pdf_text("out/x-rules.pdf")[0]


def test_within_a_mapping(build):
    card = {"a": 1, "b": 1, "stats": {"a": "*", "b": "*"}}
    assert build("{{ card.stats.a }}/{{ card.stats.b }}", card) == "*/*"


def test_the_rule_sheet_and_the_list(build, cardgen):
    write("rules.md", "It is {{ deck.cards[0].a ~ '/' ~ deck.cards[0].b }}.")
    build("{{ both }}", {"a": "*", "b": "*"}, rulebook="rules.md", fields={"c": {"formula": "card.a ~ card.b"}})
    assert "It is */*." in pdf_text("out/x-rules.pdf")[0]
    assert '"c": "**"' in json.dumps(json.loads(cardgen("list", "x.yaml", "--json").stdout))


@given(st.text("*= a/\\:", max_size=12))
def test_the_grammar_and_its_reader_agree(text):
    def printed(markup):
        return "".join(span.text for span in read_markup(markup))

    assert printed(escaped(text)) == text
    changed = text
    for run in reversed(unpaired_markers(text)):
        changed = changed[: run.start()] + escaped(run[0]) + changed[run.end() :]
    assert read_markup(changed) == read_markup(text)
