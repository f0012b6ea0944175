"""What a YAML deck means."""

import json
from pathlib import Path

import pytest
from support import write

from cardgen.checks.deck_names import DeckNames
from cardgen.core.outlines import CIRCLE
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.deck.load import load_deck

POTIONS = """
    piles: {garden: {back: leaves}, shelf: }
    back: plain
    effects:
      draw: "Draw {{ n | plural('card') }}."
      brew: "Add it to {{ card.needs[0].title }}, at most {{ values.most }} times."
    values: {most: 3}
    types:
      potion:
        pile: shelf
        size: 30mm round
        copies_per_rule: 2
        fields:
          needs: {type: list, of: herb, min: 1}
          best: herb
          does: effect
          rarity: {type: choice, options: [common, rare], default: common}
        defaults: {cost: 1}
        cards:
          - {title: Calm, needs: [sage, Wild Thyme], best: wild-thyme, does: {draw: 2, brew: 1}}
          - {title: Haste, needs: sage, does: draw, cost: 0, rarity: rare, copies: 5, back: none}
      herb:
        pile: garden
        cards: [Sage, {title: Wild Thyme, copies: 0, back: own}]
"""


def test_types_fill_in_and_resolve_their_cards(listing):
    calm, haste, sage, thyme = listing(POTIONS)
    assert calm == {
        "id": "calm",
        "type": "potion",
        "pile": "shelf",
        "copies": 2,
        "fields": {
            "title": "Calm",
            "needs": ["sage", "wild-thyme"],
            "best": "wild-thyme",
            "does": {"draw": 2, "brew": 1},
            "rarity": "common",
            "cost": 1,
        },
    }
    assert haste["fields"] == {"title": "Haste", "needs": ["sage"], "does": {"draw": 1}, "cost": 0, "rarity": "rare"}
    assert [card["copies"] for card in (haste, sage, thyme)] == [5, 1, 0]


def test_what_a_card_inherits():
    calm, haste, sage, thyme = cards = load_deck(write("deck.yaml", POTIONS)).cards
    assert [card.back and card.back.name for card in cards] == ["plain", None, "leaves", "own"]
    assert (calm.size, sage.size) == (Size(30, 30, CIRCLE), Size(63.5, 88.9))
    assert [card.proof_copies for card in cards] == [1, 5, 1, 0]
    assert calm.fields["needs"] == [sage, thyme]
    assert str(calm.fields["does"]) == "Draw 2 cards. Add it to Sage, at most 3 times."
    assert str(haste.fields["does"]) == "Draw 1 card."


def test_selectors():
    deck = load_deck(write("deck.yaml", POTIONS + "      garden:\n        cards: [Hoe]\n"))

    def ids(selector):
        return [card.id for card in DeckNames(deck).cards_called(selector)]

    assert ids("all") == ["calm", "haste", "sage", "wild-thyme", "hoe"]
    assert ids("potion") == ids("shelf") == ids("Potion") == ["calm", "haste"]
    assert ids("Wild Thyme") == ids("id:wild-thyme") == ["wild-thyme"]
    assert (ids("type:garden"), ids("pile: garden")) == (["hoe"], ["sage", "wild-thyme"])
    for selector, hint in [("garden", "type:garden or pile:garden"), ("poton", '"potion"')]:
        with pytest.raises(Mistake) as caught:
            DeckNames(deck).cards_called(selector)
        assert hint in caught.value.hint


def test_a_series_is_every_combination_and_its_text_is_never_evaluated(listing):
    cards = listing("""
        cards:
          - {for: {suit: [sun, moon], rank: 1..3}, text: "{{ rank }}", title: Pip, copies: 2}
          - {for: {title: [Fool, Mage]}}
    """)
    pips = [f"pip-{suit}-{rank}" for suit in ("sun", "moon") for rank in (1, 2, 3)]
    assert [card["id"] for card in cards] == [*pips, "fool", "mage"]
    assert cards[4]["fields"] == {"text": "{{ rank }}", "title": "Pip", "suit": "moon", "rank": 2}
    assert cards[4]["copies"] == 2


