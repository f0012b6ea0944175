"""The launcher that starts `edit --app`: an entry of the Start menu, of Applications, or of the desktop's menu."""

import plistlib
import re
import shlex
import shutil
import sys
from pathlib import Path

import platformdirs

from cardgen.core.user_folders import state_folder
from cardgen.web.app.icons import SVG_ICON, icon_file

_NAMES = {"win32": "cardgen.lnk", "darwin": "cardgen.app"}
_ARGUMENTS = ("-P", "-m", "cardgen", "edit", "--app")
_ABOUT = "Make cards, tokens and rule sheets to print"


def launcher_path(system: str = sys.platform) -> Path:
    return platformdirs.user_applications_path() / _NAMES.get(system, "cardgen.desktop")


def add_launcher(system: str = sys.platform) -> Path:
    """It names this very Python, since a launcher is given no PATH to speak of."""
    path = launcher_path(system)
    path.parent.mkdir(parents=True, exist_ok=True)
    {"win32": _write_link, "darwin": _write_bundle}.get(system, _write_entry)(path)
    return path


def remove_launcher(system: str = sys.platform) -> bool:
    """Return whether there was one."""
    path = launcher_path(system)
    _windows_icon().unlink(missing_ok=True)
    if not path.exists():
        return False
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
    return True


def _windows_icon() -> Path:
    return state_folder().absolute() / "cardgen.ico"


def _write_link(path: Path) -> None:
    from cardgen.cli.shell_link import write_shell_link

    icon = _windows_icon()
    icon.parent.mkdir(parents=True, exist_ok=True)
    icon.write_bytes(icon_file("ICO"))
    write_shell_link(path, Path(sys.executable).with_name("pythonw.exe"), " ".join(_ARGUMENTS), icon, _ABOUT)


def _write_bundle(path: Path) -> None:
    facts = {
        "CFBundleName": "cardgen",
        "CFBundleIdentifier": "cardgen.launcher",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "cardgen",
        "CFBundleIconFile": "cardgen.icns",
        "LSUIElement": True,  # it has no window, so nothing of it goes in the Dock
    }
    # The script ends at once, since macOS would not run it a second time while it lives.
    script = f"#!/bin/sh\nnohup {shlex.join([sys.executable, *_ARGUMENTS])} >/dev/null 2>&1 &\n"
    files = {
        "Info.plist": plistlib.dumps(facts),
        "MacOS/cardgen": script.encode(),
        "Resources/cardgen.icns": icon_file("ICNS"),
    }
    for name, content in files.items():
        file = path / "Contents" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    (path / "Contents/MacOS/cardgen").chmod(0o755)


def _write_entry(path: Path) -> None:
    # By the Desktop Entry Specification, an argument is escaped within its quotes, and then again as a key's value.
    program = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("%", "%%")
    keys = {
        "Type": "Application",
        "Name": "cardgen",
        "Comment": _ABOUT,
        "Exec": f'"{program}" {" ".join(_ARGUMENTS)}',
        "Icon": str(SVG_ICON),
        "Terminal": "false",
        "Categories": "Graphics;",
    }
    lines = [f"{key}={value}".replace("\\", "\\\\") for key, value in keys.items()]
    path.write_text("\n".join(["[Desktop Entry]", *lines, ""]), encoding="utf-8")
