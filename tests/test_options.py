"""An option is described once, and is worded for the place where it is read."""

import ast
import json
import re
from pathlib import Path

import pytest
from support import ROOT, write

import cardgen as api
from cardgen.cli.main import cli
from cardgen.core.cures import Cure, flag_of
from cardgen.deck.options import DECK_OPTIONS, LIST_OPTIONS, READING
from cardgen.editor.wording import button_for, sentence
from cardgen.export.options import EXPORTING
from cardgen.printing.options import PRINTING

MAT = "size: 270x180mm\ncards: [Mat]"


@pytest.mark.parametrize(("command", "options"), [("build", PRINTING | READING), ("export", EXPORTING | READING)])
def test_help_lists_each_option_under_its_heading(cardgen, command, options):
    found, heading = {}, ""
    for line in cardgen(command, "--help").stdout.splitlines():
        if re.fullmatch(r"\w.*:", line):
            heading = line[:-1]
        elif flag := re.match(r"  (--[a-z-]+)", line):
            found[flag[1]] = heading
    found.pop("--to", None)
    assert found == {flag_of(name): option.group for name, option in options.items()}


def test_each_option_of_reading_is_a_key_in_the_schema(cardgen):
    schema = cardgen("schema", "deck").stdout
    for name in (*LIST_OPTIONS, *DECK_OPTIONS):
        assert f'"{name}": {{' in schema
    for name in LIST_OPTIONS:
        assert json.dumps(READING[name].help) in schema


def test_python_takes_a_saved_printer_as_the_command_does(cardgen):
    cardgen("calibrate", "--save", "home", "--paper", "letter", "--offset", "1,2")
    cardgen("build", write("game.yaml", "back: back\ncards: [Ash]"), "--printer", "home", "-o", "typed")
    [cards, _] = api.build_deck(api.load_deck("game.yaml"), "called", printer="home")
    assert cards.read_bytes() == Path("typed/game-cards.pdf").read_bytes()


def test_python_takes_empty_text_for_a_choice_that_need_not_be_made():
    deck = api.load_deck(write("game.yaml", "cards: [Ash]"))
    usual, empty = api.build_deck(deck, "usual"), api.build_deck(deck, "empty", cutter="", marks="")
    assert [path.read_bytes() for path in empty] == [path.read_bytes() for path in usual]


@pytest.mark.parametrize("command", ["build", "check", "release"])
@pytest.mark.parametrize("deck", [MAT, "size: 400x280mm\ncards: [Mat]", "cards: [{title: A, art: gone.png}]"])
def test_a_hint_names_only_flags_that_its_command_takes(cardgen, command, deck):
    said = cardgen(command, write("deck.yaml", deck), status=None).stderr
    taken = {flag for parameter in cli.get_command(None, command).params for flag in parameter.opts}
    assert set(re.findall(r"(?<![\w-])--[a-z-]+", said)) <= taken


def test_each_command_cures_a_piece_that_is_too_large_in_its_own_way(cardgen):
    large = "size: 380x260mm\ncards: [Mat]"
    assert "--paper a3" in cardgen("build", write("deck.yaml", large), status=1).stderr
    cardgen("build", "deck.yaml", "--paper", "a3")
    assert "add `paper: a3` to the deck" in cardgen("check", "deck.yaml", status=1).stderr
    cardgen("check", write("deck.yaml", f"paper: a3\n{large}"))

    # This fits on A4 and not on Letter, and a release is for both.
    said = cardgen("release", write("deck.yaml", MAT), status=1).stderr
    assert 'hint: add "tiled: true" to its type to print it in parts, or make it smaller\n' in said
    cardgen("release", write("deck.yaml", "types: {mat: {size: 270x180mm, tiled: true, cards: [Mat]}}"))


def test_a_cure_is_worded_as_flags_and_as_a_button():
    cure = Cure(header="none", drop=["Notes"]) | Cure(columns={"title": "Card name"})
    assert cure.flags == ("--header", "none", "--drop", "Notes", "--column", "title=Card name")
    assert button_for(cure) == "Read it with no header, leave out Notes and take Card name as the title"
    assert button_for(Cure(layout="single")) == "Layout: One a page"


def test_a_sentence_adds_no_capital_to_a_name():
    assert sentence("there is no picture") == "There is no picture"
    for message in ("cards.csv is empty", "art/a.png is damaged", "my-cards.csv is empty", "cardgen failed", ""):
        assert sentence(message) == message


# What these say is read only in a terminal, or is no message.
ONLY_FOR_COMMANDS = (
    *("cli/", "playtest/", "core/cures.py", "web/server.py"),
    *("project/google_sheets/pull.py", "project/starting/looks.py", "project/starting/scaffold.py"),
)


def test_no_message_that_the_page_may_show_names_a_flag_a_command_or_jinja():
    pattern = rf"(?<![\w-])--[a-z]|\s-o\b|Jinja|cardgen ({'|'.join(cli.list_commands(None))})\b"
    found = []
    for file in (ROOT / "cardgen").rglob("*.py"):
        name = file.relative_to(ROOT / "cardgen").as_posix()
        if name.startswith(ONLY_FOR_COMMANDS):
            continue
        nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
        exempt = {node.value for node in nodes if isinstance(node, ast.Expr)}  # docstrings
        for node in nodes:
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "terminal":
                exempt.update(ast.walk(node.args[0]))
        texts = [node for node in nodes if isinstance(node, ast.Constant) and node not in exempt]
        found += [f"{name}:{node.lineno}" for node in texts if re.search(pattern, str(node.value))]
    assert found == [], "word these with cardgen.core.surface"
