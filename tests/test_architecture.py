import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

from support import ROOT

STAGES = [
    "core",
    "sources",
    "expressions",
    "deck",
    "checks",
    "text",
    "images",
    "layout",
    "documents",
    "imposition",
    "pdf",
    "project",
    "printing",
    "export",
    "playtest",
    "editor",
    "web",
    "cli",
]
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
    script = "from cardgen.cli.main import *; [cli.get_command(None, name) for name in COMMANDS]; main()"
    run = subprocess.run([sys.executable, "-X", "importtime", "-c", script, "--help"], capture_output=True, text=True)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in run.stderr.splitlines()}
    assert "build" in run.stdout and "click" in imported
    assert not imported & {"reportlab", "PIL", "pypdfium2", "uharfbuzz", "fontTools", "jinja2", "yaml", "aiohttp"}


def test_every_problem_has_a_code():
    lacking = []
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Mistake", "Problem"):
                given = len(node.args) > 4 or any(keyword.arg == "code" for keyword in node.keywords)
                lacking += [] if given else [f"{file}:{node.lineno}"]
    assert lacking == []


def test_no_modules_import_each_other():
    """Imports inside functions and for type checking count too."""
    files = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
        for file in PACKAGE.rglob("*.py")
    }
    graph = {}
    for module, file in files.items():
        nodes = [
            node for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))) if isinstance(node, ast.ImportFrom)
        ]
        names = [(node.module, f"{node.module}.{alias.name}") for node in nodes for alias in node.names]
        graph[module] = {member if member in files else package for package, member in names} & files.keys()
    assert len(list(TopologicalSorter(graph).static_order())) == len(files)
