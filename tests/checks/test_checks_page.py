import shlex

import yaml
from support import ROOT, edit, examples, write

from cardgen.checks.run import CHECK_KEYS
from cardgen.core.problems import WARNINGS

PAGE = "docs/checks.md"
DECK, MORE_CHECKS, HOOK = examples(PAGE, "yaml")


def test_the_commands_print_what_the_page_shows(cardgen):
    write("quests.yaml", DECK)
    for block in examples(PAGE, "console"):
        command, output = block.split("\n", 1)
        assert f"\n{output}" in "\n" + cardgen(*shlex.split(command)[2:]).stdout
    edit("quests.yaml", "title: Lost Goat,", "title: Lost Goat, copies: 1,")
    assert "5 quests, the rule says 6: add 1" in cardgen("check", "quests.yaml", status=1).stdout


def test_the_further_examples_pass_the_hook(cardgen):
    write("quests.yaml", DECK + MORE_CHECKS.removeprefix("checks:\n") + "ignore: [low-dpi, alike]")
    command = yaml.safe_load(HOOK)["repos"][0]["hooks"][0]["entry"]
    assert "3 of 3 checks hold" in cardgen(*shlex.split(command)[1:]).stdout


def test_every_want_in_the_table_is_understood(cardgen):
    write("quests.yaml", DECK)
    table = (ROOT / PAGE).read_text(encoding="utf-8").split("| Want |")[1].split("\n\n")[0]
    wants = [row.split("`")[1] for row in table.splitlines()[2:]]
    assert len(wants) == 6
    for want in wants:
        assert cardgen("odds", "quests.yaml", "--draw", 3, "--want", want).stderr == ""


def test_every_selector_in_the_table_picks_some_cards(cardgen):
    write("quests.yaml", DECK)
    table = (ROOT / PAGE).read_text(encoding="utf-8").split("| Selector |")[1].split("\n\n")[0]
    selectors = [row.split("`")[1] for row in table.splitlines()[2:]]
    counts = [cardgen("stats", "quests.yaml", "--only", selector).stdout.split()[2] for selector in selectors]
    assert counts == ["6", "2", "6", "4", "2", "6", "2", "6"]


def test_every_key_and_warning_is_documented():
    page = (ROOT / PAGE).read_text(encoding="utf-8")
    assert [name for name in (*CHECK_KEYS, *WARNINGS) if f"`{name}`" not in page and f"`{name}:" not in page] == []
