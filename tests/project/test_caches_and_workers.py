"""Whatever is remembered, and whoever lays a card out, the files are the same."""

import random
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from PIL import Image
from pypdfium2 import PdfDocument
from support import ROOT, edit, write

from cardgen.deck.load import load_deck
from cardgen.layout.layer_renderer import LayerRenderer
from cardgen.pdf.packed import UnpackedFace
from cardgen.pdf.paint import fingerprint
from cardgen.printing.options import PrintOptions
from cardgen.printing.printout import print_deck
from cardgen.project.faces import layout_workers as workers
from cardgen.project.project import Project

pytestmark = pytest.mark.usefixtures("no_installed_fonts")

FRONT = """\
extends: frame
layers:
  - {{text: "{{{{ card.title }}}} {{{{ card.cost }}}}", box: [5, 5, 50, 8], size: {size}}}
  - {{picture: "{{{{ card.art }}}}", box: [5, 14, 50, 30], opacity: 0.9}}
  - text: "{{{{ card.text }}}} :sword-wound: {{{{ card.needs and card.needs.title }}}}"
    box: [5, 46, 50, 20]
    font: fonts/own.ttf
  - {{text: v1, stamp: true, box: [5, 78, 20, 6]}}
  - {{if: card.cost == 1, use: badge}}
"""
TALLY = "layers: [{text: \"{{ deck.cards | sum(attribute='cost') }} of {{ values.goal }}\", inset: 9}]"
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 30"><text y="20" font-family="DejaVu Sans">Hi</text></svg>'
)
FONTS = [ROOT / "fonts/caveat/Caveat-Regular.ttf", ROOT / "fonts/caveat/Caveat-Bold.ttf"]
ART = ["a.png", "b.png", "sign.svg", "late.png"]


def renamed_font(path, family):
    from fontTools.ttLib import TTFont

    with TTFont(FONTS[0]) as font:
        for record in font["name"].names:
            if record.nameID in (1, 4, 16):
                record.string = family
        font.save(path)


class Game:
    def __init__(self, seed, count=12):
        self.chance = random.Random(seed)
        self.values = {"goal": 10, "unused": 1}
        self.cards = [self.card(number) for number in range(count)]
        self.cards[1]["needs"] = "c0"
        self.cards[2]["template"] = "tally"
        write("templates/tally.yaml", TALLY)
        write("sign.svg", SVG)
        Path("fonts").mkdir()
        for start in (self.front, self.frame, self.badge, self.font, self.save):
            start()
        for name in ART[:2]:
            self.picture(name)

    def card(self, number):
        cost, art = self.chance.randrange(3), self.chance.choice(ART)
        return {"id": f"c{number}", "title": f"Card {number}", "cost": cost, "art": art, "text": "Draw **two**."}

    def save(self):
        deck = {"template": "front", "back": "frame", "fields": {"needs": "card"}, "values": self.values}
        write("deck.yaml", yaml.safe_dump(deck | {"cards": self.cards}))

    def color(self):
        return f"#{self.chance.randrange(0xC0C0C0, 0xFFFFFF):06x}"

    def front(self):
        write("templates/front.yaml", FRONT.format(size=self.chance.choice([5, 9, 10, 11])))

    def frame(self):
        write("templates/frame.yaml", f'layers: [{{rect: "{self.color()}", inset: 2}}]')

    def badge(self):
        write("templates/badge.yaml", f'layers: [{{ellipse: "{self.color()}", box: [50, 78, 6, 6]}}]')

    def font(self):
        Path("fonts/own.ttf").unlink(missing_ok=True)
        shutil.copy(self.chance.choice(FONTS), "fonts/own.ttf")

    def svg_font(self):
        path = Path("fonts/late.ttf")
        path.unlink() if path.exists() else renamed_font(path, "DejaVu Sans")

    def picture(self, name=None):
        Image.new("RGB", (400, 240), self.color()).save(name or self.chance.choice([*ART[:2], ART[3]]))

    def retitle(self):
        self.chance.choice(self.cards[:3])["title"] += "!"

    def recost(self):
        self.chance.choice(self.cards)["cost"] += 1

    def insert(self):
        self.cards.insert(3, self.card(100 + self.chance.randrange(10**6)))

    def revalue(self):
        self.values[self.chance.choice(list(self.values))] += 1


def result_of(project, **options):
    rendered = project.render()
    return print_deck(rendered, PrintOptions(**options)).files, list(map(str, rendered.problems))


