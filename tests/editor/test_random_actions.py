"""Seeded runs of every kind of action, with other editors' saves and undo among them.

After each, the files are read afresh and must hold what a plain model of the deck holds. An action may be refused, but
then no file has changed, and only a few may be.
"""

import copy
import os
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest
from list_shapes import SHAPES
from support import is_of_deck, write

from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.deck.load import load_deck
from cardgen.deck.options import DeckOptions
from cardgen.sources.editing.changes import data_of

SEEDS = range(int(os.environ.get("CARDGEN_SEEDS", 3)))
TEXTS = ["no", "007", "a: b", "#1", "=1+1", "One, two", 'it\'s "so"', "two\nlines", "[x]", "Crème", "// so", "3", "x;y"]
TITLES = ["Gull", "Bird", "All Fours", "Fish Hook", "Name", "Total", "#1 Fan", "No", "Heron", "Old Crab", "Ünter", "12"]
LABELS = ["Count", "Glory", "Hit Points", "Name", "Speed", "Qty", "Turn", "Rules", "HP", "Image"]
TYPES = ["beast", "Deep Sea", "fish", "bird", "spell"]
BUNDLED = sorted([*bundled.DECKS.glob("*/deck.yaml"), *bundled.TEMPLATES.glob("starters/*/deck.yaml")])


def files():
    return {path: path.read_bytes() for path in Path("game").rglob("*") if is_of_deck(path)}


