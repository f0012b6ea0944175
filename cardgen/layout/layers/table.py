"""Every kind of layer, by the key that starts it."""

from cardgen.layout.layers import containers, ellipse, line, path, picture, polygon, rays, rect, text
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
    "text": text.TEXT,
    "group": containers.GROUP,
    "row": containers.ROW,
    "column": containers.COLUMN,
    "slot": containers.SLOT,
    "use": containers.USE,
}
