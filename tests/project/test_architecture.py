import ast
import re
import subprocess
import sys

from support import ROOT

STAGES = ["common", "deck", "rules", "layout", "sheets", "pdf", "build", "export", "playtest", "preview", "cli"]
PACKAGE = ROOT / "cardgen"


def test_a_package_imports_only_from_those_before_it():
    assert sorted(path.parent.name for path in PACKAGE.glob("*/__init__.py")) == sorted(STAGES)
    for rank, stage in enumerate(STAGES):
        for file in (PACKAGE / stage).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                    used = {name.split(".")[1] for name in names if name.startswith("cardgen.")}
                    assert used <= set(STAGES[: rank + 1]), f"{file} imports from {used}"


def test_only_the_engines_know_the_games():
    files = [file for file in PACKAGE.rglob("*.py") if "engines" not in file.parts]
    named = [
        file for file in files if re.search("bigfoot|purgatory|believe\\b", file.read_text(encoding="utf-8"), re.I)
    ]
    assert named == []


def test_help_imports_no_heavy_library():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip().split(".")[0] for line in run.stderr.splitlines()}
    assert "build" in run.stdout and "click" in imported
    assert not imported & {"reportlab", "PIL", "pypdfium2", "uharfbuzz", "fontTools", "jinja2", "yaml", "aiohttp"}
