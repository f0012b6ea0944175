"""A designer's own script, which uses every public name and prints what it finds as JSON."""

import json
from pathlib import Path

from engine import Race, sensible

import cardgen
from cardgen.playtest import Game, Pile

deck = cardgen.load_deck("every-key")
found = {"name": deck.name, "goal": deck.values["goal"]}
found["cards"] = [[card.id, card.type, card.pile, card.copies, str(card.fields["title"])] for card in deck.cards]
table = cardgen.load_deck(Path("every-key/tokens.xlsx"), columns={"title": "Name"}, sheet="Tokens")
found["table"] = [[card.id, card.fields["cost"]] for card in table.cards]

result = cardgen.check_deck(cardgen.load_deck("every-key/warned.yaml"), strict=True)
found["ok"] = [result.ok, result.as_json()["ok"]]
found["checks"] = [[check.rule, check.holds, bool(check.found)] for check in result.checks]
found["problems"] = [problem.as_json()["severity"] for problem in result.problems]

paper = {"paper": "letter", "margin": 5, "bleed": 1, "offset": (1, -0.5), "flip": "short", "marks": "lines"}
extras = {"split": True, "box": True, "thickness": 0.4, "booklet": True, "fill_blanks": True, "low_ink": True}
paths = cardgen.build_deck(deck, "prints", copies_per_rule=True, layout="duplex", save_print="one", **paper, **extras)
found["written"] = sorted(path.name for path in paths if path.is_file())
found["only"] = sorted(path.name for path in cardgen.build_deck(table, only="life", force=True))
found["unchanged"] = [
    [path.name for path in cardgen.build_deck(deck, "prints", **options) if path.suffix == ".pdf"]
    for options in ({"changed": True}, {"since": "one"})
]

Path("broken.yaml").write_text("cards:\n  - {title: Odd, copies: many}\n", encoding="utf-8")
try:
    cardgen.load_deck("broken.yaml")
except cardgen.DeckError as error:
    found["error"] = [[each.as_json()["line"], "broken.yaml" in str(each)] for each in error.problems]
try:
    cardgen.build_deck(table, paper="napkin")
except cardgen.Mistake as mistake:
    found["mistake"] = [bool(mistake.message), isinstance(mistake.hint, str)]

game = Game([sensible] * 3, seed=1)
Race(deck, 3).play(game)
found["game"] = [game.ending, list(game.winners), game.round, game.turn, isinstance(game.pile([]), Pile)]
print(json.dumps(found))
