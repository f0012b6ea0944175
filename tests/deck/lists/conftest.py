import json

import pytest


@pytest.fixture
def doubts(cardgen):
    """Return the doubts of `check --json`."""
    return lambda deck, *flags: json.loads(cardgen("check", deck, "--json", *flags, status=None).stdout)["doubts"]


@pytest.fixture
def cards(listing):
    """Return each card as its title and copies."""
    return lambda deck, *flags: [(card["fields"].get("title"), card["copies"]) for card in listing(deck, *flags)]
