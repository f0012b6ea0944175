"""The kinds of file that a deck may name."""

from typing import NamedTuple

YAML_ENDINGS = (".yaml", ".yml")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
TABLE_ENDINGS = (".csv", ".tsv", *WORKBOOK_ENDINGS)
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff")
PDF_ENDINGS = (".pdf",)
FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc", ".woff2", ".woff")
MARKDOWN_ENDINGS = (".md", ".markdown")
# Spreadsheets save tab-separated text as .txt. Only the user may name one: a deck could name any file's text that way.
TABLES_BY_HAND = (*TABLE_ENDINGS, ".txt", ".tab")
# Every ending that some reader takes.
ENDINGS = (
    *YAML_ENDINGS,
    ".json",
    *TABLES_BY_HAND,
    *MARKDOWN_ENDINGS,
    *PICTURE_ENDINGS,
    ".svgz",
    *PDF_ENDINGS,
    *FONT_ENDINGS,
)


class FileKind(NamedTuple):
    endings: tuple[str, ...]
    by_content: bool = False  # its reader tells it by its first bytes and shows nothing of another, so any ending goes
    any_case: bool = False  # capitals in its name don't matter


YAML = FileKind(YAML_ENDINGS)
CARD_LIST = FileKind((*YAML_ENDINGS, ".json", *TABLE_ENDINGS))
MARKDOWN = FileKind(MARKDOWN_ENDINGS)
PICTURE = FileKind(PICTURE_ENDINGS, by_content=True, any_case=True)
PDF = FileKind(PDF_ENDINGS)
PAGES = FileKind((*PDF_ENDINGS, *PICTURE_ENDINGS))  # that cards are cut from
FONT = FileKind(FONT_ENDINGS, by_content=True)
