"""Headers that are alike, and are told apart by a row of group names over them."""

from collections import Counter

from cardgen.deck.lists.vocabulary import role_of
from cardgen.sources.tables.worksheet import Worksheet


def grouped_headers(sheet: Worksheet, header_row: int, headers: dict[int, str]) -> dict[int, str]:
    """Return `Gives Wood` and `Needs Wood` for two columns called Wood. Return none unless that tells all apart."""
    uses = Counter(header.casefold() for header in headers.values())
    alike = {index: header for index, header in headers.items() if uses[header.casefold()] > 1}
    # With two titles or quantities in a row, it holds two cards.
    if not alike or any(role_of(header) in ("title", "copies") for header in alike.values()):
        return {}
    above = next((row.cells for row in sheet.rows() if row.number == header_row - 1), {})
    if not above or min(alike) < min(above):
        return {}
    named = {}
    for index, header in alike.items():
        group = above[max(start for start in above if start <= index)].text
        named[index] = " ".join([*group.split(), header])
    return named if len({each.casefold() for each in (headers | named).values()}) == len(headers) else {}
