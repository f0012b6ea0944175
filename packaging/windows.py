"""Build the installer for Windows, on Linux. docs/installing.md says what this needs.

It takes a few minutes. Its Python comes from conda-forge, in the same series as the one that runs this script, and its
libraries from PyPI.
"""

import argparse
import compileall
import shutil
import subprocess
import tempfile
import tomllib
import zipfile
from importlib.metadata import distribution, distributions
from importlib.resources import files
from pathlib import Path
from py_compile import PycInvalidationMode

from licences import wheel_component, write_licences
from uv import find_uv_bin
from windows_python import SERIES, SITE_PACKAGES, install_libraries, install_python, run

from cardgen.web.app.icons import icon_file

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def assemble(program: Path) -> None:
    """Make the folder that is installed."""
    python = program / "python"
    components = install_python(python)
    install_cardgen(python)
    isolate(python)
    compile_modules(python)
    write_command(program / "bin" / "cardgen.exe")
    shutil.copy(HERE / "user_path.py", python)
    (program / "cardgen.ico").write_bytes(icon_file("ICO"))
    wheels = [*distributions(path=[str(python / SITE_PACKAGES)]), distribution("distlib")]
    write_licences(program / "licences", [*components, *map(wheel_component, wheels)])


def install_cardgen(python: Path) -> None:
    with tempfile.TemporaryDirectory() as wheels:
        run(find_uv_bin(), "build", "--quiet", "--wheel", "--out-dir", wheels, ROOT)
        install_libraries(python, *Path(wheels).glob("*.whl"))
    for record in (python / SITE_PACKAGES).glob("*.dist-info/direct_url.json"):
        record.unlink()  # it names a folder of the computer that built it


def isolate(python: Path) -> None:
    """This makes Python ignore PYTHONPATH, PYTHONHOME, the registry, the working folder and the user's packages."""
    (python / f"python{SERIES.replace('.', '')}._pth").write_text("Lib\nDLLs\nLib\\site-packages\n", encoding="utf-8")


def compile_modules(python: Path) -> None:
    """The results are not checked against their sources' dates, which installing may change."""
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(python / "Lib", quiet=1, stripdir=str(python), invalidation_mode=mode):
        raise SystemExit("a module could not be compiled")


def write_command(path: Path) -> None:
    """Write `cardgen.exe` as pip would: distlib's launcher, the Python to run, and a zip of the script."""
    path.parent.mkdir()
    path.write_bytes((files("distlib") / "t64.exe").read_bytes() + b'#!<launcher_dir>\\"..\\python\\python.exe" -I\n')
    with tempfile.TemporaryFile() as script, path.open("ab") as command:
        with zipfile.ZipFile(script, "w") as archive:
            archive.writestr("__main__.py", "from cardgen.__main__ import main\nmain()\n")
        script.seek(0)
        shutil.copyfileobj(script, command)


def pack(program: Path, installer: Path, compressor: str) -> None:
    kilobytes = sum(path.stat().st_size for path in program.rglob("*") if path.is_file()) // 1024
    values = {"PROGRAM": program, "INSTALLER": installer, "VERSION": VERSION, "KILOBYTES": kilobytes}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-WX", f"-DCOMPRESSOR={compressor}", *definitions, HERE / "windows.nsi")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist", help="the folder to write to")
    parser.add_argument("--quick", action="store_true", help="compress less, for trying a change")
    options = parser.parse_args()
    if missing := [name for name in ("micromamba", "makensis") if not shutil.which(name)]:
        raise SystemExit(f"{' and '.join(missing)} must be on PATH: see docs/installing.md")

    name = f"cardgen-{VERSION}-windows.exe"
    options.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        program, packed = Path(temporary, "program"), Path(temporary, name)
        try:
            assemble(program)
            pack(program, packed, "zlib" if options.quick else "/SOLID lzma")
        except subprocess.CalledProcessError as error:
            raise SystemExit(f"{Path(error.cmd[0]).name} failed, so no installer was written") from None
        installer = Path(shutil.move(packed, options.output / name))
    print(f"{installer} ({installer.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
