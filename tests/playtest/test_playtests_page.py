import runpy
import shlex
import sys

import pytest
from support import ROOT, edit, examples

from cardgen.cli.playtest import command
from cardgen.deck.options import NO_OPTIONS

PAGE = "docs/playtests.md"
TEXT = (ROOT / PAGE).read_text(encoding="utf-8")
FIRST, CHANGE, SWEEPS = (block.splitlines() for block in examples(PAGE, "console"))


@pytest.mark.parametrize("line", FIRST)
def test_the_first_commands_run(cardgen, line):
    output = cardgen(*shlex.split(line)[2:], "--games", 10).stdout
    assert ("Round 1" if "--replay" in line else "\nFindings\n") in output


def test_a_change_to_a_copy_is_played(cardgen):
    cardgen(*shlex.split(CHANGE[0])[2:])
    edit("mine/deck.yaml", "goal: 15", "goal: 5")
    output = cardgen(*shlex.split(CHANGE[1])[2:], "--games", 30).stdout
    assert "values: goal from 15 to 5" in output
    assert "Games are shorter in B" in output


@pytest.mark.parametrize("line", SWEEPS)
def test_the_sweeps_run(cardgen, line):
    assert "What changes from A" in cardgen(*shlex.split(line)[2:], "--games", 10).stdout


def test_every_option_and_json_field_is_documented(picnic):
    flags = {option.opts[-1] for option in command.params if option.name not in {"target", *vars(NO_OPTIONS)}}
    fields = picnic("--json", "--compare", "picnic.yaml", games=1) | picnic("--json", "--sweep", "goal=1,2", games=1)
    assert [name for name in (*flags, *fields) if f"`{name}" not in TEXT] == []


def test_the_balance_benchmark_marks_what_is_missed(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["balance.py", "believe", "--games", "2"])
    assert runpy.run_path(str(ROOT / "benchmarks/balance.py"))["main"]() == 1
    table = capsys.readouterr().out
    assert "| Players | Target | 2 | 3 | 4 | 5 | 6 |" in table
    assert "| Finished within 100 rounds | 99.5% or more | 100.0% |" in table
    assert "| Cards never played | 0 | **" in table
