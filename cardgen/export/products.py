"""The sizes that print shops sell."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.core.sizes import CARD_SIZES, read_size
from cardgen.pdf.raster import Pixels

_OTHER_SIZES = {
    "micro": "1.25x1.75in",
    "domino": "1.75x3.5in",
    "business": "2x3.5in",
    "small-chit": "0.5in round",
    "medium-chit": "0.75in round",
    "large-chit": "1in round",
    "circle": "3.5in round",
    "small-square-chit": "0.5x0.5in",
    "medium-square-chit": "0.75x0.75in",
    "large-square-chit": "1x1in",
    "mini-square-tile": "1.25x1.25in",
    "small-square-tile": "2x2in",
    "mini-hex-tile": "27.5mm hex landscape",
    "small-hex-tile": "44mm hex landscape",
    "medium-hex-tile": "55.9mm hex landscape",
    "large-hex-tile": "82.5mm hex landscape",
    "square-board": "8x8in",
    "large-square-board": "10x10in",
    "bi-fold-board": "9x18in",
    "quad-fold-board": "18x18in",
    "large-quad-fold-board": "20x20in",
    "postcard-mat": "6x4in",
    "domino-mat": "4x8in",
    "half-mat": "5x10in",
}
SIZES = CARD_SIZES | {name: read_size(size) for name, size in _OTHER_SIZES.items()}
# This template is no regular hexagon: it has the flats of the size above, and the points of this one.
SECOND_SIZES = {"medium-hex-tile": read_size("55mm hex landscape")}


class Shop(NamedTuple):
    name: str
    sells: dict[str, Pixels]  # with bleed, at 300 dpi, lying as the size does
    largest_decks: Mapping[str, int] = {}
    products: Mapping[str, str] = {}  # what the shop calls each of the sizes


_MPC = {
    "poker": (822, 1122),
    "metric-poker": (816, 1110),
    "bridge": (747, 1122),
    "tarot": (897, 1497),
    "mini": (597, 822),
    "micro": (447, 597),
    "domino": (597, 1122),
    "business": (672, 1122),
    "circle": (1122, 1122),
}
MPC = Shop("MakePlayingCards", _MPC, largest_decks=dict.fromkeys(_MPC, 612) | {"circle": 156})
_TGC = {
    "poker": ((825, 1125), "Poker Deck"),
    "metric-poker": ((825, 1125), "Euro Poker Deck"),
    "bridge": ((750, 1125), "Bridge Deck"),
    "us-game": ((750, 1125), "US Game Deck"),
    "tarot": ((900, 1500), "Tarot Deck"),
    "mini": ((600, 825), "Mini Deck"),
    "jumbo": ((1125, 1725), "Jumbo Deck"),
    "small-square": ((825, 825), "Small Square Deck, or Medium Square Tile"),
    "square": ((900, 900), "Euro Square Deck"),
    "large-square": ((1125, 1125), "Square Deck, or Large Square Tile"),
    "micro": ((450, 600), "Micro Deck"),
    "domino": ((600, 1125), "Domino Deck"),
    "business": ((675, 1125), "Business Deck"),
    "circle": ((1125, 1125), "Circle Deck"),
    "small-chit": ((225, 225), "Small Circle Chit"),
    "medium-chit": ((300, 300), "Medium Circle Chit"),
    "large-chit": ((375, 375), "Large Circle Chit"),
    "small-square-chit": ((225, 225), "Small Square Chit"),
    "medium-square-chit": ((300, 300), "Medium Square Chit"),
    "large-square-chit": ((375, 375), "Large Square Chit"),
    "mini-square-tile": ((450, 450), "Mini Square Tile"),
    "small-square-tile": ((675, 675), "Small Square Tile"),
    "mini-hex-tile": ((450, 450), "Mini Hex Tile"),
    "small-hex-tile": ((675, 600), "Small Hex Tile"),
    "medium-hex-tile": ((825, 750), "Medium Hex Tile"),
    "large-hex-tile": ((1200, 1050), "Large Hex Tile, or Hex Deck"),
    "square-board": ((2475, 2475), "Square Board, or Square Mat"),
    "large-square-board": ((3075, 3075), "Large Square Board"),
    "bi-fold-board": ((2775, 5475), "Bi-Fold Board"),
    "quad-fold-board": ((5475, 5475), "Quad-Fold Board"),
    "large-quad-fold-board": ((6075, 6075), "Large Quad-Fold Board"),
    "postcard-mat": ((1875, 1275), "Postcard Mat"),
    "domino-mat": ((1275, 2475), "Domino Mat"),
    "half-mat": ((1575, 3075), "Half Mat"),
}
TGC = Shop(
    "The Game Crafter",
    {size: pixels for size, (pixels, _) in _TGC.items()},
    products={size: product for size, (_, product) in _TGC.items()},
)
DRIVETHRU = Shop(
    "DriveThruCards", {"poker": (825, 1125), "metric-poker": (819, 1113), "bridge": (750, 1125), "tarot": (900, 1500)}
)
