import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cardgen.cli.main import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test starts in an empty folder, with none of the user's settings."""
    for name in [name for name in os.environ if name.startswith("CARDGEN_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / ".settings"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cardgen():
    """Run a command and insist on its exit status (None takes any). A traceback fails the test."""

    def run(*words, status=0):
        result = CliRunner().invoke(cli, [str(word) for word in words], catch_exceptions=False)
        assert status is None or result.exit_code == status, result.output
        return result

    return run
