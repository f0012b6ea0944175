"""A picture for little ink: its edges as pencil lines, over a pale wash of its colours."""

from PIL import Image, ImageChops, ImageFilter

from cardgen.core.bitmap import Bitmap

_WASH = 0.13  # how much of each colour is left
_REACH = 0.005  # a pixel is compared with those within this share of the picture's side
_GRAIN = 3  # smaller differences are noise
_PRESSURE = 3.2


class Sketch(Bitmap):
    def __init__(self, source: Bitmap) -> None:
        super().__init__(f"{source.key}s", source.width, source.height, source.path, lossy=source.lossy)
        self._source = source

    def image(self, size: tuple[int, int]) -> Image.Image:
        source = self._source.image(size).convert("RGBA")
        paper = Image.new("RGB", size, "white")
        colors = Image.composite(source.convert("RGB"), paper, source)
        grey = colors.convert("L")
        darker = ImageChops.subtract(grey.filter(ImageFilter.GaussianBlur(max(_REACH * max(size), 1.5))), grey)
        pencil = darker.point(lambda value: min(max(value - _GRAIN, 0) * _PRESSURE, 200))
        lead = colors.point(lambda value: value * 0.45)
        sketch = Image.composite(lead, Image.blend(paper, colors, _WASH), pencil)
        if source.getchannel("A").getextrema()[0] != 255:
            sketch.putalpha(source.getchannel("A"))
        return sketch
