"""The installer's folder of licences."""

import re
from importlib.metadata import Distribution
from pathlib import Path

from windows_python import Component

_LICENCE_FILE = re.compile(r"(?!.*\.py$).*(licen[cs]e|copying|notice|credits|/OFL|/README_hyph|vendor/README)", re.I)
_INTRODUCTION = """\
cardgen comes with the software below. The folder of the same name holds each one's licences, and
cardgen's holds those of its fonts and icons too. The Python libraries are unchanged, and the source of
each is published under its name on PyPI. You may replace any of them in python\\Lib\\site-packages;
delete its __pycache__ folders if you edit it.

The installer and the uninstaller were made with NSIS, which is under the zlib licence. Its LZMA module
is under the Common Public License 1.0, with an exception for programs that link to it.
"""


def wheel_component(wheel: Distribution) -> Component:
    files = [file for file in wheel.files or () if _LICENCE_FILE.match(str(file))]
    texts = {re.sub(r".*\.dist-info/(licenses/)?", "", str(file)): file.read_binary() for file in files}
    # Older wheels name their licence in a classifier, or give all its text in place of a name.
    classifiers = [each for each in wheel.metadata.get_all("Classifier", []) if each.startswith("License ::")]
    names = [
        *wheel.metadata.get_all("License-Expression", []),
        ", ".join(each.split(" :: ")[-1] for each in classifiers),
        *(each for each in wheel.metadata.get_all("License", []) if "\n" not in each),
    ]
    return Component(wheel.name, wheel.version, next(filter(None, names), "see its folder"), texts)


def write_licences(folder: Path, components: list[Component]) -> None:
    lines = [_INTRODUCTION]
    for component in sorted(components, key=lambda each: each.name.lower()):
        if not component.licence_files:
            raise SystemExit(f"{component.name} {component.version} comes with no licence file, so it can't be shipped")
        lines.append(f"{component.name} {component.version}: {component.licence}")
        for name, text in component.licence_files.items():
            path = folder / component.name / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\r\n")
