import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

from support import ROOT

STAGES = [
    "core",
    "processes",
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


def test_a_plain_build_imports_no_plans_and_no_readers_of_lists():
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", "build", "deck.yaml", "-o", "out"]
    Path("deck.yaml").write_text("cards: [{title: Ant}]", encoding="utf-8")
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "cardgen.layout.renderer" in imported
    assert not imported & {"cardgen.layout.plan", "cardgen.deck.trials", "cardgen.deck.lists.table"}
    assert not imported & {"cardgen.checks", "markdown_it", "platformdirs", "psutil"}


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


def test_only_a_worker_starts_a_process():
    modules = r"subprocess|multiprocessing|webbrowser|pty|ProcessPoolExecutor|create_subprocess_\w+|subprocess_\w+"
    calls = r"(os|click|psutil)\.(system|[pP]open|startfile|fork\w*|exec\w+|(posix_)?spawn\w*|launch|edit|\w+_pager)"
    found = set()
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                names = [f"{node.module}.{alias.name}" for alias in node.names]
            else:
                names = [ast.unparse(node)] if isinstance(node, ast.Attribute) else []
            for name in names:
                if re.search(rf"\b({modules})\b", name) or re.fullmatch(calls, name):
                    found.add((file.relative_to(PACKAGE).as_posix(), name.split(".")[0]))
    opening = {
        ("processes/browser.py", "webbrowser"),
        ("processes/desktop.py", "subprocess"),
        ("processes/desktop.py", "os"),
    }
    assert found == {("processes/worker.py", "subprocess"), *opening}