def test_ids_keep_any_script_and_ignore_the_order(listing):
    lines = [
        "{title: Twin, cost: 1}",
        "{title: twin, cost: 2}",
        "{title: हिन्दी शब्द}",
        "{text: It's a trap!}",
        "{cost: 3}",
    ]

    def ids(lines):
        return [card["id"] for card in listing("cards:\n" + "".join(f"- {line}\n" for line in lines))]

    found = ids(lines)
    assert found[2:] == ["हिन्दी-शब्द", "its-a-trap", "card"]
    assert found[0] != found[1] and all(name.startswith("twin-") for name in found[:2])
    assert ids(lines[::-1]) == found[::-1]
    assert len(set(ids(["Same", "Same", "Same", "{id: same}"]))) == 4


def test_json_keeps_a_number_only_if_it_prints_the_same(listing):
    (card,) = listing("cards:\n- {a: 7, b: 1.5, c: -2, d: true, e: 007, f: 1.10, g: +1, h: no, i: null, j: 1e3}\n")
    typed = ["007", "1.10", "+1", "no", "null", "1e3"]
    assert json.dumps(list(card["fields"].values())) == json.dumps([7, 1.5, -2, True, *typed])


def test_anchors_and_merges(listing):
    first, second = listing("""
        _shared:
          - &beast {type: Beast, cost: 2, tags: &tags [wild, big]}
          - &cheap {cost: 1, text: Cheap.}
        cards:
          - {<<: [*cheap, *beast], title: Wolf, text: Howl.}
          - {title: Bear, type: beast, tags: *tags}
    """)
    assert first["fields"] == {"cost": 1, "text": "Howl.", "type": "Beast", "tags": ["wild", "big"], "title": "Wolf"}
    assert (first["type"], second["type"], second["fields"]["tags"]) == ("Beast", "Beast", ["wild", "big"])


def test_a_plain_list_takes_the_settings_of_the_types_that_it_names(listing):
    write("all.yaml", "- {title: Zap, type: Spell}\n- {title: Rock}")
    cards = listing("piles: {draw: }\ntypes: {spell: {copies_per_rule: 3}}\ncards: all.yaml\n")
    assert [(card["type"], card["pile"], card["copies"]) for card in cards] == [
        ("spell", "draw", 3),
        ("card", "draw", 1),
    ]


