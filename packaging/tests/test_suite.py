"""The project's own tests that touch files, processes and the console, on Windows Python."""

import pytest
from support import ROOT
from windows_python import SITE_PACKAGES, install_libraries, install_python

TESTS = [
    "compatibility/test_format_2.py",
    "deck/test_encodings.py",
    "editor/test_actions.py",
    "editor/test_games.py",
    "editor/test_held_files.py",
    "editor/test_opening.py",
    "editor/test_versions.py",
    "printing/test_build_command.py",
    "processes/test_decoys.py::test_the_workers_of_a_script_in_the_decks_folder_import_nothing_from_it",
    "processes/test_limited.py",
    "processes/test_workers.py",
    "project/test_users_files.py",
    "sources/test_deck_files.py",
    "sources/test_parse_cache.py",
    "web/test_app.py",
    "web/test_server.py",
    "web/test_shortcut.py",
]
# These check a deck or play a game hundreds of times, and would double the time.
TOO_SLOW = "test_no_key_of_a_ or test_the_bots_report"


@pytest.fixture(scope="session")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    install_python(folder)
    install_libraries(folder, "--requirements", ROOT / "pyproject.toml", "--extra", "test")
    return folder


# In this order, the build finds the same downloads in the caches, and never races for them.
def test_they_pass(python, building, wine):
    (python / SITE_PACKAGES / "cardgen.pth").write_text(wine.path(ROOT), encoding="utf-8")
    options = ["-q", "-p", "no:cacheprovider", "--tb", "short", "--durations", "10", "-k", f"not ({TOO_SLOW})"]
    # Compiled tests hold their paths, so those of Windows are kept apart from those of Linux.
    variables = {"PYTHONPYCACHEPREFIX": r"C:\compiled"}
    print(wine.run(python / "python.exe", "-m", "pytest", *options, *TESTS, cwd=ROOT / "tests", **variables))
