"""These fetch packages, so they run only with CI set, as .ci/run does."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from support import ROOT, examples, manifest

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="installs from the package index; set CI=true to run")
PIP = [sys.executable, "-m", "pip"]


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def fronts(folder):
    return sum(slot["side"] == "front" for slot in manifest(folder)["slots"])


def assert_builds_in_an_empty_folder(*cardgen, **options):
    os.mkdir("empty")
    for words in ("build bigfoot --copies-per-rule", "new mine", "build mine"):
        run(*cardgen, *words.split(), cwd="empty", **options)
    assert fronts("empty/output/bigfoot") == 90


def test_a_wheel_installs_with_nothing_to_compile_and_builds_bigfoot():
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", "dist", ROOT)
    venv.create("env")
    run(*PIP, "--python", "env", "install", "--no-compile", "--only-binary", ":all:", *Path("dist").glob("*.whl"))
    assert_builds_in_an_empty_folder(Path("env", "Scripts" if os.name == "nt" else "bin", "cardgen").resolve())


def test_an_install_from_git_builds_bigfoot():
    run(*PIP, "install", "--no-deps", "--target", "site", f"git+{ROOT.as_uri()}")
    assert Path("site/cardgen/_data/decks/bigfoot").is_dir()
    assert_builds_in_an_empty_folder(sys.executable, "-m", "cardgen", env=os.environ | {"PYTHONPATH": "../site"})


@pytest.mark.skipif(os.name == "nt", reason="the command is for a POSIX shell")
def test_the_readme_s_first_command_builds_bigfoot_in_a_fresh_clone():
    run("git", "clone", ROOT, "clone")
    run("sh", "-c", examples("README.md", "sh")[0], cwd="clone")
    assert fronts("clone/output/bigfoot") == 90