@pytest.mark.parametrize(
    ("deck", "message", "hint"),
    [
        ("fields: {n: integer}\ncards: [{n: 1.5}]", "n must be a whole number", "fraction"),
        ("fields: {n: number}\ncards: [{n: many}]", '"many" is not a number', "digits"),
        ("fields: {n: {type: integer, max: 3}}\ncards: [{n: 4}]", "n is 4, and the most is 3", "max"),
        ("fields: {n: {type: list, min: 2}}\ncards: [{n: [a]}]", "n has 1 entry, and the least is 2", "min"),
        ("fields: {n: boolean}\ncards: [{n: maybe}]", "neither yes nor no", "yes or no"),
        ("fields: {n: {options: [red, blue]}}\ncards: [{n: bleu}]", "not a choice for n", '"blue"'),
        ("fields: {n: {required: true}}\ncards: [Ant]", '"Ant" has no n', "fill in"),
        ("fields: {n: card}\ncards: [{n: A}, {title: A, n: b}, {title: a, id: b}]", "more than one card", "an id"),
        ("cards: [A]\nfields: {n: string}", 'card type is called "string"', '"text"'),
        ("cards: [A]\nfields: {n: choice}", "no options", "options"),
        ("cards: [A]\nfields: {copies: integer}", "can't be declared", "another name"),
        ("effects: {draw: Draw.}\nfields: {e: effect}\ncards: [{e: {drwa: 1}}]", "no effect is called", '"draw"'),
        ("cards: [{title: A, e: x}]\nfields: {e: effect}\neffects: {x: '{{ m }}'}", 'effect of "A"', ""),
        ("piles: {main: }\ncards: [{pile: mian}]", "no pile is called", '"main"'),
        ("cards:\n- {id: a, title: A}\n- {id: a, title: B}", 'two cards have the id "a"', "deck.yaml:2"),
        ("cards:\n- {for: {n: 3}}", "needs a list", "1..9"),
        ("cards:\n- {n: 1, for: {n: [1, 2]}}", "set by both", "remove"),
        ("cards: [A]\nsize: pokr", "no card size", '"poker"'),
        ("cards: [A]\nplayers: 5-2", "fewest players", "swap"),
        ("cards: [A]\nformat: 2", "format 1", "update"),
        ("cards: [A]\nignore: [contrats]", "not one of the choices", '"contrast"'),
        ("cards: [A]\nrulebok: rules.md", 'no key "rulebok"', '"rulebook"'),
        ("name: A\ncards: dekc.yaml", "there is no file", '"deck.yaml"'),
        ("cards:\n  title: A", "cards must be a list", '"- "'),
    ],
)
def test_a_mistake_is_named_at_its_line(problems, deck, message, hint):
    (problem,) = [each for each in problems(deck + "\n") if each["severity"] == "error"]
    assert message in problem["message"] and hint in (problem["hint"] or "")
    assert problem["line"] == deck.count("\n") + 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("copys", "copies"),
        ("qty", "copies"),
        ("Title", "title"),
        ("flavour", "flavor"),
        ("powr", "power"),
        ("bakc", "back"),
    ],
)
def test_a_near_miss_is_a_warning_that_can_be_switched_off(problems, typed, meant):
    deck = f"fields: {{power: any}}\ncards:\n- {{text: A, {typed}: 2, rank: 1, black: 1}}\n"
    (warning,) = problems(deck, status=0)
    assert (warning["severity"], warning["line"]) == ("warning", 3) and f'"{meant}"' in warning["hint"]
    assert problems(deck + "ignore: [near-miss]\n", status=0) == []


def test_a_rare_field_is_compared_with_the_common_ones(problems):
    cards = [f"- {{title: A{n}, attack: 1, skill1: 1}}\n" for n in range(3)] + ["- {title: B, atack: 1, skill2: 1}\n"]
    (warning,) = problems("".join(cards), status=0)
    assert warning["line"] == 4 and '"attack"' in warning["hint"]


def test_a_deck_is_a_path_then_a_local_name_then_a_game(cardgen, listing):
    Path("bigfoot").mkdir()
    assert len(listing("bigfoot")) > 30
    write("decks/bigfoot/deck.yaml", "name: Mine\ncards: [Local]")
    assert listing("bigfoot")[0]["id"] == "local"
    write("bigfoot/deck.yaml", "cards: [Nearest]")
    assert listing("bigfoot")[0]["id"] == "nearest"
    assert '"believe"' in cardgen("list", "beleive", status=2).stderr


def test_list_shows_the_decks_even_if_one_is_broken(cardgen):
    write("decks/mine/deck.yaml", "name: My Own\ncards: [{title: A, copies: 4}]")
    write("decks/broken/deck.yaml", "cards: [")
    found = {each["deck"]: (each["name"], each["cards"]) for each in json.loads(cardgen("list", "--json").stdout)}
    assert (found["mine"], found["broken"], found["believe"][0]) == (("My Own", 4), (None, None), "Believe")
    assert ["mine", "4", "My", "Own"] in [line.split() for line in cardgen("list").stdout.splitlines()]
    _, row, _, total = cardgen("list", "mine").stdout.splitlines()
    assert (row.split(), total) == (["a", "card", "main", "4", "A"], "My Own: 4 cards, 1 different.")


def test_the_list_counts_tokens_by_name(cardgen):
    write("x.yaml", "cards: [A]\ntypes: {coin: {size: 20mm round, cards: [{title: B, copies: 3}]}}")
    assert "X: 1 card and 3 tokens, 2 different." in cardgen("list", "x.yaml").stdout
