"""Small games that combine features at random, and edits to them. A seed always gives the same game."""

import copy
import csv
import json
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import openpyxl
import yaml
from support import write

TITLES = {"Frog": "Frosch", "Heron": "Reiher", "Newt": "Molch", "Pike": "Hecht", "Otter": "Fischotter", "Crab": "Krebs"}
SETS = {"pond": "Teich", "tides": "Gezeiten"}
LOOKS = ["default", "default", "text-only", "trading-card", "plain"]
# None of these is near the size of a sheet but the board, which is tiled.
SHAPES = [
    {"size": "mini"},
    {"size": "tarot"},
    {"size": "60mm hex", "template": "plain"},
    {"size": "55mm round", "template": "plain"},
    {"size": "45x60mm", "standee": True, "template": "plain"},
    {"size": "45x60mm", "template": "plain"},
    {"size": "300x200mm", "tiled": True, "template": "plain"},
]
FORMATS = ["inline", "yaml", "json", "csv", "tsv", "xlsx"]
PLAIN = """
    layers:
      - text: "{{ card.title }} {{ card.cost }} {{ card.worth }}\\n{{ card.text }}\\n{{ card.then }}"
        inset: 24%
        size: 8
        align: center
    """
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="{}"/></svg>'
RULES = """
    # {title}

    {{{{ values.goal }}}} {win}

    [{{{{ count('all') }}}} {{{{ count('set=tides') }}}} {{{{ count('beast where cost >= 2') }}}}
    {{{{ copies('all') | map(attribute='worth') | select('number') | sum }}}}]
    """


@dataclass
class Game:
    keys: dict  # the deck file's, without its cards
    cards: list  # those of the list
    more: list = field(default_factory=list)  # those that follow them in the deck file
    list_format: str = "inline"
    has_translator: bool = False  # the list's translations are in a file of their own
    files: dict = field(default_factory=dict)

    def copy(self):
        return copy.deepcopy(self)

    def write(self, folder):
        """Write every file, and return the folder."""
        folder, keys, cards = Path(folder), dict(self.keys), self.cards
        for name, text in self.files.items():
            write(folder / name, text)
        if self.has_translator:
            words = {id_of(card): {key[:-3]: card[key] for key in card if key.endswith("_de")} for card in cards}
            write_yaml(folder / "de.yaml", {"cards": words})
            keys["translations"] = {"de": "de.yaml"}
            cards = [{key: card[key] for key in card if not key.endswith("_de")} for card in cards]
        if self.list_format != "inline":
            _write_list(folder / f"cards.{self.list_format}", cards)
            cards = [{"file": f"cards.{self.list_format}"}]
        write_yaml(folder / "deck.yaml", keys | {"cards": [*cards, *self.more]})
        return folder


def id_of(card):
    return card.get("id") or card["title"].lower()


def write_yaml(path, value):
    return write(path, yaml.safe_dump(json.loads(json.dumps(value)), sort_keys=False, allow_unicode=True))


def _write_list(path, cards):
    names = list(dict.fromkeys(key for card in cards for key in card))
    rows = [names, *([_cell(card.get(name)) for name in names] for card in cards)]
    if path.suffix == ".yaml":
        write_yaml(path, cards)
    elif path.suffix == ".json":
        write(path, json.dumps(cards))
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter="," if path.suffix == ".csv" else "\t").writerows(rows)


def _cell(value):
    return "; ".join(f"{key}: {n}" for key, n in value.items()) if isinstance(value, dict) else value


def random_game(seed, share=0.6):
    """`share` is the chance of each feature."""
    random = Random(seed)
    keys = {
        "name": "Pond",
        "name_de": "Teich",
        "languages": ["en", "de"],
        "players": "2-3",
        "values": {"goal": random.randint(5, 9)},
        "template": random.choice(LOOKS),
        "defaults": {"text": "Pass.", "text_de": "Passe."},
        "fields": {"cost": "integer", "set": "text", "worth": {}, "then": {}},
        "types": {"beast": {"copies_per_rule": random.randint(1, 3)}, "thing": {"pile": "things"}},
        "checks": [{"rule": "Some tides", "count": "set=tides", "at_least": 1}],
    }
    game = Game(keys, [], list_format=random.choice(FORMATS), has_translator=random.random() < 0.3)
    game.files["templates/plain.yaml"] = PLAIN
    for number, title in enumerate(random.sample(sorted(TITLES), random.randint(3, 5))):
        kind = "thing" if number == 2 else "beast"
        part = "tides" if number == 0 else random.choice(sorted(SETS))
        card = {"title": title, "title_de": TITLES[title], "type": kind, "cost": random.randint(0, 4)}
        card |= {"set": part, "set_de": SETS[part]}
        card |= {"text": "Draw one.", "text_de": "Ziehe eine."} if number < 2 else {}
        card |= {"copies": random.randint(1, 3)} if random.random() < 0.4 else {}
        game.cards.append(card)
    for feature in FEATURES:
        if random.random() < share:
            feature(game, random)
    return game


