"""`stats --price`, and the checks that hold it."""

import json
import random

import pytest
from support import edit, write

from cardgen.core.student import chance_beyond, critical_value

HEADER = "Name,Cost,Power,Toughness,Text\n"


def fair_rows(seed, count=40, noise=0.5):
    chance, rows = random.Random(seed), []
    for number in range(count):
        power, toughness, flies = chance.randint(1, 7), chance.randint(1, 7), chance.random() < 0.3
        cost = round(0.6 * power + 0.4 * toughness + 1.5 * flies + chance.gauss(0, noise))
        rows.append((f"Card {number}", cost, power, toughness, "Flying" if flies else ""))
    return rows


def bargains(count):
    return [(f"Titan {number}", 2, 9 + number % 2, 9, "") for number in range(count)]


def table(rows):
    return write("cards.csv", HEADER + "".join(",".join(map(str, row)) + "\n" for row in rows))


@pytest.fixture
def priced(cardgen):
    return lambda deck, *flags: json.loads(cardgen("stats", deck, "--price", "cost", "--json", *flags).stdout)


def outliers(found):
    return [price["id"] for price in found["prices"] if price["outlier"]]


def weights(fit):
    return {weight["name"]: weight["weight"] for weight in fit["weights"]}


@pytest.mark.parametrize(("count", "planted"), [(20, 1), (20, 3), (40, 6), (500, 20)])
def test_planted_bargains_are_found_and_don_t_sway_the_fit(priced, count, planted):
    clean = priced(table(fair_rows(1, count)))
    found = priced(table(fair_rows(1, count) + bargains(planted)))
    assert outliers(found) == [f"titan-{number}" for number in range(planted)]
    assert weights(found["fits"][0]) == pytest.approx(weights(clean["fits"][0]), abs=1e-3)


def test_about_one_fair_deck_in_twenty_has_a_card_named(priced):
    decks = [fair_rows(seed, (12, 20, 40)[seed % 3], (0.3, 0.8)[seed % 2]) for seed in range(200)]
    assert sum(bool(outliers(priced(table(rows)))) for rows in decks) <= 12


def test_the_fit_agrees_with_statsmodels(priced):
    from statsmodels.regression.linear_model import OLS
    from statsmodels.robust.norms import TukeyBiweight
    from statsmodels.robust.robust_linear_model import RLM

    rows = fair_rows(2, 80) + bargains(2)
    [fit] = priced(table(rows))["fits"]
    prices, terms = [row[1] for row in rows], [[1, *row[2:4], int(bool(row[4]))] for row in rows]
    ours = [weight["weight"] for weight in fit["weights"]]
    assert ours == pytest.approx(list(RLM(prices, terms, M=TukeyBiweight()).fit().params), abs=0.05)
    plain = OLS(prices[:80], terms[:80]).fit()
    assert ours == pytest.approx(list(plain.params), abs=1e-3)
    ranges = [weight[end] for weight in fit["weights"] for end in ("low", "high")]
    assert ranges == pytest.approx(list(plain.conf_int().flatten()), abs=1e-3)
    assert fit["explained"] == pytest.approx(plain.rsquared, abs=1e-3)


@pytest.mark.parametrize("freedom", [1, 2, 3, 10, 51, 900])
def test_student_s_distribution_agrees_with_scipy(freedom):
    from scipy.stats import t

    assert chance_beyond(2.5, freedom) == pytest.approx(2 * t.sf(2.5, freedom))
    assert critical_value(1e-4, freedom) == pytest.approx(t.isf(5e-5, freedom), rel=1e-5)


def test_it_is_said_in_a_designer_s_words(cardgen):
    rows = [(f"C{p}{t}{f}", 2 * p + t + 3 * f, p, t, "Flying" * f) for p in (1, 2, 4) for t in (1, 3) for f in (0, 1)]
    said = cardgen("stats", table([*rows, ("Titan", 2, 6, 6, "")]), "--price", "Cost").stdout
    assert "A point of power costs about 2, a point of toughness 1, and Flying 3." in said
    assert "Titan costs 2, where 18 would be usual." in said
    assert "The fit holds well" in said and "can't read rules text" in said


def test_nothing_is_claimed_from_too_few_cards(priced):
    found = priced(table(fair_rows(1, 6) + bargains(1)))
    assert found["prices"] == [] and "7 cards are too few" in found["fits"][0]["findings"][0]


def test_nothing_is_claimed_where_the_price_follows_nothing(priced):
    chance = random.Random(3)
    found = priced(table([(name, chance.choice([1, 1, 1, 2, 2, 9]), *rest) for name, _, *rest in fair_rows(1)]))
    assert not found["fits"][0]["holds"] and outliers(found) == []


def test_pips_count_as_their_total_and_formulas_don_t_count(cardgen, priced):
    cardgen("new", "duel", "--look", "trading-card")
    found = priced("duel")
    assert {price["id"]: price["price"] for price in found["prices"]}["ember-drake"] == 4
    assert list(weights(found["fits"][0])) == ["", "power", "toughness", "Flying", "Ward"]


