"""`cardgen shortcut` writes what each system's menu reads, and the user's folders stay where they were."""

import configparser
import os
import plistlib
import shlex
import sys
from pathlib import Path

import click
import pytest
from PIL import Image

from cardgen.cli.launchers import add_launcher, remove_launcher
from cardgen.core.user_folders import games_folder, settings_folder

ARGUMENTS = ["-P", "-m", "cardgen", "edit", "--app"]


def test_the_launcher_is_added_again_and_removed(home, cardgen):
    for _ in range(2):
        path = Path(cardgen("shortcut").stdout.strip())
        assert path.is_relative_to(home) and path.exists()
    if sys.platform == "win32":
        assert " ".join(ARGUMENTS).encode("utf-16-le") in path.read_bytes()
    assert "Removed" in cardgen("shortcut", "--remove").stdout and not path.exists()
    assert "no launcher" in cardgen("shortcut", "--remove").stdout


def test_a_desktop_entry_quotes_its_program(home, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/opt/my $tools/100%/python")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(add_launcher("linux"), encoding="utf-8")
    keys = entry["Desktop Entry"]
    assert keys["Exec"] == r'"/opt/my \\$tools/100%%/python" ' + " ".join(ARGUMENTS)
    assert keys["Terminal"] == "false" and Path(keys["Icon"]).is_file()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no executable bit")
def test_a_bundle_has_its_program_and_its_icon(home):
    contents = add_launcher("darwin") / "Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    script = contents / "MacOS" / facts["CFBundleExecutable"]
    assert os.access(script, os.X_OK)
    assert shlex.split(script.read_text().splitlines()[1])[1:7] == [sys.executable, *ARGUMENTS]
    with Image.open(contents / "Resources" / facts["CFBundleIconFile"]) as icon:
        assert icon.format == "ICNS" and icon.width == 1024
    assert remove_launcher("darwin") and not contents.parent.exists()


def test_the_settings_stay_where_a_release_put_them(home, monkeypatch):
    monkeypatch.delenv("CARDGEN_CONFIG")
    monkeypatch.delenv("CARDGEN_GAMES")
    monkeypatch.setattr(click, "get_app_dir", lambda name: str(home / "released" / name))
    (home / "released/cardgen/printers").mkdir(parents=True)
    assert settings_folder() == home / "released/cardgen"
    assert games_folder() == home / "Documents/cardgen"
