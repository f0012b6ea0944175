"""The speed benchmark still runs. What it measures is no test."""

import importlib
import re
import sys

import pytest
from support import ROOT, pdf_text, write


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks run on Linux")
def test_the_speed_table_has_a_figure_for_each_row(folder, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    importlib.import_module("speed")
    figures = list(importlib.import_module("other_work").saves(folder, 0))
    assert [bool(re.fullmatch(r"\d+ ms", figure.measured)) for figure in figures] == [True, True]
    page = (ROOT / "docs/programming/speed.md").read_text(encoding="utf-8")
    assert all(f"| {figure.work} |" in page for figure in figures)


def test_the_yardstick_template_builds(cardgen):
    template = (ROOT / "benchmarks/yardstick/same-design.yaml").read_text(encoding="utf-8")
    write("templates/same.yaml", template.replace("DejaVu Sans", "Noto Sans"))
    write("my.yaml", "template: same\ncards: [{title: Iron Crow, cost: 3, art: raven, text: Draw a card.}]")
    cardgen("build", "my.yaml", "-o", "out")
    assert "Iron Crow" in pdf_text("out/my-cards.pdf")[0]
