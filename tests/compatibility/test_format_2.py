"""What release 8f9db0a read, wrote and promised still works. See format-2/README.md."""

import json
import shutil
from pathlib import Path

import pytest
from released import differences, files_in, offered, reprinted
from support import edit, manifest, pdf_text

DATA = Path(__file__).parent / "format-2"
# Each deck as it was built, and the folder that holds its records.
BUILDS = {
    "pond": "pond --copies-per-rule",
    "pond-de": "pond --language de --low-ink",
    "tides": "pond/tides.yaml",
    "looks": "looks.yaml",
}


@pytest.fixture(autouse=True)
def released(folder, monkeypatch):
    """Work on a copy, with none of the computer's fonts."""
    shutil.copytree(DATA, folder, dirs_exist_ok=True)
    monkeypatch.setenv("CARDGEN_FONT_PATH", "")


def kept(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("command", kept("results.json"))
def test_json_has_lost_and_changed_nothing(cardgen, command):
    found = json.loads(cardgen(*command.split(), "--json").stdout)
    assert differences(kept("results.json")[command], found) == []


@pytest.mark.parametrize("name", BUILDS)
def test_the_last_build_has_no_changes_and_is_laid_out_as_it_was(cardgen, name):
    """These records keep no pictures, so a card must be drawn exactly as the release drew it."""
    words, output = ["build", *BUILDS[name].split()], f"output/{name}"
    assert "Nothing has changed" in cardgen(*words, "--changed").stdout
    assert list(Path(output).glob("*-changed.pdf")) == []
    cardgen(*words)
    assert differences(manifest(DATA / output), manifest(output)) == []


@pytest.mark.parametrize("flags", [["--changed"], ["--since", "old"]], ids=["last", "named"])
def test_a_record_tells_just_the_edited_card(cardgen, flags):
    edit("pond/more.csv", "Pike,3", "Pike,4")
    said = cardgen("build", "pond", *flags).stdout
    assert reprinted("output/pond") == [("pike", 1), ("pike", 2)]
    assert "Pike: cost 3 → 4" in said and "2 x Pike (pike): changed" in said


def test_a_named_print_has_no_changes_and_then_shows_its_old_cards(cardgen):
    assert "nothing has changed" in cardgen("diff", "pond", "--since", "old").stdout
    edit("pond/more.csv", "Eat a frog.", "Eat a newt.")
    cardgen("diff", "pond", "--since", "old", "--pdf")
    text = " ".join(pdf_text("output/pond/pond-diff.pdf"))
    assert "Eat a newt." in text and "no picture was kept" not in text


def test_a_cutters_files_are_known_as_ours_until_they_are_edited(cardgen):
    words = ["build", "pond", "--only", "land", "--cutter", "laser", "-o", "cuts"]
    [svg] = Path("cuts").glob("*.svg")
    old = svg.read_bytes()
    svg.write_bytes(old + b"<!-- mine -->")
    assert "is in the way" in cardgen(*words, "--margin", 20, status=1).stderr
    svg.write_bytes(old)
    cardgen(*words, "--margin", 20)
    assert svg.read_bytes() != old


def test_an_old_export_is_replaced_and_its_stale_files_go(cardgen):
    cardgen("export", "pond", "--to", "png", "--numbered", "--only", "land", "--dpi", 50, "-o", "export")
    assert set(files_in(DATA / "export")) - set(files_in("export")) == {"fronts/002-guard.png"}


@pytest.mark.parametrize("command", kept("commands.json"))
def test_every_command_still_has_its_flags_and_their_choices(cardgen, command):
    flags = kept("commands.json")[command]
    today = offered(cardgen(*command.split()[1:], "--help").stdout)
    assert flags.keys() - today.keys() == set()
    assert [(flag, choice) for flag in flags for choice in flags[flag] if choice not in today[flag]] == []


def test_a_record_that_knows_no_rule_sheet_says_so(cardgen):
    edit("pond/rules.md", "#", "# New")
    for command in ("diff", "build"):
        assert "can't tell whether the rule sheet has changed" in cardgen(command, "pond", "--since", "old").stdout
