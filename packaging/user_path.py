"""`user_path.py add|remove FOLDER` changes the user's PATH on Windows.

The installer runs this, since its own strings end at 1,024 characters and it would cut a longer PATH short.
"""

import sys
import winreg

action, folder = sys.argv[1:]
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as environment:
    try:
        path, kind = winreg.QueryValueEx(environment, "Path")
    except FileNotFoundError:
        path, kind = "", winreg.REG_EXPAND_SZ
    entries = path.split(";") if path else []
    others = [entry for entry in entries if entry.lower() != folder.lower()]
    if action == "add" and others == entries:
        winreg.SetValueEx(environment, "Path", 0, kind, ";".join([*entries, folder]))
    elif action == "remove" and others != entries:
        winreg.SetValueEx(environment, "Path", 0, kind, ";".join(others))
