"""Where cardgen keeps a user's things. `CARDGEN_CONFIG` gathers all but the games in one folder."""

import os
from pathlib import Path

import click
import platformdirs

_NAME = "cardgen"


def settings_folder() -> Path:
    # Releases saved printers where click says. That differs on a Mac with XDG_CONFIG_HOME, or with APPDATA changed.
    released = Path(click.get_app_dir(_NAME))
    usual = platformdirs.user_config_path(_NAME, appauthor=False, roaming=True)
    return _chosen("CARDGEN_CONFIG") or (released if released.is_dir() else usual)


def state_folder() -> Path:
    """For what holds on this computer alone, where the settings may follow their user to others."""
    return _chosen("CARDGEN_CONFIG") or platformdirs.user_state_path(_NAME, appauthor=False)


def log_folder() -> Path:
    return _chosen("CARDGEN_CONFIG") or platformdirs.user_log_path(_NAME, appauthor=False)


def games_folder() -> Path:
    return _chosen("CARDGEN_GAMES") or platformdirs.user_documents_path() / _NAME


def general_folders() -> dict[str, Path]:
    """Return by name those that hold all sorts of things."""
    return {
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Home": Path.home(),
    }


def _chosen(variable: str) -> Path | None:
    return Path(os.environ[variable]) if os.environ.get(variable) else None