def _formulas(game, random):
    formula = random.choice(["card.cost + (2 if 'Draw' in card.text else 0)", "card.title | length", "values.goal"])
    game.keys["fields"]["worth"] = {"formula": formula}
    game.keys["checks"].append({"rule": "Worth a lot", "sum": "card.worth", "at_least": 20, "severity": "warning"})


def _keywords(game, random):
    game.keys["keywords"] = {"Flying": "Only fliers eat it.", "Ward": "Pay {{ n }} more."}
    game.keys["keywords_de"] = {"Fliegend": "Nur Flieger fressen es.", "Schutz": "Zahle {{ n }} mehr."}
    game.cards[0] |= {"text": "Flying", "text_de": "Fliegend"}
    game.cards[-1] |= {"text": "Ward 2", "text_de": "Schutz 2"}
    game.keys["checks"].append({"rule": "A flier", "count": "'Flying' in keywords", "at_least": 1})


def _replacements(game, random):
    game.keys["replace"] = {"TAP": "Turn it.", "SELF": "{{ card.title }}"}
    game.keys["replace_de"] = {"TAP": "Drehe es."}
    game.cards[1] |= {"text": "TAP Draw for SELF.", "text_de": "TAP Ziehe für SELF."}


def _effects(game, random):
    game.keys["effects"] = {"gain": "Gain {{ n }}.", "gain_de": "Erhalte {{ n }}."}
    game.keys["fields"]["then"] = "effect"
    random.choice(game.cards)["then"] = {"gain": random.randint(1, 3)}


def _series(game, random):
    game.more.append({"for": {"cost": [1, 2]}, "id": "reed", "title": "Reed", "title_de": "Schilf", "type": "beast"})


def _reverses(game, random):
    moon = {"type": "moon", "cost": 1}
    game.keys["types"]["moon"] = {"pile": "moons"}
    name = random.choice(["old", "Waning Moon"])
    game.more.append(moon | {"title": "Waxing Moon", "title_de": "Zunehmend", "back": f"card:{name}"})
    game.more.append(moon | {"id": "old", "title": "Waning Moon", "title_de": "Abnehmend"})


def _shapes(game, random):
    game.keys["types"]["thing"] |= random.choice(SHAPES)


def _backs(game, random):
    game.keys["types"]["beast"]["back"] = "back"


def _type_defaults(game, random):
    game.keys["types"]["thing"]["defaults"] = {"text": "Rest.", "text_de": "Ruhe."}


def _rules(game, random):
    game.keys["rulebook"] = "rules.md"
    figure = "\n{{ figure('" + id_of(game.cards[0]) + "') }}\n" if random.random() < 0.5 else ""
    game.files["rules.md"] = (RULES.format(title="Rules", win="points win.") + figure).replace("\n    ", "\n")
    game.files["rules.de.md"] = (RULES.format(title="Regeln", win="Punkte siegen.") + figure).replace("\n    ", "\n")


def _pictures(game, random):
    game.files["art/dot.svg"] = DOT.format("teal")
    game.cards[0]["art"] = "art/dot.svg"
    game.keys["defaults"]["art"] = random.choice(["art/dot.svg", "frog"])


def _choices(game, random):
    game.keys["fields"]["rarity"] = {"options": ["common", "rare"], "default": "common"}
    game.cards[1] |= {"rarity": "rare"}
    game.keys["checks"].append({"rule": "One rare", "each": "rarity=rare", "expect": "card.cost < 9"})


def _references(game, random):
    game.keys["fields"] |= {"prey": "beast", "meal": {"formula": "card.prey.title | length + card.prey.cost"}}
    game.cards[2]["prey"] = id_of(game.cards[0])


def _odds(game, random):
    chance = {"draw": 1, "pile": "main", "want": "(set=tides or cost > 3) >= 1"}
    game.keys["checks"].append({"rule": "A tide at once", "chance": chance, "at_least": "1%"})


FEATURES = [
    _formulas,
    _keywords,
    _replacements,
    _effects,
    _series,
    _reverses,
    _shapes,
    _backs,
    _type_defaults,
    _rules,
    _pictures,
    _choices,
    _references,
    _odds,
]


def edited(game, edits, random):
    """Return the game after some edits, and the keys of a variant that makes the same edits."""
    whole, variant = game.copy(), {}
    for edit in edits:
        edit(whole, variant, random)
    return whole, variant


def write_variant(folder, base, game, edits, random):
    """Write a variant of a game that is at `base` from there, and return what it comes to."""
    whole, keys = edited(game, edits, random)
    write_yaml(f"{folder}/deck.yaml", {"extends": base} | keys)
    for name in whole.files.keys() - game.files.keys():
        write(f"{folder}/{name}", whole.files[name])
    return whole


