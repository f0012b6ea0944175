"""What the first release read, wrote and promised still works. See format-1/README.md."""

import json
import os
import re
import runpy
import shutil
import sys
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops
from released import differences, files_in, offered, reprinted
from support import PT, edit, manifest, pdf_text, render

DATA = Path(__file__).parent / "format-1"
LOOKS = ["default", "full-art", "text-only", "creature", "token", "back"]
DECKS = {"every-key": "every-key"} | {look: f"looks/{look}.yaml" for look in LOOKS}
PLAYTEST = "playtest every-key --engine engine.py --cores 1 --games 30 --seed 7 --json"
RESULTS = {
    "list": "list every-key --json",
    "list-csv": "list every-key/tools.csv --column title=Tool --column copies=Printed --json",
    "list-xlsx": "list every-key/tokens.xlsx --sheet Tokens --json",
    "check": "check every-key --strict --json",
    "check-warned": "check every-key/warned.yaml --json",
    "odds": "odds every-key --pile main --draw 4 --want quest>=1 --want (cost<=1)>=2 --want lamp==0 --json",
    "playtest": PLAYTEST,
    "playtest-versus": f"{PLAYTEST} --players 3 --versus random --set luck=0.5 --set mood=wild",
}
# Each pair is a deck, and the flags with which its print was saved as "old".
PRINTS = {name: (deck, []) for name, deck in DECKS.items()} | {
    "every-key": ("every-key", ["--copies-per-rule"]),
    "low-ink": ("every-key", ["--copies-per-rule", "--low-ink"]),
}
PER_MM = 3


@pytest.fixture(autouse=True)
def released(folder, monkeypatch):
    """Work on a copy, with the release's saved printer and none of the computer's fonts."""
    shutil.copytree(DATA, folder, dirs_exist_ok=True)
    (folder / "no-fonts").mkdir()
    monkeypatch.setenv("CARDGEN_FONT_PATH", str(folder / "no-fonts"))
    monkeypatch.setenv("CARDGEN_CONFIG", str(folder / "settings"))


def kept(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def first_sides(folder):
    """Return the slot of each side of each card's first copy, by a name such as "rope front"."""
    return {f"{slot['id']} {slot['side']}": slot for slot in manifest(folder)["slots"] if slot["copy"] == 1}


def words_in_slots(folder):
    """Return each side's words, each with where its first letter lies, in millimetres from the slot's corner."""
    found = {}
    with pypdfium2.PdfDocument(Path(folder) / manifest(folder)["files"]["cards"]) as pdf:
        for name, slot in first_sides(folder).items():
            page = pdf[slot["page"] - 1]
            text, words, in_word = page.get_textpage(), [], False
            for index in range(text.count_chars()):
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
                left, bottom, _, _ = text.get_charbox(index)
                x, y = left / PT - slot["x"], (page.get_height() - bottom) / PT - slot["y"]
                counts = not letter.isspace() and 0 < x < slot["width"] and 0 < y < slot["height"]
                if counts and in_word:
                    words[-1][0] += letter
                elif counts:
                    words.append([letter, round(x, 2), round(y, 2)])
                in_word = counts
            found[name] = words
    return found


def pictures_of_slots(folder):
    """Return each side as PDFium draws it, without the half millimetre at its edge that guides may reach."""
    slots = first_sides(folder)
    path = Path(folder) / manifest(folder)["files"]["cards"]
    pages = {page: render(path, page, per_mm=2 * PER_MM) for page in {slot["page"] for slot in slots.values()}}
    found = {}
    for name, slot in slots.items():
        width, height = int(slot["width"] - 1), int(slot["height"] - 1)
        left, top = slot["x"] + 0.5, slot["y"] + 0.5
        box = [2 * PER_MM * edge for edge in (left, top, left + width, top + height)]
        found[name] = pages[slot["page"]].resize((width * PER_MM, height * PER_MM), Image.Resampling.BOX, box)
    return found


def build_single(cardgen, name):
    """Give each side a page of its own, so that neither packing nor turning affects how it is drawn."""
    deck, flags = PRINTS[name]
    cardgen("build", deck, *flags, "--layout", "single", "-o", "single")
    return "single"


def rule_words(path):
    """Return the words of the rule sheet, whichever line or page they fall on."""
    return re.findall(r"[\w%]+", " ".join(pdf_text(path)))


@pytest.mark.parametrize("name", RESULTS)
def test_json_has_lost_and_changed_nothing(cardgen, name):
    result = cardgen(*RESULTS[name].split(), status=1 if name == "check-warned" else 0)
    found = json.loads(result.stdout)
    for problem in found["problems"] if name.startswith("check") else []:
        problem["file"] = Path(os.path.relpath(problem["file"])).as_posix()
    assert differences(kept(f"results/{name}.json"), found) == []


def test_an_engine_can_tell_a_game_and_refuse_a_card(cardgen):
    words = ["playtest", "every-key", "--engine", "engine.py"]
    assert re.findall(r"plays .* has \d+", cardgen(*words, "--replay", 1).stdout) == kept("results/replay.json")
    assert "no two-coins in spare" in cardgen(*words, "--set", "fussy=true", status=1).output


def test_a_script_gets_the_same_from_every_public_name(folder, monkeypatch, capsys):
    monkeypatch.syspath_prepend(folder)
    try:
        runpy.run_path("script.py", run_name="__main__")
    finally:
        sys.modules.pop("engine", None)
    assert json.loads(capsys.readouterr().out) == kept("results/script.json")


@pytest.mark.parametrize("name", PRINTS)
def test_cards_look_the_same_and_their_words_lie_where_they_did(cardgen, name):
    single = build_single(cardgen, name)
    sides, words, pictures = kept(f"results/sides-{name}.json"), words_in_slots(single), pictures_of_slots(single)
    assert words.keys() == sides.keys()
    for side, old in sides.items():
        assert [word for word, *_ in words[side]] == [word for word, *_ in old["words"]], side
        for (word, *place), (_, *old_place) in zip(words[side], old["words"], strict=True):
            assert place == pytest.approx(old_place, abs=0.05), f"{word} on {side}"
        if not old["picture"]:
            continue
        with Image.open(DATA / "pictures" / old["picture"]) as reference:
            assert pictures[side].size == reference.size, side
            bands = ImageChops.difference(pictures[side], reference.convert("RGB")).split()
        # The busiest references have their colours rounded by one level, to keep them small.
        counts = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2]).histogram()
        assert sum(counts[24:]) <= 4, f"{side} has changed in places"
        assert sum(level * count for level, count in enumerate(counts)) / sum(counts) < 1.1, f"{side} has changed tone"


