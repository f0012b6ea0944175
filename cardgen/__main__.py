"""Where `cardgen` and `python -m cardgen` start."""

import sys

from cardgen.processes.import_path import trusted_import_path


def main() -> None:
    sys.path[:] = trusted_import_path()
    from cardgen.cli.main import main as run_command

    run_command()


if __name__ == "__main__":
    main()