def test_each_type_can_be_fitted_alone(priced):
    rows = [f"{kind} {n},{kind},{n * rate},{n}\n" for kind, rate in (("Unit", 1), ("Ship", 3)) for n in range(1, 12)]
    deck = write("cards.csv", "Name,Type,Cost,Power\n" + "".join(rows))
    fits = priced(deck, "--each-type")["fits"]
    assert {fit["type"]: weights(fit)["power"] for fit in fits} == {"Unit": 1, "Ship": 3}


def test_a_serial_number_a_total_and_a_word_are_left_out(cardgen, priced):
    rows = [f"{n},{name},{c},{p},{t},{p + t}\n" for n, (name, c, p, t, _) in enumerate(fair_rows(1), 1)]
    deck = write("cards.csv", "Nr,Name,Cost,Power,Toughness,Total\n" + "".join(rows) + "41,Blob,1,X,9,9\n")
    found = priced(deck)
    assert list(weights(found["fits"][0])) == ["", "power", "toughness"]
    assert "blob" not in [price["id"] for price in found["prices"]]


OUTCLASSED = """
    cards:
      - {title: Bear, cost: 2, power: 2, delay: 1, text: Bear can't block., rarity: Common, flavor: It sleeps all day.}
      - {title: Ogre, cost: 2, power: 3, delay: 1, text: Ogre can't block, rarity: Rare}
      - {title: Twin, cost: 2, power: 3, delay: 1, text: Twin can't block.}
      - {title: Sloth, cost: 2, power: 3, delay: 4, text: Sloth can't block.}
      - {title: Sage, cost: 5, power: 1, delay: 1, text: Draw a card.}
      - {title: Wall, cost: 9, power: 1, delay: 1, text: Wall can't block., type: building}
    """


def pairs(found):
    return {each["id"]: each["by"] for each in found["outclassed"]}


def test_outclassed_cards_follow_which_numbers_are_better_low(priced):
    deck = write("my.yaml", OUTCLASSED)
    assert pairs(priced(deck)) == {"bear": "sloth", "ogre": "sloth", "twin": "sloth"}
    assert pairs(priced(deck, "--better-low", "Delay")) == {"bear": "ogre", "sloth": "ogre"}
    assert pairs(priced(deck, "--leave-out", "delay")) == {"bear": "ogre"}
    edit(deck, "cards:", "better: {delay: low}\ncards:")
    assert pairs(priced(deck)) == {"bear": "ogre", "sloth": "ogre"}
    assert pairs(priced(write("variant.yaml", "extends: my.yaml\nbetter: {power: neither}"))) == {"sloth": "bear"}


def test_a_check_holds_either(cardgen):
    table(fair_rows(1) + bargains(1))
    deck = write("my.yaml", "cards: cards.csv\nchecks:\n  - {rule: Fair, fair_price: cost}\n")
    said = cardgen("check", deck, status=1).output
    assert "cards.csv:42:9" in said and "Fair: Titan 0 costs 2, where 9 would be usual" in said
    edit(deck, "fair_price: cost", "fair_price: card.cost, where: power < 9")
    assert "40 cards, all near the usual price" in cardgen("check", deck).stdout
    edit(deck, "power < 9", "power > 6")
    assert "too few to tell" in cardgen("check", deck, status=1).output
    write(deck, OUTCLASSED + "better: {delay: low}\n    checks: [{none_outclassed: cost}]")
    assert "Sloth is outclassed by Ogre: delay 1 against 4" in cardgen("check", deck, status=1).output


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--price", "cots"], 'did you mean "cost"?'),
        (["--price", "text"], "use cost, power or toughness"),
        (["--price", "cost", "--better-low", "speed"], 'no card has a field "speed"'),
        (["--each-type"], "go with --price"),
    ],
)
def test_a_slip_is_named(cardgen, flags, words):
    assert words in cardgen("stats", table(fair_rows(1)), *flags, status=2).stderr


def test_a_misspelt_field_under_better_is_warned_of(cardgen):
    deck = write("my.yaml", OUTCLASSED + "better: {dely: low}")
    assert 'did you mean "delay"?' in cardgen("check", deck).output


def test_repeating_a_few_cards_under_new_titles_proves_nothing(priced):
    designs = [(1, 5, 1, ""), (7, 2, 2, ""), (2, 3, 7, ""), (4, 1, 1, "Flying")]
    [fit] = priced(table([(f"Card {number}", *designs[number % 4]) for number in range(40)]))["fits"]
    assert not fit["holds"] and "Too many of these 40 cards have the same numbers" in fit["findings"][0]


def test_a_perfect_fit_s_ranges_allow_for_rounded_prices(priced):
    rows = [(f"Card {number}", 1 + number % 3, 1 + number % 3, "", "") for number in range(12)]
    _, power = priced(table(rows))["fits"][0]["weights"]
    assert power["weight"] == 1 and 0.7 < power["low"] < 0.9


