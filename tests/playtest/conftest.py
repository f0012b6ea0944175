import json

import pytest
from support import examples, write


@pytest.fixture
def picnic(cardgen):
    """Write the manual's example game, and return a way to playtest it."""
    write("picnic.yaml", examples("docs/programming/engines.md", "yaml")[0])
    write("picnic.py", examples("docs/programming/engines.md", "python")[0])

    def run(*words, games=100, status=0):
        result = cardgen("playtest", "picnic.yaml", "--engine", "picnic.py", "--games", games, *words, status=status)
        return json.loads(result.stdout) if "--json" in words else result

    return run
