"""The installer, from its first run to its removal. Each test leaves cardgen as the next one needs it."""

import json
import re
import shutil
import time
import tomllib
from importlib.metadata import distributions

import pytest
from playwright.sync_api import expect, sync_playwright
from support import ROOT, manifest, pdf_text, write
from wine import TIMEOUT, USER

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
PROGRAM = "AppData/Local/Programs/cardgen"
SHORTCUT = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/cardgen.lnk"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\cardgen"
COMMANDS = rf"C:\users\{USER}\AppData\Local\Programs\cardgen\bin"
# Longer than an NSIS string.
LONG_PATH = ";".join(rf"%USERPROFILE%\tools\number-{number}" for number in range(60))


def wait_for(find):
    deadline = time.monotonic() + TIMEOUT
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def registry(wine, key, name):
    wine.run("reg", "export", key, wine.drive / "key.reg", "/y")
    text = (wine.drive / "key.reg").read_text(encoding="utf-16").replace("\\\n  ", "")
    value = re.search(rf'^"{name}"=(.*)', text, re.M | re.I)[1]
    if value.startswith("hex(2):"):  # a text in which %NAME% is expanded
        return bytes.fromhex(value.removeprefix("hex(2):").replace(",", "")).decode("utf-16").rstrip("\0")
    return json.loads(value)


def user_path(wine):
    return registry(wine, r"HKCU\Environment", "Path")


def set_user_path(wine, path):
    wine.run("reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", path, "/f")


def running(wine):
    """Return the names of cardgen's processes."""
    start = wine.path(wine.home / PROGRAM)
    return [words[0].rpartition("\\")[2] for words in wine.commands() if words[0].startswith(start)]


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def users_files(wine):
    return files(wine.home / "Documents") | files(wine.home / "AppData/Roaming/cardgen/printers")


def open_from_start_menu(wine):
    """Return the editor's address."""
    note = wine.home / "AppData/Local/cardgen/running.json"
    assert not note.exists()
    wine.run("start", wine.home / SHORTCUT)
    return json.loads(wait_for(lambda: note.exists() and note.read_text()))["address"]


@pytest.fixture(scope="module")
def program(wine, installer):
    set_user_path(wine, r"%USERPROFILE%\tools")  # Wine gives a terminal no long one
    wine.run(installer, "/S")
    return wine.home / PROGRAM


@pytest.fixture(scope="module")
def cardgen(wine, program):
    return lambda *words, cwd=wine.home, **options: wine.run(program / "bin/cardgen.exe", *words, cwd=cwd, **options)