def _set(whole, variant, *path, to):
    for holder in (whole.keys, variant):
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
        holder[path[-1]] = to


def _change_card(whole, variant, card, **values):
    """Written out whole, a card has no translation of a text that has changed, unless it is given one."""
    entries = variant.setdefault("cards", [])
    if not (entry := next((each for each in entries if each.get("id") == id_of(card)), None)):
        entries.append(entry := {"id": id_of(card)})
    entry |= values
    card["id"] = id_of(card)
    for name in values:
        card.pop(f"{name}_de", None)
    card |= values


def _new_cost(whole, variant, random):
    _change_card(whole, variant, random.choice(whole.cards[:2]), cost=7)


def _new_copies(whole, variant, random):
    _change_card(whole, variant, random.choice(whole.cards[:2]), copies=4)


def _new_text(whole, variant, random):
    words = random.choice([{"text": "Swim."}, {"text": "Swim.", "text_de": "Schwimme."}])
    _change_card(whole, variant, whole.cards[1], **words)


def _new_title(whole, variant, random):
    _change_card(whole, variant, whole.cards[0], title="Toad")


def _new_type(whole, variant, random):
    _change_card(whole, variant, whole.cards[1], type="thing")


def _new_card(whole, variant, random):
    card = {"title": "Swan", "title_de": "Schwan", "type": "beast", "cost": 5}
    whole.more.append(card)
    variant.setdefault("cards", []).append(card)


def _removal(whole, variant, random):
    if whole.cards[3:]:
        variant.setdefault("remove", []).append(id_of(whole.cards.pop()))


def _new_default(whole, variant, random):
    _set(whole, variant, "defaults", "text", to="Wait.")
    del whole.keys["defaults"]["text_de"]


def _new_type_default(whole, variant, random):
    _set(whole, variant, "types", "thing", "defaults", "text", to="Sleep.")
    whole.keys["types"]["thing"]["defaults"].pop("text_de", None)


def _new_value(whole, variant, random):
    _set(whole, variant, "values", "goal", to=15)


def _new_reminder(whole, variant, random):
    if "keywords" in whole.keys:
        _set(whole, variant, "keywords", "Flying", to="Nothing eats it.")
        _set(whole, variant, "keywords_de", "Fliegend", to="Nichts frisst es.")


def _new_replacement(whole, variant, random):
    if "replace" in whole.keys:
        _set(whole, variant, "replace", "TAP", to="Tip it.")
        del whole.keys["replace_de"]


def _new_sentence(whole, variant, random):
    if "effects" in whole.keys:
        _set(whole, variant, "effects", "gain", to="Win {{ n }}.")
        del whole.keys["effects"]["gain_de"]


def _new_form(whole, variant, random):
    thing = whole.keys["types"]["thing"]
    if thing.get("size") == "45x60mm":
        _set(whole, variant, "types", "thing", "standee", to=not thing.get("standee"))
    elif "tiled" not in thing:
        _set(whole, variant, "types", "thing", "size", to="square")


def _new_back(whole, variant, random):
    _set(whole, variant, "types", "thing", "back", to="back")


def _new_look(whole, variant, random):
    _set(whole, variant, "look", random.choice(["accent", "ink"]), to="#203060")


def _new_counts(whole, variant, random):
    _set(whole, variant, "types", "beast", "copies_per_rule", to=4)


def _new_rules(whole, variant, random):
    if "rulebook" in whole.keys:
        _set(whole, variant, "rulebook", to="short.md")
        whole.files |= {"short.md": "# Rules\n\nJust play.", "short.de.md": "# Regeln\n\nSpielt einfach."}


def _new_formula(whole, variant, random):
    _set(whole, variant, "fields", "worth", "formula", to="card.text | length")


def _new_picture(whole, variant, random):
    whole.files["art/new.svg"] = DOT.format("navy")
    _set(whole, variant, "defaults", "art", to="art/new.svg")


def _no_front(whole, variant, random):
    if front := next((card for card in whole.more if "back" in card), None):
        whole.more.remove(front)
        variant.setdefault("remove", []).append("waxing-moon")


def _new_version(whole, variant, random):
    _set(whole, variant, "version", to="2")


EDITS = [
    _new_cost,
    _new_copies,
    _new_text,
    _new_title,
    _new_type,
    _new_card,
    _removal,
    _new_default,
    _new_type_default,
    _new_value,
    _new_reminder,
    _new_replacement,
    _new_sentence,
    _new_form,
    _new_back,
    _new_look,
    _new_counts,
    _new_rules,
    _new_formula,
    _new_picture,
    _no_front,
    _new_version,
]