def test_the_report_names_what_it_assumed_and_what_it_could_not_price(cardgen):
    rows = [("Twin", 9, 1, 1, ""), ("Twin", 2, 9, 9, ""), ("Blob", 1, "*", 2, ""), ("Surge", "X", 1, 1, "")]
    said = cardgen("stats", table(fair_rows(1) + rows), "--price", "cost", "--better-low", "toughness").stdout
    assert "Twin (cell A42) costs 9" in said and "Twin (cell A43) costs 2" in said
    assert "among the other 40 cards" in said
    assert "More is taken to be better in power." in said and "Less is taken to be better in toughness." in said
    assert "Blob and Surge can't be priced" in said and "add --better-low FIELD" in said


def test_the_usual_price_is_below_zero_only_in_a_deck_that_has_such_prices(cardgen):
    def said(base):
        rows = [(f"C{p}{t}", base + p - t, p, t, "") for p in range(1, 5) for t in range(1, 5)]
        return cardgen("stats", table([*rows, ("Curse", 9, 1, 7, "")]), "--price", "cost").stdout

    assert "Curse costs 9, where -6 would be usual" in said(0)
    assert "Curse costs 9, where 0 would be usual" in said(3)


def test_a_second_cost_is_better_low_unless_the_deck_says_otherwise(priced):
    write("cards.csv", "Name,Cost,Wood cost,Power\nHut,2,0,3\nHall,2,4,3\n")
    assert pairs(priced("cards.csv")) == {"hall": "hut"}
    assert pairs(priced(write("my.yaml", "cards: cards.csv\nbetter: {wood_cost: high}"))) == {"hut": "hall"}


@pytest.mark.parametrize(("yes", "no"), [("x", ""), ("X", "-"), ("✓", ""), ("☑", "☐"), ("Y", "N"), ("TRUE", "FALSE")])
def test_a_ticked_box_is_a_keyword_however_it_is_ticked(priced, yes, no):
    rows = fair_rows(1)
    as_text = priced(table(rows))
    lines = [f"{name},{c},{p},{t},{yes if flies else no}\n" for name, c, p, t, flies in rows]
    ticked = priced(write("cards.csv", "Name,Cost,Power,Toughness,Flying\n" + "".join(lines)))
    assert "Flying" in weights(ticked["fits"][0])
    assert (ticked["fits"], ticked["outclassed"]) == (as_text["fits"], as_text["outclassed"])


@pytest.mark.parametrize(
    ("scale", "typed"),
    [
        (400, lambda number: f"${number:,}"),
        (400, lambda number: f"{number:,}"),
        (400, lambda number: f"{number:,} €".replace(",", ".")),
        (0.25, lambda number: f"{number:.2f}\xa0€".replace(".", ",")),
        (1, lambda number: f"{number} coin{'s' * (number != 1)}"),
        (1, lambda number: f"{number} hex{'es' * (number != 1)}"),
        (1, lambda number: f"{number} {'ruby' if number == 1 else 'rubies'}"),
    ],
)
def test_amounts_of_one_unit_are_priced_as_their_numbers(priced, scale, typed):
    rows = [(name, cost * scale, power * scale, *rest) for name, cost, power, *rest in fair_rows(1) + bargains(1)]
    plain = priced(table(rows))
    assert plain["outclassed"] and outliers(plain)
    amounts = [(name, f'"{typed(cost)}"', f'"{typed(power)}"', *rest) for name, cost, power, *rest in rows]
    found = priced(table(amounts))
    assert all(found[key] == plain[key] for key in ("prices", "outclassed", "fits"))


def test_the_report_says_how_it_read_an_amount(cardgen):
    deck = write("cards.csv", 'Name,Price,Rent\nMill,"$1,200",2\nHut,$900,2\nMoor,Free,1\n')
    said = " ".join(cardgen("stats", deck, "--price", "price").stdout.split())
    assert 'In price, "$1,200" is read as 1200.' in said
    assert "Mill is outclassed by Hut" in said and "Moor can't be priced" in said


@pytest.mark.parametrize(
    ("one", "other", "cure"),
    [("3 gold", "2 wood", "give each unit a column of its own"), ("1.250 kg", "1.5 kg", "thousands with no mark")],
)
def test_amounts_that_can_t_be_compared_are_named_with_their_cure(cardgen, priced, one, other, cure):
    deck = write("cards.csv", f"Name,Cost,Power,Upkeep\nMill,1,2,{one}\nHut,2,2,{other}\n")
    assert cure in cardgen("stats", deck, "--price", "upkeep", status=2).stderr
    said = " ".join(cardgen("stats", deck, "--price", "cost").stdout.split())
    assert "The field upkeep is left out" in said and cure in said
    assert priced(deck)["outclassed"] == []


@pytest.mark.parametrize(("unclear", "plain"), [("1,500", "0,25"), ("1.250 kg", "1.5")])
def test_a_mark_that_other_cards_use_for_decimals_is_not_taken_for_thousands(cardgen, unclear, plain):
    deck = write("cards.csv", f"Name;Cost;Weight\nMill;1;{unclear}\nHut;2;{plain}\nInn;3;{plain}\n")
    said = " ".join(cardgen("stats", deck, "--price", "cost").stdout.split())
    assert "is read as" not in said
    assert f'"{unclear}" and "{plain}"' in said and "may mark thousands or decimals" in said
