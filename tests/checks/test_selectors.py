"""One selector picks the same cards wherever it is written."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from support import pdf_text, write

from cardgen.checks.deck_names import DeckNames
from cardgen.checks.selectors.grammar import parse_selector, parse_want, parse_where
from cardgen.checks.selectors.tree import spans_of
from cardgen.deck.load import load_deck

# Copies are powers of two, so that a count tells which cards were picked.
CARDS = [
    {"id": "crab", "title": "Crab", "type": "beast", "set": "tides", "cost": 2, "number": 7, "tags": ["wet"]},
    {"id": "gull", "title": "Man in Black", "type": "beast", "set": "tides", "cost": 3, "flying": "high"},
    {"id": "frog", "title": "Go where you like", "type": "beast", "set": "old pond", "cost": 2, "players": 3},
    {"id": "salt-and-pepper", "title": "Salt and Pepper", "type": "spell", "set": "2nd", "tags": ["dry", "hot"]},
    {"id": "cost-2", "title": "Cost 2", "type": "spell", "cost": 0},
    {"id": "bobs-hat", "title": "Bob's Hat!", "type": "flying", "set": "tides", "cost": 1},
]
IDS = [card["id"] for card in CARDS]
PICKS = {
    "all": "012345",
    "beast": "012",
    "type: Spell": "34",
    "Salt and Pepper": "3",
    "Bob's Hat!": "5",
    "Cost 2": "4",
    "cost > 2": "1",
    "cost=2": "02",
    "cost ≥ 2": "012",
    "card.cost = 2": "02",
    "card['cost'] == 2": "02",
    "set=tides": "015",
    "set != tides": "23",
    "set = old pond": "2",
    "set=2nd": "3",
    "title = Man in Black": "1",
    "title = Go where you like": "2",
    "title='Salt and Pepper'": "3",
    "set=tides and cost=2": "0",
    "cost=2 and set=tides": "0",
    "set=old pond or set=tides and cost=3": "12",
    "(set=old pond or set=tides) and cost=2": "02",
    "set=tides where cost=2": "0",
    "crab or spell": "034",
    "crab or Salt and Pepper": "03",
    "beast or spell where cost < 3": "024",
    "beast and set=tides": "01",
    "spell or cost=3": "134",
    "not beast": "345",
    "not (beast and cost=2) and set=tides": "15",
    "flying": "5",
    "flying or crab": "05",
    "beast where flying": "1",
    "flying and cost > 0": "1",
    "cost is number and number is number": "0",
    "'wet' in tags": "0",
    "tags | sort(reverse=true) | first == 'hot'": "3",
    "cost | default(9) > 2": "13",
    "cost == 2 if set == 'tides' else cost == 0": "04",
    "cost = values.top": "1",
    "cost + 5 = number": "0",
}


def deck(**keys):
    cards = [card | {"copies": 2**n} for n, card in enumerate(CARDS)]
    return write("deck.yaml", json.dumps({"name": "X", "values": {"top": 3}, "cards": cards} | keys))


def counted(cardgen, selector):
    return json.loads(cardgen("stats", "deck.yaml", "--only", selector, "--json").stdout)["copies"]


@pytest.mark.parametrize("selector", PICKS)
def test_every_place_picks_the_same_cards(cardgen, selector):
    copies = sum(2 ** int(n) for n in PICKS[selector])
    checks = [{"count": selector, "is": copies}, {"expect": f"count({selector!r}) == {copies}"}]
    cardgen("check", deck(checks=checks))
    assert counted(cardgen, selector) == copies
    odds = cardgen("odds", "deck.yaml", "--draw", 1, "--want", f"({selector}) >= 1", "--json")
    assert Fraction(json.loads(odds.stdout)["fraction"]) == Fraction(copies, 63)
    cardgen("build", "deck.yaml", "--only", selector, "-o", "out")
    slots = json.loads(Path("out/manifest-only.json").read_bytes())["slots"]
    assert {slot["id"] for slot in slots} == {IDS[int(n)] for n in PICKS[selector]}


@pytest.mark.parametrize("seed", range(40))
def test_selectors_combine_as_sets_do(cardgen, seed):
    random = Random(seed)
    simple = ["beast", "spell", "crab", "set=tides", "set = old pond", "cost=2", "cost > 2", "'wet' in tags"]
    picks = {"spell": "34", "crab": "0"} | PICKS

    def made(depth):
        if not depth:
            text = random.choice(simple)
            return text, set(picks[text])
        (left, these), (right, those) = made(depth - 1), made(random.randrange(depth))
        return random.choice(
            [
                (f"({left} and {right})", these & those),
                (f"({left} or {right})", these | those),
                (f"({left} where {right})", these & those),
                (f"not {left}", set("012345") - these),
            ]
        )

    selector, expected = made(3)
    deck()
    assert counted(cardgen, selector) == sum(2 ** int(n) for n in expected), selector


def test_where_takes_the_shorthand_and_players_is_still_the_number_of_players(cardgen):
    checks = [
        {"count": "beast", "where": "set=tides and cost=2", "is": 1},
        {"count": "all", "where": "card.players > players", "players": 2, "is": 4},
        {"count": "all", "where": "set=tides and not beast", "is": 32},
        {"count": "beast", "where": "flying or crab", "is": 3},
        {"count": "all", "where": ["spell or gull", "cost > 1"], "is": 2},
        {"count": "all", "where": "beast and cost > players", "players": 2, "is": 2},
        {"count": "cost >= card_named('crab').cost and beast", "is": 7},
    ]
    said = cardgen("check", deck(checks=checks)).stdout
    assert "1 matching beast" in said and "7 matching cards" in said


def test_a_selector_that_mentions_players_is_tried_for_each_number(cardgen):
    write("x.yaml", "players: 2-3\ncards: [{title: A, cost: 2}]\nchecks: [{count: cost >= players, at_least: 1}]")
    assert "with 3 players, 0 matching cards" in cardgen("check", "x.yaml", status=1).stdout


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ({"count": "set != tidez"}, 'did you mean "tides"'),
        ({"count": "all", "where": "card.cost != top"}, "write values.top"),
        ({"count": "all or sett=tides"}, 'did you mean "set"'),
        ({"count": "all or baest"}, 'did you mean "beast"'),
        ({"count": "tags=wet"}, "write 'wet' in tags"),
        ({"count": "all", "where": "card.tags != 'wet'"}, "'wet' not in tags"),
        ({"count": "set=tides or old pond"}, "name the field again: set='old pond'"),
        ({"count": "title=Salt and Pepper"}, "title='Salt and Pepper'"),
        ({"chance": {"draw": 2, "want": "beast>=2 and spell>=1"}}, "give 'beast>=2' as a want of its own"),
        ({"count": "beast and"}, 'did you mean "beast"'),
        ({"count": "cost > 2 and"}, "can't be read"),
        ({"count": "not " * 50 + "beast"}, "limit of 40 levels"),
        ({"count": "a=" * 100_001}, "limit of 200,000"),
    ],
)
def test_a_slip_in_a_check_is_an_error(cardgen, check, said):
    assert said in cardgen("check", deck(checks=[check | {"at_least": 0}]), status=1).stderr


def test_a_selector_that_reads_itself_is_refused(cardgen):
    write("x.yaml", "cards: [{title: A, text: 'count(text) > 0'}]\nchecks: [{count: count(text) > 0, is: 1}]")
    assert "limit" in cardgen("check", "x.yaml", status=1).stderr


def test_a_want_needs_no_number_unless_it_ends_in_one(cardgen):
    words = ["odds", deck(), "--draw", 1, "--want"]
    assert "exactly 1/21" in cardgen(*words, "beast and set=tides").stdout
    assert "'(set=tides and cost=2) >= 1'" in cardgen(*words, "set=tides and cost=2", status=2).stderr


def test_a_selector_counts_the_same_in_every_language(cardgen):
    write("rules.md", "Count {{ count('set=tides') }} and {{ chance(1, 'set != tides') * 3 }}.")
    cards = "[{id: gull, set: tides, set_de: Gezeiten, copies: 2}, {id: ant, set: land, set_de: Erde}]"
    write("deck.yaml", f"languages: [en, de]\nrulebook: rules.md\ncards: {cards}")
    cardgen("build", "deck.yaml", "--language", "de", "-o", "out")
    assert "Count 2 and 1." in pdf_text(next(Path("out").glob("*rules.pdf")))[0]
    for selector in ("set != tides", "set != Gezeiten"):
        said = cardgen("stats", "deck.yaml", "--language", "de", "--only", selector, "--json").stdout
        assert json.loads(said)["copies"] == 1


def test_spans_tell_where_each_name_field_and_value_is():
    names = DeckNames(load_deck(deck()))

    def spans(text, selector):
        return [(span.kind, span.name, text[span.start : span.end], span.field) for span in spans_of(selector)]

    text = " type: Beast or Salt and Pepper where set=old pond and 'wet' in card.tags or id in ['crab', 'gull'] >= 2"
    assert spans(text, parse_want(text, names).selector) == [
        ("type", "beast", "Beast", ""),
        ("id", "salt-and-pepper", "Salt and Pepper", ""),
        ("field", "set", "set", ""),
        ("value", "old pond", "old pond", "set"),
        ("value", "wet", "wet", "tags"),
        ("field", "tags", "tags", ""),
        ("field", "id", "id", ""),
        ("value", "crab", "crab", "id"),
        ("value", "gull", "gull", "id"),
    ]
    text = "card['cost'] is number and values.cost and type == 'beast'"
    expected = [("field", "cost", "cost", ""), ("field", "type", "type", ""), ("value", "beast", "beast", "type")]
    assert spans(text, parse_selector(text, names)) == spans(text, parse_where(text, names)) == expected


def test_a_condition_that_compares_text_with_a_number_says_how_to_pass_over_it(cardgen):
    write("x.yaml", "cards: [{title: A, cost: 2}, {title: B, cost: X}]")
    said = cardgen("stats", "x.yaml", "--only", "1 < cost", status=2).stderr
    assert "text can't be compared with a number" in said and "card.cost is number and" in said


@pytest.mark.parametrize(
    ("selector", "advice"),
    [
        ("beast & cost=2", "write `and`"),
        ("beast AND cost>1", "write `and`"),
        ("cost=1 || cost=2", "write `or`"),
        ("cost=>2", "write `>=`"),
        ("cost<>2", "write `!=`"),
        ("cost=1,cost=2", "join the parts with `or`"),
        ("crab,pup", "join the parts with `or`"),
        ("beast cost>1", "write `beast and ...`"),
        ("wolf", 'it prints as the reverse of "Pup", so name that card: pup'),
    ],
)
def test_a_slip_in_a_selector_is_told_what_to_write(cardgen, selector, advice):
    write("deck.yaml", "cards: [{title: Crab, type: beast, cost: 2}, {title: Pup, cost: 1, back: 'card:wolf'}, Wolf]\n")
    assert advice in cardgen("build", "deck.yaml", "--only", selector, status=2).output
