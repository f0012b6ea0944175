"""The project's own tests that touch files, processes and the console, on Windows Python."""

from support import ROOT
from windows_python import SITE_PACKAGES, install_libraries, install_python

TESTS = [
    "compatibility/test_format_2.py",
    "deck/test_encodings.py",
    "editor/test_actions.py",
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
    "web/test_server.py",
    "web/test_shortcut.py",
]
# Each checks a deck hundreds of times, and would double the time.
TOO_SLOW = "test_no_key_of_a_"


def test_they_pass(wine, building):
    python = wine.drive / "python"
    install_python(python)
    install_libraries(python, "--requirements", ROOT / "pyproject.toml", "--extra", "test")
    (python / SITE_PACKAGES / "cardgen.pth").write_text(wine.path(ROOT), encoding="utf-8")
    options = ["-q", "-p", "no:cacheprovider", "--tb", "short", "-k", f"not {TOO_SLOW}"]
    print(wine.run(python / "python.exe", "-m", "pytest", *options, *TESTS, cwd=ROOT / "tests"))
