"""Replacements, keywords, costs, formulas and reverses, as the deck's readers see them."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import slot_texts, write

from cardgen.core.problems import Mistake
from cardgen.deck.keys.text_keys import Phrase
from cardgen.deck.load import load_deck
from cardgen.deck.wording.expansion import MOST_ADDED, Wording

DECK = load_deck(Path(__file__).parents[2] / "templates/starters/token/deck.yaml")
names = st.sampled_from(["A", "B", "AB", "A B", "+", "++"])
sentences = st.lists(names, max_size=8).map(" ".join)


def wording(replace, keywords=()):
    DECK.replace, DECK.keywords = (
        {name: Phrase(text, DECK.place) for name, text in dict(given).items()} for given in (replace, keywords)
    )
    return Wording(DECK)


@settings(max_examples=200)
@given(st.dictionaries(names, sentences, min_size=1), sentences)
def test_replacing_is_one_pass_longest_first(replace, text):
    expected, at = "", 0
    while at < len(text):
        fitting = [
            name
            for name in replace
            if text.startswith(name, at)
            and not (name[0].isalpha() and (text[at - 1 : at].isalpha() or text[at + len(name) :][:1].isalpha()))
        ]
        name = max(fitting, key=len, default=None)
        expected, at = expected + (replace[name] if name else text[at]), at + len(name or " ")
    assert wording(replace).card_text(text, None) == expected


@settings(max_examples=25)
@given(
    st.dictionaries(names, sentences),
    st.dictionaries(names, sentences),
    sentences,
    st.sampled_from([1, 80]),
    st.sampled_from([1, 40]),
)
def test_no_text_grows_without_bound(replace, keywords, text, longer, oftener):
    replace, keywords = ({name: f"{value} " * longer for name, value in each.items()} for each in (replace, keywords))
    text = f"{text}\n" * oftener
    try:
        assert len(wording(replace, keywords).card_text(text, None)) <= len(text) + MOST_ADDED
    except Mistake as mistake:
        assert mistake.code == "over-limit"


@pytest.mark.parametrize(
    ("keys", "code", "line"),
    [
        ("replace: {A: \"{{ 'x' * 30000 }}\"}", "over-limit", 2),
        ('replace: {A: "{% for i in range(10**9) %}x{% endfor %}"}', "over-limit", 2),
        ('replace: {A: "{{ card.titel }}"}', "expression", 2),
        ('replace: {A: "{{ oops"}', "expression", 1),
        (f"replace: {{A: {'x' * 2001}}}", "over-limit", 1),
        ('replace: {"": x}', "invalid-value", 1),
        ("text_styles: {fire: {colour: red}}", "unknown-key", 1),
        ("text_styles: {two words: red}", "invalid-value", 1),
        ("text_styles: {fire: {size: 12}}", "invalid-value", 1),
        ("pips: {R: reddish}", "invalid-color", 1),
        ("markup: [latex]", "invalid-choice", 1),
        ("languages: [German]", "unknown-language", 1),
        ("same_size: [txet]", "unknown-key", 1),
        ("fields: {text: pips}", "unknown-pip", 2),
        ("fields: {a: {formula: card.b + 1}, b: {formula: card.a}}", "cycle", 1),
        ("fields: {a: {formula: card.nope + 1}}", "expression", 1),
        ("fields: {a: {formula: 1 / 0}}", "expression", 1),
        ("fields: {a: {formula: 2 + 2, max: 3}}", "out-of-range", 2),
        ("back: card:nobody", "unknown-card", 1),
    ],
)
def test_a_slip_is_one_error_at_its_place(problems, keys, code, line):
    assert [(each["code"], each["line"]) for each in problems(f"{keys}\ncards: [{{title: T, text: A}}]")] == [
        (code, line)
    ]


def test_unused_and_misspelt_keywords_warn(problems):
    deck = """
        keywords:
          Flying: Up.
          Ward: "Pay {{ n }}."
          Trample: Over.
        name: Slips
        cards:
          - {title: A, text: "Flying\\nWard 2\\nFling it, or fling a Warden. Wards and words."}
          - {title: B, text: Gains Fyling this turn.}
          - {title: C, text: "flying, wrad 2"}
          - {title: D, text: Ward}
        """
    found = [(each["code"], each["line"], each["message"].split('"')[1]) for each in problems(deck, status=0)]
    assert found == [
        ("unused-keyword", 4, "Trample"),
        *[("near-miss", *each) for each in [(8, "Fyling"), (9, "wrad"), (10, "Ward")]],
    ]


def test_an_undeclared_pip_warns(problems):
    deck = """
        pips: {R: red}
        replace: {"{T}": tap}
        cards: [{title: A, cost: 2RQ, text: '{Q} {R} {T} \\{Z} {{ x }}'}, {title: B, cost: 2 gold}]
        """
    assert sorted(each["message"].split('"')[1] for each in problems(deck, status=0)) == ["2RQ", "{Q}"]


def test_checks_see_keywords_and_totals(cardgen):
    deck = """
        keywords: {Flying: Up.}
        pips: {R: red, G: green, X: {value: 0}}
        checks:
          - {rule: a, count: all, where: "'Flying' in card.keywords", is: 2}
          - {rule: b, count: all, where: "'Flying' in card.own_keywords", is: 1}
          - {rule: c, expect: "cards() | sum(attribute='cost') == 18 and cards() | sum(attribute='cost.R') == 3"}
          - {rule: d, count: all, where: "'G' in card.cost and card.cost == '1G' and card.cost.total == 2", is: 1}
          - {rule: e, each: all, expect: card.cost <= 4}
        cards:
          - {title: A, cost: 2RR, text: Flying}
          - {title: B, cost: "{1}{G}", text: Stops flying.}
          - {title: Flying C, cost: X11R}
        """
    result = json.loads(cardgen("check", write("x.yaml", deck), "--json", status=1).stdout)
    assert [check["holds"] for check in result["checks"]] == [True, True, True, True, False], result


def test_formulas_are_fields(listing, cardgen):
    deck = """
        values: {bonus: 0.2}
        fields:
          twice: {formula: card.worth * 2}
          worth: {formula: card.attack + values.bonus}
          needs: card
          both: {formula: card.worth + card.needs.worth}
          tag: {formula: "{{ card.title }}!"}
        cards: [{title: A, attack: 0.1, needs: b}, {title: B, attack: 1, worth: 5}, {title: C}]
        """
    first, second, third = (card["fields"] for card in listing(deck))
    assert (first["worth"], first["twice"], first["both"], first["tag"]) == (0.3, 0.6, 5.3, "A!")
    assert second["twice"] == 10 and third == {"title": "C", "tag": "C!"}
    assert "exactly 1/3" in cardgen("odds", "deck.yaml", "--draw", "1", "--want", "(twice > 5) >= 1").stdout


def test_a_cycle_through_other_cards_and_a_long_chain_are_errors(problems):
    fields = "fields: {next: card, depth: {formula: card.next.depth | default(0) + 1}}\n"
    assert [each["code"] for each in problems(fields + "cards: [{title: A, next: b}, {title: B, next: a}]")] == [
        "cycle"
    ]
    chain = "".join(f"  - {{title: C{n}, next: c{n + 1}}}\n" for n in range(200))
    assert [each["code"] for each in problems(f"{fields}cards:\n{chain}  - title: C200\n")] == ["over-limit"]


def test_a_reverse_prints_as_the_back_and_only_there(cardgen):
    deck = """
        back: back
        cards:
          - {title: Day, back: "card:Night", copies: 2}
          - {title: Night, back: "card:day"}
          - {title: Egg, back: "card:hen"}
          - {title: Hen, copies: 1}
        """
    cardgen("check", write("x.yaml", deck), "--strict")
    cardgen("build", "x.yaml", "-o", "out")
    assert sorted(text for _, text in slot_texts("out")) == ["Day", "Day", "Egg", "Hen"]
    assert {slot["id"]: text for slot, text in slot_texts("out", "back")} == {"day": "Night", "egg": "Hen", "hen": "X"}


def test_a_faulty_reminder_is_reported_though_no_card_shows_it(problems):
    deck = 'keywords:\n  Scry: "Look at {{ %s }}."\ncards: [{title: A, text: Then Scry 1.}, {title: B, power: 2}]'
    [problem] = problems(deck % "n + values.depth")
    assert problem["line"] == 2 and "depth" in problem["message"]
    assert problems(deck % "n + card.power", status=0) == []