@pytest.mark.parametrize("name", PRINTS)
def test_since_an_old_print_finds_nothing_and_then_just_the_edited_card(cardgen, name):
    deck, flags = PRINTS[name]
    words = ["build", deck, *flags, "--since", "old", "-o", f"output/{name}"]
    cardgen(*words)
    assert reprinted(f"output/{name}") == []
    if deck == "every-key":
        edit("every-key/quests.yaml", "Climb.", "Dive.")
        expected = [("well", 1), ("well", 2)]
    else:
        edit(deck, "- {title: ", "- {id: edited, title: New ")
        expected = [("edited", 1)]
    cardgen(*words)
    assert reprinted(f"output/{name}") == expected


def test_an_old_output_folder_has_no_changes_and_is_rebuilt(cardgen):
    words, output = ["build", "every-key", "--copies-per-rule"], "output/every-key"
    cardgen(*words, "--changed")
    assert reprinted(output) == []
    for path in [*Path(output).glob("*.pdf"), Path(output, "manifest.json")]:
        os.utime(path, (0, 0))
    assert "warning" not in cardgen(*words).output.lower()
    assert differences(manifest(DATA / output), manifest(output)) == []
    assert set(files_in(output)) >= set(files_in(DATA / output))
    assert all(Path(output, name).stat().st_mtime > 0 for name in manifest(output)["files"].values())
    text = " ".join(rule_words(f"{output}/every-key-rules.pdf")).lower()
    assert [phrase for phrase in kept("results/rules.json") if phrase.lower() not in text] == []


def test_a_rebuild_removes_the_old_pdf_that_it_no_longer_makes(cardgen):
    edit("every-key/deck.yaml", "rulebook: rules.md\n", "")
    cardgen("build", "every-key")
    assert [path.name for path in Path("output/every-key").glob("*.pdf")] == ["every-key-cards.pdf"]


def test_a_saved_printer_puts_the_cards_where_it_did(cardgen):
    cardgen("build", "looks/text-only.yaml", "--printer", "home", "-o", "home")
    assert differences(kept("results/manifest-home.json"), manifest("home")) == []


def test_an_old_export_is_replaced_and_its_stale_files_go(cardgen):
    words = ["export", "every-key/flat.yaml", "--to", "png", "-o", "export"]
    assert "warning" not in cardgen(*words, "--dpi", 40).output.lower()
    assert files_in("export") == files_in(DATA / "export")
    assert Path("export/quantities.csv").read_bytes() == (DATA / "export/quantities.csv").read_bytes()

    shutil.rmtree("export")
    shutil.copytree(DATA / "export", "export")
    edit("every-key/flat.yaml", ", Life]", "]")
    cardgen(*words, "--dpi", 50)
    assert set(files_in(DATA / "export")) - set(files_in("export")) == {"fronts/life.png"}


@pytest.mark.parametrize("command", kept("commands.json"))
def test_every_command_still_has_its_flags_and_their_choices(cardgen, command):
    flags = kept("commands.json")[command]
    today = offered(cardgen(*command.split()[1:], "--help").stdout)
    assert flags.keys() - today.keys() == set()
    assert [(flag, choice) for flag in flags for choice in flags[flag] if choice not in today[flag]] == []


@pytest.mark.parametrize("game", ["believe", "bigfoot", "purgatory"])
def test_a_copy_of_a_released_game_is_sound_builds_and_is_played(cardgen, game):
    with zipfile.ZipFile(f"games/{game}.zip") as archive:
        archive.extractall(f"my-{game}")
    result = json.loads(cardgen("check", f"my-{game}", "--strict", "--json").stdout)
    assert result["ok"] and result["checks"]
    cardgen("build", f"my-{game}", "-o", "prints")
    assert manifest("prints")["slots"] and pdf_text(Path("prints", manifest("prints")["files"]["rules"]))
    assert json.loads(cardgen("playtest", f"my-{game}", "--games", 5, "--cores", 1, "--json").stdout)["games"] == 5
