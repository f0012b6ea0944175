"""From whatever a camera or an editor saved to plain pixels: upright, 8 bits and sRGB."""

import io
from functools import lru_cache

from PIL import Image, ImageMath

from cardgen.core.bitmap import resized

_ORIENTATION = 0x0112
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def orientation(image: Image.Image, data: bytes) -> int:
    """Return the EXIF orientation that is still to be applied: 1 is upright, and 5 to 8 swap the sides."""
    if image.format == "TIFF":
        return 1  # Pillow turns these itself
    if image.format == "PNG" and b"eXIf" not in data and b"Raw profile type exif" not in data:
        return 1  # asking would decode it
    try:
        found = image.getexif().get(_ORIENTATION)
    except (SyntaxError, ValueError):
        return 1  # damaged notes don't spoil the picture
    return found if found in _TO_UPRIGHT else 1


def is_plain(image: Image.Image) -> bool:
    """Whether the stored values are opaque sRGB colours."""
    return image.mode in ("1", "L", "P", "RGB") and not image.has_transparency_data and not _profile(image)


def decoded(image: Image.Image, turn: int, size: tuple[int, int]) -> Image.Image:
    """Decode an opened file to `size`, which is upright. It is reduced first, so that the other steps are cheap."""
    stored = (size[1], size[0]) if turn > 4 else size
    profile = _profile(image)
    image.draft(None, stored)
    image.load()
    small = resized(image if image.mode == "CMYK" else plain(image), stored)
    small = _in_srgb(small, profile) if profile else small
    if small.mode == "CMYK":
        small = small.convert("RGB")
    if small.mode == "RGBA" and small.getchannel("A").getextrema()[0] == 255:
        small = small.convert("RGB")
    small = small.transpose(_TO_UPRIGHT[turn]) if turn > 1 else small.copy()
    small.info = {}
    return small


def plain(image: Image.Image) -> Image.Image:
    """Return an image as L, RGB or RGBA."""
    if image.mode.startswith("I") or image.mode == "F":
        return _from_deep_grey(image)
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _from_deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which would leave nearly everything white."""
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    deep = image.convert("I")
    clear = deep.info.pop("transparency", None)
    grey = deep.point(lambda value: value / 257 + 0.5).convert("L")
    if clear is None:
        return grey
    alpha = ImageMath.lambda_eval(lambda names: (names["deep"] != clear) * 255, deep=deep).convert("L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))


def _profile(image: Image.Image) -> bytes | None:
    """Return the colour profile, unless it changes nothing or can't be read."""
    profile = image.info.get("icc_profile")
    return profile if isinstance(profile, bytes) and _matters(profile) else None


@lru_cache(maxsize=8)
def _matters(profile: bytes) -> bool:
    from PIL import ImageCms

    try:
        return (
            not ImageCms.getProfileDescription(io.BytesIO(profile)).lower().startswith(("srgb", "gimp built-in srgb"))
        )
    except ImageCms.PyCMSError:
        return False


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    colors = image.convert("L" if profile[16:20] == b"GRAY" else "RGB") if image.mode == "RGBA" else image
    try:
        converted = ImageCms.profileToProfile(
            colors, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except ImageCms.PyCMSError:
        return image  # a profile for another kind of picture, which viewers ignore too
    assert converted
    if image.mode == "RGBA":
        converted.putalpha(image.getchannel("A"))
    return converted
