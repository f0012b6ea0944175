"""The pixels of a shadow or a glow: a blurred silhouette, in one colour."""

import math

from PIL import Image, ImageFilter

from cardgen.core.bitmap import Bitmap, content_key
from cardgen.core.colors import Color
from cardgen.core.units import INCH
from cardgen.images.snapshot import Snapshot

_PER_MM = 300 / INCH
_LONGEST = 3000  # pixels
_PER_BLUR = 4  # pixels across the width of a blur


class ShadowBitmap(Bitmap):
    """Lengths are in millimetres. Nothing is drawn until a document asks for it."""

    def __init__(self, snapshot: Snapshot, color: Color, blur: float, spread: float) -> None:
        _, _, width, height = snapshot.area
        scale = min(_PER_MM, _LONGEST / max(width, height))
        key = content_key(f"{snapshot.key} {color} {blur} {spread}".encode())
        super().__init__(key, math.ceil(width * scale), math.ceil(height * scale))
        self.is_opaque = False
        self._snapshot = snapshot
        self._color = color
        self._blur = blur
        self._spread = spread

    def image(self, size: tuple[int, int]) -> Image.Image:
        # A wide blur leaves no detail, so it is worked out on fewer pixels. A spread has a sharp edge.
        across = self._blur * size[0] / self._snapshot.area.width
        step = 1 if self._spread else max(across / _PER_BLUR, 1)
        coarse = math.ceil(size[0] / step), math.ceil(size[1] / step)
        scale = coarse[0] / self._snapshot.area.width
        cover = self._snapshot.image(coarse).getchannel("A")
        if self._spread:  # a blur falls to about 2% at twice its radius
            cover = cover.filter(ImageFilter.GaussianBlur(self._spread / 2 * scale)).point(lambda n: (n - 2) * 32)
        cover = cover.filter(ImageFilter.GaussianBlur(self._blur / 2 * scale)).resize(size, Image.Resampling.BICUBIC)
        *channels, alpha = self._color
        image = Image.new("RGB", size, tuple(round(channel * 255) for channel in channels))
        image.putalpha(cover.point(lambda n: n * alpha))
        return image
