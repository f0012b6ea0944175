"""Seeded damage to decks, tables and templates ends in a message, never in a traceback.

Set MUTATIONS to a larger number for a longer search, and MUTATION_SEED for another one.
"""

import json
import os
import random
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from support import ROOT, SAMPLES, write

ROUNDS = int(os.environ.get("MUTATIONS", "50"))
SEED = os.environ.get("MUTATION_SEED", "")

VALUES = [
    *("", "''", "[]", "{}", "[[]]", "[a, [b]]", "{a: {b: c}}", "[0, 0]", "[1, 2, 3, 4]", "null", "no", "none", "auto"),
    *("0", "-1", "0.0001", "99999", "1e999", "nan", "9" * 400, "-50%", "0%", "1x0", "5mm round", "1..3", "all", "card"),
    *("é中🙂", r'"\0"', r'"\n"', r'"\u202e"', "x" * 300, "..", "/", "deck.yaml", "':x:'", "'**'", "*a", "&a b"),
    *(f'"{{{{ {code} }}}}"' for code in ("", "card", "1 / 0", "[]", "{}", "card.x.y", "range(3)", "deck", "9 ** 400")),
    *(
        "1 / 0",
        "card.title + 1",
        "deck.cards",
        "x in 3",
        "x in card",
        "{linear: []}",
        "{radial: [red]}",
        "M0 0",
        "all >= x",
    ),
]
MARKS = [*"\t\n :-,;\"'[]{}#*&!|>%\\\0", "{{", "{%", "\r", "\u2028", "\ufeff"]
VALUE = re.compile(r"(?<=: )[^\n]+|(?<=: )[^\n,{}\[\]]+|(?<=,)[^\n,]+|\b\d+\b")
KEY = re.compile(r"\w+(?=:)")

RICH_DECK = """
    name: Potions
    format: 1
    players: {min: 2, max: 4}
    paper: a4
    values: {hand: 2, goal: {2: 5}}
    look: {font: Nunito, ink: "#222222"}
    fonts: [Cinzel]
    icons: {gold: two-coins}
    ignore: [contrast]
    piles:
      main: {back: parts}
    effects:
      draw: "Draw {{ n | plural('card') }}."
    types:
      herb:
        size: mini
        cards: {file: herbs.csv, columns: {title: Herb}}
      potion:
        template: shapes
        copies_per_rule: 2
        fields:
          needs: {type: list, of: herb, min: 1}
          does: effect
          rarity: {type: choice, options: [common, rare], default: rare}
          power: {type: integer, max: 9, label: Might}
        defaults: &usual {text: "Pay :gold:."}
        cards:
          - {<<: *usual, title: Calm, needs: [sage], does: {draw: 2}, id: calm, power: 1}
          - for: {power: [2]}
            needs: [thyme]
            copies: 3
    checks:
      - {rule: A, count: potion, where: card.power > 1, at_least: values.hand, players: all}
      - {rule: B, sum: card.power, over: potion, at_most: 50}
      - {rule: C, each: herb, expect: card.copies > 0, severity: warning}
      - {rule: D, unique: card.id, over: all}
      - {rule: E, referenced: herb, by: potion}
      - {rule: F, chance: {draw: 2, want: [herb >= 1], pile: main}, at_least: 10%}
"""
SHAPES = """
    extends: parts
    safe: 2
    styles:
      small: {size: 8, min_size: 6, align: justify, line_height: 1.2, tracking: 0.01, max_lines: 4}
    slots:
      middle:
        - row:
            - {icon: "{{ need.art }}", for: need in card.needs, size: 6, color: sky, stroke: red}
            - {text: "{{ card.does }}", style: small, width: auto, outline: white, outline_width: 0.2}
          gap: 1
          justify: between
          padding: [1, 2]
    layers:
      - {polygon: 5, inner: 0.5, fill: sky, at: [50%, 20], size: 10, rotate: 15, opacity: 0.5}
      - {path: M0 0 L9 9 Z, view: [9, 9], box: [5, 5, 9, 9], stroke: red, dash: [1, 1], flip: x}
      - {line: red, y: 30, height: 0, stroke_width: 0.3}
      - {picture: palette.png, fit: cover, focus: [50%, 30%], radius: 2, box: [40, 5, 9, 9]}
      - {use: parts, with: {tint: red}, box: [5, 70, 9, 9], clip: ellipse}
"""
PARTS = """
    vars:
      tint: "#ffeecc"
      sky: {linear: [tint, white], angle: 90, stops: [0, 70%]}
    background: {radial: [white, tint], center: [50%, 40%], radius: 60%}
    layers:
      - {rays: 8, fill: sky, focus: [50%, 50%]}
      - {slot: middle, inset: [35%, 10%]}
"""