def uncached(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(LayerRenderer, "remembers", False)
        return result_of(Project.open("deck.yaml"))


def helped(monkeypatch, cores=2):
    """Open the deck with workers that have finished before this process starts."""
    monkeypatch.setattr(workers, "_BATCH", 5)
    deck = load_deck("deck.yaml")
    helpers = workers.LayoutWorkers(deck.path, deck.options, cores)
    for thread in helpers._threads:
        thread.join(60)
    assert sorted(helpers._batches) == list(range(0, len(workers.printed_cards(deck)), 5))
    return Project(deck, helpers)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_edits_give_the_same_bytes_every_way(seed, monkeypatch):
    game = Game(seed)
    project = Project.open("deck.yaml")
    project.render()
    edits = [game.front, game.frame, game.badge, game.font, game.svg_font, game.picture, game.picture]
    edits += [game.retitle, game.retitle, game.recost, game.insert, game.revalue, game.revalue]
    game.chance.shuffle(edits)
    for change in edits:
        change()
        game.save()
        project.reload()
        assert result_of(project) == uncached(monkeypatch), change.__name__
    assert result_of(helped(monkeypatch)) == result_of(project)


def sound_game(count=12):
    game = Game(5, count)
    for card in game.cards:
        card["art"] = "b.png" if card["id"] == "c4" else "a.png"
    write("templates/front.yaml", FRONT.format(size=10))
    game.save()
    return game


def test_faces_from_workers_serve_low_ink_credits_and_lints(monkeypatch):
    game = sound_game()
    game.cards[9] = game.cards[8] | {"id": "twin"}
    game.save()
    project, alone = helped(monkeypatch, cores=3), Project.open("deck.yaml")
    rendered = project.render()
    assert isinstance(rendered.pieces[8].front, UnpackedFace)
    assert fingerprint(rendered.pieces[8].front.unstamped) == fingerprint(alone.render().pieces[8].front.unstamped)
    assert list(rendered.pieces[8].front.icons()) == ["sword-wound"]
    assert [problem.code for problem in rendered.problems] == ["alike"]
    for options in ({}, {"low_ink": True}):
        assert result_of(project, **options) == result_of(alone, **options)


def test_a_deck_is_finished_without_a_worker_that_died():
    sound_game()
    deck = load_deck("deck.yaml")
    helpers = workers.LayoutWorkers(deck.path, deck.options, 2)
    for process in helpers._processes:
        process.kill()
    assert result_of(Project(deck, helpers)) == result_of(Project.open("deck.yaml"))


def test_a_worker_imports_nothing_from_the_folder_that_it_runs_in(monkeypatch):
    sound_game()
    write("pickle.py", "raise SystemExit")
    monkeypatch.setattr(sys, "path", ["", *sys.path])
    assert isinstance(helped(monkeypatch).render().pieces[8].front, UnpackedFace)


def test_a_change_redoes_only_what_it_touches():
    game = sound_game()
    project = Project.open("deck.yaml")

    def touched():
        game.save()
        project.reload()
        ids = [card.id for card in project.pending()]
        project.render()
        return ids

    project.render()
    assert touched() == []
    game.cards[0]["title"] = "Other"
    assert touched() == ["c0", "c1", "c2"]  # the card, one that refers to it, and one that reads the whole deck
    game.values["unused"] += 1
    assert touched() == ["c2"]
    game.picture("b.png")
    assert touched() == ["c4"]
    game.font()
    assert len(touched()) == 12
    edit("deck.yaml", "back: frame", "back: frame\nlook: {ink: navy}")
    project.reload()
    assert len(project.pending()) == 12


def test_an_svg_is_redrawn_once_its_font_is_there():
    write("deck.yaml", "cards: [{title: A, art: sign.svg}]")
    write("sign.svg", SVG)
    project = Project.open("deck.yaml")
    before, problems = result_of(project)
    assert "DejaVu Sans" in problems[0]
    Path("fonts").mkdir()
    renamed_font("fonts/late.ttf", "DejaVu Sans")
    project.reload()
    after, problems = result_of(project)
    assert problems == [] and after != before


def test_the_command_builds_a_large_deck_with_workers():
    rows = "".join(f"Card {number},{'Draw a card. ' * 16}\n" for number in range(1000))
    write("big.csv", f"title,text\n{rows}")
    assert Path("big.csv").stat().st_size > workers.LEAST_BYTES
    run = subprocess.run([sys.executable, "-m", "cardgen", "build", "big.csv", "-o", "."], capture_output=True)
    assert run.returncode == 0 and b"Traceback" not in run.stderr

    with closing(PdfDocument("big-cards.pdf")) as pdf:
        assert "Card 999" in pdf[len(pdf) - 1].get_textpage().get_text_bounded()


def test_the_work_of_a_whole_deck_has_a_limit(problems):
    layers = "[{for: a in range(100), group: [{for: b in range(100), if: a + b < card.n, rect: red, size: 1}]}]"
    write("templates/t.yaml", f"layers: {layers}")
    deck = "template: t\ncards: [{title: A, for: {n: 1..%d}}]\n"
    (problem,) = problems(deck % 200)
    assert problem["code"] == "over-limit" and "whole deck" in problem["message"] and problem["line"] == 1
    assert problems(deck % 4, status=0) == []


def test_cards_that_share_a_size_are_redone_only_when_it_changes():
    write("templates/box.yaml", "layers: [{text: '{{ card.text }}', box: [5, 5, 50, 10], size: 12, min_size: 6}]")
    cards = "cards: [{id: a, text: One}, {id: b, text: Two}, {id: c, text: Three}]"
    project = Project.open(write("game.yaml", f"template: box\nsame_size: [text]\n{cards}"))
    project.render()
    long = "Long words " * 9
    for old, new, redone in [("One", "Four", "a"), ("Two", long, "abc"), ("Four", "Seven", "a"), (long, "Six", "abc")]:
        edit("game.yaml", old, new)
        project.reload()
        assert "".join(card.id for card in project.pending()) == redone
        kept, fresh = project.render(), Project.open("game.yaml").render()
        assert [fingerprint(piece.front) for piece in kept.pieces] == [
            fingerprint(piece.front) for piece in fresh.pieces
        ]
