"""Pictures for little ink."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

from cardgen.core.bitmap import Bitmap

_WASH = 0.13  # how much of each colour is left
_REACH = 0.005  # a pixel is compared with those within this share of the picture's side
_GRAIN = 3  # smaller differences are noise
_PRESSURE = 3.2

_COARSE_SIDE = 60  # pixels, on which a card's letters are too thin to count as its background
_GROUND_REACH = 7  # of those pixels
_DARK_GROUND = 95  # a level under which the letters are taken to be the lighter
_LINE = 0.005  # the share of a card's length that an outline takes. A stroke twice as thick stays solid
_FAINT = 20  # a smaller difference is the background's texture
_FIRM = 4
_INK_DEPTH = 0.6
_CARD_WASH = 0.08
_PALE = 225


class Sketch(Bitmap):
    """Its edges as pencil lines, over a pale wash of its colours."""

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


class Lightened(Bitmap):
    """A finished card, whose words must stay legible: strokes are dark, and wider areas pale inside an outline."""

    def __init__(self, source: Bitmap) -> None:
        super().__init__(f"{source.key}l", source.width, source.height, source.path, lossy=source.lossy)
        self.is_opaque = True
        self._source = source

    def image(self, size: tuple[int, int]) -> Image.Image:
        source = self._source.image(size).convert("RGBA")
        paper = Image.new("RGB", size, "white")
        colors = Image.composite(source.convert("RGB"), paper, source)
        grey, reach = colors.convert("L"), max(round(_LINE * max(size)), 1)
        is_dark = _dark_ground(grey)
        strokes = Image.composite(_darker_by(ImageChops.invert(grey), reach), _darker_by(grey, reach), is_dark)
        ink = Image.composite(Image.new("RGB", size), colors.point(lambda level: level * _INK_DEPTH), is_dark)
        wash = Image.blend(paper, colors, _CARD_WASH)
        return Image.composite(ink, wash, strokes.point(lambda level: (level - _FAINT) * _FIRM))


def is_pale(bitmap: Bitmap) -> bool:
    """Whether it takes so little ink that it is better left sharp."""
    return ImageStat.Stat(bitmap.thumbnail.convert("L")).mean[0] > _PALE


def _dark_ground(grey: Image.Image) -> Image.Image:
    scale = min(_COARSE_SIDE / max(grey.size), 1)
    coarse = grey.resize([max(round(side * scale), 1) for side in grey.size], Image.Resampling.BOX)
    ground = coarse.filter(ImageFilter.MedianFilter(_GROUND_REACH)).resize(grey.size, Image.Resampling.BILINEAR)
    return ground.point(lambda level: 255 * (level < _DARK_GROUND))


def _darker_by(grey: Image.Image, reach: int) -> Image.Image:
    """Return how much darker each pixel is than the lightest within reach. Pillow's MaxFilter is far slower."""
    lightest = grey
    for _ in range(reach):
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            lightest = ImageChops.lighter(lightest, lightest.crop((x, y, grey.width + x, grey.height + y)))
    return ImageChops.subtract(lightest, grey)
