"""What to tell of cards that were cut out of a PDF's page or a picture of a sheet."""

from collections.abc import Iterator

from cardgen.core.surface import terminal
from cardgen.core.words import listed
from cardgen.project.render import RenderedDeck


def low_ink_note(rendered: RenderedDeck) -> Iterator[str]:
    if rendered.renderer.images.cut_outs:
        yield (
            "Finished cards can only be lightened as pictures: their backgrounds are paled, and light text turns dark. "
            "Try one sheet first."
        )


def sharing_note(rendered: RenderedDeck) -> Iterator[str]:
    cut_outs = rendered.renderer.images.cut_outs
    files = {each.path.name for each in cut_outs if each.path and each.vector and each.vector.has_neighbours}
    if files:
        way = terminal("use `cardgen export DECK --to png`", page="export them as pictures")
        yield (
            f"Each card from {listed(sorted(files))} carries the rest of its page out of sight, where its words and "
            f"pictures can still be found. To pass on the cards alone, {way}."
        )