@pytest.fixture
def page():
    expect.set_options(timeout=300_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"]).new_page()
        page.set_default_timeout(300_000)
        yield page


def test_it_is_small_and_needs_no_administrator(installer):
    assert installer.name == f"cardgen-{VERSION}-windows.exe"
    assert installer.stat().st_size < 70_000_000
    assert b'level="asInvoker"' in installer.read_bytes()


def test_windows_lists_it_and_a_terminal_finds_the_command(wine, program):
    assert registry(wine, UNINSTALL_KEY, "DisplayVersion") == VERSION
    assert user_path(wine) == rf"%USERPROFILE%\tools;{COMMANDS}"
    assert wine.run("cmd", "/c", "cardgen", "--version") == f"cardgen, version {VERSION}\n"


def test_every_library_has_its_licence(program):
    listed = (program / "licences/README.txt").read_text(encoding="utf-8")
    libraries = [wheel.name for wheel in distributions(path=[str(program / "python/Lib/site-packages")])]
    assert "reportlab" in libraries
    for name in [*libraries, "python", "openssl", "ucrt", "vc14_runtime", "distlib"]:
        assert f"\n{name} " in listed and files(program / "licences" / name)
    assert len(list(program.glob("licences/cardgen/**/OFL.txt"))) == len(list(ROOT.glob("fonts/*/OFL.txt")))


def test_the_readme_s_build_ignores_other_pythons_and_compiles_nothing(wine, program, cardgen):
    folder, before = wine.home / "decoys", {path: path.stat().st_mtime for path in program.rglob("*")}
    user_site = wine.home / "AppData/Roaming/Python" / next(program.glob("python/*._pth")).stem.title()
    for name in ("cardgen", "click", "encodings", "os", "sitecustomize", "usercustomize", "yaml"):
        for place in (folder, user_site / "site-packages"):
            write(place / f"{name}.py", "raise SystemExit('a decoy ran')")
    foreign = {"PYTHONPATH": wine.path(folder), "PYTHONHOME": wine.path(folder)}
    said = cardgen("build", "bigfoot", "--copies-per-rule", cwd=folder, **foreign)
    assert "90 cards" in said and "warning" not in said
    assert sum(slot["side"] == "front" for slot in manifest(folder / "output/bigfoot")["slots"]) == 90
    # Workers are started like this.
    assert VERSION in wine.run(program / "python/python.exe", "-m", "cardgen", "--version", cwd=folder, **foreign)
    assert {path: path.stat().st_mtime for path in program.rglob("*")} == before


def test_the_command_passes_on_any_letters_and_its_exit_status(wine, cardgen):
    write(wine.home / "Żółw & 龍.csv", "title\nŻółć 龍\n")
    assert "Żółć 龍" in cardgen("list", "Żółw & 龍.csv")
    assert "No such command" in cardgen("biuld", status=2)


def test_from_the_start_menu_to_a_pdf(wine, program, page):
    page.goto(open_from_start_menu(wine))
    assert set(running(wine)) == {"pythonw.exe"}  # which has no console
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files({"name": "cards.csv", "mimeType": "text/csv", "buffer": b"title,text\nFrog,Hops.\n"})
    page.get_by_role("textbox", name="Name").fill("Pond")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#name")).to_have_text("Pond")

    game = wine.home / "Documents/cardgen/pond"
    [cards] = game.glob("*.csv")
    cards.write_text(cards.read_text(encoding="utf-8").replace("Frog", "Heron"), encoding="utf-8")
    expect(page.locator("body")).to_contain_text("Heron")

    page.get_by_role("button", name="Print…", exact=True).click()
    with page.expect_response(re.compile("/act/build")):
        page.get_by_role("button", name="Make the PDFs", exact=True).click()
    [pdf] = game.parent.rglob("pond-cards.pdf")
    assert "Heron Hops." in pdf_text(pdf)[0]

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Quit").click()
    expect(page.get_by_role("heading")).to_have_text(["cardgen has quit"])
    wait_for(lambda: not running(wine))


def test_an_upgrade_changes_nothing_while_a_command_runs(wine, installer, program):
    older = write(program / "python/Lib/site-packages/cardgen/only_in_the_older.py", "")
    with wine.start(program / "python/python.exe", "-c", "print(1, flush=True); open(0).read()") as command:
        assert command.stdout.readline().strip() == b"1"
        wine.run(installer, "/S", status=2)
    assert older.exists()


def test_an_upgrade_closes_the_editor_and_replaces_the_program(wine, installer, program, cardgen):
    cardgen("calibrate", "--save", "attic", "--offset", "1,2")
    wine.run("reg", "add", UNINSTALL_KEY, "/v", "DisplayVersion", "/d", "0.1.9", "/f")
    set_user_path(wine, path := f"{COMMANDS};{LONG_PATH}")
    open_from_start_menu(wine)
    before = users_files(wine)
    wine.run(installer, "/S")
    assert "pythonw.exe" not in running(wine) and not list(program.rglob("only_in_the_older.py"))
    assert registry(wine, UNINSTALL_KEY, "DisplayVersion") == VERSION
    assert users_files(wine) == before and user_path(wine) == path
    assert "Heron" in cardgen("list", "Documents/cardgen/pond")


def test_uninstalling_leaves_the_games_and_the_printers(wine, program):
    before = users_files(wine)
    assert {"deck.yaml", "attic.json"} <= {path.name for path in before}
    wine.run(program / "uninstall.exe", "/S")  # it starts a copy of itself, and ends
    wait_for(lambda: "DisplayName" not in wine.run("reg", "query", UNINSTALL_KEY, status=None))
    assert not program.exists() and not (wine.home / SHORTCUT).exists()
    assert user_path(wine) == LONG_PATH
    assert users_files(wine) == before
