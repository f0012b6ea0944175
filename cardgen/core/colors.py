"""Colours: reading, blending and contrast."""

import colorsys
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from cardgen.core.problems import Mistake
from cardgen.core.words import suggest

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]{0,100})\)?")
_PART = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))(%|deg|)")


class Color(NamedTuple):
    red: float  # each from 0 to 1
    green: float
    blue: float
    alpha: float = 1.0


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)


@lru_cache(maxsize=4096)
def read_color(text: str) -> Color:
    """Read `#rgb`, `#rrggbb`, either with an opacity after it, or CSS's `rgb()`, `hsl()` or a name."""
    word = text.strip().lower()
    if found := _HEX.fullmatch(word):
        digits = found[1] if len(found[1]) > 4 else "".join(digit * 2 for digit in found[1])
        return Color(*(channel / 255 for channel in bytes.fromhex(digits)))
    if found := _FUNCTION.fullmatch(word):
        return _from_function(text, found[1], re.split(r"\s*[,/]\s*|\s+", found[2].strip()))
    if word == "transparent":
        return Color(0, 0, 0, 0)
    from PIL import ImageColor

    if (name := word.replace(" ", "")) in ImageColor.colormap:
        return Color(*(channel / 255 for channel in ImageColor.getrgb(name)))
    otherwise = (
        f'write "#{word}"' if _HEX.fullmatch(f"#{word}") else 'write a name such as teal, or "#1a7f6b" in quotes'
    )
    raise Mistake(f'"{text}" is not a colour', suggest(word, ImageColor.colormap, otherwise), code="invalid-color")


def _from_function(text: str, name: str, parts: list[str]) -> Color:
    """Pillow reads only the oldest forms, and takes an opacity from 0 to 255 where CSS has 0 to 1."""
    numbers = [_PART.fullmatch(part) for part in parts]
    wholes = (255, 255, 255, 1) if name == "rgb" else (360, 100, 100, 1)
    shares = [float(n[1]) / (100 if n[2] == "%" else whole) for n, whole in zip(numbers, wholes, strict=False) if n]
    bounded = shares if name == "rgb" else shares[1:]  # a hue goes round
    if len(parts) < 3 or len(shares) != len(parts) or not all(0 <= share <= 1 for share in bounded):
        like = '"rgb(26, 127, 107)", each from 0 to 255' if name == "rgb" else '"hsl(168, 66%, 30%)"'
        raise Mistake(f'"{text}" is not a colour', f"write it in quotes, like {like}", code="invalid-color")
    first, second, third, *alpha = shares
    red, green, blue = (first, second, third) if name == "rgb" else colorsys.hls_to_rgb(first % 1, third, second)
    return Color(red, green, blue, *alpha)


def hex_of(color: Color) -> str:
    return "#" + bytes(round(channel * 255) for channel in color[: 3 if color.alpha == 1 else 4]).hex()


def mix(first: Color, second: Color, share: float) -> Color:
    """Return `first` with this share of `second` in it."""
    return Color(*(a + (b - a) * share for a, b in zip(first, second, strict=True)))


def over(top: Color, under: Color) -> Color:
    """Return what is seen through `top` of an opaque colour."""
    return top if top.alpha == 1 else mix(under, top, top.alpha)._replace(alpha=1)


def _hard_light(top: float, under: float) -> float:
    return 2 * top * under if top <= 0.5 else 1 - 2 * (1 - top) * (1 - under)


# By PDF's names, for one channel.
_BLENDS: dict[str, Callable[[float, float], float]] = {
    "Multiply": lambda top, under: top * under,
    "Screen": lambda top, under: top + under - top * under,
    "Overlay": lambda top, under: _hard_light(under, top),
    "Darken": min,
    "Lighten": max,
    "ColorDodge": lambda top, under: min(under / (1 - top or 1e-9), 1),
    "ColorBurn": lambda top, under: 1 - min((1 - under) / (top or 1e-9), 1),
    "HardLight": _hard_light,
    "SoftLight": lambda top, under: under + (2 * top - 1) * under * (1 - under),
    "Difference": lambda top, under: abs(top - under),
    "Exclusion": lambda top, under: top + under - 2 * top * under,
    "Luminosity": lambda top, under: top,
}


def blended(top: Color, under: Color, mode: str) -> Color:
    """Return about what a blend mode makes of `top`: near enough to judge contrast, which hue doesn't change."""
    blend = _BLENDS.get(mode, lambda top, under: under)
    return Color(blend(top.red, under.red), blend(top.green, under.green), blend(top.blue, under.blue), top.alpha)


@lru_cache(maxsize=4096)
def luminance(color: Color) -> float:
    """Return the relative luminance that WCAG defines."""
    red, green, blue = (c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: Color, second: Color) -> float:
    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)
