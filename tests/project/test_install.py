"""These fetch packages, so they run only with CI set, as .ci/run does."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from support import ROOT, examples, manifest

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="installs from the package index; set CI=true to run")


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


def fronts(folder):
    return sum(slot["side"] == "front" for slot in manifest(folder)["slots"])


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_builds_bigfoot_in_an_empty_folder(source):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
    package = next(Path("dist").glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    venv.create("env", with_pip=True)
    scripts = Path("env", "Scripts" if os.name == "nt" else "bin").resolve()
    run(scripts / "pip", "install", "--no-compile", *["--only-binary", ":all:"] * (source == "wheel"), package)
    os.mkdir("empty")
    run(scripts / "cardgen", "build", "bigfoot", "--copies-per-rule", cwd="empty")
    run(scripts / "cardgen", "new", "mine", cwd="empty")
    run(scripts / "cardgen", "build", "mine", cwd="empty")
    assert fronts("empty/output/bigfoot") == 90


@pytest.mark.skipif(os.name == "nt", reason="the command is for a POSIX shell")
def test_the_readme_s_first_command_builds_bigfoot_in_a_fresh_clone():
    run("git", "clone", ROOT, "clone")
    run("sh", "-c", examples("README.md", "sh")[0], cwd="clone")
    assert fronts("clone/output/bigfoot") == 90
