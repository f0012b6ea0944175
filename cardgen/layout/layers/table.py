"""Every kind of layer, by the key that starts it.

A `LayerKind` has its keys, and a function from a box to marks. Validation, the schema and the editor's inspector follow
from its keys.
"""

from cardgen.layout.layers import (
    containers,
    ellipse,
    frame,
    grid,
    line,
    path,
    picture,
    polygon,
    qr,
    rays,
    rect,
    text,
    texture,
    track,
)
from cardgen.layout.layers.kind import LayerKind

LAYER_KINDS: dict[str, LayerKind] = {
    "rect": rect.RECT,
    "ellipse": ellipse.ELLIPSE,
    "path": path.PATH,
    "line": line.LINE,
    "polygon": polygon.POLYGON,
    "rays": rays.RAYS,
    "icon": picture.ICON,
    "picture": picture.PICTURE,
    "texture": texture.TEXTURE,
    "frame": frame.FRAME,
    "qr": qr.QR,
    "text": text.TEXT,
    "group": containers.GROUP,
    "row": containers.ROW,
    "column": containers.COLUMN,
    "grid": grid.GRID,
    "track": track.TRACK,
    "slot": containers.SLOT,
    "use": containers.USE,
}
