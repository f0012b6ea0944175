import json
import os
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml
from click.testing import CliRunner
from hypothesis import settings
from support import write

from cardgen.cli.main import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test starts in an empty folder, with none of the user's settings."""
    for name in [name for name in os.environ if name.startswith("CARDGEN_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / ".settings"))
    monkeypatch.setenv("CARDGEN_GAMES", str(tmp_path / "Documents" / "cardgen"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(autouse=True)
def no_links_on_windows(monkeypatch):
    """Windows asks for a privilege to make a link, and Wine only pretends to make one."""
    if os.name == "nt":
        monkeypatch.setattr(os, "symlink", lambda *_, **__: pytest.skip("needs links"))


@pytest.fixture
def cardgen():
    """Run a command and insist on its exit status (None takes any). A traceback fails the test."""

    def run(*words, status=0):
        result = CliRunner().invoke(cli, [str(word) for word in words], catch_exceptions=False)
        assert status is None or result.exit_code == status, result.output
        return result

    return run


def _target(deck):
    """A test gives a path, or the text of a deck file."""
    return write("deck.yaml", deck) if isinstance(deck, str) and "\n" in deck else deck


@pytest.fixture
def listing(cardgen):
    """Return a deck's cards as `list --json` gives them."""
    return lambda deck, *flags: json.loads(cardgen("list", _target(deck), "--json", *flags).stdout)


@pytest.fixture
def problems(cardgen):
    """Return what `check --json` finds."""

    def run(deck, *flags, status=1):
        return json.loads(cardgen("check", _target(deck), "--json", *flags, status=status).stdout)["problems"]

    return run


@pytest.fixture
def xlsx():
    """Write a workbook with a sheet for each keyword. A cell is a value, or a value and its number format."""

    def save(path="cards.xlsx", prepare=lambda book: None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for number, row in enumerate(rows, 1):
                for column, value in enumerate(row, 1):
                    cell = sheet.cell(number, column, value[0] if isinstance(value, tuple) else value)
                    if isinstance(value, tuple):
                        cell.number_format = value[1]
        prepare(book)
        book.save(path)
        return Path(path)

    return save


@pytest.fixture
def ods():
    """Write a spreadsheet with a sheet for each keyword. A row is a list of texts, or XML."""

    def row(cells):
        if isinstance(cells, str):
            return cells
        inside = "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in cells)
        return f"<table:table-row>{inside}</table:table-row>"

    def save(path="cards.ods", prolog="", **sheets):
        spaces = " ".join(
            f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
        )
        tables = "".join(
            f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>' for name, rows in sheets.items()
        )
        body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            archive.writestr(
                "content.xml", f"{prolog}<office:document-content {spaces}>{body}</office:document-content>"
            )
        return Path(path)

    return save


@pytest.fixture
def no_installed_fonts(monkeypatch):
    monkeypatch.setenv("CARDGEN_FONT_PATH", "")


@pytest.fixture
def printed(cardgen):
    """Build one card that holds nothing but a text, and return its PDF, or the result if it is meant to fail."""

    def build(text, status=0, deck=(), **style):
        layer = {"text": "{{ card.text }}", "box": [4, 4, 55, 80], "size": 12} | style
        write("templates/bare.yaml", yaml.safe_dump({"layers": [layer]}, sort_keys=False))
        game = {"name": "X", "template": "bare", **dict(deck), "cards": [{"title": "Probe", "text": text}]}
        write("x.yaml", yaml.safe_dump(game, sort_keys=False, width=10_000))
        result = cardgen("build", "x.yaml", "-o", "out", "--layout", "single", "--bleed", "0", status=status)
        return result if status else Path("out/x-cards.pdf")

    return build