class Run:
    """The model has each card's type and own values. Cards and fields go by their keys, so a rename is no change."""

    def __init__(self, session, target, chance):
        self.session, self.game, self.chance = session, session(target), chance
        self.game.live.finish()
        self.done, self.undone = [], []
        self.outcomes = Counter()
        self.model = self.read()

    @property
    def state(self):
        return self.game.live.state

    def shown_fields(self, types=None):
        fields = (
            field
            for kind in self.state["types"]
            if kind["name"] in (types or [kind["name"]])
            for field in kind["fields"]
        )
        return [field for field in fields if field["used"] or field["name"] == "title"]

    def fields(self):
        """Each field's key by its name. References follow their cards, so they are compared by what they lead to."""
        references = {field["name"] for field in self.shown_fields() if field["of"]}
        return {field["name"]: field["key"] for field in self.shown_fields() if field["name"] not in references}

    def translation(self, name):
        labels = {field["label"]: field["name"] for field in self.shown_fields()}
        return next((labels.get(f"{label} (de)") for label in labels if labels[label] == name), f"{name}_de")

    def read(self):
        """Return what the files hold, in the model's form."""
        deck, keys, found = load_deck(self.game.live.path), self.fields(), {}
        shown = self.state["cards"]
        assert [card.id for card in deck.cards] == [card["id"] for card in shown]
        german = load_deck(deck.path, DeckOptions(language="de")) if "de" in deck.languages else None
        for index, (card, kind, source) in enumerate(deck.drafts):
            own = {name: node for name, node in source.entries.items() if node is not kind.defaults.get(name)}
            values = {name: data_of(node) for name, node in own.items() if not name.endswith("_de")}
            translated = german.cards[index] if german else card
            for name, place in translated.places.items():
                if str(place) != str(card.places.get(name)):
                    values[self.translation(name)] = str(translated.fields.get(name, ""))
            cells = {keys[name]: str(value).strip() for name, value in values.items() if value and name in keys}
            found[shown[index]["key"]] = cells | {"type": card.type} | self.targets(card, deck)
        return found

    def targets(self, card, deck):
        keys = {each.id: shown["key"] for each, shown in zip(deck.cards, self.state["cards"], strict=True)}
        lists = [value for value in card.fields.values() if isinstance(value, list)]
        return {("target", keys[each.id]): True for value in lists for each in value if hasattr(each, "copies")}

    def step(self):
        kinds = [self.set_value] * 4 + [self.type_title] * 3 + [self.clear, self.set_type, self.add, self.duplicate]
        kinds += [self.delete, self.rename_field, self.add_field, self.delete_field, self.rename_type, self.set_id]
        kinds += [self.set_many, self.undo, self.undo, self.redo, self.edit_elsewhere, self.paste]
        kinds += [self.change_settings, self.add_type, self.delete_type, self.duplicate_two, self.undo_an_earlier_step]
        action = self.chance.choice(kinds) if len(self.model) > 2 else self.add
        self.before, self.saved, self.unknown = copy.deepcopy(self.model), files(), set()
        try:
            action()
        except Mistake as mistake:
            self.outcomes[f"{action.__name__}: {mistake.message}"] += 1
            assert files() == self.saved, mistake
            self.model = self.before
            if mistake.code == "list-shape":
                self.act("make-plain-lists")
        else:
            self.outcomes["done"] += 1
        self.game.live.read()
        found = self.read()
        for key, field in self.unknown:
            self.model[key] |= {field: found[key].get(field)}
        assert found.keys() == self.model.keys(), action.__name__
        for key, values in self.model.items():
            assert found[key] == self.tidied(values), action.__name__
        self.model = found
        if self.game.editor.histories[""].done and self.game.editor.histories[""].done[-1].id not in dict(self.done):
            self.done.append((self.game.editor.histories[""].done[-1].id, (self.before, copy.deepcopy(found))))

    def tidied(self, values):
        return {
            field: value
            for field, value in values.items()
            if value and (field[1] in self.model if isinstance(field, tuple) else True)
        }

    def act(self, action, /, **arguments):
        return self.game.act(action, **arguments)

    def card(self):
        return self.chance.choice(self.state["cards"])

    def entry_of(self, card):
        """The keys of a card and of the rest of its series."""
        places = {key: each.place for key, each in self.game.live.cards.items()}
        return [key for key in places if key == card["key"] or (card["series"] and places[key] == places[card["key"]])]

    def free_field(self, card):
        plain = [field for field in self.shown_fields([card["type"]]) if field["kind"] in ("line", "text", "number")]
        return self.chance.choice([field["name"] for field in plain if field["name"] not in card["locked"]])

    def expect(self, card, name, value):
        fields = self.fields()
        for key in self.entry_of(card):
            self.model[key][fields[name]] = value.strip()
            # A base's translation lapses with the words that it translates, and returns with them.
            if f"{name}_de" in fields and self.game.live.project.deck.base_ids:
                self.unknown.add((key, fields[f"{name}_de"]))
            if not value and self.game.live.project.deck.base_ids and Path("game/more.csv").exists():
                self.unknown.add((key, fields[name]))

    def set(self, card, name, value, merge=""):
        self.expect(card, name, value)
        edit = {"key": card["key"], "field": name, "value": value, "was": card["values"].get(name)}
        self.act("set-values", merge=merge, edits=[edit])

    def set_value(self):
        card = self.card()
        self.set(card, self.free_field(card), self.chance.choice(TEXTS))

    def clear(self):
        card = self.card()
        self.set(card, self.free_field(card), "")

    def set_many(self):
        cards = {self.entry_of(card)[0]: card for card in (self.card(), self.card(), self.card())}
        edits = [(card, self.free_field(card), self.chance.choice(TEXTS)) for card in cards.values()]
        for edit in edits:
            self.expect(*edit)
        self.act("set-values", edits=[{"key": card["key"], "field": name, "value": text} for card, name, text in edits])

    def type_title(self):
        """A half-typed title may be refused, as the page allows."""
        card, title, run = self.card(), self.chance.choice(TITLES), str(self.chance.random())
        if "title" in card["locked"]:
            return
        for length in sorted({0, 1, 3, 4, len(title)} & set(range(len(title) + 1))):
            earlier = copy.deepcopy(self.model), files()
            try:
                self.set(
                    next(each for each in self.state["cards"] if each["key"] == card["key"]),
                    "title",
                    title[:length],
                    run,
                )
            except Mistake:
                self.model = earlier[0]
                assert files() == earlier[1]

    def set_id(self):
        card = self.card()
        self.act(
            "set-values",
            edits=[{"key": card["key"], "field": "id", "value": self.chance.choice(["a", "b-2", "gull", ""])}],
        )

    def set_type(self):
        card, name = self.card(), self.chance.choice(self.state["types"])["name"]
        keys = self.entry_of(card)
        self.act("set-values", edits=[{"key": card["key"], "field": "type", "value": name.upper()}])
        found = self.read()
        for key in keys if name != card["type"] else ():
            self.model[key]["type"] = name
            # It gains what its new type requires, and a reference holds only for the type that it names.
            self.unknown |= {(key, field) for field in found[key].keys() - self.model[key].keys()}
            self.unknown |= {(key, field) for field in self.model[key] if isinstance(field, tuple)}
            self.unknown |= {(other, ("target", key)) for other in self.model}

    def added(self, keys, values):
        found = self.read()
        for key in keys:
            assert key not in self.model and values.items() <= found[key].items()
            self.model[key] = found[key]

    def add(self):
        like = self.card() if self.state["cards"] else None
        keys = self.act("add-cards", like=like and like["key"])["keys"]
        self.added(keys, {"type": like["type"]} if like else {})

    def paste(self):
        like, titles = self.card(), self.chance.sample(TITLES, 2)
        keys = self.act("add-cards", like=like["key"], cards=[{"title": title} for title in titles])["keys"]
        for key, title in zip(keys, titles, strict=False):
            self.added([key], {self.fields()["title"]: title})
        self.added(keys[2:], {})

    def duplicate(self):
        card = self.card()
        originals, fields = self.entry_of(card), self.fields()
        keys = self.act("duplicate-cards", keys=[card["key"]])["keys"]
        own = {key for name, key in fields.items() if name != "title" and not name.endswith("_de")}
        for original, key in zip(originals, keys, strict=True):
            self.added(
                [key], {field: value for field, value in self.model[original].items() if field in {"type", *own}}
            )

    def duplicate_two(self):
        cards = [
            card for card in self.state["cards"] if not card["series"] and not self.game.live.project.deck.base_ids
        ]
        chosen, fields = self.chance.sample(cards, min(2, len(cards))), self.fields()
        keys = self.act("duplicate-cards", keys=[card["key"] for card in chosen])["keys"] if chosen else []
        own = {key for name, key in fields.items() if name != "title" and not name.endswith("_de")}
        for card, key in zip(chosen, keys, strict=True):
            self.added([key], {field: value for field, value in self.model[card["key"]].items() if field in own})

    def change_settings(self):
        """None of these may change a card."""
        number = str(self.chance.randrange(1000))
        was = self.game.live.project.deck.version or None
        action, arguments = self.chance.choice(
            [
                ("set-key", {"path": ["version"], "value": number, "was": was}),
                ("add-value", {"name": f"n{number}"}),
                ("add-check", {"check": {"rule": f"Rule {number}", "count": "all", "at_least": "0"}}),
                ("add-rules", {}),
            ]
        )
        self.act(action, **arguments)

    def add_type(self):
        self.act("add-type", name=self.chance.choice(TYPES))

    def delete_type(self):
        name = self.chance.choice(self.state["types"])["name"]
        if len(kept := {key: values for key, values in self.model.items() if values["type"] != name}) > 1:
            self.model = kept
            self.act("delete-type", name=name)
            self.forget_targets()

    def forget_targets(self):
        """A reference to a deleted card may now lead to another of its title."""
        found = self.read()
        fields = ((key, field) for key in found for field in (*found[key], *self.model[key]))
        self.unknown |= {(key, field) for key, field in fields if isinstance(field, tuple)}

    def delete(self):
        card = self.card()
        for key in self.entry_of(card):
            del self.model[key]
        self.act("delete-cards", keys=[card["key"]])
        self.forget_targets()

    def rename_field(self):
        name, label = self.chance.choice(sorted(self.fields())), self.chance.choice(LABELS)
        key, failures = self.fields()[name], self.failures()
        self.act("rename-field", name=name, label=label)
        assert {field["label"] for kind in self.state["types"] for field in kind["fields"] if field["key"] == key} == {
            label
        }
        assert self.failures() == failures

    def failures(self):
        return [verdict.rule for verdict in self.game.live.project.verdicts()[0] if not verdict.holds]

    def add_field(self):
        self.act("add-field", label=self.chance.choice(LABELS), declaration={"type": "text"})

    def delete_field(self):
        fields = self.fields()
        name = self.chance.choice([*(name for name in fields if name != "title"), "absent"])
        for values in self.model.values():
            values.pop(fields.get(name), None)
            values.pop(fields.get(self.translation(name)), None)
        self.act("delete-field", name=name)

    def rename_type(self):
        old, new, failures = self.card()["type"], self.chance.choice(TYPES), self.failures()
        for values in self.model.values():
            values["type"] = new if values["type"] == old else values["type"]
        self.act("rename-type", name=old, to=new)
        assert self.failures() == failures

    def edit_elsewhere(self):
        """Another editor changes a value, and somebody types a comment."""
        card, other = self.card(), self.session(self.game.live.path)
        name, text = self.free_field(card), self.chance.choice(TEXTS)
        if name != "title" and not name.endswith("_de") and card["values"].get("title"):
            twins = [each for each in self.state["cards"] if each["title"] == card["title"]]
            if len(twins) == 1:
                self.expect(card, name, text)
                other.set(card["id"], **{name: text})
        if self.game.live.path.name == "deck.yaml":
            self.game.live.path.write_bytes(self.game.live.path.read_bytes() + b"\n# typed elsewhere\n")

    def take_back(self, source, target, *, back, earlier=0):
        history = self.game.editor.histories[""]
        steps = history.done if back else history.undone
        if len(steps) <= earlier:
            return
        step_id = steps[-1 - earlier].id
        before, after = dict(source)[step_id]
        self.game.editor.go("", back=back, step_id=step_id)
        target.append((step_id, (after, before)))
        for key in before.keys() | after.keys():
            if key not in before:
                self.model.pop(key, None)
            elif key not in after:
                self.model[key] = dict(before[key])
            elif key in self.model:
                changed = [
                    field for field in before[key] | after[key] if before[key].get(field) != after[key].get(field)
                ]
                self.model[key] |= {field: before[key].get(field) for field in changed}
        if earlier:
            self.forget_targets()

    def undo_an_earlier_step(self):
        self.take_back(self.done, self.undone, back=True, earlier=1)

    def undo(self):
        self.take_back(self.done, self.undone, back=True)

    def redo(self):
        self.take_back(self.undone, self.done, back=False)


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    """None is looked at, and layout would take most of the time."""
    monkeypatch.setattr("cardgen.editor.live._FEW_EDITS", 0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_files_hold_what_the_model_holds(shape, seed, session):
    target, *_ = [write(f"game/{name}", text) for name, text in SHAPES[shape].items()]
    bases = {path: content for path, content in files().items() if "base" in path.parts}
    run = Run(session, target, random.Random(f"{shape} {seed}"))
    for _ in range(60):
        run.step()
    assert bases.items() <= files().items()
    assert run.outcomes["done"] >= 40, run.outcomes


@pytest.mark.parametrize("deck", BUNDLED, ids=lambda deck: deck.parent.name)
def test_a_bundled_deck_takes_edits_and_undo_gives_the_same_bytes(deck, session):
    shutil.copytree(deck.parent, "game")
    original = files()
    run = Run(session, "game", random.Random(deck.parent.name))
    run.edit_elsewhere = run.type_title
    for _ in range(8):
        run.step()
    while run.game.undo():
        pass
    assert files() == original
