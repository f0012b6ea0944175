"""The manual's commands for macOS and Linux."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, pdf_text


@pytest.mark.parametrize("tool", ["uv", "pipx"])
def test_one_line_installs_it_and_one_more_adds_the_launcher(tool, tmp_path):
    page = (ROOT / "docs/installing.md").read_text(encoding="utf-8")
    install, upgrade, uninstall = re.findall(rf"`({tool} [^`]+)`", page)
    commands = tmp_path / "bin"
    environment = os.environ | {
        "PATH": os.pathsep.join([str(commands), str(Path(sys.executable).parent), os.environ["PATH"]]),
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "UV_TOOL_BIN_DIR": str(commands),
        "UV_PYTHON": sys.executable,
        "PIPX_HOME": str(tmp_path / "pipx"),
        "PIPX_BIN_DIR": str(commands),
    }

    def run(line):
        words = shlex.split(line.replace("ADDRESS", ROOT.as_uri()))
        done = subprocess.run(words, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr

    run(install)
    run(upgrade)
    run("cardgen build bigfoot")
    assert pdf_text(tmp_path / "output/bigfoot/bigfoot-rules.pdf")
    run("cardgen shortcut")
    [launcher] = tmp_path.glob("data/applications/*.desktop")
    assert re.search(rf"^Exec=.*{re.escape(str(tmp_path))}.*--app", launcher.read_text(), re.M)
    run("cardgen shortcut --remove")
    run(uninstall)
    assert not launcher.exists() and not list(commands.iterdir())