def mutate(text, rng):
    for _ in range(rng.choice([1, 1, 2, 3])):
        at, lines = rng.randrange(len(text) + 1), text.split("\n")
        kind = rng.random()
        spots = list((KEY if kind < 0.15 else VALUE).finditer(text, rng.randrange(at + 1)))
        if kind < 0.75 and spots:
            spot = rng.choice(spots)
            start, end = spot.span()
            if rng.random() < 0.7:
                end = start + (len(re.split(r", |}$", spot[0])[0]) if spot[0][0] not in '"[{' else len(spot[0]))
            new = rng.choice(KEY.findall(text) if kind < 0.15 else VALUES)
            text = text[:start] + new + text[end:]
        elif kind < 0.85:
            text = text[:at] + rng.choice(MARKS) + text[at + rng.randrange(3) :]
        elif kind < 0.98:
            line = lines.pop(rng.randrange(len(lines)))
            lines.insert(rng.randrange(len(lines) + 1), rng.choice([line, f"  {line}", ""]))
            text = "\n".join(lines)
        else:
            text = text[:at]
    return text


def survives(cardgen, target, what):
    try:
        result = cardgen("check", target, "--json", status=None)
        assert (result.exit_code, json.loads(result.stdout)["ok"]) in ((0, True), (1, False)), result.output
    except Exception as error:
        error.add_note(what)
        raise
    return result.exit_code == 0


@pytest.fixture
def game(cardgen):
    shutil.copytree(ROOT / "templates" / "starter", "starter")
    write("rich/deck.yaml", RICH_DECK)
    write("rich/herbs.csv", 'Herb,Qty,Icon,Rules,Cost\nSage,2,log,"Heal, **twice**.",1\nThyme,1,key,Wait.,0\n')
    write("rich/templates/shapes.yaml", SHAPES)
    write("rich/templates/parts.yaml", PARTS)
    shutil.copy(ROOT / "templates" / "default.yaml", "rich/templates")
    shutil.copy(SAMPLES / "art" / "palette.png", "rich")


@pytest.mark.parametrize(
    "name",
    [
        "rich/deck.yaml",
        "rich/herbs.csv",
        "rich/templates/shapes.yaml",
        "rich/templates/parts.yaml",
        "rich/templates/default.yaml",
        "starter/deck.yaml",
        "starter/templates/card.yaml",
        "starter/rules.md",
    ],
)
def test_a_damaged_file(cardgen, game, name):
    path, rng = Path(name), random.Random(name + SEED)
    whole = path.read_text(encoding="utf-8")
    cardgen("check", path.parts[0])
    passed = []
    for _ in range(ROUNDS // 2 if "starter" in name else ROUNDS):
        path.write_bytes((text := mutate(whole, rng)).encode())
        passed.append(survives(cardgen, path.parts[0], text))
    assert not all(passed)


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_damaged_workbook(cardgen, request, kind):
    rows = [["title", "qty", "cost"], ["Ant", 2, (1.5, "0.00") if kind == "xlsx" else 1.5], ["Bee", 1, 3]]
    path, rng = request.getfixturevalue(kind)(Deck=rows), random.Random(kind + SEED)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    read = sorted(name for name in parts if re.search("sheet1|styles|book.xml$|Strings|content.xml", name))
    passed = []
    for _ in range(ROUNDS):
        name = rng.choice(read)
        spot = rng.choice(list(re.finditer(r'(?<==")[^"]*|(?<=>)[^<]+', parts[name])))
        text = parts[name][: spot.start()] + rng.choice(VALUES + MARKS) + parts[name][spot.end() :]
        with zipfile.ZipFile(path, "w") as archive:
            for each, content in (parts | {name: text}).items():
                archive.writestr(each, content)
        passed.append(survives(cardgen, path, text))
    assert not all(passed)
