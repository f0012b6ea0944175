"""A Windows 10 of its own, under Wine, with no screen."""

import os
import subprocess
import time
from pathlib import Path

import psutil

USER = "Zoë Lee"  # so that every path has a space and an accent
TIMEOUT = 1200  # seconds; it is there for what hangs, and is many times what anything needs

# Wine's own ucrtbase can't lock a file. The others would ask for downloads, or reach the desktop of whoever runs this.
OVERRIDES = "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winebrowser.exe="
# Debian's Wine doesn't reserve the addresses that Windows needs. Where Linux puts a heap at random, it can lie on them,
# and that process then fails to start.
WINE = ["setarch", "--addr-no-randomize", "wine"]
# Under Wine, Python refuses a file in place of any of these.
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


class Wine:
    def __init__(self, folder):
        self.drive = folder / "prefix" / "drive_c"
        self.home = self.drive / "users" / USER
        self.folder = folder
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder / "home"),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
        }

    def boot(self):
        self.drive.parent.mkdir()
        (self.folder / "home/Documents").mkdir(parents=True)  # Wine links the user's own to it
        # By itself the server would stop between two commands. If this run is killed, it stops after two minutes.
        self.host("wineserver", "-p120")
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        self._add_bcryptprimitives()

    def stop(self):
        self.host("wineserver", "-k", status=None)
        self.host("wineserver", "-w")

    def _add_bcryptprimitives(self):
        """Wheels written in Rust ask this library for random numbers. Windows has it, and Wine 8 doesn't."""
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            exports = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
            (self.folder / "exports.def").write_text(exports)
            self.host("as", os.devnull, "-o", "empty.o")
            self.host("objcopy", "-O", "pe-x86-64", "empty.o", "empty.obj")
            self.host("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, "empty.obj", "exports.def")

    def path(self, path):
        """Return a path as Windows spells it."""
        path = Path(path)
        spelled = f"C:/{path.relative_to(self.drive)}" if path.is_relative_to(self.drive) else f"Z:{path}"
        return spelled.replace("/", "\\")

    def run(self, program, *words, **options):
        """Run a Windows program, insist on its exit status, and return what it printed."""
        return self.host(*WINE, *self._spelled(program, *words), **options)

    def start(self, program, *words):
        """Start a Windows program that runs until its input is closed."""
        return subprocess.Popen([*WINE, *self._spelled(program, *words)], env=self.environment, **PIPES)

    def commands(self):
        """Return the command line of each program that is running in this Wine, and in no other."""
        processes = [process.info for process in psutil.process_iter(["cmdline", "environ"])]
        own = [each for each in processes if (each["environ"] or {}).get("WINEPREFIX") == str(self.drive.parent)]
        return [each["cmdline"] for each in own if each["cmdline"]]

    def _spelled(self, *words):
        return [self.path(word) if isinstance(word, Path) else word for word in words]

    def host(self, *command, status=0, cwd=None, **variables):
        # The pipe's end is not waited for, since whatever the command leaves running holds it open.
        environment, deadline, output = self.environment | variables, time.monotonic() + TIMEOUT, b""
        with subprocess.Popen(command, cwd=cwd or self.folder, env=environment, **PIPES) as process:
            process.stdin.close()
            os.set_blocking(process.stdout.fileno(), False)
            try:
                while process.poll() is None and time.monotonic() < deadline:
                    output += process.stdout.read() or b""
                    time.sleep(0.02)
            finally:
                process.kill()
            output += process.stdout.read() or b""
        printed = output.decode(errors="replace").replace("\r\n", "\n")
        assert status is None or process.returncode == status, f"{command}: {process.returncode}\n{printed}"
        return printed
