"""These need Wine, NSIS, micromamba and Chromium. .ci/windows runs them."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from support import ROOT
from wine import TIMEOUT, Wine


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    wine = Wine(tmp_path_factory.mktemp("wine"))
    try:
        wine.boot()
        yield wine
    finally:
        wine.stop()


@pytest.fixture(scope="session")
def building(tmp_path_factory):
    """Start to build the installer, which takes one core while other tests take the other."""
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, ROOT / "packaging/windows.py", "--output", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True) as build:
        yield build, folder
        with suppress(ProcessLookupError):
            os.killpg(build.pid, signal.SIGKILL)


@pytest.fixture(scope="session")
def installer(building):
    build, folder = building
    printed, _ = build.communicate(timeout=TIMEOUT)
    assert build.returncode == 0, printed.decode()
    [installer] = folder.iterdir()
    return installer
