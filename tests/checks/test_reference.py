"""The expression language against a plain reference in Python, on seeded random decks."""

import json
import operator
import random

import pytest
import yaml
from support import slot_texts, write

SIGNS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
SUITS = ["sun", "moon", "star"]
WORTH = {1: 10, 2: 20, 4: 40}


def random_card(chance, number):
    fields = {
        "cost": chance.randint(0, 4),
        "power": chance.choice([0, 1, 2, 2.5]),
        "suit": chance.choice(SUITS),
        "tags": chance.sample(SUITS, chance.randint(1, 3)),
    }
    kept = {name: value for name, value in fields.items() if number == 0 or chance.random() < 0.7}
    return {"title": f"Card {number}", "copies": chance.randint(1, 3), **kept}


def needing(fields, test):
    """The reference's one rule: a comparison fails if the card lacks a field that it reads."""
    return lambda card: all(field in card for field in fields) and test(card)


def random_comparison(chance, cards):
    sign, n, suit = chance.choice(list(SIGNS)), chance.randint(0, 4), chance.choice(SUITS)
    compare = SIGNS[sign]

    def others(card):
        return sum("cost" in other and compare(other["cost"], card["cost"]) for other in cards)

    return chance.choice(
        [
            (f"card.cost {sign} {n}", needing(["cost"], lambda c: compare(c["cost"], n))),
            (f"{n} {sign} card['power']", needing(["power"], lambda c: compare(n, c["power"]))),
            (f"card.cost {sign} card.power", needing(["cost", "power"], lambda c: compare(c["cost"], c["power"]))),
            (f"card.cost * 2 - 1 {sign} {n}", needing(["cost"], lambda c: compare(c["cost"] * 2 - 1, n))),
            (f"1 <= card.cost {sign} {n}", needing(["cost"], lambda c: c["cost"] >= 1 and compare(c["cost"], n))),
            (f"card.cost | default(2) {sign} {n}", lambda c: compare(c.get("cost", 2), n)),
            (f"card.tags | length {sign} {n}", needing(["tags"], lambda c: compare(len(c["tags"]), n))),
            (f"card.suit != '{suit}'", needing(["suit"], lambda c: c["suit"] != suit)),
            (f"card.suit | upper != '{suit.upper()}'", needing(["suit"], lambda c: c["suit"] != suit)),
            (f"'{suit}' in card.tags", needing(["tags"], lambda c: suit in c["tags"])),
            (f"'{suit}' not in card.tags", needing(["tags"], lambda c: suit not in c["tags"])),
            ("card.cost in values.worth", needing(["cost"], lambda c: c["cost"] in WORTH)),
            ("card.cost not in values.worth.keys()", needing(["cost"], lambda c: c["cost"] not in WORTH)),
            ("values.worth.get(card.cost, 0) > 15", needing(["cost"], lambda c: WORTH.get(c["cost"], 0) > 15)),
            ("card.cost is not none", lambda c: "cost" in c),
            ("card.power is filled", lambda c: "power" in c),
            (
                f"cards() | selectattr('cost', '{sign}', card.cost) | length > {n}",
                needing(["cost"], lambda c: others(c) > n),
            ),
        ]
    )


def random_condition(chance, cards, depth=2):
    kind = chance.choice(["and", "or", "not", "if", "", ""]) if depth else ""
    if not kind:
        return random_comparison(chance, cards)
    (a, first), (b, second), (c, third) = (random_condition(chance, cards, depth - 1) for _ in range(3))
    return {
        "and": (f"({a}) and ({b})", lambda card: first(card) and second(card)),
        "or": (f"({a}) or ({b})", lambda card: first(card) or second(card)),
        "not": (f"not ({a})", lambda card: not first(card)),
        "if": (f"({a}) if ({b}) else ({c})", lambda card: first(card) if second(card) else third(card)),
    }[kind]


@pytest.mark.parametrize("seed", range(8))
def test_where_and_expect_agree_with_the_reference(cardgen, seed):
    chance = random.Random(seed)
    cards = [random_card(chance, number) for number in range(8)]
    checks, failing = [], set()
    for number in range(30):
        source, holds = random_condition(chance, cards)
        matches = [card for card in cards if holds(card)]
        total = sum(card.get("cost", 0) * card["copies"] for card in matches)
        checks += [
            {"rule": "count", "count": "all", "where": source, "is": sum(card["copies"] for card in matches)},
            {"rule": "sum", "sum": "card.cost", "where": source, "is": total},
            {"rule": f"R{number}", "each": "all", "expect": source},
        ]
        failing |= {f'R{number}: for "{card["title"]}"' for card in cards if not holds(card)}
    write("deck.yaml", yaml.safe_dump({"values": {"worth": WORTH}, "cards": cards, "checks": checks}, width=10_000))
    found = json.loads(cardgen("check", "deck.yaml", "--json", status=None).stdout)["problems"]
    assert {problem["message"].split(",")[0] for problem in found if problem["severity"] == "error"} == failing


@pytest.mark.parametrize("test", ["X <= 50", "50 >= X", "values.most >= X", "X != 50", "0 < X < 100", "X is lt(2)"])
def test_a_chance_is_never_compared_with_more_than_1(problems, test):
    source = test.replace("X", "chance(2, 'a>=1')")
    deck = f'values: {{most: 50.0}}\ncards: [{{title: A, copies: 2}}, B, C]\nchecks: [expect: "{source}"]\n'
    [problem] = problems(deck)
    assert "a chance can't be compared with" in problem["message"] and "from 0 to 1" in problem["hint"]


def test_a_chance_in_percent_may_be_compared_with_50(problems):
    deck = """cards: [{title: A, copies: 2}, B, C]\nchecks: [expect: "chance(2, 'a') * 100 > 50"]\n"""
    assert problems(deck, status=0) == []


def test_a_number_finds_the_same_key_in_every_way(cardgen):
    ways = "{{ names.get(card.rank, 'MISS') }} {{ card.rank in names }} {{ names[card.rank] }}"
    ways += " {{ values.names.get(card.rank) }} {{ card.rank is in(names) }} {{ {2: 'own'}.get(card.rank) }}"
    write("templates/t.yaml", f'vars: {{names: {{1: one, 2: two}}}}\nlayers: [{{text: "{ways}", inset: 5}}]')
    write("deck.yaml", "template: t\nvalues: {names: {1: one, 2: two}}\ncards: [{title: A, rank: 2}]")
    cardgen("build", "deck.yaml", "-o", "out")
    assert slot_texts("out")[0][1] == "two True two two True own"


def test_each_of_3000_cards_can_be_held_against_all_the_others(cardgen):
    write("templates/t.yaml", "layers: []")
    deck = """
        template: t
        ignore: [alike]
        cards: [{title: A, for: {n: 1..3000}}]
        checks:
          - {each: all, where: card.n < 3000, expect: "cards('all') | selectattr('n', '>', card.n)"}
    """
    assert "true of 2,999 matching cards" in cardgen("check", write("deck.yaml", deck)).stdout
