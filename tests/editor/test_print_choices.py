import os
from pathlib import Path

import pytest
from support import write

from cardgen.core.problems import Mistake
from cardgen.editor.printing.remembered import recall, remember

NOTHING = {"printing": {}, "exporting": {}}


def test_a_printer_s_choices_hold_for_every_game_and_those_of_one_print_for_none():
    printing = {"paper": "letter", "bleed": "3", "margin": "5", "changed": True, "only": ["frog"], "force": True}
    remember(Path("a.yaml"), {"printing": printing, "exporting": {"to": "tts", "only": ["frog"]}})
    assert recall(Path("a.yaml"), has_paper=False) == {
        "printing": {"paper": "letter", "bleed": "3", "margin": "5"},
        "exporting": {"to": "tts"},
    }
    assert recall(Path("b.yaml"), has_paper=False)["printing"] == {"paper": "letter", "margin": "5"}
    assert recall(Path("b.yaml"), has_paper=True)["printing"] == {"margin": "5"}


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format": 1, "games": [], "printer": {"offset": [1]}}', '{"format": 1, "games": {"a": 3}}']
)
def test_damaged_choices_are_forgotten(text):
    write(Path(os.environ["CARDGEN_CONFIG"], "print-choices.json"), text)
    assert recall(Path("a.yaml"), has_paper=False) == NOTHING
    remember(Path("a.yaml"), {"printing": {"box": True}, "exporting": {}})
    assert recall(Path("a.yaml"), has_paper=False)["printing"] == {"box": True}


def test_only_so_much_is_remembered():
    for number in range(101):
        remember(Path(f"{number}.yaml"), {"printing": {"box": True}, "exporting": {}})
    assert recall(Path("0.yaml"), has_paper=False) == NOTHING != recall(Path("1.yaml"), has_paper=False)
    with pytest.raises(Mistake, match="10,000 characters"):
        remember(Path("a.yaml"), {"printing": {"paper": "a" * 10_000}, "exporting": {}})
