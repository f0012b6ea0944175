from support import write

from cardgen.deck.cards.origins import address_of, origin_of
from cardgen.deck.load import load_deck

DECK = """\
_shared: &shared {speed: 2}
_motto: &motto Go on.
defaults: {color: red}
fields: {weight: {default: 1}}
types:
  beast:
    defaults: {legs: 4}
    cards:
      - Ant
      - <<: *shared
        title: Bee
        flavor: *motto
        for: {rank: 1..2}
cards: more.csv
"""


def test_each_value_says_where_it_comes_from():
    write("more.csv", "title,cost\nCod,3\n")
    deck = load_deck(write("deck.yaml", DECK))
    ant, bee, _, cod = deck.cards
    assert address_of(deck, bee.place).path == ("types", "beast", "cards", 1)
    assert {name: (found.kind, found.address.path) for name in bee.fields if (found := origin_of(deck, bee, name))} == {
        "title": ("own", ("types", "beast", "cards", 1, "title")),
        "speed": ("merge", ("_shared", "speed")),
        "flavor": ("alias", ("_motto",)),
        "rank": ("series", ("types", "beast", "cards", 1, "for", "rank")),
        "color": ("defaults", ("defaults", "color")),
        "weight": ("field", ("fields", "weight", "default")),
        "legs": ("type", ("types", "beast", "defaults", "legs")),
    }
    assert origin_of(deck, ant, "title").kind == "own" and origin_of(deck, ant, "speed") is None
    cost = origin_of(deck, cod, "cost")
    assert (cost.kind, cost.address.file.name, cost.address.place.cell) == ("own", "more.csv", "B2")
